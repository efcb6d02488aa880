#include "tests/classpath/fixtures.h"

#include "classpath/jdk.h"
#include "tests/support/paths.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <set>

namespace pasj::test {

namespace fs = std::filesystem;

std::vector<fs::path> findInstalledJdks() {
  std::set<fs::path> homes{java::findJdk().home};
  std::error_code error;
  for (const fs::path &home : fs::directory_iterator("/usr/lib/jvm", error))
    if (java::getMajorVersion(home) >= 17)
      homes.insert(canonical(home));
  return {homes.begin(), homes.end()};
}

std::string runTool(CommandLine command, const fs::path &directory) {
  command.front() = java::findJdk().home / "bin" / command.front();
  const ProcessResult result = run(command, directory);
  REQUIRE_MESSAGE(result.code == 0, result.out, result.err);
  return result.out;
}

const fs::path &shapes() {
  static const platform::TemporaryDirectory directory;
  if (!exists(directory.path() / "shapes.jar")) {
    runTool({"javac", "--release", "17", "-g", "-d", "classes",
             getSourceDirectory() / "tests/classpath/Shapes.java"},
            directory.path());
    runTool({"jar", "cf", "shapes.jar", "-C", "classes", "."}, directory.path());
  }
  return directory.path();
}

std::string formatType(const java::TypeRef &type) {
  using Kind = java::TypeRef::Kind;
  static const std::map<char, std::string> primitives{
      {'B', "byte"}, {'C', "char"},  {'D', "double"},  {'F', "float"}, {'I', "int"},
      {'J', "long"}, {'S', "short"}, {'Z', "boolean"}, {'V', "void"}};
  const std::string arguments = formatType(type.arguments);
  if (type.kind == Kind::Primitive)
    return primitives.at(type.primitive);
  if (type.kind == Kind::Array)
    return arguments + "[]";
  if (type.kind == Kind::Wildcard)
    return arguments.empty() ? "?" : (type.isLowerBound ? "? super " : "? extends ") + arguments;
  std::string name = type.name;
  std::ranges::replace(name, '/', '.');
  return arguments.empty() ? name : name + '<' + arguments + '>';
}

std::string formatType(const std::vector<java::TypeRef> &types) {
  std::string text;
  for (const java::TypeRef &type : types)
    text += (text.empty() ? "" : ", ") + formatType(type);
  return text;
}

const java::Member &getMember(const std::vector<java::Member> &members, std::string_view name) {
  const auto match = std::ranges::find(members, name, &java::Member::name);
  REQUIRE(match != members.end());
  return *match;
}

std::string popOnlyProblem(java::ClassPath &path) {
  const std::vector<std::string> problems = path.consumeErrors();
  REQUIRE(problems.size() == 1);
  return problems.front();
}

} // namespace pasj::test
