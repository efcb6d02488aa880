// Classifies the syntactic context of the cursor, for completion.
#pragma once

#include "server/features/snapshot.h"

namespace pasj {

/// Bit flags, so that a keyword can be valid in several contexts.
enum ContextKind : std::uint16_t {
  NoCompletion = 0, // in a comment, a string or a number, or where a new name is declared
  AtFileStart = 1 << 0,
  AtDeclaration = 1 << 1,
  AtType = 1 << 2,
  AtStatement = 1 << 3,
  AtExpression = 1 << 4,
  AfterOperand = 1 << 5,
  AtMember = 1 << 6,
  AtUnitName = 1 << 7,
  AtLabel = 1 << 8,
};

struct CompletionContext {
  ContextKind kind = NoCompletion;
  std::string_view prefix; // the part of the word before the cursor
  const Fragment *fragment = nullptr;
  TokenIndex token = 0; // whose scope applies; for a member, the last token before the dot
  Node withStatement;   // right after its `do`, where an empty statement has no scope yet
};

CompletionContext computeCompletionContext(const Snapshot &snapshot, Offset cursor);

} // namespace pasj
