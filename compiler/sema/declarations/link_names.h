// `external name 'X'` binds to the routine of the same unit that is public under that name.
#pragma once

#include "sema/context.h"

namespace pasj {

/// Whether the binding of `external` is left to `resolveLinkNames`: it names no native library.
bool isLinkedByName(const Context &context, Node external);
/// Creates for each such routine of the unit a body that calls its target, or reports it.
void resolveLinkNames(Context &context);

} // namespace pasj
