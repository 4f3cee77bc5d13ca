# shellcheck shell=bash
# Runs meson's tests and counts their cases. Source common.sh first.

# count_cases TESTLOG-JSON: prints "PASSED FAILED". Each TAP case counts, and a test that prints
# no TAP counts once. A program that fails without a failed case, as in a crash, is one failure.
count_cases() {
  awk '{
    good = /"result": "(OK|EXPECTEDFAIL)"/
    skipped = /"result": "SKIP"/
    ok = bad = cases = 0
    lines = split($0, line, /\\n|"stdout": "/)
    for (i = 1; i <= lines; i++) {
      if (line[i] !~ /^(not )?ok [0-9]/) continue
      cases++
      if (line[i] ~ /# (SKIP|TODO)/) continue
      if (line[i] ~ /^ok/) ok++; else bad++
    }
    passed += (good && cases == 0) ? 1 : ok
    if (!good && !skipped) failed += bad > 0 ? bad : 1
  } END { print passed + 0, failed + 0 }' "$1"
}

# run_tests BUILD-DIR [MESON-TEST-OPTION...]: builds, tests, and adds a line to the file $tally, if set.
run_tests() {
  local dir=$1 status=0
  shift
  quietly meson compile -C "$dir" || return
  rm -f "$dir"/meson-logs/testlog*.json
  meson test -C "$dir" --no-rebuild --print-errorlogs --num-processes "$(cores)" "$@" || status=$?
  count_cases "$dir"/meson-logs/testlog*.json >>"${tally:-/dev/null}"
  return "$status"
}
