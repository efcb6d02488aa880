#!/usr/bin/env bash
# Runs neovim_test.lua in headless Neovim, once for each way of installing the plugin, and then
# neovim_typing_test.lua.   usage: neovim.sh BUILD_DIRECTORY [VARIABLE]
# VARIABLE is the environment variable that names Neovim; by default PASJ_NVIM, or else the PATH.
# shellcheck source=tests/installed/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

: "${PASJ_NVIM:=nvim}"
variable=${2:-PASJ_NVIM}
nvim=$(command -v "${!variable:-}") || skip_test "Neovim 0.11 or later is needed; set $variable"
use_empty_home

# usage: run_neovim_script DIRECTORY_NAME SCRIPT [NVIM_OPTION...]
run_neovim_script() {
  mkdir "$temp_dir/$1"
  (cd "$temp_dir/$1" && "$nvim" --headless -n "${@:3}" -S "$root/tests/installed/$2")
}

checkout_options=(--cmd 'lua vim.opt.runtimepath:append(vim.env.CHECKOUT); vim.g.pasj_path = vim.env.PASJ')
export PASJ=$build_directory/pasj CHECKOUT=$root

echo "from a checkout, as plugin managers load it"
run_neovim_script checkout neovim_test.lua "${checkout_options[@]}"

echo "after cmake --install, with no settings"
cmake --install "$build_directory" --prefix "$temp_dir/prefix" >/dev/null
export XDG_DATA_DIRS=$temp_dir/prefix/share
run_neovim_script installed neovim_test.lua
run_neovim_script typing neovim_typing_test.lua
