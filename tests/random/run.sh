#!/usr/bin/env bash
# Compares the output of random programs under pasj and under fpc. `GENERATOR SEED` prints a program.
#   usage: run.sh PASJ GENERATOR FIRST_SEED LAST_SEED
set -euo pipefail
# shellcheck source=tests/support/skip.sh
source "$(dirname "${BASH_SOURCE[0]}")/../support/skip.sh"

pasj=$(realpath "$1")
generator=$(realpath "$2")
command -v fpc >/dev/null || skip_test "fpc is not installed"
work_directory=$(mktemp -d)
trap 'rm -rf "$work_directory"' EXIT
cd "$work_directory"

# Writes the output under fpc, with the option $1, to native.out.
run_native() {
  fpc "$1" -onative sample.pas >log 2>&1 && timeout 20 ./native >native.out 2>>log
}

run_pasj() {
  "$pasj" build sample.pas -o classes >log 2>&1 &&
    timeout 60 java -XX:+UseSerialGC -XX:-UsePerfData -cp classes Sample >pasj.out 2>log
}

match_count=0
failure_count=0
for seed in $(seq "$3" "$4"); do
  "$generator" "$seed" >sample.pas
  if ! run_native -O-; then
    echo "seed $seed is skipped, since fpc fails on it: $(grep -a -m 1 -i -E 'error|fatal' log)"
  elif ! run_pasj; then
    failure_count=$((failure_count + 1))
    echo "FAILED seed $seed: $(grep -a -m 1 -i error log)"
  elif diff -a native.out pasj.out >differences; then
    match_count=$((match_count + 1))
  elif run_native -O2 && cmp -s native.out pasj.out; then
    echo "seed $seed is skipped, since fpc's optimiser changes its output"
  else
    failure_count=$((failure_count + 1))
    printf 'FAILED seed %s\n%s\n' "$seed" "$(head -n 4 differences | cut -c 1-100)"
  fi
done
echo "$match_count matched, $failure_count failed"
[[ $match_count -gt 0 && $failure_count -eq 0 ]]
