// Pascal projects as fuzz inputs, and changes to them that often leave them valid.
#pragma once

#include "source/source_file.h"
#include "tests/fuzz/target.h"

#include <array>

namespace pasj::fuzz {

/// An input holds these files in order, with a form feed between them. Those left out are empty.
inline constexpr std::array<const char *, 3> fileNames{"main.pas", "shapes.pas", "limits.inc"};
std::array<std::string, fileNames.size()> splitFiles(std::string_view input);

/// The test programs, the examples and the programs with one error each.
const std::vector<std::string> &getPascalSeeds();

struct Change {
  Offset begin = 0;
  Offset end = 0;
  std::string text;
};

/// Works on whole tokens and lines, and takes new ones from `text` itself or from a seed.
Change createRandomChange(std::string_view text, Random &random);
std::string mutateTokens(std::string text, Random &random);

} // namespace pasj::fuzz
