// Implicit conversions and casts: their validity, their cost and their bound nodes.
#pragma once

#include "sema/context.h"

namespace pasj {

/// The quality of a conversion, best first. Overload resolution compares it.
enum class Rank : std::uint8_t { Exact, Equal, Near, Second, Third, Fourth, Fifth, Operator, None };

struct Cost {
  Rank rank = Rank::None;
  WideInt distance = 0; // breaks a tie between numeric types
};

Cost computeConversionCost(Context &context, const BoundNode *from, const Type *to);
/// Converts `from` as an assignment does: with a range check, or with an error if it is not
/// assignable to `to`.
const BoundNode *convert(Context &context, const BoundNode *from, const Type *to);
/// Converts `from` without a range check. The conversion must be valid.
const BoundNode *coerce(Context &context, const BoundNode *from, const Type *to);
/// Reports a constant outside `range`, and checks any other value at run time under `{$R+}`.
const BoundNode *checkRange(Context &context, const BoundNode *value, Interval range,
                            const Type *displayType);
/// `Type(value)`.
const BoundNode *cast(Context &context, const BoundNode *from, const Type *to);
/// The bytes of `lvalue`, read as the type `to`.
const BoundNode *reinterpret(Context &context, const BoundNode *lvalue, const Type *to);
/// Returns false, with a diagnostic, if the bytes of `lvalue` are not laid out as in fpc.
bool hasNativeBytes(Context &context, const BoundNode *lvalue);
/// The type of a value in a message.
std::string describeType(const BoundNode *value);

} // namespace pasj
