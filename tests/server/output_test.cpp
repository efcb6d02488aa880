// The output directory, and rebuilding into it.
#include "server/project/config.h"
#include "server/project/output_directory.h"
#include "server/project/rebuild.h"
#include "server/support/failure.h"
#include "server/support/files.h"
#include "support/large_stack.h"
#include "tests/server/test_directory.h"
#include "tests/support/paths.h"
#include "tests/support/process.h"

#include <doctest/doctest.h>

#include <format>
#include <thread>

namespace pasj::test {
namespace {

namespace fs = std::filesystem;

void update(const TestDirectory &directory, const std::vector<OutputFile> &files,
            const std::string &program = "a.pas") {
  updateOutputDirectory(directory / "out", program, files);
}

TEST_CASE("only changed files are written, and only our stale ones removed") {
  const TestDirectory directory;
  update(directory,
         {{"Same.class", "1"}, {"New.class", "1"}, {"p/q/Old.class", "1"}, {"Edited.class", "1"}});
  directory.write("out/notes.txt", "mine");
  directory.write("out/Edited.class", "mine");
  const auto past = fs::last_write_time(directory / "out/Same.class") - std::chrono::hours(1);
  fs::last_write_time(directory / "out/Same.class", past);

  update(directory, {{"Same.class", "1"}, {"New.class", "2"}});
  CHECK(directory.list("out") == ".pasj-output Edited.class New.class Same.class notes.txt ");
  CHECK(!directory.has("out/p"));
  CHECK(directory.read("out/New.class") == "2");
  CHECK((fs::last_write_time(directory / "out/Same.class") == past));
}

TEST_CASE("a conflicting foreign file stops the update before any change") {
  const TestDirectory directory;
  update(directory, {{"A.class", "1"}});
  directory.write("out/B.class", "javac's");
  CHECK_THROWS_AS(update(directory, {{"A.class", "2"}, {"B.class", "2"}}), Failure);
  CHECK(directory.read("out/A.class") == "1");
  CHECK(directory.read("out/B.class") == "javac's");
}

TEST_CASE("a file that cannot be written leaves the others as they were") {
  const TestDirectory directory;
  update(directory, {{"A.class", "1"}});
  directory.write("out/blocked", "a file where a directory must go");
  CHECK_THROWS_AS(update(directory, {{"A.class", "2"}, {"blocked/B.class", "2"}}), Failure);
  CHECK(directory.read("out/A.class") == "1");
  CHECK(directory.list("out") == ".pasj-output A.class blocked ");
}

TEST_CASE("programs that share a directory keep each other's classes") {
  const TestDirectory directory;
  update(directory, {{"A.class", "a"}, {"Shared.class", "s"}}, "a.pas");
  update(directory, {{"B.class", "b"}, {"Shared.class", "s"}}, "b\t.pas");
  update(directory, {{"A.class", "a"}}, "a.pas");
  CHECK(directory.list("out") == ".pasj-output A.class B.class Shared.class ");
  update(directory, {}, "b\t.pas");
  CHECK(directory.list("out") == ".pasj-output A.class ");
}

TEST_CASE("a shared class that one program has changed and left is still known as ours") {
  const TestDirectory directory;
  update(directory, {{"Shared.class", "1"}}, "a.pas");
  update(directory, {{"Shared.class", "2"}}, "b.pas");
  update(directory, {}, "b.pas");
  update(directory, {{"Shared.class", "3"}}, "a.pas");
  CHECK(directory.read("out/Shared.class") == "3");
}

TEST_CASE("a class that a power failure has left empty is written again") {
  const TestDirectory directory;
  update(directory, {{"A.class", "1"}});
  directory.write("out/A.class", "");
  update(directory, {{"A.class", "1"}});
  CHECK(directory.read("out/A.class") == "1");
}

TEST_CASE("a new directory that a killed update left half staged is cleared") {
  const TestDirectory directory;
  update(directory, {{"p/A.class", "1"}});
  fs::rename(directory / "out/p", getStagingPath(directory / "out/p"));
  update(directory, {{"q/r/B.class", "2"}, {"q/C.class", "3"}});
  CHECK(directory.list("out") == ".pasj-output q/C.class q/r/B.class ");
}

TEST_CASE("each rebuild gives the classes of a fresh build") {
  const TestDirectory directory;
  const auto program = [](std::string_view first, std::string_view second) {
    return std::format("{{$mode delphi}} uses SysUtils, Extra; type G<T> = class v: T end;\n"
                       "procedure A; begin {} end;\nprocedure B; begin {} end;\nbegin A; B end.",
                       first, second);
  };
  const auto unit = [](std::string_view code) {
    return std::format(
        "unit Extra; interface procedure C; implementation procedure C; begin {} end; end.", code);
  };
  const std::vector<std::pair<std::string, std::string>> writes{
      {"a.pas", program("", "G<Longint>.Create")},
      {"a.pas", program("\n\nWrite(IntToStr(1))", "G<Longint>.Create")},
      {"extra.pas", unit("Write(2)")},
      {"a.pas", program("G<Integer>.Create", "G<Longint>.Create")},
      {"a.pas", program("{$define X}", "G<Longint>.Create")},
      {"a.pas", program("", "{$ifdef X} C {$endif}")},
      {"pasj.json", R"({"defines": ["X"]})"},
      {"pasj.json", R"({"defines": ["Y"]})"},
      {"extra.pp", unit("Write(3)")}};
  directory.write("extra.pas", unit(""));
  Rebuilder rebuilder;
  for (const auto &write : writes) {
    INFO(write.first, ": ", write.second);
    directory.write(write.first, write.second);
    runOnLargeStack([&] { CHECK(rebuilder.rebuild(directory / "a.pas").succeeded); });
    REQUIRE(run({getPasjExecutable(), "build", "a.pas", "-o", "fresh"}, directory.path()).code ==
            0);
    CHECK(directory.read("out/a/.pasj-output") == directory.read("fresh/.pasj-output"));
  }
}

TEST_CASE("two writers on one directory leave the whole output of one") {
  const TestDirectory directory;
  const auto writeOften = [&](const std::string &bytes) {
    for (int iteration = 0; iteration < 50; ++iteration)
      update(directory, {{"A.class", bytes}, {"B.class", bytes}});
  };
  {
    const std::jthread first(writeOften, "1");
    const std::jthread second(writeOften, "2");
  }
  CHECK(directory.list("out") == ".pasj-output A.class B.class ");
  CHECK(directory.read("out/A.class") == directory.read("out/B.class"));
}

TEST_CASE("neither a manifest nor a link leads out of the directory") {
  const TestDirectory directory;
  directory.write("sentinel.class", "1");
  update(directory, {{"X.class", "1"}});
  std::string manifest = directory.read("out/.pasj-output");
  directory.write("out/.pasj-output", manifest.replace(manifest.rfind('X'), 1, "../sentinel"));
  update(directory, {});
  CHECK(directory.read("sentinel.class") == "1");

  fs::create_directory_symlink(directory.path(), directory / "out/link");
  CHECK_THROWS_AS(update(directory, {{"link/A.class", "1"}}), Failure);
  CHECK(!directory.has("A.class"));

  fs::create_directory(directory / "project");
  fs::create_directory_symlink(directory.path(), directory / "project/out");
  CHECK_THROWS_AS(computeOutputDirectory({}, directory / "project/a.pas"), Failure);
}

} // namespace
} // namespace pasj::test
