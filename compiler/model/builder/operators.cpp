#include "model/builder/operators.h"

#include "model/builder/conversions.h"

#include <algorithm>
#include <array>

namespace pasj {
namespace {

using enum TypeKind;

bool isShift(Tok op) { return op == Tok::Shl || op == Tok::Shr; }

const Type *getIntegerResultType(Tok op, const BoundNode *left, const BoundNode *right) {
  const Type *leftType = left->type;
  const Type *rightType = right->type;
  if (isShift(op))
    return getIntegerTypeOfSize(std::max<std::int64_t>(leftType->size, 4), leftType->isSigned);
  if (op == Tok::And && (leftType->isQWord() || rightType->isQWord()))
    return &builtin.qword;
  if (isBitwise(op) && leftType->size < 8 && rightType->size < 8) {
    const bool hasLongWord = (leftType->size == 4 && !leftType->isSigned) ||
                             (rightType->size == 4 && !rightType->isSigned);
    if (op == Tok::And ? hasLongWord : leftType->isSigned != rightType->isSigned)
      return op == Tok::And ? &builtin.longWord : &builtin.int64;
    return getIntegerTypeForRange(
        {std::min(leftType->getStorageRange().low, rightType->getStorageRange().low),
         std::max(leftType->getStorageRange().high, rightType->getStorageRange().high)});
  }
  // Beside a QWord, a constant that fits is one too.
  if (rightType->isQWord() && left->is(Op::Ordinal) && left->ordinal() >= 0)
    leftType = rightType;
  else if (leftType->isQWord() && right->is(Op::Ordinal) && right->ordinal() >= 0)
    rightType = leftType;
  const bool anySigned = leftType->isSigned || rightType->isSigned;
  const bool divides = op == Tok::Div || op == Tok::Mod;
  if ((leftType->size == 8 && leftType->isSigned) ||
      (rightType->size == 8 && rightType->isSigned) || (divides && anySigned))
    return &builtin.int64;
  const bool staysUnsigned = !anySigned && (op == Tok::Plus || op == Tok::Star);
  return leftType->isQWord() || rightType->isQWord() || staysUnsigned ? &builtin.qword
                                                                      : &builtin.int64;
}

const BoundNode *foldInteger(NodeBuilder &builder, Tok op, const BoundNode *left,
                             const BoundNode *right) {
  const WideInt leftValue = left->ordinal();
  const WideInt rightValue = right->ordinal();
  if (isComparison(op))
    return builder.createBoolean(compare(op, leftValue, rightValue));
  const Type *type = getIntegerResultType(op, left, right);
  if (isShift(op) && !isUntypedConstant(left) && type->size == 4)
    return builder.createOrdinal(
        *foldIntegers(op, static_cast<std::uint32_t>(leftValue), rightValue & 31), type);
  WideInt result = *foldIntegers(op, leftValue, rightValue);
  if (op == Tok::Mod && builder.hasFeature(Feature::IsoMod) && result < 0)
    result += rightValue;
  const bool isTyped = !isUntypedConstant(left) || (!isUntypedConstant(right) && !isShift(op));
  if ((isBitwise(op) || isShift(op)) && (isTyped || type->isQWord()))
    return builder.createOrdinal(result, type);
  if (result < builtin.int64.range.low || result > builtin.qword.range.high)
    return builder.handleOverflow(builder.createOrdinal(result, type));
  const bool keepsWidth =
      isTyped && (left->type->size == 8 || right->type->size == 8) && type->range.contains(result);
  return keepsWidth ? builder.createOrdinal(result, type) : builder.createInteger(result);
}

} // namespace

Op getOperation(Tok op) {
  static constexpr auto table =
      std::to_array<std::pair<Tok, Op>>({{Tok::Plus, Op::Add},
                                         {Tok::Minus, Op::Subtract},
                                         {Tok::Star, Op::Multiply},
                                         {Tok::Equal, Op::Equal},
                                         {Tok::Less, Op::Less},
                                         {Tok::Greater, Op::Greater},
                                         {Tok::LessEqual, Op::LessEqual},
                                         {Tok::GreaterEqual, Op::GreaterEqual},
                                         {Tok::NotEqual, Op::NotEqual},
                                         {Tok::Slash, Op::Divide},
                                         {Tok::Div, Op::Divide},
                                         {Tok::Mod, Op::Remainder},
                                         {Tok::And, Op::And},
                                         {Tok::Or, Op::Or},
                                         {Tok::Xor, Op::Xor},
                                         {Tok::Shl, Op::ShiftLeft},
                                         {Tok::Shr, Op::ShiftRight}});
  return std::ranges::find(table, op, &std::pair<Tok, Op>::first)->second;
}

bool isUntypedConstant(const BoundNode *value) {
  return value->is(Op::Ordinal) && value->has(BoundNode::IsImplicit);
}

const BoundNode *buildLogicalOperation(NodeBuilder &builder, Tok op, const BoundNode *left,
                                       const BoundNode *right) {
  if (left->isError() || right->isError())
    return builder.createError();
  if (left->is(Op::Ordinal))
    return (left->bits != 0) == (op == Tok::And) ? right : left;
  return builder.createNode(op == Tok::And ? Op::AndThen : Op::OrElse, &builtin.boolean,
                            {left, right});
}

const BoundNode *buildNot(NodeBuilder &builder, const BoundNode *operand) {
  if (operand->isError())
    return operand;
  return operand->is(Op::Ordinal) ? builder.createBoolean(operand->bits == 0)
                                  : builder.createNode(Op::Not, &builtin.boolean, {operand});
}

const BoundNode *buildIsAssigned(NodeBuilder &builder, const BoundNode *address) {
  return builder.createNode(Op::NotEqual, &builtin.boolean,
                            {address, builder.createNode(Op::Nil, address->type)});
}

const Type *getOrdinalNumberType(const Type *ordinal) {
  return getIntegerTypeOfSize(ordinal->size,
                              ordinal->isSigned || (ordinal->is(Enum) && ordinal->size == 4));
}

const BoundNode *buildOrdinalNumber(NodeBuilder &builder, const BoundNode *value) {
  const Type *type = value->type;
  if (type->is(Integer) || type->isError())
    return value;
  return value->is(Op::Ordinal)
             ? builder.createInteger(value->ordinal())
             : builder.createNode(Op::Convert, getOrdinalNumberType(type), {value});
}

const BoundNode *buildIntegerOperation(NodeBuilder &builder, Tok op, const BoundNode *left,
                                       const BoundNode *right, bool mayOverflow) {
  if (left->isError() || right->isError())
    return builder.createError();
  if (left->is(Op::Ordinal) && right->is(Op::Ordinal))
    return foldInteger(builder, op, left, right);
  const Type *type = getIntegerResultType(op, left, right);
  if (isComparison(op) && !left->has(BoundNode::HasEffect) && right->is(Op::Ordinal) &&
      !type->range.contains(right->ordinal()))
    return builder.createBoolean(compare<WideInt>(op, 0, right->ordinal()));
  const bool isWide = left->type->size == 8 || right->type->size == 8;
  left = buildConversion(builder, left, type);
  right = buildConversion(builder, right, isShift(op) ? &builtin.longInt : type);
  if (op == Tok::Mod && builder.hasFeature(Feature::IsoMod) && computeValueRange(left).low < 0)
    return builder.complete(builder.createNode(Op::IsoModulo, &builtin.int64, {left, right}));
  BoundNode *operation = builder.createNode(
      getOperation(op), isComparison(op) ? &builtin.boolean : type, {left, right});
  if (!mayOverflow || !isWide || (op != Tok::Plus && op != Tok::Minus && op != Tok::Star) ||
      !builder.isSwitchOn(Switch::OverflowChecks))
    return operation;
  operation->flags |= BoundNode::IsChecked;
  return builder.complete(operation);
}

const BoundNode *buildRangeCheck(NodeBuilder &builder, const BoundNode *value, Interval range) {
  if (!builder.isSwitchOn(Switch::RangeChecks) || value->isError() || value->is(Op::Ordinal) ||
      range.contains(computeValueRange(value)))
    return value;
  return builder.complete(builder.createNode(
      Op::RangeCheck, value->type,
      {value, builder.createInteger(range.low), builder.createInteger(range.high)}));
}

const BoundNode *buildPointerOffset(NodeBuilder &builder, const BoundNode *pointer,
                                    const BoundNode *count) {
  const Type *target = pointer->type->element;
  const BoundNode *bytes =
      buildIntegerOperation(builder, Tok::Star, count,
                            builder.createInteger(target->is(Untyped) ? 1 : target->size), false);
  if (bytes->isError())
    return bytes;
  return buildConversion(
      builder,
      builder.complete(builder.createNode(Op::PointerOffset, &builtin.pointer, {pointer, bytes})),
      pointer->type);
}

} // namespace pasj
