-- Puppet, PHP, assemblers and others also use .pp, .p and .inc, and Neovim looks only at how such
-- a file begins.
local M = {}

local max_line_count = 200
local pascal_patterns = {
  "{%$%a", -- a directive
  "^%s*begin%s*$",
  "^%s*end[;.]%s*$",
  "^%s*procedure%s+[%w_.]+%s*[(;]",
  "^%s*[%w_]+%s*:=.*;%s*$",
}

local function has_pascal_syntax(buffer)
  for _, line in ipairs(vim.api.nvim_buf_get_lines(buffer, 0, max_line_count, false)) do
    local lower = line:lower()
    for _, pattern in ipairs(pascal_patterns) do
      if lower:find(pattern) then
        return true
      end
    end
  end
  return false
end

local function is_in_pascal_directory(path)
  for name in vim.fs.dir(vim.fs.dirname(path)) do
    if name == "pasj.json" or name:lower():find("%.pas$") then
      return true
    end
  end
  return false
end

function M.detect_filetype(path, buffer)
  local user_filetype = vim.g["filetype_" .. vim.fn.fnamemodify(path, ":e"):lower()]
  if user_filetype then
    return nil
  end
  if buffer and has_pascal_syntax(buffer) or is_in_pascal_directory(path) then
    return "pascal"
  end
end

return M
