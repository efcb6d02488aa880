// Static, dynamic, open and conformant arrays.
#pragma once

#include "sema/expressions/conversions.h"

namespace pasj {

/// One index, or a range that makes a slice.
const BoundNode *indexArray(Context &context, const BoundNode *array, const BoundNode *index);
const BoundNode *buildArrayLow(Context &context, const BoundNode *array);
const BoundNode *buildArrayHigh(Context &context, const BoundNode *array);
/// `count` elements as an open array; `start` counts from 0.
const BoundNode *checkArraySlice(Context &context, const BoundNode *array, const BoundNode *start,
                                 const BoundNode *count);
const BoundNode *checkWholeArray(Context &context, const BoundNode *array);
const Type *createDynArrayType(Context &context, const Type *element);

Cost computeArrayCost(Context &context, const BoundNode *from, const Type *to);
const BoundNode *convertToArray(Context &context, const BoundNode *from, const Type *to);
/// Adds the bounds that a conformant parameter takes from its argument.
void appendBounds(Context &context, const BoundNode *argument, const Type *conformant,
                  NodeList &arguments);

/// One element of an `array of const`.
const BoundNode *convertToVarRec(Context &context, const BoundNode *value);

} // namespace pasj
