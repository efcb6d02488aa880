// Finds the words that could refer to a symbol, in text that the checker has not resolved.
#pragma once

#include "server/features/snapshot.h"

namespace pasj {

struct UncheckedName {
  Span span;
  std::string_view reason; // follows "it occurs"
};

/// One such word in the unit of `snapshot`, with its include files, if there is any. A branch of an
/// include file counts only if none of `allSnapshots` compiles it.
std::optional<UncheckedName> findUncheckedName(const Symbol &symbol, const Snapshot &snapshot,
                                               std::span<const Snapshot> allSnapshots);

} // namespace pasj
