# shellcheck shell=bash
# Plays a packaged Reckoner from outside, with X key events, and judges it by its saved games.
# That works in a sandbox and under Wine, where the end-to-end tests' driver cannot reach.
# sway.sh replaces the functions that need X.

# A check may change these. Input is a list of keys, and of points X,Y to click.
two_moves=('big-numbers|space|7' 'high-low|5 0 Return|2 5 Return'
  'mastermind|0 1 2 3 Return|4 5 6 7 Return')
quit_input=ctrl+q
window_margin=(0 0)
expected_warnings='^$'

# with_display ARGUMENT...: runs this script again with an X server, a session bus and a scratch
# folder of its own.
with_display() {
  if [[ -z ${RK_OWN_DISPLAY:-} ]]; then
    RK_OWN_DISPLAY=1 exec "${source_dir:?}/tests/e2e/with-display" "$0" "$@"
  fi
  scratch=$(mktemp -d)
  app_pid=''
  trap '[[ -z $app_pid ]] || kill "$app_pid" || true; rm -rf --one-file-system "$scratch"' EXIT
}

# wait_for DESCRIPTION COMMAND...
wait_for() {
  local what=$1 deadline=$((SECONDS + 120))
  shift
  until "$@"; do
    if ((SECONDS > deadline)); then
      cat "$scratch/app.log" >&2
      die "gave up waiting for $what"
    fi
    sleep 0.2
  done
}

find_window() {
  window=$(xdotool search --onlyvisible --name '^Reckoner$' 2>/dev/null | tail -n 1)
}

focus_window() {
  xdotool windowfocus --sync "$window"
}

# capture OPTION... FILE: the window's picture, through ImageMagick.
capture() {
  import -window "$window" "$@"
}

has_opened() {
  kill -0 "$app_pid" 2>/dev/null || die "Reckoner ended early: $(cat "$scratch/app.log")"
  find_window
}

# A board has hundreds of colours, and a window that has yet to paint has a few.
is_painted() {
  (($(capture -format %k info:) > 100))
}

is_still() {
  local before=$picture
  picture=$(capture -format %# info:)
  [[ $picture == "$before" ]]
}

open_window() {
  "$@" >"$scratch/app.log" 2>&1 &
  app_pid=$!
  wait_for "the window" has_opened
  wait_for "the first paint" is_painted
  focus_window
}

settle() {
  local picture=''
  wait_for "a still picture" is_still
}

# screenshot FILE: once nothing moves.
screenshot() {
  mkdir -p "$(dirname "$1")"
  settle
  capture "$1"
}

send() {
  local input
  for input in $1; do
    if [[ $input == *,* ]]; then
      xdotool mousemove --window "$window" $((${input%,*} + window_margin[0])) \
        $((${input#*,} + window_margin[1])) sleep 0.2 click 1 sleep 0.5
    else
      xdotool key "$input" sleep 0.1
    fi
  done
}

expect_no_warning() {
  if grep -E 'WARNING|CRITICAL' "$scratch/app.log" | grep -vE "$expected_warnings" >&2; then
    die "Reckoner warned"
  fi
}

close_window() {
  send "$quit_input"
  wait "$app_pid" || die "Reckoner ended with status $?: $(cat "$scratch/app.log")"
  app_pid=''
  expect_no_warning
}

# saved_moves RECORD: one a line.
saved_moves() {
  [[ -f $1 ]] && sed '1,/^moves:/d; /^end/d' "$1"
}

has_moves() {
  local count
  count=$(saved_moves "$1" | wc -l) && ((count == $2))
}

# play RECORD INPUT: makes one move, and waits until it is saved.
play() {
  local before
  before=$(saved_moves "$1" | wc -l) || true
  send "$2"
  wait_for "a move in ${1##*/}" has_moves "$1" $((before + 1))
}

# play_each_tab SAVES-DIR SCREENSHOTS-DIR COMMAND...: makes a move in each tab, restarts, and
# makes a second one, which has to land on top of the first.
play_each_tab() {
  local saves=$1 shots=$2 game mode first second
  shift 2
  for game in "${two_moves[@]}"; do
    IFS='|' read -r mode first second <<<"$game"
    say "Playing $mode"
    open_window "$@" --play "$mode" --seed 4
    play "$saves/$mode.reckoner" "$first"
    close_window
    open_window "$@"
    play "$saves/$mode.reckoner" "$second"
    screenshot "$shots/$mode.png"
    close_window
    grep -qx 'seed: 4' "$saves/$mode.reckoner" || die "the $mode game did not come back"
  done
}

# play_installed PROGRAM SCREENSHOTS-DIR: the same for a Linux program, with data in $scratch/home.
play_installed() {
  rm -rf "${scratch:?}/home"
  play_each_tab "$scratch/home/reckoner" "$2" env XDG_DATA_HOME="$scratch/home" \
    XDG_CONFIG_HOME="$scratch/home" GSETTINGS_BACKEND=keyfile LC_ALL=C.UTF-8 "$1"
}

# expect_german COMMAND...: the program finds its own translations.
expect_german() {
  local english german
  english=$(LC_ALL=en_US.UTF-8 LANGUAGE=en "$@" --help | grep -a -e --play)
  german=$(LC_ALL=de_DE.UTF-8 LANGUAGE=de "$@" --help | grep -a -e --play)
  [[ $german == *MODUS* && $english == *MODE* ]] || die "it is not translated: $german"
}
