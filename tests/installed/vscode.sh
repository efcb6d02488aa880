#!/usr/bin/env bash
# Packs the extension and tests it in code-server; the steps are in editors/vscode/test/.
# Screenshots go to screenshots/ in the build directory.
# shellcheck source=tests/installed/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

CODE_SERVER=$(command -v "${PASJ_CODE_SERVER:-code-server}") ||
  skip_test "code-server is needed; set PASJ_CODE_SERVER"
CHROMIUM=$(command -v "${PASJ_CHROMIUM:-chromium}") ||
  skip_test "Chromium is needed; set PASJ_CHROMIUM"
[[ -d $root/editors/vscode/node_modules ]] || skip_test "run npm ci in editors/vscode"

"$root/editors/vscode/package.sh" "$build_directory/pasj" "$temp_dir/pasj.vsix" >/dev/null
use_empty_home
export CODE_SERVER CHROMIUM TEMPORARY_DIRECTORY=$temp_dir SCREENSHOTS=$build_directory/screenshots
export PASJ=$build_directory/pasj TYPED_PROGRAMS=$root/tests/installed/typing
npm --prefix "$root/editors/vscode" --silent test
