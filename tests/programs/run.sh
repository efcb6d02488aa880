#!/usr/bin/env bash
# Compiles each NAME.pas that has a NAME.out and runs it on the JVM, in an empty directory, with
# NAME.in as its input. It must print NAME.out and exit with the code in NAME.exit, or 0, and all
# its classes must pass the JVM's verifier.
#   usage: run.sh PASJ [DIRECTORY or NAME.pas...]
set -euo pipefail

check_program() {
  local stem=${1%.*} input=/dev/null expected_exit_code=0 exit_code=0 temp_dir
  temp_dir=$(mktemp -d -p "$work_directory")
  [[ ! -f $stem.in ]] || input=$stem.in
  [[ ! -f $stem.exit ]] || expected_exit_code=$(<"$stem.exit")
  if "$pasj" build "$stem.pas" --jar "$temp_dir/${stem##*/}.jar" 2>"$temp_dir/stderr"; then
    (cd "$temp_dir" && timeout 60 java -XX:+UseSerialGC -XX:-UsePerfData -jar "./${stem##*/}.jar") \
      <"$input" >"$temp_dir/stdout" 2>"$temp_dir/stderr" || exit_code=$?
    if diff -a -u "$stem.out" "$temp_dir/stdout" >"$temp_dir/diff" && [[ $exit_code -eq $expected_exit_code ]]; then
      touch "$temp_dir/passed"
      return
    fi
    echo "exit code $exit_code, expected $expected_exit_code" >>"$temp_dir/stderr"
  fi
  printf 'FAILED %s\n%s\n' "$stem.pas" "$(head -q -n 20 "$temp_dir"/{diff,stderr} 2>/dev/null)"
}

pasj=$(realpath "$1")
shift
work_directory=$(mktemp -d)
trap 'rm -rf "$work_directory"' EXIT
export pasj work_directory
export -f check_program

# shellcheck disable=SC2016
for path in "${@:-$(dirname "${BASH_SOURCE[0]}")}"; do
  if [[ -d $path ]]; then find "$path" -name '*.out' | sort; else echo "$path"; fi
done | xargs -r -d '\n' -n 1 -P "$(nproc)" bash -c 'check_program "$1"' _

total_count=$(find "$work_directory" -mindepth 1 -maxdepth 1 | wc -l)
passed_count=$(find "$work_directory" -mindepth 2 -maxdepth 2 -name passed | wc -l)
echo "$passed_count passed, $((total_count - passed_count)) failed"
"$(dirname "${BASH_SOURCE[0]}")/../support/verify_jars.sh" "$work_directory"
[[ $total_count -gt 0 && $passed_count -eq $total_count ]]
