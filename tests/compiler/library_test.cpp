// Checks the whole Pascal library. The compiler checks its bodies only on demand and trusts its
// `external` clauses, so an error would otherwise appear only in a program that uses the routine.
#include "classpath/class_parser.h"
#include "support/embedded.h"
#include "tests/compiler/project.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <string>

namespace pasj::test {
namespace {

/// Removes from `text` everything up to the end of its next quoted string, and returns that string.
std::string_view consumeQuoted(std::string_view &text) {
  const std::size_t start = text.find('\'') + 1;
  const std::size_t end = text.find('\'', start);
  const std::string_view quoted = text.substr(start, end - start);
  text.remove_prefix(end + 1);
  return quoted;
}

/// Returns true if `dottedClassName` is a public run-time class that declares a public static
/// method or field `memberName`.
bool hasPublicStaticMember(std::string_view dottedClassName, std::string_view memberName) {
  std::string path(dottedClassName);
  std::ranges::replace(path, '.', '/');
  const auto classFiles = getRuntimeClasses();
  const auto classFile = std::ranges::find(classFiles, path + ".class", &EmbeddedFile::path);
  if (classFile == classFiles.end())
    return false;
  const java::JavaClass owner = java::parseClass(classFile->bytes);
  const auto isMatch = [memberName](const java::Member &member) {
    constexpr int expectedFlags = java::flag::isPublic | java::flag::isStatic;
    return member.name == memberName && (member.flags & expectedFlags) == expectedFlags;
  };
  return (owner.flags & java::flag::isPublic) != 0 &&
         (std::ranges::any_of(owner.methods, isMatch) ||
          std::ranges::any_of(owner.fields, isMatch));
}

TEST_CASE("every external clause of the library names a member of the run-time classes") {
  int bindingCount = 0;
  for (const EmbeddedFile &file : getLibraryFiles()) {
    std::string_view text = file.bytes;
    for (std::size_t offset = 0; (offset = text.find("'pasj.rt.")) != std::string_view::npos;) {
      text.remove_prefix(offset);
      const std::string_view className = consumeQuoted(text);
      const std::string_view memberName = consumeQuoted(text);
      CHECK_MESSAGE(hasPublicStaticMember(className, memberName), file.path, ": ", className, ".",
                    memberName);
      ++bindingCount;
    }
  }
  CHECK(bindingCount > 0);
}

TEST_CASE("no unit of the library has an error") {
  Project project("begin end.", Purpose::Compile);
  int unitCount = 0;
  for (const EmbeddedFile &file : getLibraryFiles()) {
    if (!file.path.ends_with(".pas"))
      continue;
    Unit *unit = project.workspace.requireLibrary(file.path.substr(0, file.path.rfind('.')));
    std::vector<Diagnostic> errors = project.workspace.computeDiagnostics(*unit);
    std::erase_if(errors, [](const Diagnostic &diagnostic) { return !diagnostic.isError(); });
    CHECK_MESSAGE(errors.empty(), describe(errors));
    ++unitCount;
  }
  CHECK(unitCount > 0);
}

} // namespace
} // namespace pasj::test
