// Read, Write, Str and Val, and files' buffers.
#pragma once

#include "sema/context.h"

namespace pasj {

/// Whether an intrinsic's arguments may have `:width:decimals`.
bool acceptsWidths(const Routine &intrinsic);
const BoundNode *checkFormatted(Context &context, Node argument);
/// `f^`.
const BoundNode *createFileBuffer(Context &context, const BoundNode *file);

} // namespace pasj
