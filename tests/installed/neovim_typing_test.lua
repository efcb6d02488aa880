-- Sends keys to a child Neovim with default settings, through the input queue that a UI uses.
local timeout_ms = 60000
local program_directory = vim.fs.joinpath(vim.env.CHECKOUT, "tests/installed/typing")
local child

local function evaluate(expression, ...)
  return vim.rpcrequest(child, "nvim_exec_lua", "return " .. expression, { ... })
end

local function send_keys(keys)
  assert(vim.rpcrequest(child, "nvim_input", keys) == #keys, "the input queue is full")
end

local function get_buffer_text()
  return table.concat(evaluate("vim.api.nvim_buf_get_lines(0, 0, -1, true)"), "\n")
end

local function wait_until(description, condition)
  if not vim.wait(timeout_ms, condition, 5) then
    error(("timed out waiting for %s; the buffer is:\n%s"):format(description, get_buffer_text()))
  end
end

local function wait_for_text(expected)
  wait_until(("the text\n%s\n"):format(expected), function()
    return get_buffer_text() == expected
  end)
end

local function wait_for_output(expected)
  wait_until("the output " .. expected, function()
    return evaluate("vim.bo.buftype") == "terminal" and get_buffer_text():find(expected, 1, true)
  end)
end

local function wait_for_server()
  wait_until("the server", function()
    return evaluate("#vim.lsp.get_clients({ name = 'pasj', bufnr = 0 })") == 1
  end)
end

--- Starts the child on `file`, after writing `lines` to it unless that is nil.
local function open_file(file, lines)
  vim.fn.mkdir(vim.fs.dirname(file), "p")
  if lines then
    vim.fn.writefile(lines, file)
  end
  child = vim.fn.jobstart({ vim.v.progpath, "--embed", "--headless", "-n", file }, { rpc = true })
  wait_for_server()
end

local function format_lines(lines)
  vim.fn.writefile(lines, "expected.pas")
  assert(vim.system({ vim.env.PASJ, "fmt", "expected.pas" }):wait().code == 0)
  return vim.fn.readfile("expected.pas")
end

--- Leaves time for responses between keys. By default Neovim opens no completion list by itself.
local function type_with_pauses(lines)
  for index, line in ipairs(lines) do
    for character in line:gmatch(".") do
      send_keys(character == "<" and "<LT>" or character)
      vim.wait(1)
    end
    if index < #lines then
      send_keys("<CR>")
      vim.wait(20)
    end
  end
end

local function type_without_pauses(lines)
  send_keys((table.concat(lines, "\n"):gsub("[<\n]", { ["<"] = "<LT>", ["\n"] = "<CR>" })))
end

local tests = {}
local function add_test(name, run)
  table.insert(tests, { name = name, run = run })
end

local programs = vim.fn.glob(program_directory .. "/*.pas", true, true)
assert(#programs > 0, "no program in " .. program_directory)
for _, program in ipairs(programs) do
  for typing_speed, type_lines in pairs({ slow = type_with_pauses, fast = type_without_pauses }) do
    local file = vim.fs.joinpath(typing_speed, vim.fs.basename(program))
    add_test("typing, saving and running " .. file, function()
      local lines = vim.tbl_map(vim.trim, vim.fn.readfile(program))
      open_file(file)
      send_keys("i")
      type_lines(lines)
      send_keys("<Esc>:write<CR>")
      wait_until("the save to compile", function()
        return evaluate("(vim.b.pasj_build or {}).succeeded == true")
      end)
      local actual = vim.fn.readfile(file)
      assert(vim.deep_equal(actual, format_lines(lines)), table.concat(actual, "\n"))
      send_keys(":PasjRun<CR>")
      wait_for_output(vim.fn.readfile((program:gsub("%.pas$", ".out")))[1])
    end)
  end
end

add_test("a new line is indented before its text is typed, and one undo reverts it", function()
  open_file("open/main.pas", { "begin", "  if 1>0 then", "end." })
  send_keys("jo")
  wait_for_text("begin\n  if 1>0 then\n    \nend.")
  send_keys("Halt(1+1);")
  wait_for_text("begin\n  if 1>0 then\n    Halt(1 + 1);\nend.")
  send_keys("<CR>")
  wait_for_text("begin\n  if 1>0 then\n    Halt(1 + 1);\n  \nend.")
  send_keys("<Esc>")
  wait_for_text("begin\n  if 1>0 then\n    Halt(1 + 1);\n\nend.")
  send_keys("u")
  wait_for_text("begin\n  if 1>0 then\nend.")
end)

add_test("the = operator uses the formatter's indentation", function()
  open_file("operator/main.pas", { "  begin", "if 1>0 then", "Halt", "      end." })
  send_keys("=G")
  wait_for_text("begin\n  if 1>0 then\n    Halt\nend.")
end)

add_test(":PasjRun in a unit runs the program that uses it, and prompts among several", function()
  open_file("units/shared.pas", { "unit Shared; interface const N = 7; implementation end." })
  vim.fn.writefile({ "uses Shared; begin WriteLn('first ', N) end." }, "units/first.pas")
  send_keys(":PasjRun<CR>")
  wait_for_output("first 7")
  vim.fn.writefile({ "uses Shared; begin WriteLn('second ', N) end." }, "units/second.pas")
  send_keys("<C-\\><C-N><C-W>p:PasjRun<CR>2<CR>")
  wait_for_output("second 7")
end)

vim.schedule(function()
  for _, test in ipairs(tests) do
    local passed, failure = xpcall(test.run, debug.traceback)
    vim.fn.jobstop(child)
    io.stdout:write(passed and "ok " or "FAILED ", test.name, "\n")
    if not passed then
      io.stdout:write(failure, "\n")
      vim.cmd("cquit 1")
    end
  end
  vim.cmd("qall!")
end)
