# shellcheck shell=bash
# Throwaway Debian 12 systems. Source common.sh first.

# fresh_root DIR: a minimal system, copied from a cached one.
fresh_root() {
  local pristine=${cache_dir:?}/pristine
  ((EUID == 0)) || die "run this as root: it uses debootstrap and chroot"
  if [[ ! -d $pristine ]]; then
    say "Making a minimal Debian 12 system"
    rm -rf --one-file-system "$pristine.part"
    mkdir -p "$cache_dir"
    quietly debootstrap --variant=minbase bookworm "$pristine.part" "$(debian_mirror)"
    mv "$pristine.part" "$pristine"
  fi
  rm -rf --one-file-system "$1"
  mkdir -p "$(dirname "$1")"
  cp -a "$pristine" "$1"
  cp /etc/resolv.conf /etc/hosts "$1/etc/"
}

# in_root DIR COMMAND...: the mounts are private, so they end with the command.
in_root() {
  # shellcheck disable=SC2016 # the inner shell expands these
  unshare --mount --pid --fork --kill-child sh -ec '
    mount -t proc proc "$1/proc"
    mount -t tmpfs tmpfs "$1/dev/shm"
    mount -t devpts -o newinstance,ptmxmode=666 devpts "$1/dev/pts"
    exec chroot "$@"' sh "$1" \
    env -i HOME=/root PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive "${@:2}"
}
