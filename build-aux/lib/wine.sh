# shellcheck shell=bash
# Cross-building for Windows, and a Wine prefix of our own to run the result in.

# configure_windows BUILD-DIR STACK-PREFIX [MESON-OPTION...]
configure_windows() {
  local dir=$1 stack=$2 machine=$2/paths.ini
  shift 2
  cat >"$machine" <<END
[properties]
pkg_config_libdir = ['$stack/lib/pkgconfig', '/usr/x86_64-w64-mingw32/lib/pkgconfig']

[built-in options]
c_args = ['-I$stack/include']
c_link_args = ['-L$stack/lib']
END
  configure "$dir" --cross-file "${source_dir:?}/build-aux/cross/windows.ini" \
    --cross-file "$machine" "$@"
}

# dll_dirs STACK-PREFIX: the folders that hold its DLLs and the compiler's, one a line.
dll_dirs() {
  printf '%s\n' "$1/bin" /usr/x86_64-w64-mingw32/lib \
    "$(dirname "$(x86_64-w64-mingw32-gcc-posix -print-libgcc-file-name)")"
}

# use_wine DIR: makes the prefix if it is new.
use_wine() {
  export WINEPREFIX=$1 WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
  if [[ ! -f $1/ready ]]; then
    mkdir -p "$1"
    quietly wine winecfg -v win10
    wineserver --wait
    touch "$1/ready"
  fi
}

# test_under_wine BUILD-DIR STACK-PREFIX [MESON-TEST-OPTION...]: the model and the command line.
test_under_wine() {
  local dir=$1 stack=$2
  shift 2
  use_wine "${cache_dir:?}/wine"
  configure_windows "$dir" "$stack" -Dapp=false -Dwerror=true
  quietly meson compile -C "$dir"
  # A server that lingers saves every test the seconds that Wine takes to start.
  { wineserver --persistent=5 && wine cmd /c exit; } &>/dev/null || true
  WINEPATH=$(dll_dirs "$stack" | paste -sd ';') run_tests "$dir" --timeout-multiplier 10 "$@"
}
