// Sets. Those with elements below 32 are the bits of an integer; the others use runtime functions.
#pragma once

#include "lowering/lowerer.h"

namespace pasj {

/// Converts the set `from` from one representation to the other.
const Ir *convertToSet(Lowerer &lowerer, const Ir *from, const Type *to);
const Ir *expandSetLiteral(Lowerer &lowerer, const Ir *node);
/// Expands Add, Subtract, Multiply, Xor, Equal or LessEqual on sets.
const Ir *expandSetOperator(Lowerer &lowerer, const Ir *node);
const Ir *expandMembership(Lowerer &lowerer, const Ir *node);
/// Expands Include or Exclude.
const Ir *expandSetUpdate(Lowerer &lowerer, const Ir *node);

} // namespace pasj
