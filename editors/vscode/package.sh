#!/usr/bin/env bash
# Packs the extension with a server inside.   usage: package.sh PASJ OUTPUT.vsix
set -euo pipefail

server=$(realpath "$1")
output=$(realpath -m "$2")
cd "$(dirname "${BASH_SOURCE[0]}")"

mkdir -p bin "$(dirname "$output")"
trap 'rm -rf bin' EXIT
install --strip "$server" bin/pasj
npm run --silent build
npx --no-install vsce package --target "$(node -p 'process.platform + "-" + process.arch')" \
  --no-dependencies --allow-missing-repository --skip-license --out "$output"
