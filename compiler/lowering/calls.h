// Calls, with what the caller does before and after them.
#pragma once

#include "lowering/lowerer.h"

namespace pasj {

/// Expands a Call or a CallValue.
const Ir *expandCall(Lowerer &lowerer, const Ir *node);
/// Returns the code that finalizes the managed `out` arguments of `call`. `operands` are those of
/// `call`; the side effects of these arguments move to the result.
NodeList clearOutArguments(Lowerer &lowerer, const Ir *call, NodeList &operands);
const Ir *expandMaterialize(Lowerer &lowerer, const Ir *node);

} // namespace pasj
