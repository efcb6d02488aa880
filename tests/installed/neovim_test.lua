-- End-to-end tests of the plugin. Each step continues from the state of the previous one.
local steps = {}
local function add_step(name, run)
  table.insert(steps, { name = name, run = run })
end

local function wait_until(description, condition)
  assert(vim.wait(60000, condition, 10), "timed out waiting for " .. description)
end

local function get_buffer_text(buffer)
  return table.concat(vim.api.nvim_buf_get_lines(buffer, 0, -1, false), "\n")
end

local function wait_for_text(expected)
  wait_until(expected, function()
    return vim.iter(vim.api.nvim_list_wins()):any(function(window)
      return get_buffer_text(vim.api.nvim_win_get_buf(window)):find(expected, 1, true) ~= nil
    end)
  end)
end

local function wait_for_errors(count)
  wait_until(count .. " errors", function()
    return #vim.diagnostic.get(0, { severity = vim.diagnostic.severity.ERROR }) == count
  end)
end

-- A shell would split this name into three commands.
local file = "it's $(here); é.pas"
local source_buffer

local function focus_source_window()
  vim.cmd.stopinsert()
  vim.api.nvim_set_current_win(vim.fn.bufwinid(source_buffer))
  vim.cmd("silent only!")
end

add_step("opening a file starts the server", function()
  vim.fn.writefile({
    "program Demo;",
    "function Twice(n: Longint): Longint;",
    "begin",
    "  Twice := n + n",
    "end;",
    "var number: Longint;",
    "begin",
    "  ReadLn(number);",
    "  WriteLn('twice is ', Twice(number), ParamStr(1))",
    "end.",
  }, file)
  vim.cmd.edit(vim.fn.fnameescape(file))
  source_buffer = vim.api.nvim_get_current_buf()
  wait_until("the server", function()
    return #vim.lsp.get_clients({ name = "pasj", bufnr = source_buffer }) == 1
  end)
end)

add_step("an error shows as it is typed", function()
  vim.cmd("normal! 4GA + oops")
  wait_for_errors(1)
  local diagnostic = vim.diagnostic.get(0, { severity = vim.diagnostic.severity.ERROR })[1]
  assert(diagnostic.lnum == 3 and diagnostic.col == 19, vim.inspect(diagnostic))
end)

add_step(":PasjBuild fills the quickfix list", function()
  vim.cmd("silent PasjBuild")
  wait_until("the list", function()
    return #vim.fn.getqflist() > 0
  end)
  local list = vim.fn.getqflist()
  assert(#list == 1 and list[1].bufnr == source_buffer and list[1].lnum == 4, vim.inspect(list))
  focus_source_window()
  assert(vim.fn.isdirectory("out") == 0)
end)

add_step("fixing the error clears its diagnostic", function()
  vim.cmd("silent 4s/ + oops//")
  wait_for_errors(0)
end)

add_step("hover shows the descriptor", function()
  vim.api.nvim_win_set_cursor(0, { 2, 10 })
  vim.cmd("normal K")
  wait_for_text("Demo.Twice:(I)I")
  focus_source_window()
end)

add_step("saving writes classes that java runs", function()
  vim.cmd("silent write")
  wait_until("the build", function()
    return vim.b.pasj_build ~= nil and vim.b.pasj_build.succeeded
  end)
  local command = { "java", "-cp", "out/" .. vim.fn.fnamemodify(file, ":r"), "Demo" }
  local result = vim.system(command, { stdin = "4\n" }):wait()
  assert(result.stdout == "twice is 8\n", vim.inspect(result))
end)

add_step(":PasjRun runs in a terminal that accepts input", function()
  vim.cmd("PasjRun !")
  vim.api.nvim_chan_send(vim.bo.channel, "21\r")
  wait_for_text("twice is 42!")
  focus_source_window()
end)

local function write_unit(value)
  local text = ("unit Used; interface const N = %s; implementation end."):format(value)
  vim.fn.writefile({ text }, "used.pas")
end

local function wait_for_build(succeeded)
  wait_until("b:pasj_build.succeeded = " .. tostring(succeeded), function()
    return (vim.b.pasj_build or {}).succeeded == succeeded
  end)
end

local function wait_for_unit_errors(count)
  wait_until(count .. " diagnostics in used.pas", function()
    return #vim.diagnostic.get(vim.fn.bufadd("used.pas")) == count
  end)
end

add_step("the build status follows the renaming of a used unit's file", function()
  write_unit("1")
  vim.fn.writefile({ "uses Used; begin end." }, "user.pas")
  vim.cmd("silent new user.pas")
  wait_until("the server", function()
    return #vim.lsp.get_clients({ name = "pasj", bufnr = 0 }) == 1
  end)
  vim.cmd("silent write")
  wait_for_build(true)
  assert(os.rename("used.pas", "used.bak"))
  wait_for_build(false)
  assert(os.rename("used.bak", "used.pas"))
  wait_for_build(true)
end)

add_step("a closed unit's error is a diagnostic until it is fixed on disk", function()
  write_unit("missingName")
  wait_for_build(false)
  wait_for_unit_errors(1)
  write_unit("2")
  wait_for_unit_errors(0)
  wait_for_build(true)
  focus_source_window()
end)

add_step(":PasjBytecode lists the routine", function()
  vim.api.nvim_win_set_cursor(0, { 4, 3 })
  vim.cmd.PasjBytecode()
  wait_for_text("iadd")
  focus_source_window()
end)

add_step(":checkhealth and :help work", function()
  vim.cmd("silent checkhealth pasj")
  wait_for_text("Programs run on")
  assert(not get_buffer_text(0):find("ERROR"), get_buffer_text(0))
  vim.cmd.help("PasjRun")
  assert(vim.fs.basename(vim.api.nvim_buf_get_name(0)) == "pasj.txt")
end)

add_step("an ambiguous file extension is Pascal only with Pascal text or sibling files", function()
  vim.fn.mkdir("other")
  local cases = {
    { "other/body.inc", "  total := 1;", "pascal" },
    { "other/site.pp", "node default {}", "puppet" },
    { "beside.pp", "", "pascal" },
    { "other/GAME.PAS", "", "pascal" },
  }
  for _, case in ipairs(cases) do
    vim.fn.writefile({ case[2] }, case[1])
    vim.cmd("silent new " .. case[1])
    assert(vim.bo.filetype == case[3], case[1] .. " is " .. vim.bo.filetype)
    vim.cmd.close()
  end
end)

vim.schedule(function()
  for _, step in ipairs(steps) do
    local passed, failure = xpcall(step.run, debug.traceback)
    io.stdout:write(passed and "ok " or "FAILED ", step.name, "\n")
    if not passed then
      io.stdout:write(failure, "\n")
      vim.cmd("cquit 1")
    end
  end
  vim.cmd("qall!")
end)
