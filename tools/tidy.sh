#!/usr/bin/env bash
# Runs clang-tidy on each translation unit of a finished Ninja build, skipping those that passed
# before with the same text, headers and checks.   usage: tidy.sh BUILD_DIR CACHE_DIR
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cd "$1"
cache_directory=$2
mkdir -p "$cache_directory"
version=$(clang-tidy-22 --version | grep version)
export root cache_directory version

# $1 is a source and its headers, separated by tabs.
check_translation_unit() {
  local files source key
  IFS=$'\t' read -r -a files <<<"$1"
  source=$(realpath -m "${files[0]}")
  [[ -f $source && ($source == */Unity/* || ($source == "$root"/* && $source != "$PWD"/*)) ]] ||
    return 0
  key=$({ echo "$version" && cat "$root/.clang-tidy" "${files[@]}"; } | sha256sum | cut -c1-40)
  [[ ! -e $cache_directory/$key ]] || return 0
  echo "clang-tidy ${source#"$root"/}"
  clang-tidy-22 -p . --config-file="$root/.clang-tidy" --quiet --extra-arg=-w \
    --extra-arg=-fno-caret-diagnostics "$source" && touch "$cache_directory/$key"
}
export -f check_translation_unit

# Ninja lists each object's source first, then its headers, and ends with an empty line.
# shellcheck disable=SC2016
ninja -t deps |
  awk '/^    / && !/^    \/usr\/(include|lib)\// { line = line substr($0, 5) "\t" }
       /^$/ { if (line) print line; line = "" }' |
  xargs -d '\n' -n 1 -P "$(nproc)" bash -c 'check_translation_unit "$1"' _
