#!/usr/bin/env bash
# Writes NAME.out, and NAME.exit unless the code is 0, from a run of NAME.pas under fpc.
# A program with "fpc rejects" or "fpc ignores" in a comment keeps its existing NAME.out.
# With no arguments, refreshes every program that has a NAME.out.   usage: expect.sh [NAME.pas...]
set -euo pipefail

write_expected_output() {
  local stem=${1%.pas} input=/dev/null exit_code=0 temp_dir
  if grep -qE 'fpc rejects|fpc ignores' "$1"; then return; fi
  temp_dir=$(mktemp -d -p "$work_directory")
  [[ ! -f $stem.in ]] || input=$stem.in
  if ! fpc -FE"$temp_dir" -o"$temp_dir/program" "$1" >"$temp_dir/log"; then
    grep -E 'Error|Fatal' "$temp_dir/log" >&2
    return 1
  fi
  (cd "$temp_dir" && timeout 60 ./program) <"$input" >"$stem.out" 2>/dev/null || exit_code=$?
  if [[ $exit_code -eq 0 ]]; then rm -f "$stem.exit"; else echo "$exit_code" >"$stem.exit"; fi
}

work_directory=$(mktemp -d)
trap 'rm -rf "$work_directory"' EXIT
export work_directory
export -f write_expected_output

# shellcheck disable=SC2016
if [[ $# -gt 0 ]]; then
  printf '%s\n' "$@"
else
  find "$(dirname "${BASH_SOURCE[0]}")" -name '*.out' | sed 's/\.out$/.pas/'
fi | xargs -d '\n' -n 1 -P "$(nproc)" bash -c 'write_expected_output "$1"' _
