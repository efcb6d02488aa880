// The commands that the editors use to run a program and to resolve its run-time errors.
#include "tests/server/client.h"

#include <set>

namespace pasj::test {
namespace {

using FileNames = std::set<std::string>;

FileNames executeCommand(Client &client, const std::string &command, const std::string &fileName) {
  const Json argument = {{"textDocument", {{"uri", client.getUri(fileName)}}}};
  FileNames fileNames;
  for (const Json &uri : client.request("workspace/executeCommand",
                                        {{"command", command}, {"arguments", {argument}}}))
    CHECK(fileNames.insert(client.getFileName(uri)).second);
  return fileNames;
}

TEST_CASE_FIXTURE(Client, "pasj.programs lists the programs that are or use a file") {
  write("shared.pas", "unit Shared; interface implementation end.");
  write("unused.pas", "unit Unused; interface implementation end.");
  write("first.pas", "uses Shared; begin end.");
  write("second.pas", "uses Shared; begin end.");
  CHECK(executeCommand(*this, "pasj.programs", "shared.pas") ==
        FileNames{"first.pas", "second.pas"});
  CHECK(executeCommand(*this, "pasj.programs", "first.pas") == FileNames{"first.pas"});
  CHECK(executeCommand(*this, "pasj.programs", "unused.pas").empty());
}

TEST_CASE_FIXTURE(Client, "pasj.sources lists a program's units and include files") {
  write("pasj.json", R"({"unitPaths": ["lib"]})");
  write("lib/shared.pas",
        "unit Shared; interface {$I empty.inc} {$I empty.inc} implementation end.");
  write("lib/empty.inc", "");
  write("other/shared.pas", "unit Shared; interface implementation end.");
  write("main.pas", "uses SysUtils, Shared; begin end.");
  CHECK(executeCommand(*this, "pasj.sources", "main.pas") ==
        FileNames{"main.pas", "lib/shared.pas", "lib/empty.inc"});
  CHECK(executeCommand(*this, "pasj.sources", "missing.pas").empty());
}

} // namespace
} // namespace pasj::test
