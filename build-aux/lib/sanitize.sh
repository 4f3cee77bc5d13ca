# shellcheck shell=bash
# The build with ASan and UBSan. Source common.sh first.

sanitized_dir=${checks_dir:?}/sanitizers

# Sets it up, and has every finding, a leak too, end the program that makes it.
configure_sanitized() {
  configure "$sanitized_dir" -Db_sanitize=address,undefined -Db_lundef=false -Doptimization=1
  export G_SLICE=always-malloc UBSAN_OPTIONS=halt_on_error=1:print_stacktrace=1
  export LSAN_OPTIONS=suppressions=${source_dir:?}/tests/e2e/leaks.supp:print_suppressions=0
}
