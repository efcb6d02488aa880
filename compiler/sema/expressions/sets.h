// Sets.
#pragma once

#include "sema/expressions/conversions.h"

namespace pasj {

const Type *createSetType(Context &context, const Type *element, Interval range);
Cost computeSetCost(const BoundNode *from, const Type *to);
/// From a set or a list.
const BoundNode *coerceToSet(Context &context, const BoundNode *from, const Type *to);
/// Converts the list `value` to a set of its elements' type. Returns any other value unchanged.
const BoundNode *resolveListAsSet(Context &context, const BoundNode *value);
/// Null when `op` does not apply to sets.
const BoundNode *checkSetOperation(Context &context, Tok op, const BoundNode *left,
                                   const BoundNode *right);
const BoundNode *checkMembership(Context &context, const BoundNode *element, const BoundNode *set);

} // namespace pasj
