#!/usr/bin/env bash
# Rewrites each STAGE.txt with the current dump of STAGE.pas. Read the diff before committing it.
#   usage: refresh.sh
set -euo pipefail
root=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../../..")
"$root/dev" build compiler_tests
PASJ_REFRESH_DUMPS=1 "${PASJ_BUILD_DIR:-$root/build}/compiler_tests" --test-case='*golden dump*'
