// The line ranges of a file that an editor can collapse.
#pragma once

#include "server/features/snapshot.h"

namespace pasj {

enum class FoldKind : std::uint8_t { Code, UsesClause, Comment, ConditionalBranch };

/// The lines after `startLine`, up to and including `endLine`, can be hidden.
struct Fold {
  std::uint32_t startLine = 0;
  std::uint32_t endLine = 0;
  FoldKind kind = FoldKind::Code;
};

/// Returns the folds of routines, blocks, sections, records, comments and conditional branches, by
/// `startLine`. A closing `end` stays visible.
std::vector<Fold> computeFolds(const Snapshot &snapshot);

} // namespace pasj
