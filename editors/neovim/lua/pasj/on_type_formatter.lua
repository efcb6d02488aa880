-- Applies the server's on-type formatting. Neovim 0.11 has no client for it, and that of 0.12 drops
-- a response if another key arrives before it. So keystrokes are queued here, and a request is
-- repeated until its edits apply to an unchanged buffer. Typing never waits for the server.
local M = {}

local namespace = vim.api.nvim_create_namespace("pasj.on_type_formatter")
local write_timeout_ms = 5000

--- By buffer: `keystrokes` in typing order, `client_id` while a request is outstanding, and
--- `trigger_character` from when one is typed until it is queued.
local queues = {}

local function is_cursor_inserting_at(buffer, row)
  return vim.api.nvim_get_current_buf() == buffer
    and vim.fn.mode():find("^[iR]") ~= nil
    and vim.fn.line(".") == row + 1
end

--- Returns the size in bytes of the indentation of the line `row`, and whether the line is blank.
local function measure_indent(buffer, row)
  local line = vim.api.nvim_buf_get_lines(buffer, row, row + 1, true)[1]
  local indent_size = #line:match("^%s*")
  return indent_size, indent_size == #line
end

--- Applies those `edits` that are still valid for `keystroke`, which is now on the line `row`.
local function apply_edits(buffer, keystroke, row, edits, encoding)
  local indent_size, is_blank = measure_indent(buffer, row)
  local has_cursor = is_cursor_inserting_at(buffer, row)
  local is_cursor_after_indent = has_cursor and vim.fn.col(".") == indent_size + 1
  edits = vim.tbl_filter(function(edit)
    if edit.range.start.line ~= row then
      return keystroke.formats_lines_above
    end
    -- Indentation on a blank line that the cursor has left would be trailing white space.
    return has_cursor or not is_blank
  end, edits)
  -- :undojoin fails after an undo, which has reverted the keystroke.
  if #edits == 0 or not pcall(vim.api.nvim_buf_call, buffer, vim.cmd.undojoin) then
    return
  end
  vim.lsp.util.apply_text_edits(edits, buffer, encoding)
  -- Neovim leaves the cursor before text that is inserted at its position.
  if is_cursor_after_indent then
    vim.api.nvim_win_set_cursor(0, { row + 1, (measure_indent(buffer, row)) })
  end
end

local function process_queue(buffer)
  local queue = queues[buffer]
  local keystroke = queue and queue.keystrokes[1]
  local client = keystroke and vim.lsp.get_clients({ name = "pasj", bufnr = buffer })[1]
  if not client or queue.client_id == client.id then
    return
  end
  local function finish_keystroke()
    vim.api.nvim_buf_del_extmark(buffer, namespace, table.remove(queue.keystrokes, 1).mark)
  end

  local mark_position = vim.api.nvim_buf_get_extmark_by_id(buffer, namespace, keystroke.mark, {})
  local row, column = unpack(mark_position)
  local line = row and vim.api.nvim_buf_get_lines(buffer, row, row + 1, false)[1]
  if not line then
    finish_keystroke()
    return process_queue(buffer)
  end
  local character = vim.str_utfindex(line, client.offset_encoding, column, false)
  local params = {
    textDocument = { uri = vim.uri_from_bufnr(buffer) },
    position = { line = row, character = character },
    ch = keystroke.character,
    options = keystroke.options,
  }
  local changedtick = vim.b[buffer].changedtick
  queue.client_id = client.id
  client:request("textDocument/onTypeFormatting", params, function(_, edits)
    if queues[buffer] ~= queue or queue.client_id ~= client.id then
      return
    end
    queue.client_id = nil
    if not edits or #edits == 0 then
      finish_keystroke()
    elseif vim.b[buffer].changedtick == changedtick then
      finish_keystroke()
      apply_edits(buffer, keystroke, row, edits, client.offset_encoding)
    end
    process_queue(buffer)
  end, buffer)
end

--- Queues the key that made Neovim evaluate 'indentexpr' at the cursor. `is_inserting` is false
--- for commands such as `o`, which open a line without completing the one above.
function M.enqueue_keystroke(is_inserting)
  local buffer = vim.api.nvim_get_current_buf()
  local queue = queues[buffer]
  if not queue then
    return
  end
  local character = is_inserting and queue.trigger_character or "\n"
  queue.trigger_character = nil
  local row, column = vim.fn.line(".") - 1, character == "\n" and 0 or vim.fn.col(".") - 1
  table.insert(queue.keystrokes, {
    character = character,
    mark = vim.api.nvim_buf_set_extmark(buffer, namespace, row, column, { right_gravity = false }),
    options = vim.lsp.util.make_formatting_params().options,
    formats_lines_above = is_inserting,
  })
  vim.schedule(function()
    process_queue(buffer)
  end)
end

--- Waits until the queued keystrokes of `buffer` are formatted, if the server is attached.
local function wait_until_idle(buffer)
  process_queue(buffer)
  vim.wait(write_timeout_ms, function()
    return not (queues[buffer] and queues[buffer].client_id)
  end, 5)
end

function M.attach(buffer)
  local queue = { keystrokes = {} }
  queues[buffer] = queue
  local group = vim.api.nvim_create_augroup("pasj.on_type_formatter", { clear = false })
  vim.api.nvim_clear_autocmds({ group = group, buffer = buffer })
  local handlers = {
    -- This event precedes the evaluation of 'indentexpr', and does not fire for a line break.
    InsertCharPre = function()
      queue.trigger_character = vim.v.char:match("^[;. ]$")
    end,
    LspAttach = vim.schedule_wrap(process_queue),
    BufWritePre = wait_until_idle,
    BufUnload = function()
      queues[buffer] = nil
    end,
  }
  for event, handler in pairs(handlers) do
    vim.api.nvim_create_autocmd(event, {
      group = group,
      buffer = buffer,
      callback = function()
        handler(buffer)
      end,
    })
  end
end

return M
