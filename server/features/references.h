// Finds the references to a symbol.
#pragma once

#include "server/features/snapshot.h"

namespace pasj {

/// Returns true if `left` and `right` have the same declaration, which two workspaces may have read
/// or two units included. A method equals its overrides.
bool isSameSymbol(const Symbol &left, const Symbol &right);
/// Returns true if files outside the unit of `symbol` can reference it.
bool isVisibleElsewhere(const Symbol &symbol);

/// In the unit of `snapshot`, with its include files.
std::vector<Occurrence> findOccurrences(const Symbol &symbol, const Snapshot &snapshot);
/// Searches the units of all `snapshots`. Returns each location once, sorted by file and offset.
std::vector<Occurrence> findOccurrences(const Symbol &symbol, std::span<const Snapshot> snapshots);

} // namespace pasj
