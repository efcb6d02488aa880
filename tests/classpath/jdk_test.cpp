// The installed JDKs and a real jar, with `javap` as the oracle.
#include "classpath/jdk.h"
#include "server/support/text.h"
#include "tests/classpath/fixtures.h"

#include <doctest/doctest.h>

#include <algorithm>

namespace pasj::test {
namespace {

namespace fs = std::filesystem;
using java::ClassPath;

bool containsOnce(const std::vector<std::string> &names, const char *name) {
  return std::ranges::count(names, name) == 1;
}

/// Returns what `javap -s` prints for `member`, from its type or name to its last parameter.
std::string formatDeclaration(const java::Member &member) {
  if (!member.descriptor.starts_with('('))
    return formatType(member.type) + ' ' + member.name + ';';
  std::string parameters = formatType(member.parameters);
  if ((member.flags & java::flag::isVarargs) != 0)
    parameters.replace(parameters.size() - 2, 2, "...");
  return (member.name == "<init>" ? "" : formatType(member.type) + ' ' + member.name) + '(' +
         parameters + ')';
}

void checkAgainstJavap(ClassPath &path, std::string_view package, CommandLine javap) {
  std::vector<const java::Member *> members;
  for (const std::string &name : path.listClasses(package)) {
    const java::JavaClass *javaClass = path.find(name);
    REQUIRE_MESSAGE(javaClass, name);
    javap.push_back(name);
    for (const auto *table : {&javaClass->fields, &javaClass->methods})
      for (const java::Member &member : *table)
        members.push_back(&member);
  }
  REQUIRE(members.size() > 100);

  javap.insert(javap.begin() + 1, {"-protected", "-s"});
  const std::string listing = runTool(javap);
  std::size_t memberIndex = 0;
  std::string_view heading;
  for (const std::string_view line : split(listing, '\n')) {
    if (line.starts_with("    descriptor: ")) {
      REQUIRE(memberIndex < members.size());
      const java::Member &member = *members[memberIndex++];
      REQUIRE(std::string(line) == "    descriptor: " + member.descriptor);
      CHECK_MESSAGE(heading.find(formatDeclaration(member)) != heading.npos,
                    formatDeclaration(member));
    }
    heading = line;
  }
  CHECK(memberIndex == members.size());
}

TEST_CASE("each JDK lists the exported packages of release 17") {
  for (const fs::path &home : findInstalledJdks()) {
    INFO(home.string());
    ClassPath path({}, home);
    CHECK(path.hasPackage("JAVA/Util"));
    CHECK(!path.hasPackage("java"));
    CHECK(!path.hasPackage("java/utility"));
    CHECK(!path.hasPackage("jdk/internal/misc"));
    CHECK(std::ranges::is_sorted(path.listClasses("java/util")));
    CHECK(containsOnce(path.listClasses("java/math"), "java/math/RoundingMode"));
    CHECK(containsOnce(path.listClasses("java/util"), "java/util/HexFormat")); // new in 17
    CHECK(
        !containsOnce(path.listClasses("java/util"), "java/util/SequencedCollection")); // new in 21
    CHECK(!containsOnce(path.listClasses("java/util"), "java/util/Map$Entry"));
    CHECK(path.find("java/util/Map$Entry"));
    CHECK(path.find("java/lang/AbstractStringBuilder"));
    CHECK(!path.find("java/util/arraylist"));
    CHECK(path.find("java/lang/String") == path.find("java/lang/String"));

    const std::vector<std::string> packages = path.packages();
    CHECK(containsOnce(packages, "javax/swing"));
    CHECK(!containsOnce(packages, "sun/nio/ch"));
    std::size_t readCount = 0;
    for (const std::string &package : packages)
      for (const std::string &name : path.listClasses(package))
        readCount += path.find(name) ? 1 : 0;
    CHECK(readCount > 3000);
    CHECK(path.consumeErrors().empty());
  }
}

TEST_CASE("the members of java.util are those that javap lists") {
  for (const fs::path &home : findInstalledJdks()) {
    if (java::getMajorVersion(home) != 17) // javap cannot read ct.sym
      continue;
    ClassPath path({}, home);
    checkAgainstJavap(path, "java/util", {"javap", "--system", home});
  }
}

TEST_CASE("the members of Gson are those that javap lists" * doctest::skip(!fs::exists(gsonJar))) {
  ClassPath path({gsonJar});
  checkAgainstJavap(path, "com/google/gson", {"javap", "-cp", gsonJar});
  CHECK(containsOnce(path.packages(), "com/google/gson/reflect"));
  CHECK(path.consumeErrors().empty());
}

TEST_CASE("a compressed image with no ct.sym is usable" *
          doctest::skip(!exists(java::findJdk().home / "jmods"))) {
  const platform::TemporaryDirectory directory;
  runTool({"jlink", "--add-modules=java.base", "--compress=2", "--output=small"}, directory.path());
  ClassPath path({}, directory.path() / "small");
  CHECK(path.find("java/util/ArrayList"));
  CHECK(!path.hasPackage("java/awt"));
  CHECK(path.consumeErrors().empty());
}

TEST_CASE("without Java, the message states what to install") {
  const auto setVariable = [](const char *name, const std::string &value) {
    const char *oldBody = std::getenv(name);
    std::string previousValue = oldBody ? oldBody : "";
    setenv(name, value.c_str(), 1);
    return previousValue;
  };
  const std::string home = setVariable("JAVA_HOME", ""), searchPath = setVariable("PATH", "");
  ClassPath path({});
  const bool hasPackage = path.hasPackage("java/lang");
  setVariable("JAVA_HOME", home);
  setVariable("PATH", searchPath);
  CHECK(!hasPackage);
  CHECK(popOnlyProblem(path).starts_with("Java was not found. Install Java 17"));
}

} // namespace
} // namespace pasj::test
