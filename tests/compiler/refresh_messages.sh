#!/usr/bin/env bash
# Rewrites the expected messages in diagnostic_cases.txt. Read the diff before committing it.
#   usage: refresh_messages.sh
set -euo pipefail
root=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")
"$root/dev" build compiler_tests
PASJ_REFRESH_MESSAGES=1 "${PASJ_BUILD_DIR:-$root/build}/compiler_tests" --test-case='*position and message*'
