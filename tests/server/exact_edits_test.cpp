// Rename and the other features with legacy encodings, symbolic links, huge workspaces and files
// that are included more than once.
#include "server/project/source_search.h"
#include "tests/server/client.h"
#include "tests/server/shell.h"

#include <format>

namespace pasj::test {
namespace {

namespace fs = std::filesystem;

/// Renames the name at the cursor to `Sum`. Returns the error's message, or `file:line:column` of
/// each edit.
std::string renameToSum(Client &client) {
  const Json reply =
      client.call("textDocument/rename", client.createCursorParams({{"newName", "Sum"}}));
  if (reply.contains("error"))
    return reply["error"]["message"];
  std::string locations;
  for (const auto &[uri, edits] : reply["result"]["changes"].items())
    for (const Json &edit : edits)
      locations +=
          std::format("{}:{}:{} ", client.getFileName(uri), edit["range"]["start"]["line"].dump(),
                      edit["range"]["start"]["character"].dump());
  return locations;
}

std::string renameInClosedUnit(const std::string &declarations, const char *clientName = "Neovim") {
  Client client({{"clientInfo", {{"name", clientName}}}});
  client.write("lib.pas", "unit Lib; interface\n" + declarations + "\nimplementation end.");
  client.open("a.pas", "uses Lib; begin Halt(‸Total) end.");
  return renameToSum(client);
}

/// Opens `name` without writing it, which would replace a link. Returns the name for `client`.
std::string openExisting(Client &client, const std::string &name, std::string_view markedText) {
  const std::string uri = client.getUri(name);
  client.open(uri, markedText);
  return uri;
}

constexpr const char *library = "unit Lib; interface var Total: Byte; implementation end.";

TEST_CASE("rename rejects unknown columns in a closed file that is not UTF-8") {
  // CP437, CP866, CP866 that resembles a surrogate, CP1251, GBK and Shift-JIS.
  for (const std::string text : {"\xC9\xCD\xBB", "\xE2\xA8\xAF\xA0", "\xED\xA0\xAF", "\xD0\xB8\xEC",
                                 "\xD7\xDC\xCA\xFD", "\x8D\x87\x8C\x76"}) {
    CHECK_CONTAINS(renameInClosedUnit("const Title = '" + text + "'; Total = 3;"),
                   "lib.pas is not UTF-8, so the editor's columns in line 2 are unknown");
    CHECK(renameInClosedUnit("const Total = 3; Title = '" + text + "';") ==
          "a.pas:0:21 lib.pas:1:6 ");
  }
  // This CP866 word is valid UTF-8.
  const std::string ambiguous = "const Title = '\xE2\xA8\xAF'; Total = 3;";
  CHECK_CONTAINS(renameInClosedUnit(ambiguous + "\n{ \xA0 }"), "lib.pas is not UTF-8");
  CHECK_CONTAINS(renameInClosedUnit("{$codepage cp866}" + ambiguous), "lib.pas may not be UTF-8");
  CHECK(renameInClosedUnit(ambiguous) == "a.pas:0:21 lib.pas:1:21 ");
}

TEST_CASE("rename rejects a file whose other characters the editor would lose") {
  CHECK_CONTAINS(renameInClosedUnit("const Total = 3; { \xE9 }", "Visual Studio Code"),
                 "lib.pas is not UTF-8, so the editor could lose characters");
  CHECK(renameInClosedUnit("const Total = 3; { é }", "Visual Studio Code") ==
        "a.pas:0:21 lib.pas:1:6 ");

  Client client;
  client.directory.write("a.pas", "{ \xE9 } var Total: Byte; begin end.");
  const std::string uri = openExisting(client, "a.pas", "{ \uFFFD } var ‸Total: Byte; begin end.");
  CHECK_CONTAINS(renameToSum(client), "a.pas was opened with the wrong encoding");
  client.open(uri, "{ é } var ‸Total: Byte; begin end.");
  CHECK(renameToSum(client) == "a.pas:0:11 ");
}

TEST_CASE_FIXTURE(Client, "no code action edits unknown columns in a closed file") {
  write("tail.inc", "{ e } begin end.");
  open("a.pas", "procedure ‸P; forward;\n{$I tail.inc}");
  CHECK(joinField(requestCodeActions(), "/title") == "Write the body of 'P' ");
  write("tail.inc", "{ \xE9 } begin end.");
  notify("workspace/didChangeWatchedFiles", Json::object());
  CHECK(requestCodeActions().empty());
}

TEST_CASE_FIXTURE(Client, "rename rejects a truncated search, unless the name is local") {
  open("lib.pas", "unit Lib; interface var ‸Total: Byte; implementation var Hidden: Byte; end.");
  write("data/0", "");
  for (int index = 1; index <= maxSearchedEntries; ++index)
    fs::create_hard_link(directory / "data/0", directory / std::format("data/{}", index));
  CHECK_CONTAINS(renameToSum(*this), "has more than 50000 files and directories");
  moveCursor("lib.pas", getText("lib.pas").find("Hidden"));
  CHECK(renameToSum(*this) == "lib.pas:0:56 ");
}

TEST_CASE_FIXTURE(Client, "a file is one file under all its symbolic links") {
  write("shared/lib.pas", library);
  write("shared/b.pas", "uses Lib; begin Total := 2 end.");
  write("app/a.pas", "uses Lib; begin Total := 1 end.");
  SUBCASE("a link to the file") {
    fs::create_symlink("../shared/lib.pas", directory / "app/lib.pas");
  }
  SUBCASE("a link to its directory") {
    fs::create_symlink("../shared", directory / "app/units");
    write("app/pasj.json", R"({"unitPaths": ["units"]})");
  }
  open("app/a.pas", "uses Lib; begin ‸Total := 1 end.");
  const std::string expected = "app/a.pas:0:16 shared/b.pas:0:16 shared/lib.pas:0:24 ";
  CHECK(renameToSum(*this) == expected);

  open("shared/lib.pas", library);
  moveCursor("shared/lib.pas", 24);
  CHECK(renameToSum(*this) == expected);
  replace("shared/lib.pas", "Total", "Other");
  CHECK(getErrors("app/a.pas") == "Total ");
  replace("shared/lib.pas", "Other", "Total");
  CHECK(getErrors("app/a.pas") == "");
  save("shared/lib.pas");
  CHECK(directory.has("app/out/a"));
  CHECK(directory.has("shared/out/b"));
}

TEST_CASE_FIXTURE(Client, "a link beside its target is edited once") {
  write("lib.pas", library);
  write("a.pas", "uses Lib; begin Total := 1 end.");
  fs::create_symlink("a.pas", directory / "link.pas");
  open("lib.pas", library);
  moveCursor("lib.pas", 24);
  CHECK(renameToSum(*this) == "a.pas:0:16 lib.pas:0:24 ");
  CHECK(request("workspace/symbol", {{"query", "Total"}}).size() == 1);

  const std::string link = openExisting(*this, "link.pas", getText("a.pas"));
  CHECK(renameToSum(*this) == "lib.pas:0:24 link.pas:0:16 ");
  open("a.pas", "uses Lib; begin ‸Total := 1 end.");
  CHECK(renameToSum(*this) == "a.pas:0:16 lib.pas:0:24 ");
  replace(link, "begin", "begin Missing;");
  CHECK(getErrors(link) == "Missing ");
  CHECK(getErrors("a.pas") == "");
  CHECK_CONTAINS(renameToSum(*this), "are one file, and are open with different text");
}

TEST_CASE("closed files are named under the workspace root as the client names it") {
  Client client{Client::Uninitialized()};
  client.write("real/lib.pas", library);
  client.write("real/a.pas", "uses Lib; begin Total := 1 end.");
  client.write("outside/b.pas", "uses Lib; begin Total := 2 end.");
  client.write("real/pasj.json", R"({"unitPaths": ["."]})");
  fs::create_symlink("real", client.directory / "root");
  fs::create_symlink("../outside", client.directory / "real/linked");
  fs::create_symlink("..", client.directory / "real/cycle");
  client.request("initialize",
                 {{"rootUri", client.getUri("root")}, {"capabilities", Json::object()}});
  client.open("real/a.pas", "uses Lib; begin ‸Total := 1 end.");
  CHECK(renameToSum(client) == "real/a.pas:0:16 root/lib.pas:0:24 root/linked/b.pas:0:16 ");
}

TEST_CASE_FIXTURE(Client, "a linked program has its units and output beside the link, as in fpc") {
  const std::string program = "uses Lib; begin Total := 1 end.";
  write("real/a.pas", program);
  write("app/lib.pas", library);
  fs::create_symlink("../real/a.pas", directory / "app/b.pas");
  const std::string link = openExisting(*this, "app/b.pas", "‸" + program);
  CHECK(getErrors(link) == "");
  notify("textDocument/didSave", createCursorParams());
  REQUIRE(run({getPasjExecutable(), "build", "app/b.pas", "-o", "built"}, directory.path()).code ==
          0);
  CHECK(directory.read("app/out/b/.pasj-output") == directory.read("built/.pasj-output"));
}

TEST_CASE_FIXTURE(Client, "a branch is compiled if any inclusion compiles it") {
  const auto writeUnit = [&](const std::string &name, const std::string &declarations) {
    write(name + ".pas",
          std::format("unit {}; interface uses Lib; implementation {} end.", name, declarations));
  };
  const std::string withDefine = "{$define FIRST}{$I part.inc}{$undef FIRST}";
  write("lib.pas", library);
  SUBCASE("in one unit") { writeUnit("one", withDefine + "{$I part.inc}"); }
  SUBCASE("in the other order") { writeUnit("one", "{$I part.inc}" + withDefine); }
  SUBCASE("in two units") {
    writeUnit("one", withDefine);
    writeUnit("two", "{$I part.inc}");
  }
  open("part.inc", "‸{$ifdef FIRST}\nconst A = SizeOf(Total);\n{$else}\nconst B = SizeOf(Total);\n"
                   "{$endif}\n{$ifdef NEVER}\nexcluded\n{$endif}");

  constexpr int commentType = 12;
  const Json data = requestFeature("semanticTokens/full")["data"];
  std::set<int> nameLines;
  std::set<int> commentLines;
  for (std::size_t index = 0, line = 0; index < data.size(); index += 5) {
    line += data[index].get<std::size_t>();
    (data[index + 3] == commentType ? commentLines : nameLines).insert(static_cast<int>(line));
  }
  CHECK((nameLines == std::set{1, 3}));
  CHECK((commentLines == std::set{6}));
  CHECK(joinField(requestFeature("documentSymbol"), "/name") == "A B ");

  const std::string expected = "lib.pas:0:24 part.inc:1:17 part.inc:3:17 ";
  for (const std::size_t cursor :
       {getText("part.inc").find("Total"), getText("part.inc").rfind("Total")}) {
    moveCursor("part.inc", cursor);
    CHECK(joinField(requestFeature("definition"), "/uri") == getUri("lib.pas") + " ");
    CHECK(renameToSum(*this) == expected);
  }
  replace("part.inc", "excluded", "Total");
  CHECK_CONTAINS(renameToSum(*this), "part.inc:7 occurs in a branch that is not compiled");

  close("part.inc");
  open("lib.pas", library);
  moveCursor("lib.pas", 24);
  CHECK(renameToSum(*this) == expected);
}

} // namespace
} // namespace pasj::test
