if vim.g.loaded_pasj then
  return
end
vim.g.loaded_pasj = true

if vim.fn.has("nvim-0.11") == 0 then
  vim.notify("pasj needs Neovim 0.11 or later", vim.log.levels.WARN)
  return
end

local function detect_filetype(path, buffer)
  return require("pasj.filetype").detect_filetype(path, buffer)
end

-- A pattern that returns nil leaves the file to Neovim's own rules.
vim.filetype.add({
  extension = { PAS = "pascal", DPR = "pascal", lpr = "pascal" },
  pattern = {
    [".*%.pp?"] = detect_filetype,
    [".*%.[iI][nN][cC]"] = detect_filetype,
  },
})

vim.api.nvim_create_user_command("PasjRun", function(command)
  require("pasj").run_program(command.fargs)
end, { nargs = "*", complete = "file", desc = "Save the program and run it in a terminal" })

vim.api.nvim_create_user_command("PasjBuild", function()
  require("pasj").build_program()
end, { desc = "Save and compile, with the errors in the quickfix list" })

vim.api.nvim_create_user_command("PasjBytecode", function(command)
  require("pasj").show_bytecode({ whole_file = command.bang })
end, { bang = true, desc = "Show the bytecode of the current routine, or with ! of the file" })

vim.lsp.enable("pasj")
