#!/usr/bin/env bash
# Runs the programs here on a virtual X display, with real key presses, and checks the pixels.
#   usage: run.sh PASJ [DIRECTORY]      DIRECTORY receives a screenshot of gallery.pas
set -euo pipefail
# shellcheck source=tests/support/skip.sh
source "$(dirname "${BASH_SOURCE[0]}")/../support/skip.sh"

for tool in Xvfb openbox xdotool import; do
  command -v "$tool" >/dev/null || skip_test "$tool is not installed"
done
test_directory=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
pasj=$1
temp_dir=$(mktemp -d)
screenshot_directory=${2:-$temp_dir}
trap 'jobs -p | xargs -r kill 2>/dev/null || true; rm -rf "$temp_dir"' EXIT

fail_test() {
  echo "failed: $*" >&2
  cat "$temp_dir/out" >&2
  exit 1
}

wait_until() {
  local deadline=$((SECONDS + 30))
  until "$@"; do
    ((SECONDS < deadline)) || fail_test "$*"
    sleep 0.05
  done
}

output_contains() { grep -qF -- "$1" "$temp_dir/out"; }
has_focus() { [[ $(xdotool getactivewindow getwindowname 2>/dev/null) == "$1"* ]]; }
capture_window() { import -silent -window "$(xdotool getactivewindow)" -depth 8 "$@"; }
# The colours inside and outside the square that screen.pas draws.
has_pixel_colours() { [[ $(capture_window -format '%[hex:p{99,99}] %[hex:p{100,99}]' info:) == "$*" ]]; }
has_all_colours() { [[ $(capture_window -format %k info:) == 16 ]]; }

# Starts the program $1 with the file $2 as its input, and waits until it is ready for keys.
start_program() {
  : >"$temp_dir/out"
  timeout 60 java -jar "$temp_dir/$1.jar" <"$2" &>"$temp_dir/out" &
  program_id=$!
  wait_until output_contains '?'
  wait_until has_focus "$1"
}

assert_final_output() {
  wait "$program_id" || fail_test "exit code $?"
  output_contains "$1" || fail_test "no '$1'"
}

for source in "$test_directory"/*.pas "$test_directory/../crt/keys.pas"; do
  name=$(basename "$source" .pas)
  [[ $source != */crt/* ]] || name=plain
  "$pasj" build "$source" --jar "$temp_dir/$name.jar"
done
! grep -qa 'rt/Graph' "$temp_dir/plain.jar" || fail_test "a program without Graph contains its classes"

env -u DISPLAY java -jar "$temp_dir/screen.jar" &>"$temp_dir/out" && fail_test "drew with no display"
output_contains 'Graph: cannot open a window: there is no display' || fail_test "no message"
output_contains 'failed with -2' || fail_test "no GraphResult"

Xvfb -displayfd 3 -nolisten tcp -screen 0 1024x768x24 3>"$temp_dir/display" 2>/dev/null &
wait_until test -s "$temp_dir/display"
DISPLAY=:$(<"$temp_dir/display")
export DISPLAY
XDG_CONFIG_HOME=$temp_dir XDG_CACHE_HOME=$temp_dir \
  openbox --sm-disable --startup "touch $temp_dir/managed" &>/dev/null &
wait_until test -e "$temp_dir/managed"

java -jar "$temp_dir/drawing.jar" | diff -u "$test_directory/drawing.out" -

start_program keys /dev/null
xdotool key a shift+z Return Tab BackSpace Up ctrl+Left Delete F1 shift+F2 F12 alt+x ctrl+a \
  Escape 4 5 BackSpace 2 Return
assert_final_output '97 90 13 9 8 0 72 0 115 0 83 0 59 0 85 0 134 0 45 1 27 and 42'
output_contains 'FALSE?' || fail_test "the end of the input counts as a key"

mkfifo "$temp_dir/typed"
exec 4<>"$temp_dir/typed"
start_program screen "$temp_dir/typed"
wait_until has_pixel_colours AA0000 000000
xdotool key Return
wait_until has_pixel_colours 1080F0 FFFF55
echo >&4
wait_until has_pixel_colours FFFF55 FFFF55
xdotool key Return
assert_final_output 'done'

start_program gallery /dev/null
wait_until has_all_colours
capture_window "$screenshot_directory/gallery.png"
xdotool key alt+F4
assert_final_output '?'
