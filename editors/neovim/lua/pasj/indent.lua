-- The 'indentexpr' of Pascal buffers. All levels come from the server's formatter.
local M = {}

local keep_indent = -1
local timeout_ms = 5000

--- The `=` operator evaluates the expression for each line, and changes b:changedtick afterwards.
local cache = {}

--- Returns the widths that formatting the current buffer would change, by line number.
local function request_indent_widths()
  local client = vim.lsp.get_clients({ name = "pasj", bufnr = 0 })[1]
  local params = vim.lsp.util.make_formatting_params()
  local response = client and client:request_sync("textDocument/formatting", params, timeout_ms, 0)
  local widths = {}
  for _, edit in ipairs(response and response.result or {}) do
    if edit.range.start.character == 0 then
      widths[edit.range.start.line + 1] = vim.fn.strdisplaywidth(edit.newText)
    end
  end
  return widths
end

function M.get_indent()
  local line_number = vim.v.lnum
  local is_inserting = vim.fn.mode():find("^[iR]") ~= nil
  if is_inserting or not vim.fn.getline(line_number):find("%S") then
    -- Waiting for the server on each key would run other plugins' callbacks under textlock.
    require("pasj.on_type_formatter").enqueue_keystroke(is_inserting)
    return keep_indent
  end
  local key = { vim.api.nvim_get_current_buf(), vim.b.changedtick, vim.fn.shiftwidth() }
  if not vim.deep_equal(cache.key, key) then
    cache = { key = key, widths = request_indent_widths() }
  end
  return cache.widths[line_number] or keep_indent
end

return M
