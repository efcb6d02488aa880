// What recovery points add to a program. tests/programs/recovery tests their behaviour.
#include "tests/compiler/project.h"

#include <doctest/doctest.h>

#include <algorithm>

namespace pasj::test {
namespace {

/// Returns true if the class file of `program`, which is named P, contains `text`.
bool mainClassContains(const std::string &program, std::string_view text) {
  const BuildResult result = Project(program).build();
  REQUIRE(!result.files.empty());
  return std::ranges::any_of(result.files, [&](const OutputFile &file) {
    return file.path == "P.class" && file.bytes.contains(text);
  });
}

TEST_CASE("a program without the directive has no rollback code") {
  const BuildResult result =
      Project("uses SysUtils, Classes; type R = record a: Byte end; var x: R; s: string;\n"
              "begin ReadLn(s); Move(s[1], x, 1) end.")
          .build();
  REQUIRE(!result.files.empty());
  for (const OutputFile &file : result.files)
    for (const std::string_view name : {"rt/Recovery", "rt/Writes", "rt/Marked"})
      CHECK_MESSAGE(!file.bytes.contains(name), file.path);
}

TEST_CASE("only writes to what outlives the point are saved") {
  const std::string head = "program P; var g: array[0..9] of Byte;\n"
                           "procedure Put(var b: Byte); begin b := 1 end;\n"
                           "{$recovery on} function F: Byte; var buffer: array[0..9] of Byte;\n";
  const std::string tail = " end; begin g[0] := F end.";
  CHECK_FALSE(mainClassContains(head + "begin buffer := g; Put(buffer[1]); F := buffer[2]" + tail,
                                "pasj/rt/Writes"));
  CHECK_FALSE(mainClassContains(head + "begin F := g[1]" + tail, "pasj/rt/Recovery"));
  CHECK(mainClassContains(head + "begin Put(g[1]); F := 0" + tail, "pasj/rt/Writes"));
}

} // namespace
} // namespace pasj::test
