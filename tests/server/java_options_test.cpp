// The class path and the package, from the command line and pasj.json to jars and runs.
#include "server/cli/input_file.h"
#include "tests/server/shell.h"

#include <doctest/doctest.h>

namespace pasj::test {
namespace {

namespace fs = std::filesystem;

Options parseOptions(const CommandLine &command) {
  std::vector<const char *> words = {"pasj"};
  for (const std::string &word : command)
    words.push_back(word.c_str());
  const auto arguments =
      std::get<Arguments>(parseArguments(static_cast<int>(words.size()), words.data()));
  return InputFile(arguments.files[0], arguments).config.options;
}

/// Two entries for a class path, each with a class that says where it is.
struct Libraries : Shell {
  Libraries() {
    write("a.pas", "program A; begin end.");
    write("Finder.java", "public class Finder { public static void main(String[] names) throws "
                         "Exception { for (String name : names) System.out.println("
                         "Class.forName(name).getName()); } } class InJar {} class InDirectory {}");
    REQUIRE(run({"javac", "Finder.java"}, path()).code == 0);
    fs::create_directories(*this / "project/lib");
    REQUIRE(run({"jar", "cf", jar, "InJar.class", "Finder.class"}, path()).code == 0);
    write(classes + "/InDirectory.class", read("InDirectory.class"));
  }

  void checkFoundThrough(const std::string &builtJar) const {
    const ProcessResult result =
        run({"java", "-cp", builtJar, "Finder", "InJar", "InDirectory"}, path());
    CHECK_MESSAGE(result.out == "InJar\nInDirectory\n", result.err);
  }

  const std::string jar = "project/lib/a long name, with 100% of #signs? and more than fits.jar";
  const std::string classes = "project/my classes";
};

TEST_CASE_FIXTURE(Shell, "--classpath goes before that of pasj.json, and --package replaces it") {
  write("pasj.json", R"({"classpath": ["lib/x.jar", "../y"], "package": "org.one"})");
  const std::string file = *this / "a.pas";
  CHECK(parseOptions({"check", file}).package == "org.one");
  for (const char *command : {"build", "run", "check", "dump"}) {
    const Options options = parseOptions(
        {command, "--classpath", "/a.jar::/b", file, "--classpath=c", "--package", "com.two_2"});
    CHECK(options.package == "com.two_2");
    CHECK((options.classPath == std::vector<fs::path>{"/a.jar", "/b", fs::absolute("c"),
                                                      *this / "lib/x.jar",
                                                      path().parent_path() / "y"}));
  }
}

TEST_CASE_FIXTURE(Shell, "a package must be one that Java can name and load") {
  write("a.pas", "begin end.");
  for (const std::string name :
       {"", "a..b", "a.", ".a", "1a", "a-b", "../up", "a/b", "com.int", "java.x", "pasj.rt"}) {
    INFO(name);
    write("pasj.json", "{}");
    const ProcessResult byOption = pasj({"build", "a.pas", "--package", name});
    write("pasj.json", R"({"package": ")" + name + "\"}");
    for (const ProcessResult &rejectedCount : {byOption, pasj({"build", "a.pas"})}) {
      CHECK(rejectedCount.code == 2);
      CHECK_CONTAINS(rejectedCount.err, "is not a valid package name");
    }
  }
  CHECK(!has("out"));
}

TEST_CASE_FIXTURE(Libraries, "a jar finds its class path, also after both have moved") {
  for (const char *buildResult : {"project/a.jar", "project/dist/a.jar"})
    CHECK(pasj({"build", "a.pas", "--jar", buildResult, "--classpath", jar + ":" + classes}).code ==
          0);
  fs::create_directory_symlink("project/dist", *this / "link");
  CHECK(pasj({"build", "a.pas", "--jar", "link/b.jar", "--classpath", jar + ":" + classes}).code ==
        0);
  checkFoundThrough("link/b.jar");
  fs::rename(*this / "project", *this / "moved");
  checkFoundThrough("moved/a.jar");
  checkFoundThrough("moved/dist/a.jar");
}

TEST_CASE_FIXTURE(Libraries, "run gives Java the class path of pasj.json") {
  write("pasj.json", R"({"classpath": [")" + jar + R"(", ")" + classes + "\"]}");
  // Stands between pasj and Java, to look for the classes through the jar that it is to run.
  write("jdk/bin/java", "#!/bin/sh\nwhile [ \"$1\" != -jar ]; do shift; done\n"
                        "exec java -cp \"$2\" Finder InJar InDirectory\n");
  fs::permissions(*this / "jdk/bin/java", fs::perms::owner_all);
  CHECK(run({"env", "JAVA_HOME=" + (*this / "jdk").string(), getPasjExecutable(), "run", "a.pas"},
            path())
            .out == "InJar\nInDirectory\n");
}

TEST_CASE_FIXTURE(Shell, "the jar of a unit has its classes and no main class") {
  write("tools.pas", "unit Tools; interface procedure Greet; implementation\n"
                     "procedure Greet; begin WriteLn('hi') end; end.");
  CHECK(pasj({"build", "tools.pas", "--jar", "lib.jar"}).code == 0);
  CHECK_CONTAINS(run({"javap", "-cp", "lib.jar", "tools.Tools"}, path()).out, "Greet()");
  CHECK_CONTAINS(read("lib.jar"), "Created-By: pasj\r\n\r\n");
}

} // namespace
} // namespace pasj::test
