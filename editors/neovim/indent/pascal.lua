-- Replaces the runtime's Pascal indent script, whichever of the two loads first.
vim.b.did_indent = 1
vim.b.undo_indent = "setlocal autoindent< indentexpr< indentkeys<"
  .. " expandtab< shiftwidth< softtabstop<"
vim.bo.autoindent = true
vim.bo.indentexpr = "v:lua.require'pasj.indent'.get_indent()"
-- New lines, and the server's other trigger characters.
vim.bo.indentkeys = "o,O,!^F,;,.,<Space>"
-- With these flags a line break after a comment inserts a comment leader.
vim.opt_local.formatoptions:remove({ "r", "o" })

-- Two spaces, as `pasj fmt` writes, unless the user has configured indentation.
if vim.bo.shiftwidth == 8 and vim.bo.tabstop == 8 and not vim.bo.expandtab then
  vim.bo.expandtab = true
  vim.bo.shiftwidth = 2
  vim.bo.softtabstop = -1
end

require("pasj.on_type_formatter").attach(vim.api.nvim_get_current_buf())
