// The part of a hover that shows a symbol's names and descriptors on the JVM.
#pragma once

#include "server/features/snapshot.h"

namespace pasj {

/// A line for the symbol, and for each of its fields or accessors. It checks the bodies of the
/// snapshot's unit and of the symbol's.
std::vector<std::string> computeJvmLines(const Snapshot &snapshot, const Symbol &symbol);

} // namespace pasj
