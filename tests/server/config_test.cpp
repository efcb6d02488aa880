// pasj.json.
#include "server/project/config.h"
#include "tests/server/test_directory.h"

#include <doctest/doctest.h>

#include <format>

namespace pasj::test {
namespace {

/// Each error as `text under it: message`.
std::string getConfigErrors(std::string_view json) {
  const TestDirectory directory;
  directory.write("pasj.json", json);
  FileSystem disk;
  std::string text;
  const Config config = loadConfig(disk, directory.path());
  for (const auto &[span, message] : config.errors)
    text += std::format("{}: {}\n", json.substr(span.begin, span.end - span.begin), message);
  return text;
}

TEST_CASE("the nearest pasj.json applies, with paths relative to it") {
  const TestDirectory directory;
  directory.write("pasj.json", R"({"mode": "iso"})");
  directory.write("game/pasj.json", R"({"$schema": "", "mode": "Delphi", "unitPaths": ["../lib"],
      "includePaths": ["inc"], "defines": ["FAST"], "rangeChecks": true, "output": "classes"})");
  FileSystem disk;
  const Config config = loadConfig(disk, directory / "game/src");
  CHECK(config.errors.empty());
  CHECK((
      config.options ==
      Options{Mode::Delphi, {directory / "lib"}, {directory / "game/inc"}, {"FAST"}, true, false}));
  CHECK(computeOutputDirectory(config, directory / "game/src/main.pas") ==
        directory / "game/classes/main");
}

TEST_CASE("a wrong key or value in pasj.json is named, with its location") {
  CHECK(getConfigErrors(R"({"mode": "mac", "defines": "X", "rangeChecks": 1})") ==
        R"("mode": 'mode' must be "fpc", "objfpc", "delphi", "tp" or "iso"
"defines": 'defines' must be a list of strings
"rangeChecks": 'rangeChecks' must be true or false
)");
  CHECK_CONTAINS(getConfigErrors(R"({"units": []})"), R"("units": there is no setting 'units')");
  CHECK_CONTAINS(getConfigErrors(R"({"output": "a/../.."})"), "must name a directory inside");
  CHECK_CONTAINS(getConfigErrors(R"({"output": "/elsewhere"})"), "must name a directory inside");
  CHECK_CONTAINS(getConfigErrors(R"({"mode" "tp"})"), "not valid JSON");
  CHECK_CONTAINS(getConfigErrors(""), "not valid JSON");
  CHECK_CONTAINS(getConfigErrors("[]"), "must be a JSON object");
}

TEST_CASE("a comment or a trailing comma in pasj.json gives one error that names it") {
  const std::string comment = ": JSON does not allow comments; remove this one\n";
  const std::string comma = ",: JSON does not allow a trailing comma; remove this one\n";
  CHECK(getConfigErrors("// first\n{\"mode\": \"tp\" // second\n}") == "// first" + comment);
  CHECK(getConfigErrors(R"({"rangeChecks": true/* "on" */})") == R"(/* "on" */)" + comment);
  CHECK(getConfigErrors("{} # open") == "# open" + comment);
  CHECK(getConfigErrors("{ /* unclosed }") == "/* unclosed }" + comment);
  CHECK(getConfigErrors("{\"mode\": \"tp\",\n}") == comma);
  CHECK(getConfigErrors(R"({"defines": ["A", ], })") == comma);
  CHECK(getConfigErrors(R"({"defines": ["// ,]"]})") == "");
}

} // namespace
} // namespace pasj::test
