// Real numbers, at the precision in which fpc computes with them. An Extended is an object of the
// run-time support, and Currency and Comp are 64-bit integers.
#pragma once

#include "lowering/lowerer.h"

namespace pasj {

/// Converts the number `from` to the real type `to`.
const Ir *convertToReal(Lowerer &lowerer, const Ir *from, const Type *to);
/// Expands a negation, arithmetic or a comparison with a real operand.
const Ir *expandRealOperator(Lowerer &lowerer, const Ir *node);
/// Selects one of three runtime functions by the precision of the real `type`.
Name selectForFloat(const Type *type, Name single, Name real, Name extended);

} // namespace pasj
