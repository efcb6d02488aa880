// The text that conditional directives exclude. A file may be included several times, by one unit
// or by several; its text is inactive only where every inclusion excludes it.
#pragma once

#include "server/features/snapshot.h"

namespace pasj {

/// The parts of `file` that none of the units of `snapshots` compiles, in ascending order.
std::vector<Span> findInactiveRanges(const SourceFile &file, std::span<const Snapshot> snapshots);

} // namespace pasj
