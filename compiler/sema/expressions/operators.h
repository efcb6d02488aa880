// Unary and binary operators, typed as fpc types them on a 64-bit target.
#pragma once

#include "sema/context.h"

namespace pasj {

/// Operands may be any result of `checkExpression`.
const BoundNode *checkBinaryOperation(Context &context, Tok op, const BoundNode *left,
                                      const BoundNode *right);
const BoundNode *checkUnaryOperation(Context &context, Tok op, const BoundNode *operand);

/// On two integers. `mayOverflow` false leaves out the check of `{$Q+}`.
const BoundNode *checkIntegerOperation(Context &context, Tok op, const BoundNode *left,
                                       const BoundNode *right, bool mayOverflow = true);
/// Returns true if the language defines the binary `op` for these types.
bool hasBuiltinMeaning(Context &context, Tok op, const Type *left, const Type *right);

} // namespace pasj
