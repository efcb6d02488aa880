#include "lowering/reals.h"

#include <algorithm>
#include <cmath>

namespace pasj {
namespace {

const Ir *scaleToCurrency(Lowerer &lowerer, const Ir *value);

/// The 80-bit operand of `value`, a result of `buildUnrounded`.
const Ir *getUnroundedValue(const Ir *value) { return value->getOperand(0)->getOperand(0); }

const Ir *convertToExtended(Lowerer &lowerer, const Ir *from) {
  const Type *type = from->type;
  if (type->is(RealKind::Extended))
    return from;
  if (type->is(RealKind::Currency))
    return lowerer.createNode(
        Op::Divide, &builtin.extended,
        {scaleToCurrency(lowerer, from), lowerer.createReal(currencyScale, &builtin.extended)});
  if (type->is(RealKind::Comp))
    return from->has(Ir::IsUnrounded)
               ? getUnroundedValue(from)
               : convertToExtended(lowerer, lowerer.createImplicitConversion(from, &builtin.int64));
  if (type->is(TypeKind::Integer) && type->size == 8 &&
      !builtin.longInt.range.contains(computeValueRange(from)))
    return lowerer.callRuntime(type->isSigned ? "__Int64ToExtended"_name : "__QWordToExtended"_name,
                               {from});
  return lowerer.callRuntime("__DoubleToExtended"_name, {from});
}

/// The Double that equals the 80-bit value `extended`, if that is evident; else null.
const Ir *findExactDouble(Lowerer &lowerer, const Ir *extended) {
  if (extended->is(Op::Real))
    return static_cast<double>(*extended->real) == *extended->real
               ? lowerer.createReal(*extended->real, &builtin.real)
               : nullptr;
  return extended->is(Op::Call) && extended->symbol->name == "__DoubleToExtended"_name
             ? extended->getOperand(0)
             : nullptr;
}

const Ir *convertExtendedToDouble(Lowerer &lowerer, const Ir *extended, const Type *to) {
  if (const Ir *exact = findExactDouble(lowerer, extended))
    return lowerer.createImplicitConversion(exact, to);
  return lowerer.retype(lowerer.callRuntime("__ExtendedToDouble"_name, {extended}), to);
}

/// `value` in ten-thousandths and 80 bits, as fpc computes with Currency. Only a constant is
/// rounded.
const Ir *scaleToCurrency(Lowerer &lowerer, const Ir *value) {
  if (value->isConstant())
    return lowerer.createReal(std::rint(getNumericValue(value) * currencyScale), &builtin.extended);
  if (value->type->is(RealKind::Currency))
    return value->has(Ir::IsUnrounded)
               ? getUnroundedValue(value)
               : convertToExtended(lowerer,
                                   lowerer.createImplicitConversion(value, &builtin.int64));
  value = buildFloat(lowerer, value);
  return convertToExtended(
      lowerer, lowerer.createNode(Op::Multiply, value->type,
                                  {value, lowerer.createReal(currencyScale, value->type)}));
}

const Ir *roundToFixedPoint(Lowerer &lowerer, const Ir *extended, const Type *to) {
  return lowerer.createImplicitConversion(lowerer.callRuntime("__RoundExtended"_name, {extended}),
                                          to);
}

/// A Currency or Comp of `type` that keeps the 80 bits of `scaledValue` until it is stored.
const Ir *buildUnrounded(Lowerer &lowerer, const Ir *scaledValue, const Type *type) {
  Ir *result = lowerer.retype(roundToFixedPoint(lowerer, scaledValue, type), type);
  result->flags |= Ir::IsUnrounded;
  return result;
}

const Ir *convertToFixedPoint(Lowerer &lowerer, const Ir *from, const Type *to) {
  if (!from->type->is(TypeKind::Integer))
    return to->is(RealKind::Currency)
               ? roundToFixedPoint(lowerer, scaleToCurrency(lowerer, from), to)
               : buildUnrounded(lowerer, convertToExtended(lowerer, from), to);
  const Ir *scale =
      lowerer.createOrdinal(to->is(RealKind::Currency) ? currencyScale : 1, &builtin.int64);
  return lowerer.createImplicitConversion(
      lowerer.createNode(Op::Multiply, &builtin.int64,
                         {buildConversion(lowerer, from, &builtin.int64), scale}),
      to);
}

/// Compares 80-bit values as Doubles where that gives the same result.
const Ir *narrowComparison(Lowerer &lowerer, const Ir *node) {
  const Ir *left = findExactDouble(lowerer, node->getOperand(0));
  const Ir *right = findExactDouble(lowerer, node->getOperand(1));
  if (left != nullptr && right != nullptr)
    return lowerer.createNode(node->op, &builtin.boolean, {left, right});
  // A Double is below a constant that no Double equals exactly if it is below the next Double up.
  const bool isConstantLeft = node->getOperand(0)->is(Op::Real);
  const Ir *constant = node->getOperand(isConstantLeft ? 0 : 1);
  const Ir *other = isConstantLeft ? right : left;
  if (!constant->is(Op::Real) || other == nullptr || node->is(Op::Equal) || node->is(Op::NotEqual))
    return node;
  const bool roundsUp = (node->is(Op::Less) || node->is(Op::GreaterEqual)) != isConstantLeft;
  auto bound = static_cast<double>(*constant->real);
  if (roundsUp ? bound < *constant->real : bound > *constant->real)
    bound = std::nextafter(bound, roundsUp ? HUGE_VAL : -HUGE_VAL);
  constant = lowerer.createReal(bound, &builtin.real);
  return lowerer.createNode(node->op, &builtin.boolean,
                            {isConstantLeft ? constant : other, isConstantLeft ? other : constant});
}

/// Whether `value`, as an operand beside Currency, is a whole number of ten-thousandths.
bool isExactAsCurrency(const Ir *value) {
  return value->isConstant() || value->type->is(TypeKind::Integer) ||
         (value->type->is(RealKind::Currency) && !value->has(Ir::IsUnrounded));
}

const Ir *expandCurrencyOperator(Lowerer &lowerer, const Ir *node) {
  const bool changesScale = node->is(Op::Multiply) || node->is(Op::Divide);
  const bool isExact = !changesScale && std::ranges::all_of(node->operands(), isExactAsCurrency);
  const auto scale = [&](const Ir *value) {
    return isExact ? lowerer.createImplicitConversion(
                         buildConversion(lowerer, value, &builtin.currency), &builtin.int64)
                   : scaleToCurrency(lowerer, value);
  };
  const Type *type = node->isComparison() ? &builtin.boolean
                     : isExact            ? &builtin.int64
                                          : &builtin.extended;
  const Ir *result =
      lowerer.createNode(node->op, type, {scale(node->getOperand(0)), scale(node->getOperand(1))});
  if (node->isComparison())
    return result;
  if (isExact)
    return lowerer.createImplicitConversion(result, &builtin.currency);
  if (changesScale)
    result = lowerer.createNode(node->is(Op::Multiply) ? Op::Divide : Op::Multiply, type,
                                {result, lowerer.createReal(currencyScale, type)});
  return buildUnrounded(lowerer, result, &builtin.currency);
}

const Ir *expandRealNegation(Lowerer &lowerer, const Ir *node) {
  const Ir *value = node->getOperand(0);
  if (value->has(Ir::IsUnrounded))
    return buildUnrounded(
        lowerer, lowerer.createNode(Op::Negate, &builtin.extended, {getUnroundedValue(value)}),
        value->type);
  if (isFixedPoint(value->type))
    return lowerer.createImplicitConversion(
        lowerer.createNode(Op::Negate, &builtin.int64,
                           {lowerer.createImplicitConversion(value, &builtin.int64)}),
        value->type);
  return node;
}

} // namespace

const Ir *convertToReal(Lowerer &lowerer, const Ir *from, const Type *to) {
  const Type *type = from->type;
  if (isFixedPoint(to))
    return convertToFixedPoint(lowerer, from, to);
  if (to->is(RealKind::Extended))
    return convertToExtended(lowerer, from);
  if (type->is(RealKind::Extended) || isFixedPoint(type) ||
      (type->isQWord() && !builtin.int64.range.contains(computeValueRange(from))))
    return to->is(RealKind::Single)
               ? lowerer.callRuntime("__ExtendedToSingle"_name, {convertToExtended(lowerer, from)})
               : convertExtendedToDouble(lowerer, convertToExtended(lowerer, from), to);
  return to->is(RealKind::Single) && type->is(TypeKind::Real)
             ? lowerer.callRuntime("__DoubleToSingle"_name, {from})
             : lowerer.createImplicitConversion(from, to);
}

const Ir *expandRealOperator(Lowerer &lowerer, const Ir *node) {
  if (node->is(Op::Negate))
    return expandRealNegation(lowerer, node);
  if (node->getOperand(0)->type->is(RealKind::Currency) ||
      node->getOperand(1)->type->is(RealKind::Currency))
    return expandCurrencyOperator(lowerer, node);
  return node->isComparison() && node->getOperand(0)->type->is(RealKind::Extended)
             ? narrowComparison(lowerer, node)
             : node;
}

Name selectForFloat(const Type *type, Name single, Name real, Name extended) {
  return type->is(RealKind::Single) ? single : type->is(RealKind::Extended) ? extended : real;
}

} // namespace pasj
