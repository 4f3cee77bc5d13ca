# shellcheck shell=bash
# Debian systems in a folder. Source common.sh first.

# Debian testing, which has the GTK and the libadwaita of the Flatpak's runtime.
export current_suite=forky
export current_root=${cache_dir:?}/$current_suite

# fresh_root SUITE DIR: a minimal system, copied from a cached one.
fresh_root() {
  local suite=$1 dir=$2 pristine=${cache_dir:?}/pristine-$1
  ((EUID == 0)) || die "run this as root: it uses debootstrap and chroot"
  if [[ ! -d $pristine ]]; then
    say "Making a minimal system of Debian $suite"
    rm -rf --one-file-system "$pristine.part"
    mkdir -p "$cache_dir"
    # An old debootstrap does not know the newer suites by name, but one script serves for all.
    quietly debootstrap --variant=minbase "$suite" "$pristine.part" "$(debian_mirror)" sid
    mv "$pristine.part" "$pristine"
  fi
  rm -rf --one-file-system "$dir"
  mkdir -p "$(dirname "$dir")"
  cp -a "$pristine" "$dir"
  cp /etc/resolv.conf /etc/hosts "$dir/etc/"
}

# in_root [--share PATH]... DIR COMMAND...: each shared path is the same inside. The mounts
# are private, so they end with the command.
in_root() {
  local shared=()
  while [[ $1 == --share ]]; do
    shared+=("$2")
    shift 2
  done
  # Flatpak's sandbox cannot start in a chroot, so the folder becomes the true root.
  # shellcheck disable=SC2016 # the inner shell expands these
  unshare --mount --pid --fork --kill-child bash -ec '
    mount --bind "$0" "$0"
    cd "$0"
    mount -t proc proc proc
    mount --rbind /sys sys
    mount -t tmpfs tmpfs dev/shm
    mount -t devpts -o newinstance,ptmxmode=666 devpts dev/pts
    while [[ $1 != -- ]]; do
      if [[ -d $1 ]]; then mkdir -p ".$1"; else touch ".$1"; fi
      mount --bind "$1" ".$1"
      shift
    done
    pivot_root . mnt
    umount --lazy /mnt
    exec env -i HOME=/root PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive \
      "${@:2}"' "$1" "${shared[@]}" -- "${@:2}"
}

# cached_root SUITE DIR: a minimal system that keeps what is installed in it.
cached_root() {
  if [[ ! -d $2 ]]; then
    fresh_root "$1" "$2.part"
    mv "$2.part" "$2"
  fi
  cp /etc/resolv.conf /etc/hosts "$2/etc/" # the machine may be on another network by now
}
