#!/usr/bin/env bash
# Runs each NAME.pas here in a real terminal, types the keys in NAME.keys (tmux's names, a line at a
# time), and compares the screen, colours included, with NAME.screen. The last line on the screen
# shows whether the terminal's mode was restored.
#   usage: run.sh PASJ       or, to record the screens with Free Pascal: run.sh --record
set -euo pipefail
# shellcheck source=tests/support/skip.sh
source "$(dirname "${BASH_SOURCE[0]}")/../support/skip.sh"

command -v tmux >/dev/null || skip_test "tmux is not installed"
test_directory=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
compiler=$1
temp_dir=$(mktemp -d)
run_tmux() { tmux -f /dev/null -S "$temp_dir/socket" "$@"; }
trap 'run_tmux kill-server 2>/dev/null || true; rm -rf "$temp_dir"' EXIT

cat >"$temp_dir/session" <<'SCRIPT'
trap : INT
initial_mode=$(stty -g)
"$@"
code=$?
[ "$(stty -g)" = "$initial_mode" ] && mode=restored || mode=changed
printf '\033[m\033[12;1Hexit %s, %s' $code $mode
read -r _
SCRIPT

# usage: wait_for_text SESSION TEXT
wait_for_text() {
  for _ in {1..200}; do
    [[ $(run_tmux capture-pane -p -t "$1") != *"$2"* ]] || return 0
    sleep 0.1
  done
}

# Prints the final screen. A program shows a question mark once it is ready for keys.
capture_final_screen() {
  local name=$1 keys command=(java -jar "$temp_dir/$1.jar")
  if [[ $compiler == --record ]]; then
    fpc -FE"$temp_dir" "$test_directory/$name.pas" >/dev/null
    command=("$temp_dir/$name")
  else
    "$compiler" build "$test_directory/$name.pas" --jar "$temp_dir/$name.jar"
  fi
  run_tmux new-session -d -s "$name" -x 40 -y 12 sh "$temp_dir/session" "${command[@]}"
  if [[ -f $test_directory/$name.keys ]]; then
    wait_for_text "$name" '?'
    while read -ra keys; do
      run_tmux send-keys -t "$name" "${keys[@]}"
      sleep 0.2
    done <"$test_directory/$name.keys"
  fi
  wait_for_text "$name" 'exit '
  run_tmux capture-pane -p -e -t "$name"
}

exit_code=0
for source in "$test_directory"/*.pas; do
  name=$(basename "$source" .pas)
  if [[ $compiler != --record ]]; then
    capture_final_screen "$name" | diff -a -u "$test_directory/$name.screen" - || exit_code=1
  elif [[ $name != interrupt ]]; then # Natively Ctrl-C is only a key.
    capture_final_screen "$name" >"$test_directory/$name.screen"
  fi
done
exit $exit_code
