// Real literals, conversions and operators, at fpc's precision.
#pragma once

#include "sema/expressions/conversions.h"

namespace pasj {

/// A literal is a Single when that holds it exactly, and has 80 bits otherwise.
const BoundNode *createRealLiteral(Context &context, long double value);
Cost computeRealCost(const Type *from, const Type *to);
/// Arithmetic or a comparison on numbers of which one is real, or `/` on any.
const BoundNode *checkRealOperation(Context &context, Tok op, const BoundNode *left,
                                    const BoundNode *right);
const BoundNode *negateReal(Context &context, const BoundNode *value);

} // namespace pasj
