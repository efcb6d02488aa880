// The executable, as a user runs it.
#include "tests/server/client.h"
#include "tests/server/shell.h"

namespace pasj::test {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view hello = "program Hello; begin WriteLn('hi') end.";

TEST_CASE_FIXTURE(Shell, "help, the version, and bad usage") {
  CHECK_CONTAINS(pasj({"--help"}).out, "Examples:");
  CHECK(pasj({"--version"}).out.starts_with("pasj 0."));
  write("a.pas", hello);
  for (const CommandLine &bad : std::vector<CommandLine>{{},
                                                         {"compile"},
                                                         {"build"},
                                                         {"build", "absent.pas"},
                                                         {"build", "."},
                                                         {"build", "a.pas", "-Mmac"},
                                                         {"build", "a.pas", "-Cx"},
                                                         {"check", "a.pas", "--format=xml"},
                                                         {"lsp", "--socket=0"}}) {
    const ProcessResult processResult = pasj(bad);
    CHECK(processResult.code == 2);
    CHECK(processResult.out.empty());
    CHECK(!processResult.err.empty());
  }
}

TEST_CASE_FIXTURE(Shell, "build writes classes that java runs") {
  write("my dir/hello.pas", hello);
  CHECK(pasj({"build", "my dir/hello.pas"}).code == 0);
  CHECK(run({"java", "-cp", "my dir/out/hello", "Hello"}, path()).out == "hi\n");
  CHECK(pasj({"build", "-o", "elsewhere", "my dir/hello.pas"}).code == 0);
  CHECK(list("elsewhere") == list("my dir/out/hello"));
}

TEST_CASE_FIXTURE(Shell, "--jar writes only the jar, the same each time, and over no other file") {
  write("a.pas", "program " + std::string(90, 'L') + "; begin WriteLn('hi') end.");
  CHECK(pasj({"build", "a.pas", "--jar", "a.jar"}).code == 0);
  CHECK(list() == "a.jar a.pas ");
  CHECK(run({"java", "-jar", "a.jar"}, path()).out == "hi\n");
  const std::string first = read("a.jar");
  CHECK(pasj({"build", "a.pas", "--jar", "a.jar"}).code == 0);
  CHECK((read("a.jar") == first));
  CHECK(pasj({"build", "a.pas", "--jar", "a.pas"}).code == 2);
  CHECK(read("a.pas").starts_with("program"));
}

TEST_CASE_FIXTURE(Shell, "run passes on arguments, streams and the exit code, and leaves nothing") {
  write("a.pas", "var s: string; begin ReadLn(s); WriteLn(s, '|', ParamStr(1), '|', ParamStr(2));"
                 "Halt(7) end.");
  const ProcessResult processResult =
      pasj({"run", "a.pas", "--", "two words", "--help"}, "typed\n");
  CHECK(processResult.out == "typed|two words|--help\n");
  CHECK(processResult.code == 7);
  CHECK(list() == "a.pas ");
}

TEST_CASE_FIXTURE(Shell, "options are spelled as fpc spells them, and go over pasj.json") {
  write("pasj.json", R"({"mode": "tp", "defines": ["ONE"], "includePaths": ["inc"]})");
  write("inc/one.inc", "const One = 1;");
  write("more/two.inc", "const Two = 2;");
  write("lib/three.pas", "unit Three; interface const Drei = 3; implementation end.");
  write("a.pas",
        "uses Three; {$ifdef ONE} {$I one.inc} {$endif} {$ifdef TWO} {$I two.inc} {$endif}"
        "var b: byte; begin WriteLn(One, Two, Drei, SizeOf(Integer)); b := 255; b := b + 1 "
        "end.");
  const ProcessResult processResult =
      pasj({"run", "-Mobjfpc", "-Fulib", "a.pas", "-Fimore", "-dTWO", "-Cr"});
  CHECK(processResult.out == "1234\n");
  CHECK(processResult.code == 201);

  write("pasj.json", "{\n  \"mood\": 1\n}");
  const ProcessResult rejectedCount = pasj({"check", "a.pas"});
  CHECK(rejectedCount.err.starts_with("pasj.json:2:3: error: there is no setting 'mood'"));
  CHECK(rejectedCount.code == 2);
}

TEST_CASE_FIXTURE(Shell, "a diagnostic has its location, code and excerpt, and no control codes") {
  write("a.pas", "begin\n\tWriteLn('é\x1b', missing)\nend.");
  const ProcessResult processResult = pasj({"build", "a.pas"});
  CHECK(processResult.code == 1);
  CHECK(processResult.err.starts_with("a.pas:2:17: error: "));
  CHECK_CONTAINS(processResult.err, "]\n"
                                    "    2 | \tWriteLn('é\uFFFD', missing)\n"
                                    "      | \t              ^~~~~~~\n");
  CHECK(!processResult.err.contains("\x1b"));
  CHECK(!has("out"));

  write("b.pas", hello);
  const ProcessResult json = pasj({"check", "--format=json", "a.pas", "b.pas", "a.pas"});
  CHECK(json.code == 1);
  CHECK(joinField(Json::parse(json.out), "/file") == "a.pas ");
  CHECK(joinField(Json::parse(json.out), "/endColumn") == "24 ");
  CHECK(pasj({"check", "--format=json", "b.pas"}).out == "[]\n");
}

TEST_CASE_FIXTURE(Shell, "a missing or old Java gets a message that says what to install") {
  const auto withHome = [&](const std::string &home) {
    return run(
        {"env", "PATH=", "JAVA_HOME=" + (*this / home).string(), getPasjExecutable(), "java"});
  };
  CHECK_CONTAINS(withHome("none").err, "Java was not found. Install Java 17 or later");
  write("jdk/bin/java", "");
  fs::permissions(*this / "jdk/bin/java", fs::perms::owner_all);
  write("jdk/release", "JAVA_VERSION=\"1.8.0_292\"\n");
  CHECK_CONTAINS(withHome("jdk").err, "is Java 8, which is too old");
  write("jdk/release", "JAVA_VERSION=\"21.0.1\"\n");
  CHECK(withHome("jdk").out == (*this / "jdk/bin/java").string() + "\n");
}

TEST_CASE_FIXTURE(Shell, "fmt rewrites in place, and --check only tells") {
  write("a.pas", "begin\nHalt ( 1 )\nend.\n");
  fs::create_symlink("a.pas", *this / "link.pas");
  const ProcessResult getCheckedFragment = pasj({"fmt", "--check", "a.pas"});
  CHECK(getCheckedFragment.out == "a.pas\n");
  CHECK(getCheckedFragment.code == 1);
  CHECK(pasj({"fmt", "--indent", "4", "link.pas"}).code == 0);
  CHECK(read("a.pas") == "begin\n    Halt(1)\nend.\n");
  CHECK(fs::is_symlink(*this / "link.pas"));
}

TEST_CASE_FIXTURE(Shell, "dump lists the bytecode of a file or of one routine") {
  write("a.pas", "function Twice(n: Longint): Longint;\nbegin Twice := n + n end;\n"
                 "begin Halt(Twice(21)) end.");
  CHECK_CONTAINS(pasj({"dump", "a.pas"}).out, "Halt(Twice(21))");
  const std::string diagnostic = pasj({"dump", "a.pas", "--routine", "twice"}).out;
  CHECK_CONTAINS(diagnostic, "iadd");
  CHECK(!diagnostic.contains("Halt"));
  CHECK_CONTAINS(pasj({"dump", "a.pas", "--routine", "twice", "--stage", "ir"}).out, "(Add:");
  CHECK(pasj({"dump", "a.pas", "--routine", "thrice"}).code == 2);
}

TEST_CASE_FIXTURE(Shell,
                  "dump lists each stage, and --disable-pass turns off optional passes only") {
  write("a.pas", "var i, Sum: Longint; begin for i := 1 to 4 do Inc(Sum, i); Halt(Sum) end.");
  CHECK_CONTAINS(pasj({"dump", "a.pas", "--stage", "bound"}).out, "(For");
  CHECK_CONTAINS(pasj({"dump", "a.pas", "--stage", "promote-globals"}).out, "promoted global Sum");
  CHECK(pasj({"dump", "--disable-pass", "promote-globals", "a.pas"}).out !=
        pasj({"dump", "a.pas"}).out);
  CHECK(pasj({"run", "--disable-pass", "promote-globals", "--disable-pass", "split-pointers",
              "a.pas"})
            .code == 10);
  CHECK(pasj({"build", "a.pas", "--disable-pass", "split-methods"}).code == 2);
  CHECK(pasj({"dump", "a.pas", "--stage", "unknown"}).code == 2);
}

} // namespace
} // namespace pasj::test
