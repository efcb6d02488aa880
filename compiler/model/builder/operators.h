// Operators on ordinals, Booleans and addresses, typed as fpc types them on a 64-bit target.
#pragma once

#include "model/builder/node_builder.h"
#include "syntax/operators.h"

namespace pasj {

Op getOperation(Tok op);
/// Returns true for a constant whose type follows from its value alone.
bool isUntypedConstant(const BoundNode *value);

/// `left` and `right` are integers. With `mayOverflow` false, `{$Q+}` adds no check. A divisor
/// must not be the constant 0.
const BoundNode *buildIntegerOperation(NodeBuilder &builder, Tok op, const BoundNode *left,
                                       const BoundNode *right, bool mayOverflow = true);
/// `and` or `or` on two Booleans, with short-circuit evaluation.
const BoundNode *buildLogicalOperation(NodeBuilder &builder, Tok op, const BoundNode *left,
                                       const BoundNode *right);
const BoundNode *buildNot(NodeBuilder &builder, const BoundNode *operand);
/// Under `{$R+}`, checks at run time that `value` is in `range`. A constant is returned unchanged.
const BoundNode *buildRangeCheck(NodeBuilder &builder, const BoundNode *value, Interval range);
/// The integer type of `Ord` for the ordinal `type`.
const Type *getOrdinalNumberType(const Type *type);
/// `Ord(value)`.
const BoundNode *buildOrdinalNumber(NodeBuilder &builder, const BoundNode *value);

/// `address <> nil`.
const BoundNode *buildIsAssigned(NodeBuilder &builder, const BoundNode *address);
/// `pointer + count`, in elements.
const BoundNode *buildPointerOffset(NodeBuilder &builder, const BoundNode *pointer,
                                    const BoundNode *count);

} // namespace pasj
