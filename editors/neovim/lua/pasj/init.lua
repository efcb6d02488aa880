-- The commands. File names go to pasj as arguments, never through a shell.
local M = {}

local function report_error(message)
  vim.notify("pasj: " .. message, vim.log.levels.ERROR)
end

--- g:pasj_path; else the one on the PATH; else the one built or installed with this plugin.
function M.find_executable()
  if vim.g.pasj_path or vim.fn.executable("pasj") == 1 then
    return vim.g.pasj_path or "pasj"
  end
  local plugin = vim.fn.fnamemodify(debug.getinfo(1, "S").source:sub(2), ":p:h:h:h")
  for _, relative in ipairs({ "../../build/pasj", "../../../../../../../bin/pasj" }) do
    local candidate = vim.fs.normalize(vim.fs.joinpath(plugin, relative))
    if vim.fn.executable(candidate) == 1 then
      return candidate
    end
  end
  return "pasj"
end

--- Saves each changed Pascal buffer, since a program may use any of them. Returns the current file.
local function save_pascal_buffers()
  local file = vim.api.nvim_buf_get_name(0)
  if vim.bo.filetype ~= "pascal" or file == "" then
    return report_error("this buffer is not a Pascal file with a name")
  end
  if vim.fn.executable(M.find_executable()) == 0 then
    return report_error("the executable was not found; see :checkhealth pasj")
  end
  for _, buffer in ipairs(vim.fn.getbufinfo({ bufmodified = 1 })) do
    if vim.bo[buffer.bufnr].filetype == "pascal" and buffer.name ~= "" then
      vim.api.nvim_buf_call(buffer.bufnr, vim.cmd.update)
    end
  end
  return file
end

local function run_in_terminal(program, arguments)
  vim.cmd("botright new")
  local command = vim.list_extend({ M.find_executable(), "run", program, "--" }, arguments or {})
  vim.fn.jobstart(command, { term = true, cwd = vim.fs.dirname(program) })
  vim.cmd.startinsert()
end

--- Returns the paths of the programs that are, use or include the current buffer.
local function find_programs()
  local client = vim.lsp.get_clients({ name = "pasj", bufnr = 0 })[1]
  local argument = { textDocument = vim.lsp.util.make_text_document_params(0) }
  local params = { command = "pasj.programs", arguments = { argument } }
  local timeout_ms = 30000
  local response = client and client:request_sync("workspace/executeCommand", params, timeout_ms, 0)
  return vim.tbl_map(vim.uri_to_fname, response and response.result or {})
end

function M.run_program(arguments)
  local file = save_pascal_buffers()
  if not file then
    return
  end
  local programs = find_programs()
  if #programs <= 1 then
    -- If no program uses the file, pasj reports that in the terminal.
    return run_in_terminal(programs[1] or file, arguments)
  end
  vim.ui.select(programs, {
    prompt = "Select the program to run:",
    format_item = function(program)
      return vim.fn.fnamemodify(program, ":~:.")
    end,
  }, function(program)
    if program then
      run_in_terminal(program, arguments)
    end
  end)
end

local function show_build_result(result)
  vim.fn.setqflist({}, " ", {
    title = "pasj build",
    lines = vim.split(result.stderr, "\n", { trimempty = true }),
    efm = [[%-G%*[ 0-9]|%.%#,%f:%l:%c: %trror: %m,%f:%l:%c: %tarning: %m,%-G%.%#]],
  })
  vim.cmd.cwindow()
  if result.code == 0 then
    vim.notify("pasj: compiled")
  elseif #vim.fn.getqflist() == 0 then
    vim.notify(vim.trim(result.stderr), vim.log.levels.ERROR)
  end
  vim.api.nvim_exec_autocmds("QuickFixCmdPost", { pattern = "PasjBuild" })
end

function M.build_program()
  local file = save_pascal_buffers()
  if file then
    local command = { M.find_executable(), "build", file }
    vim.system(command, { text = true }, vim.schedule_wrap(show_build_result))
  end
end

local function show_listing(failure, listing)
  if failure then
    return report_error(failure.message)
  end
  local buffer = vim.api.nvim_create_buf(false, true)
  vim.api.nvim_buf_set_lines(buffer, 0, -1, false, vim.split(listing, "\n", { trimempty = true }))
  vim.bo[buffer].bufhidden = "wipe"
  vim.bo[buffer].modifiable = false
  vim.bo[buffer].filetype = "pasj-bytecode"
  vim.api.nvim_open_win(buffer, true, { split = "right" })
end

function M.show_bytecode(options)
  local client = vim.lsp.get_clients({ name = "pasj", bufnr = 0 })[1]
  if not client then
    return report_error("the server is not attached to this buffer; see :checkhealth pasj")
  end
  local position_params = vim.lsp.util.make_position_params(0, client.offset_encoding)
  if options and options.whole_file then
    position_params.position = nil
  end
  local command = { command = "pasj.bytecode", arguments = { position_params } }
  client:request("workspace/executeCommand", command, show_listing)
end

return M
