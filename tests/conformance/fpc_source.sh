#!/usr/bin/env bash
# Prints the directory of Free Pascal's source package, which holds its test suite and the examples
# of its manual. The first call downloads it from Debian, without changing apt's configuration.
set -euo pipefail
target=${PASJ_CACHE_DIR:-${XDG_CACHE_HOME:-$HOME/.cache}/pasj}/fpc-source
if [[ ! -d $target ]]; then
  mkdir -p "$(dirname "$target")"
  staging=$(mktemp -d "$target.XXXXXX")
  trap 'rm -rf "$staging"' EXIT
  mkdir -p "$staging"/{lists/partial,cache,parts,tree}
  sed 's/^Types: deb$/Types: deb-src/' /etc/apt/sources.list.d/debian.sources >"$staging/parts/src.sources"
  apt=(apt-get -qq -o APT::Sandbox::User="$(id -un)" -o Dir::Etc::SourceList=/dev/null
    -o Dir::Etc::SourceParts="$staging/parts" -o Dir::State::Lists="$staging/lists"
    -o Dir::Cache="$staging/cache")
  (cd "$staging" && "${apt[@]}" update && "${apt[@]}" source --download-only fpc) >&2
  tar xf "$staging"/*.orig.tar.*z* -C "$staging/tree" --strip-components=1
  mv "$staging/tree" "$target"
fi
echo "$target"
