# shellcheck shell=bash
# Installs what is missing from the lists in build-aux/packages. Source common.sh first.

package_manager() {
  if [[ -n ${MINGW_PACKAGE_PREFIX:-} ]]; then
    echo msys2
  elif [[ $(uname) == Darwin ]]; then
    if have brew; then echo brew; fi
  elif have apt-get; then
    echo apt
  elif have dnf; then
    echo dnf
  elif have pacman; then
    echo pacman
  fi
}

# packages_in MANAGER GROUP...: one name a line.
packages_in() {
  local list=${source_dir:?}/build-aux/packages/$1 group names name
  shift
  while read -r group names; do
    [[ " $* " == *" $group "* ]] || continue
    for name in $names; do
      printf '%s\n' "${name/\%/${MINGW_PACKAGE_PREFIX:-}-}"
    done
  done <"$list" | sort -u
}

is_installed() {
  case $1 in
  apt) [[ $(dpkg-query -W -f '${db:Status-Status} ' "$2" 2>/dev/null) =~ (^| )installed ]] ;;
  dnf) rpm -q --whatprovides "$2" >/dev/null ;;
  pacman | msys2) pacman -T "$2" >/dev/null ;;
  brew) [[ -d $(brew --prefix)/opt/$2 ]] ;;
  esac
}

install_with() {
  local manager=$1
  shift
  case $manager in
  apt)
    # One broken source must not stop an install that does not use it.
    as_root apt-get -qq -o DPkg::Lock::Timeout=600 update || true
    as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=600 \
      install -y --no-install-recommends "$@" >/dev/null
    ;;
  dnf) as_root dnf install -y "$@" ;;
  pacman) as_root pacman -S --needed --noconfirm "$@" ;;
  msys2) pacman -S --needed --noconfirm "$@" ;;
  brew) brew install "$@" ;;
  esac
}

# need GROUP...: says which of the groups' packages are missing, and installs them.
need() {
  local manager name missing=''
  manager=$(package_manager)
  if [[ -z $manager ]]; then
    say "No known package manager here: going on with what is installed (see docs/installing.md)"
    return
  fi
  if [[ $manager == brew ]]; then
    # Homebrew keeps OpenAL Soft out of the usual folders, since macOS has an OpenAL of its own.
    PKG_CONFIG_PATH=$(brew --prefix)/opt/openal-soft/lib/pkgconfig${PKG_CONFIG_PATH:+:$PKG_CONFIG_PATH}
    export PKG_CONFIG_PATH
  fi
  for name in $(packages_in "$manager" "$@"); do
    is_installed "$manager" "$name" || missing+=" $name"
  done
  if [[ -n $missing ]]; then
    say "Installing with $manager:$missing"
    # shellcheck disable=SC2086 # a list of names
    install_with "$manager" $missing || die "could not install:$missing"
  fi
}

# conda_prefix NAME PACKAGE...: prints a cached prefix with conda-forge's build of the packages.
conda_prefix() {
  local prefix=${cache_dir:?}/$1
  shift
  if [[ ! -f $prefix/conda-meta/history ]]; then
    say "Installing from conda-forge into $prefix: $*"
    quietly micromamba create -y -p "$prefix" --override-channels -c conda-forge "$@" || return
  fi
  printf '%s\n' "$prefix"
}

# private_apt DIR SOURCE-LINE ARGUMENT...: apt-get with a source and package lists of its own,
# which leaves the machine's alone.
private_apt() {
  local dir=$1 line=$2
  shift 2
  local apt=(apt-get -qq -o Dir::Etc::SourceList="$dir/sources.list" -o Dir::Etc::SourceParts=/dev/null
    -o Dir::State::Lists="$dir/lists" -o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache=)
  if [[ -z $(find "$dir/ready" -mtime -1 2>/dev/null) ]]; then
    mkdir -p "$dir/lists/partial"
    printf '%s\n' "$line" >"$dir/sources.list"
    quietly "${apt[@]}" update || return
    touch "$dir/ready"
  fi
  quietly "${apt[@]}" "$@"
}
