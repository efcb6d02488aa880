# Shared by the tests that use pasj as it is packaged. $1 is the build directory.
# shellcheck shell=bash disable=SC2034
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
build_directory=$(realpath "$1")
temp_dir=$(mktemp -d)
trap 'rm -rf "$temp_dir"' EXIT

# shellcheck source=tests/support/skip.sh
source "$root/tests/support/skip.sh"

# Isolates an editor from the user's own settings and state.
use_empty_home() {
  export XDG_CONFIG_HOME=$temp_dir/config XDG_DATA_HOME=$temp_dir/data
  export XDG_STATE_HOME=$temp_dir/state XDG_CACHE_HOME=$temp_dir/cache
}
