// Conversions between Pascal types, and the folding of converted constants.
#pragma once

#include "model/builder/node_builder.h"

namespace pasj {

/// Converts `from` to `to` without a range check. The conversion must be valid, and `from` must be
/// no List and have no Java type.
const BoundNode *buildConversion(NodeBuilder &builder, const BoundNode *from, const Type *to);
/// A cast between any two ordinal types, which keeps the low bits.
const BoundNode *buildOrdinalCast(NodeBuilder &builder, const BoundNode *from, const Type *to);
/// Returns true for TObject, whose values may stand in for other addresses.
bool isRootClass(const Type *type);

inline constexpr int currencyScale = 10'000;
/// Returns true for Currency and Comp, which are stored as integers.
bool isFixedPoint(const Type *type);
/// The value of an Ordinal or Real `constant`.
long double getNumericValue(const BoundNode *constant);
/// The constant `value`, rounded to the real type `to`.
const BoundNode *buildRealConstant(NodeBuilder &builder, long double value, const Type *to);
/// The number `value` as a Single, a Double or in 80 bits: the type in which functions take it.
const BoundNode *buildFloat(NodeBuilder &builder, const BoundNode *value);

/// Returns true if access to the bytes of `type` may change how the program stores it.
bool mayHideBytes(const Type *type);

} // namespace pasj
