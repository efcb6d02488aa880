// The IR: the low-level tree that the back end analyzes, transforms and emits. Loops are labels and
// jumps; strings, sets and I/O are calls of runtime functions. It shares its node with the bound
// tree, and `verifyRoutine` checks that no operation of that tree remains.
#pragma once

#include "model/bound_node.h"

namespace pasj {

using Ir = BoundNode;

} // namespace pasj
