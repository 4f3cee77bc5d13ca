# shellcheck shell=bash
# What every script in build-aux needs: where things are, and how to complain.

set -euo pipefail

source_dir=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
cache_dir=${XDG_CACHE_HOME:-$HOME/.cache}/reckoner
checks_dir=$source_dir/build-checks
app_id=io.github.reckoner_games.Reckoner
export source_dir cache_dir checks_dir app_id

say() {
  printf '==> %s\n' "$*" >&2
}

die() {
  printf '%s: %s\n' "${0##*/}" "$*" >&2
  exit 1
}

have() {
  command -v "$1" >/dev/null
}

# quietly COMMAND...: shows the command's output only if it fails.
quietly() {
  local log status=0
  log=$(mktemp)
  "$@" >"$log" 2>&1 || status=$?
  if ((status != 0)); then
    grep -v '^\[[0-9]*/[0-9]*\] ' "$log" | tail -n 80 >&2
  fi
  rm -f "$log"
  return "$status"
}

as_root() {
  if ((EUID == 0)); then
    "$@"
  elif have sudo; then
    sudo "$@"
  else
    die "this needs root, and there is no sudo. As root, run: $*"
  fi
}

# configure BUILD-DIR [MESON-OPTION...]: sets a build directory up, or updates its options.
configure() {
  local dir=$1
  shift
  if [[ ! -f $dir/build.ninja ]]; then
    quietly meson setup "$dir" "$source_dir" "$@"
  elif [[ $(cat "$dir/.options" 2>/dev/null) != "$*" ]]; then
    quietly meson setup --reconfigure "$dir" "$source_dir" "$@"
  fi
  printf '%s\n' "$*" >"$dir/.options"
}

project_version() {
  sed -n "s/^ *version *: *'\([0-9][^']*\)'.*/\1/p" "$source_dir/meson.build" | head -n 1
}

# The Debian mirror that this machine's apt uses, unless DEBIAN_MIRROR names another.
debian_mirror() {
  local mirror=${DEBIAN_MIRROR:-}
  if [[ -z $mirror ]]; then
    # shellcheck disable=SC2016 # apt expands this, not the shell
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
  fi
  [[ -n $mirror ]] || die "apt knows no Debian mirror: set DEBIAN_MIRROR to one"
  printf '%s\n' "$mirror"
}

cores() {
  nproc 2>/dev/null || getconf _NPROCESSORS_ONLN
}

runtime_version() {
  sed -n 's/.*"runtime-version": "\(.*\)".*/\1/p' "$source_dir/flatpak/$app_id.json"
}
