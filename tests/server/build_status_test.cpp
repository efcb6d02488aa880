// The build status and the errors of closed files, as the documents and the disk change.
#include "server/lsp/server.h"
#include "tests/server/live_server.h"

#include <format>

namespace pasj::test {
namespace {

namespace fs = std::filesystem;

std::string createUnit(const std::string &name, const std::string &statement = "") {
  return std::format("unit {0}; interface procedure Run{0}; implementation\n"
                     "procedure Run{0}; begin {1} end; end.",
                     name, statement);
}

/// The JVM allows 255 parameters, which only the back end checks.
std::string createOversizedProgram() {
  std::string parameters = "last";
  std::string arguments = "0";
  for (int index = 0; index < 300; ++index) {
    parameters.insert(0, std::format("p{}, ", index));
    arguments += ", 0";
  }
  return std::format("program A;\nprocedure Wide({}: Longint); begin end;\nbegin Wide({}) end.",
                     parameters, arguments);
}

struct StatusClient : Client {
  void pollDisk() {
    server->pollDisk();
    runUntilIdle();
  }

  [[nodiscard]] Json getStatus(const std::string &name) const {
    Json latest;
    for (const Json &status : getReceived("pasj/buildStatus"))
      if (status["uri"] == getUri(name))
        latest = status;
    return latest;
  }

  [[nodiscard]] bool isCompiled(const std::string &name) const {
    return getStatus(name).at("succeeded");
  }

  [[nodiscard]] std::string getMessage(const std::string &name) const {
    return getStatus(name).at("message");
  }
};

TEST_CASE_FIXTURE(StatusClient, "the status follows a used unit's file") {
  write("lib.pas", createUnit("Lib"));
  open("a.pas", "uses Lib; begin RunLib end.");
  save("a.pas");
  pollDisk();
  CHECK(getReceived("pasj/buildStatus").size() == 1);

  fs::rename(directory / "lib.pas", directory / "other.pas");
  pollDisk();
  CHECK(!isCompiled("a.pas"));
  CHECK(getErrors("a.pas") == "Lib ");
  fs::rename(directory / "other.pas", directory / "LIB.pas");
  pollDisk();
  CHECK(isCompiled("a.pas"));
  CHECK(getErrors("a.pas") == "");

  write("LIB.pas", createUnit("Lib", "Missing"));
  pollDisk();
  CHECK(getMessage("a.pas").starts_with("LIB.pas:2: "));
  CHECK(getErrors("LIB.pas") == "Missing ");
  write("LIB.pas", createUnit("Lib"));
  pollDisk();
  CHECK(isCompiled("a.pas"));
  CHECK(getErrors("LIB.pas") == "");
  pollDisk();
  CHECK(getReceived("pasj/buildStatus").size() == 5);
}

TEST_CASE_FIXTURE(StatusClient, "the status follows pasj.json, for the program and its units") {
  write("a.pas", "uses Lib; begin RunLib end.");
  open("lib.pas", createUnit("Lib", "{$ifdef BROKEN} Missing {$endif}"));
  save("lib.pas");
  write("pasj.json", R"({"defines": ["BROKEN"]})");
  pollDisk();
  CHECK(!isCompiled("a.pas"));
  CHECK(!isCompiled("lib.pas"));
  write("pasj.json", R"({"output": "classes"})");
  pollDisk();
  CHECK(getMessage("a.pas") == "Compiled to " + (directory / "classes/a").string());
  CHECK(getMessage("lib.pas") == getMessage("a.pas"));
}

TEST_CASE_FIXTURE(StatusClient, "the status follows an open file that changes on disk") {
  open("a.pas", "begin Missing end.");
  save("a.pas");
  directory.write("a.pas", "begin end.");
  pollDisk();
  CHECK(isCompiled("a.pas"));
}

TEST_CASE_FIXTURE(StatusClient, "the status follows which programs use a unit or an include file") {
  open("a.pas", "uses Lib; begin {$I body.inc} end.");
  open("lib.pas", createUnit("Lib"));
  open("body.inc", "RunLib");
  save("lib.pas");
  save("body.inc");
  replace("a.pas", "uses Lib; begin {$I body.inc}", "begin");
  save("a.pas");
  CHECK(getMessage("lib.pas") == "No errors; no program here uses this unit");
  CHECK(getMessage("body.inc") == "No program or unit here includes this file");
  replace("a.pas", "begin", "uses Lib; begin");
  save("a.pas");
  CHECK(getMessage("lib.pas") == getMessage("a.pas"));

  replace("lib.pas", "unit Lib;", "program Lib;");
  save("lib.pas");
  CHECK(!isCompiled("a.pas"));
}

TEST_CASE_FIXTURE(StatusClient, "errors of closed units are published until they are unused") {
  write("middle.pas", "unit Middle; interface uses Base; implementation var unused: Byte; end.");
  write("base.pas", createUnit("Base", "{$I body.inc}; First"));
  write("body.inc", "Second");
  open("a.pas", "uses Middle; begin end.");
  CHECK(getErrors("base.pas") == "First ");
  CHECK(getErrors("body.inc") == "Second ");
  CHECK(getPublished("middle.pas").is_null());
  replace("a.pas", "uses Middle;", "");
  CHECK(getErrors("base.pas") == "");
  CHECK(getErrors("body.inc") == "");
  replace("a.pas", "begin", "uses Base; begin");
  CHECK(getErrors("base.pas") == "First ");

  open("base.pas", getText("base.pas"));
  CHECK(getErrors("base.pas") == "First ");
  replace("base.pas", "First", "");
  CHECK(getErrors("base.pas") == "");
  close("base.pas");
  write("base.pas", directory.read("base.pas")); // discards the client's unsaved text
  CHECK(getErrors("base.pas") == "First ");
  close("a.pas");
  CHECK(getErrors("base.pas") == "");
  CHECK(getErrors("body.inc") == "");
}

TEST_CASE_FIXTURE(StatusClient, "an edit of a unit shows the errors of its closed program") {
  write("app/a.pas", "uses Lib, Middle; begin RunLib end.");
  write("app/settings.pas", createUnit("Settings"));
  write("lib/middle.pas", "unit Middle; interface uses Lib, Settings; implementation end.");
  write("pasj.json", R"({"unitPaths": ["lib"]})");
  open("lib/lib.pas", "unit Lib; interface var RunLib: procedure; implementation end.");
  CHECK(getPublished("lib/middle.pas").is_null());
  replace("lib/lib.pas", "RunLib", "Renamed");
  CHECK(getErrors("app/a.pas") == "RunLib ");
  replace("lib/lib.pas", "Renamed", "RunLib");
  CHECK(getErrors("app/a.pas") == "");
}

TEST_CASE_FIXTURE(StatusClient, "a keystroke neither rechecks nor republishes a closed unit") {
  write("lib.pas", createUnit("Lib", "Halt(nil)"));
  open("a.pas", "uses Lib; procedure P; begin Halt(1) end; begin P end.");
  REQUIRE(getErrors("lib.pas") != "");
  const Workspace::Counts before = server->getWorkCounts();
  messages.clear();
  replace("a.pas", "1", "2");
  CHECK(server->getWorkCounts().filesParsed == before.filesParsed);
  CHECK(server->getWorkCounts().bodiesChecked == before.bodiesChecked + 1);
  CHECK(joinField(getReceived("textDocument/publishDiagnostics"), "/uri") == getUri("a.pas") + " ");
}

TEST_CASE_FIXTURE(StatusClient, "an error that only the build finds is a diagnostic") {
  open("a.pas", createOversizedProgram());
  CHECK(getErrors("a.pas") == "");
  save("a.pas");
  CHECK(!isCompiled("a.pas"));
  CHECK(getErrors("a.pas") == "Wide ");
  replace("a.pas", "program A;", "program A;\n\n");
  CHECK(getErrors("a.pas") == "Wide ");
  edit("a.pas", 0, getText("a.pas").size(), "begin end.");
  CHECK(getErrors("a.pas") == "");
}

TEST_CASE_FIXTURE(StatusClient, "a failure to write is a diagnostic until its cause is removed") {
  open("a.pas", "begin end.");
  directory.write("out", "an obstruction");
  save("a.pas");
  CHECK(joinField(getPublished("a.pas")["diagnostics"], "/code") == "build ");
  fs::remove(directory / "out");
  pollDisk();
  CHECK(isCompiled("a.pas"));
  CHECK(getPublished("a.pas")["diagnostics"].empty());
}

TEST_CASE_FIXTURE(StatusClient, "a saved error is shown once, and not after an edit fixes it") {
  open("a.pas", "begin Missing end.");
  save("a.pas");
  CHECK(getErrors("a.pas") == "Missing ");
  replace("a.pas", "Missing", "");
  CHECK(getErrors("a.pas") == "");
}

TEST_CASE_FIXTURE(StatusClient, "a comment in pasj.json causes no error in the sources") {
  write("pasj.json", "{\n// libraries\n\"unitPaths\": [\"lib\"],\n}");
  write("lib/lib.pas", createUnit("Lib"));
  open("a.pas", "uses Lib; begin RunLib end.");
  save("a.pas");
  CHECK(getErrors("pasj.json") == "// libraries ");
  CHECK(getErrors("a.pas") == "");
  CHECK(!isCompiled("a.pas"));
}

TEST_CASE("the executable reports a change on disk without a message from the client") {
  const TestDirectory directory;
  LiveServer server(directory);
  const std::string program = "uses Lib; begin RunLib end.";
  const auto waitForUnitErrors = [&](bool areExpected) {
    server.waitFor([&](const Json &message) {
      return message.value("method", "") == "textDocument/publishDiagnostics" &&
             message["params"]["uri"] == server.getDocumentId("lib.pas")["uri"] &&
             message["params"]["diagnostics"].empty() != areExpected;
    });
  };
  directory.write("lib.pas", createUnit("Lib", "Missing"));
  server.open("a.pas", program);
  waitForUnitErrors(true);
  CHECK(server.save("a.pas", program)["succeeded"] == false);
  directory.write("lib.pas", createUnit("Lib"));
  CHECK(server.waitFor("pasj/buildStatus")["succeeded"] == true);
  waitForUnitErrors(false);
}

} // namespace
} // namespace pasj::test
