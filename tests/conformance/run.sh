#!/usr/bin/env bash
# Compares pasj with fpc on the programs that suites/SUITE.txt lists, and verifies their classes.
#   usage: run.sh PASJ [SUITE...]
set -euo pipefail
directory=$(dirname "${BASH_SOURCE[0]}")
pasj=$1
shift
# The minimum percentage of each suite that must match fpc's result.
declare -A minimum_percentage=([procedural]=99 [objects]=96 [memory]=93 [remaining]=33 [reject]=95)
[[ $# -gt 0 ]] || set -- procedural objects memory remaining reject
jars=$(mktemp -d)
trap 'rm -rf "$jars"' EXIT

exit_code=0
for suite in "$@"; do
  [[ -v minimum_percentage[$suite] ]] || { echo "unknown suite '$suite'; choose from: ${!minimum_percentage[*]}" >&2 && exit 2; }
  options=(--pasj "$pasj" --suite "$directory/suites/$suite.txt" --min "${minimum_percentage[$suite]}")
  [[ $suite != reject ]] || options+=(--reject)
  echo "== $suite"
  "$directory/agree.py" "${options[@]}" --allow "$directory/../known-differences.txt" --jars "$jars" ||
    exit_code=1
done
"$directory/../support/verify_jars.sh" "$jars" || exit_code=1
exit "$exit_code"
