#!/usr/bin/env bash
# Builds one libFuzzer target and runs it. Needs Clang and its sanitizers (Debian: clang-22 and
# libclang-rt-22-dev). The corpus and the findings stay in the build directory, under corpus/ and findings/.
#   usage: run.sh framing|classes|compiler|server [MINUTES [LIBFUZZER_OPTION...]]
set -euo pipefail

target=${1:?specify a target: framing, classes, compiler or server}
minutes=${2:-15}
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
export PASJ_BUILD_DIR=${PASJ_BUILD_DIR:-$root/build/fuzz}

CXX=clang++-22 "$root/dev" build embed_files # the quickest target, to have the directory configured
cmake -DPASJ_FUZZ=ON "$PASJ_BUILD_DIR" --log-level=WARNING
"$root/dev" build "fuzz_$target" "replay_$target"

build_directory=$(realpath "$PASJ_BUILD_DIR")
corpus=$build_directory/corpus/$target
mkdir -p "$corpus" "$build_directory/findings/$target"
cd "$build_directory/findings/$target"
"$build_directory/replay_$target" --seeds "$corpus"
options=()
if [[ $target == compiler || $target == server ]]; then
  grep -oE "'[^'\\\"]+'" "$root/grammar/PascalLexer.g4" | tr "'" '"' >"$build_directory/pascal.dict"
  options=("-dict=$build_directory/pascal.dict")
fi

# libFuzzer runs its target on the main thread, and the sanitizers' frames are large.
ulimit -s $((1 << 20))
# With so many features, the entropic schedule takes more time than the target. Leaks are
# detected at the end only, since the targets keep the checked library from one input to the next.
UBSAN_OPTIONS=print_stacktrace=1 "$build_directory/fuzz_$target" "$corpus" "${options[@]}" \
  -max_total_time=$((minutes * 60)) -max_len=12000 -timeout=30 -rss_limit_mb=4096 -entropic=0 \
  -detect_leaks=0 -print_funcs=0 -print_final_stats=1 "${@:3}"
[[ -z $(ls) ]] || { echo "there are findings in $PWD" >&2 && exit 1; }
