// Rename, validated by a trial compilation in which every name must keep its binding.
#pragma once

#include "server/features/snapshot.h"

namespace pasj {

/// Returns the name at `cursor`, if any. Throws `Failure` if it cannot be renamed.
std::optional<Occurrence> findRenameTarget(const Snapshot &snapshot, Offset cursor);

/// Returns the spans to replace with `newName` in the units of `snapshots`. It compiles a renamed
/// copy, and throws `Failure` if that has a new error or a changed binding, or if the old name also
/// occurs in unchecked code.
std::vector<Span> computeRenameSpans(const Symbol &symbol, std::string_view newName,
                                     std::span<const Snapshot> snapshots, FileSystem &files);

} // namespace pasj
