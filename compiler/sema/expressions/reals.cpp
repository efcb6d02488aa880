#include "sema/expressions/reals.h"

#include <algorithm>

namespace pasj {
namespace {

using enum RealKind;

const Type *getCommonRealType(const Type *left, const Type *right) {
  if (!left->is(TypeKind::Real) && !right->is(TypeKind::Real))
    return &builtin.real;
  const auto kindOf = [](const Type *type) {
    return type->is(TypeKind::Real) ? type->real : Single;
  };
  switch (std::max(kindOf(left), kindOf(right))) {
  case Single:
    return &builtin.single;
  case Double:
    return &builtin.real;
  case Currency:
    return &builtin.currency;
  default:
    return &builtin.extended;
  }
}

/// Such a result is computed as an Extended, and rounded only when it is stored.
bool hasCompResult(const Type *left, const Type *right) {
  return left->is(Comp) ? right->is(Comp) || right->is(TypeKind::Integer)
                        : right->is(Comp) && left->is(TypeKind::Integer);
}

const BoundNode *foldReals(Context &context, Tok op, long double left, long double right,
                           const Type *type) {
  if (isComparison(op))
    return context.createBoolean(compare(op, left, right));
  if (op == Tok::Slash && right == 0 &&
      (context.isSwitchOn(Switch::RangeChecks) || context.isSwitchOn(Switch::OverflowChecks)))
    return context.report(Diag::DivisionByZero, context.location);
  const long double result = op == Tok::Plus    ? left + right
                             : op == Tok::Minus ? left - right
                             : op == Tok::Star  ? left * right
                                                : left / right;
  return buildRealConstant(context, result, type);
}

} // namespace

const BoundNode *createRealLiteral(Context &context, long double value) {
  const bool atLeastDouble = context.isSwitchOn(Switch::DoubleConstants);
  if (static_cast<float>(value) == value && !atLeastDouble)
    return context.createReal(value, &builtin.single);
  return context.createReal(value, atLeastDouble && static_cast<double>(value) == value
                                       ? &builtin.real
                                       : &builtin.extended);
}

Cost computeRealCost(const Type *from, const Type *to) {
  if (from->is(TypeKind::Integer))
    return {to->is(Single) ? Rank::Third : Rank::Fourth, to->real > Double ? 1 : 0};
  if (!from->is(TypeKind::Real))
    return {};
  const auto width = [](const Type *type) {
    return static_cast<int>(std::min(type->real, Extended));
  };
  const int growth = width(to) - width(from);
  if (isFixedPoint(from))
    return {Rank::Equal, to->is(Single) ? 32 : to->is(Double) && from->is(Currency) ? 16 : 1};
  if (isFixedPoint(to))
    return {Rank::Second};
  return {Rank::Equal, growth >= 0 ? growth : -16 * growth};
}

const BoundNode *checkRealOperation(Context &context, Tok op, const BoundNode *left,
                                    const BoundNode *right) {
  const Type *type = getCommonRealType(left->type, right->type);
  const Type *resultType = hasCompResult(left->type, right->type) ? &builtin.comp : type;
  if (left->isConstant() && right->isConstant())
    return foldReals(context, op, getNumericValue(left), getNumericValue(right), resultType);
  // An operand beside Currency is scaled, not converted.
  if (!type->is(Currency)) {
    left = coerce(context, left, type);
    right = coerce(context, right, type);
  }
  if (isComparison(op))
    return context.createNode(getOperation(op), &builtin.boolean, {left, right});
  return coerce(context, context.createNode(getOperation(op), type, {left, right}), resultType);
}

const BoundNode *negateReal(Context &context, const BoundNode *value) {
  return value->is(Op::Real) ? context.createReal(-*value->real, value->type)
                             : context.createNode(Op::Negate, value->type, {value});
}

} // namespace pasj
