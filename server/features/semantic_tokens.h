// Semantic highlighting: classifies names by their symbols, and marks inactive branches.
#pragma once

#include "server/features/snapshot.h"

namespace pasj {

enum class SemanticTokenType : std::uint8_t {
  Namespace,
  Type,
  Class,
  Enum,
  Struct,
  Parameter,
  Variable,
  Property,
  EnumMember,
  Function,
  Method,
  Label,
  Comment,
};

struct SemanticToken {
  enum Modifier : std::uint8_t { Declaration = 1, ReadOnly = 2, DefaultLibrary = 4 };

  Span span; // within one line
  SemanticTokenType type;
  std::uint32_t modifiers; // a union of `Modifier` bits
};

/// In the order of the text, and never overlapping. `snapshots` has one file in the units that
/// compile it, and `range` is in the file of the first.
std::vector<SemanticToken> computeSemanticTokens(std::span<const Snapshot> snapshots, Span range);

} // namespace pasj
