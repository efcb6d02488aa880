// Characters and the three kinds of string.
#pragma once

#include "sema/expressions/conversions.h"

namespace pasj {

const BoundNode *checkTextLiteral(Context &context, Node literal);
/// A string, a character, an array of characters or a PChar.
bool isTextual(const Type *type);
Cost computeStringCost(const Context &context, const BoundNode *from, const Type *to);
/// Converts the textual `value` to its default string type.
const BoundNode *coerceToString(Context &context, const BoundNode *value);

/// `+` or a comparison.
const BoundNode *checkStringOperation(Context &context, Tok op, const BoundNode *left,
                                      const BoundNode *right);
const BoundNode *indexString(Context &context, const BoundNode *string, const BoundNode *index);

Cost getCharPointerCost(const Context &context, const BoundNode *from, const Type *to);

/// Returns false, with a diagnostic, if the textual value `from` cannot convert to the textual type
/// `to`: it is a bit-packed array, or only the table of its `{$codepage}` could make it wide.
bool checkTextConversion(Context &context, const BoundNode *from, const Type *to);

} // namespace pasj
