// Inlay hints: labels that an editor shows inside the source text.
#pragma once

#include "server/features/snapshot.h"

namespace pasj {

struct InlineHint {
  Offset offset;
  std::string label;
};

/// Returns the parameter's name for each argument in `range`, unless the argument has that name.
std::vector<InlineHint> computeParameterHints(const Snapshot &snapshot, Span range);
/// The JVM descriptor after the name of each routine, field and global variable.
std::vector<InlineHint> computeDescriptorHints(const Snapshot &snapshot, Span range);

} // namespace pasj
