return {
  cmd = { require("pasj").find_executable(), "lsp" },
  filetypes = { "pascal" },
  root_markers = { "pasj.json", ".git" },
  handlers = {
    -- For status lines.
    ["pasj/buildStatus"] = function(_, status)
      local buffer = vim.uri_to_bufnr(status.uri)
      vim.b[buffer].pasj_build = { succeeded = status.succeeded, message = status.message }
      vim.api.nvim_exec_autocmds("User", { pattern = "PasjBuilt", data = status })
    end,
  },
}
