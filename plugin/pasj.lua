-- Plugin managers expect a Neovim plugin at a repository's root; ours is in editors/neovim.
local root = vim.fn.fnamemodify(debug.getinfo(1, "S").source:sub(2), ":p:h:h")
local plugin = vim.fs.joinpath(root, "editors", "neovim")
vim.opt.runtimepath:append(plugin)
dofile(vim.fs.joinpath(plugin, "plugin", "pasj.lua"))
