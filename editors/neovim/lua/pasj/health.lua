local M = {}

function M.check()
  vim.health.start("pasj")
  local executable = require("pasj").find_executable()
  if vim.fn.executable(executable) == 0 then
    vim.health.error(
      executable .. " was not found",
      "Install pasj and put it on the PATH, or set vim.g.pasj_path."
    )
    return
  end
  local version = vim.system({ executable, "--version" }):wait()
  vim.health.ok(("%s at %s"):format(vim.trim(version.stdout), vim.fn.exepath(executable)))

  local java = vim.system({ executable, "java" }):wait()
  if java.code == 0 then
    vim.health.ok("Programs run on " .. vim.trim(java.stdout))
  else
    vim.health.warn(vim.trim(java.stderr))
  end

  if #vim.lsp.get_clients({ name = "pasj" }) > 0 then
    vim.health.ok("The server is running")
  else
    vim.health.info("The server starts when you open a Pascal file")
  end
end

return M
