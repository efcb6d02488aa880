// The spans to which an editor expands a selection.
#pragma once

#include "server/features/snapshot.h"

namespace pasj {

/// Returns nested spans that contain `cursor`, outermost first, starting with the whole file.
std::vector<Span> computeSelectionSpans(const Snapshot &snapshot, Offset cursor);

} // namespace pasj
