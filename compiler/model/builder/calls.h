// Calls whose arguments are already bound to their parameters.
#pragma once

#include "model/builder/node_builder.h"

namespace pasj {

/// `operands` are Self, if any, and then one for each parameter. `flags` are added to the call.
const BoundNode *buildCall(NodeBuilder &builder, const Routine &routine, NodeSpan operands,
                           unsigned flags = 0);
/// Returns the flags that a call of `routine` has apart from those of its operands.
unsigned getCallEffects(const Routine &routine);

} // namespace pasj
