// Checks ir/runtime_functions.def against the embedded run-time classes and library sources.
#include "ir/runtime_function.h"

#include "classpath/class_parser.h"
#include "support/embedded.h"

#include <doctest/doctest.h>

#include <algorithm>

namespace pasj::test {
namespace {

std::string formatRuntimeMember(const RuntimeMember &row) {
  return std::string(row.dottedOwner) + "." + std::string(row.name) + " " +
         std::string(row.descriptor);
}

/// Checks that the class of `row` declares its member as public, and as static exactly if its
/// kind is. Unlike `jvm::ClassReader`, `parseClass` returns method flags and field
/// names.
void checkRuntimeDeclaration(const RuntimeMember &row,
                             std::vector<java::Member> java::JavaClass::*memberList) {
  INFO(formatRuntimeMember(row));
  const auto classFiles = getRuntimeClasses();
  const auto classFile =
      std::ranges::find(classFiles, std::string(row.owner) + ".class", &EmbeddedFile::path);
  const bool classExists = classFile != classFiles.end();
  CHECK(classExists);
  if (!classExists)
    return;
  const java::JavaClass owner = java::parseClass(classFile->bytes);
  CHECK((owner.flags & java::flag::isPublic) != 0);

  const bool isStatic = row.kind == RuntimeMember::Kind::Static;
  const int expectedFlags = java::flag::isPublic | (isStatic ? java::flag::isStatic : 0);
  const bool isDeclared = std::ranges::any_of(owner.*memberList, [&](const java::Member &member) {
    return member.name == row.name && member.descriptor == row.descriptor &&
           (member.flags & (java::flag::isPublic | java::flag::isStatic)) == expectedFlags;
  });
  CHECK(isDeclared);
}

TEST_CASE("every runtime function is a method of the run-time classes") {
  for (const RuntimeMember &row : getRuntimeFunctions())
    checkRuntimeDeclaration(row, &java::JavaClass::methods);
}

TEST_CASE("every runtime field is a field of the run-time classes") {
  for (const RuntimeMember &row : getRuntimeFields())
    checkRuntimeDeclaration(row, &java::JavaClass::fields);
}

TEST_CASE("the library binds a routine to every runtime function that has effects") {
  for (const RuntimeMember &row : getRuntimeFunctions()) {
    if (row.effects == RuntimeEffects())
      continue;
    const std::string directive =
        "external '" + std::string(row.dottedOwner) + "' name '" + std::string(row.name) + "'";
    const bool isBound = std::ranges::any_of(getLibraryFiles(), [&](const EmbeddedFile &file) {
      return file.bytes.contains(directive);
    });
    CHECK_MESSAGE(isBound, directive);
  }
}

TEST_CASE("a binding has the effects of every overload of its runtime function") {
  for (const RuntimeMember &row : getRuntimeFunctions()) {
    const bool hasSameEffects = getRuntimeEffects({row.dottedOwner, row.name}) == row.effects;
    CHECK_MESSAGE(hasSameEffects, formatRuntimeMember(row));
  }
}

TEST_CASE("a binding that names no runtime function has no effects") {
  CHECK((getRuntimeEffects({}) == RuntimeEffects()));
  CHECK((getRuntimeEffects({"pasj.rt.FileSystem", "append"}) == RuntimeEffects()));
  CHECK((getRuntimeEffects({"pasj.rt.AnsiString", "zzz"}) == RuntimeEffects()));
}

} // namespace
} // namespace pasj::test
