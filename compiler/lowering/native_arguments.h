// The order in which fpc evaluates the arguments of a call on x86-64.
#pragma once

#include "lowering/native_cost.h"

#include <vector>

namespace pasj {

/// Returns the indices of the operands of `call` in the order of their evaluation. `call` may also
/// be an operator or an intrinsic that is a call in native code.
std::vector<std::size_t> orderArguments(const BoundNode *call, NativeCosts &costs);

/// Returns true if the caller copies the record for `parameter`, which may be null, to the stack.
bool isCopiedToStack(const Variable *parameter);

} // namespace pasj
