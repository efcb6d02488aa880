#!/usr/bin/env bash
# Prints a hash of the jar and the diagnostics of every test, benchmark and suite program. Output is
# deterministic, so a change to the compiler that keeps its behaviour keeps these lines.
#   usage: hash_outputs.sh PASJ
set -euo pipefail
directory=$(realpath "$(dirname "${BASH_SOURCE[0]}")")
pasj=$(realpath "$1")
jars=$(mktemp -d)
trap 'rm -rf "$jars"' EXIT
export pasj jars

hash_programs() {
  local program hash jar=$jars/$$.jar
  for program in "$@"; do
    : >"$jar"
    hash=$({ "$pasj" build "$program" --jar "$jar" 2>&1 || true; cat "$jar"; } | sha256sum)
    echo "$program ${hash:0:16}"
  done
}
export -f hash_programs

# shellcheck disable=SC2016
hash_listed_programs() {
  xargs -d '\n' -n 50 -P "$(nproc)" bash -c 'hash_programs "$@"' _ | LC_ALL=C sort
}

cd "$directory/../.."
find examples tests/bench tests/programs -name '*.pas' | hash_listed_programs
cd "$("$directory/fpc_source.sh")"
cat "$directory"/suites/*.txt | hash_listed_programs
