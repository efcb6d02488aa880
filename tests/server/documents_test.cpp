// Diagnostics as the documents and the disk change, and compile on save.
#include "server/lsp/server.h"
#include "tests/server/client.h"
#include "tests/support/paths.h"
#include "tests/support/process.h"

namespace pasj::test {
namespace {

std::string createUnitWithInterface(const std::string &name, const std::string &interface) {
  return "unit " + name + "; interface " + interface + " implementation end.";
}

Json getLastStatus(const Client &client) { return client.getReceived("pasj/buildStatus").back(); }

TEST_CASE_FIXTURE(Client, "diagnostics follow the edits, with the version, and go on closing") {
  open("a.pas", "var n: byte;\nbegin\n  n := one;\n  WriteLn(n, two)\nend.");
  CHECK(getErrors("a.pas") == "one two ");
  CHECK(getPublished("a.pas")["version"] == 1);
  replace("a.pas", "one", "1");
  CHECK(getErrors("a.pas") == "two ");
  CHECK(getPublished("a.pas")["version"] == 2);
  close("a.pas");
  CHECK(getPublished("a.pas")["diagnostics"].empty());
}

TEST_CASE_FIXTURE(Client, "a burst of edits is checked once") {
  open("a.pas", "begin end.");
  for (int number = 2; number < 100; ++number)
    post(Json{
        {"jsonrpc", "2.0"},
        {"method", "textDocument/didChange"},
        {"params",
         {{"textDocument", {{"uri", getUri("a.pas")}, {"version", number}}},
          {"contentChanges", {{{"text", "begin Halt(" + std::to_string(number) + ") end."}}}}}}}
             .dump());
  runUntilIdle();
  CHECK(joinField(getReceived("textDocument/publishDiagnostics"), "/version") == "1 99 ");
}

TEST_CASE_FIXTURE(Client, "an edit in a routine parses and checks that routine alone") {
  const std::string program = "procedure A; begin Halt(1) end;\nprocedure B; begin A end;\n"
                              "begin B end.";
  open("a.pas", program);
  const Workspace::Counts before = server->getWorkCounts();
  replace("a.pas", "Halt(1)", "Halt(x)");
  CHECK(getErrors("a.pas") == "x ");
  edit("a.pas", 0, program.size(), program); // the whole text, as some clients send it
  CHECK(getErrors("a.pas") == "");
  CHECK(server->getWorkCounts().filesParsed == before.filesParsed);
  CHECK(server->getWorkCounts().bodiesChecked == before.bodiesChecked + 2);
}

TEST_CASE("columns count UTF-16 units unless the client takes UTF-8") {
  const std::string program = "begin\r\nWriteLn('é😀', x)\rend.";
  Client narrow;
  narrow.open("a.pas", program);
  CHECK(joinField(narrow.getPublished("a.pas")["diagnostics"], "/range/start/character") == "18 ");

  Client wide(R"({"capabilities": {"general": null}})"_json);
  wide.open("a.pas", program);
  const Json range = wide.getPublished("a.pas")["diagnostics"][0]["range"];
  CHECK(range["start"] == R"({"line": 1, "character": 15})"_json);
  wide.notify("textDocument/didChange",
              {{"textDocument", {{"uri", wide.getUri("a.pas")}, {"version", 2}}},
               {"contentChanges", {{{"range", range}, {"text", "1"}}}}});
  CHECK(wide.getPublished("a.pas")["diagnostics"].empty());
}

TEST_CASE_FIXTURE(Client, "untitled buffers are analysed, each alone") {
  open("untitled:Untitled-1", "begin one end.");
  open("untitled:Untitled-2", "begin two end.");
  CHECK(getErrors("untitled:Untitled-1") == "one ");
  CHECK(getErrors("untitled:Untitled-2") == "two ");
}

TEST_CASE_FIXTURE(Client, "a program sees the unsaved text of its units") {
  open("lib.pas", createUnitWithInterface("Lib", "const Old = 1;"));
  open("a.pas", "uses Lib; begin WriteLn(Old) end.");
  CHECK(getErrors("a.pas") == "");
  replace("lib.pas", "Old", "Fresh");
  CHECK(getErrors("a.pas") == "Old ");
  close("lib.pas");
  CHECK(getErrors("a.pas") == "");
}

TEST_CASE_FIXTURE(Client, "files created, changed and deleted outside the editor are noticed") {
  const auto getErrorsAfterPoll = [&] {
    server->pollDisk();
    runUntilIdle();
    return getErrors("a.pas");
  };
  open("a.pas", "uses Lib; begin WriteLn(Answer) {$ifdef X} oops {$endif} end.");
  CHECK(getErrors("a.pas").starts_with("Lib "));
  write("LIB.PAS", createUnitWithInterface("Lib", "const Answer = 1;"));
  CHECK(getErrorsAfterPoll() == "");
  write("pasj.json", R"({"defines": ["X"]})");
  CHECK(getErrorsAfterPoll() != "");
  write("pasj.json", R"({"defined": ["X"]})");
  CHECK(getErrorsAfterPoll() == "");
  CHECK(getErrors("pasj.json") == "\"defined\" ");
  std::filesystem::remove(directory / "pasj.json");
  write("LIB.PAS", createUnitWithInterface("Lib", ""));
  CHECK(getErrorsAfterPoll() == "Answer ");
  CHECK(getErrors("pasj.json") == "");
  std::filesystem::remove(directory / "LIB.PAS");
  CHECK(getErrorsAfterPoll().starts_with("Lib "));
}

TEST_CASE_FIXTURE(Client, "an include file is analysed within the file that includes it") {
  write("a.pas", "var «total»: byte;\n{$I outer.inc}\nbegin Add end.");
  write("outer.inc", "{$I inner.inc}");
  open("inner.inc", "procedure Add; begin ‸total := wrong end;");
  CHECK(getErrors("inner.inc") == "wrong ");
  checkMarked(requestFeature("definition"));
  replace("inner.inc", "wrong", "1");
  CHECK(getErrors("inner.inc") == "");

  open("a.pas", getText("a.pas"));
  close("inner.inc");
  write("inner.inc", "procedure Add; begin total := wrong end;");
  CHECK(getErrors("inner.inc") == "wrong ");
  close("a.pas");
  CHECK(getErrors("inner.inc") == "");

  open("stray.inc", "x := 1;");
  CHECK(getErrors("stray.inc") == "");
}

TEST_CASE_FIXTURE(Client, "a file in a code page gets the command line's diagnostics") {
  open("a.pas", "var c: char; begin c := 'é'; WriteLn(c) end.");
  CHECK(getErrors("a.pas") == "'é' ");
  directory.write("a.pas", "var c: char; begin c := '\xE9'; WriteLn(c) end.");
  notify("textDocument/didSave", createCursorParams());
  CHECK(getErrors("a.pas") == "");
  CHECK(getLastStatus(*this)["succeeded"] == true);
}

TEST_CASE_FIXTURE(Client, "a save gives the classes of pasj build, and errors keep the last ones") {
  open("a.pas", "program A; type R = record x: byte end; var v: R; begin WriteLn(v.x) end.");
  CHECK(!directory.has("out"));
  save("a.pas");
  CHECK(getLastStatus(*this)["succeeded"] == true);
  REQUIRE(run({getPasjExecutable(), "build", "a.pas", "-o", "built"}, directory.path()).code == 0);
  CHECK(directory.read("out/a/.pasj-output") == directory.read("built/.pasj-output"));
  CHECK(directory.has("out/a/R.class"));

  replace("a.pas", "type R = record x: byte end; var v: R;", "");
  save("a.pas");
  CHECK(getLastStatus(*this)["succeeded"] == false);
  CHECK(directory.list("out/a") == directory.list("built"));
  replace("a.pas", "v.x", "1");
  save("a.pas");
  CHECK(!directory.has("out/a/R.class"));
}

TEST_CASE_FIXTURE(Client, "saving a unit rebuilds the programs that use it, from the disk") {
  write("pasj.json", R"({"unitPaths": ["lib"]})");
  write("lib/middle.pas",
        createUnitWithInterface("Middle", "uses Base; const Twice = 2 * Answer;"));
  write("other.pas", "{ Base } begin end.");
  open("app/a.pas", "program A; uses Middle; begin WriteLn(Twice) end.");
  replace("app/a.pas", "Twice", "'unsaved'");
  open("lib/base.pas", createUnitWithInterface("Base", "const Answer = 1;"));
  replace("lib/base.pas", "1", "21");
  save("lib/base.pas");
  CHECK(run({"java", "-cp", directory / "app/out/a", "A"}).out == "42\n");
  CHECK(!directory.has("out"));
  CHECK(getLastStatus(*this)["uri"] == getUri("lib/base.pas"));
}

TEST_CASE_FIXTURE(Client, "a save that cannot write says so, and compiling can be turned off") {
  open("a.pas", "begin end.");
  directory.write("out", "a conflicting file");
  save("a.pas");
  CHECK(getLastStatus(*this)["succeeded"] == false);
  CHECK(getReceived("window/showMessage").size() == 1);
  notify("workspace/didChangeConfiguration",
         R"({"settings": {"pasj": {"compileOnSave": false}}})"_json);
  save("a.pas");
  CHECK(getReceived("pasj/buildStatus").size() == 1);
}

TEST_CASE_FIXTURE(Client, "long work reports progress") {
  for (int number = 0; number < 250; ++number)
    write("u" + std::to_string(number) + ".pas",
          createUnitWithInterface("U" + std::to_string(number), "var v: byte;"));
  CHECK(request("workspace/symbol", {{"query", "v"}}).size() == 250);
  const std::string kinds = joinField(getReceived("$/progress"), "/value/kind");
  CHECK(kinds.starts_with("begin report "));
  CHECK(kinds.ends_with("report end "));
  CHECK(getReceived("window/workDoneProgress/create")[0]["token"] ==
        getReceived("$/progress")[0]["token"]);
}

} // namespace
} // namespace pasj::test
