#include "sema/expressions/operators.h"

#include "sema/expressions/arrays.h"
#include "sema/expressions/calls.h"
#include "sema/expressions/expressions.h"
#include "sema/expressions/reals.h"
#include "sema/expressions/sets.h"
#include "sema/expressions/strings.h"
#include "sema/java/conversions.h"
#include "sema/lookup/members.h"
#include "syntax/operators.h"
#include "syntax/parentheses.h"

namespace pasj {
namespace {

using enum TypeKind;

bool isEquality(Tok op) { return op == Tok::Equal || op == Tok::NotEqual; }
bool isArithmetic(Tok op) { return op == Tok::Plus || op == Tok::Minus || op == Tok::Star; }

const BoundNode *checkBooleanOperation(Context &context, Tok op, const BoundNode *left,
                                       const BoundNode *right) {
  const Type *expectedType = left->type->isCBoolean && isEquivalent(left->type, right->type)
                                 ? left->type
                                 : &builtin.boolean;
  left = coerce(context, left, &builtin.boolean);
  right = coerce(context, right, &builtin.boolean);
  if (left->is(Op::Ordinal) && right->is(Op::Ordinal))
    return isComparison(op) ? context.createBoolean(compare(op, left->bits, right->bits))
                            : context.createOrdinal(*foldIntegers(op, left->bits, right->bits),
                                                    &builtin.boolean);
  if (isComparison(op))
    return context.createNode(getOperation(op), &builtin.boolean, {left, right});
  const bool evaluatesBoth =
      op == Tok::Xor ||
      context.location.fragment().tokens[context.location.endToken() - 1].switches.has(
          Switch::FullBooleans);
  return coerce(context,
                evaluatesBoth
                    ? context.createNode(getOperation(op), &builtin.boolean, {left, right})
                    : buildLogicalOperation(context, op, left, right),
                expectedType);
}

const BoundNode *compareAddresses(Context &context, Tok op, const BoundNode *left,
                                  const BoundNode *right) {
  if (left->is(Op::Nil) && !right->is(Op::Nil) && isEquality(op))
    std::swap(left, right);
  if (right->is(Op::Nil) && isEquality(op)) {
    if (left->is(Op::Nil))
      return context.createBoolean(op == Tok::Equal);
    return left->type->is(DynArray)
               ? checkIntegerOperation(context, op, buildArrayLength(context, left),
                                       context.createInteger(0))
               : context.createNode(getOperation(op), &builtin.boolean,
                                    {left, context.retype(right, left->type)});
  }
  if (computeConversionCost(context, left, right->type).rank == Rank::None &&
      computeConversionCost(context, right, left->type).rank == Rank::None)
    return nullptr;
  if (!isEquality(op))
    return left->type->is(Pointer)
               ? checkIntegerOperation(
                     context, op,
                     context.createNode(Op::PointerDifference, &builtin.int64, {left, right}),
                     context.createInteger(0))
               : nullptr;
  return context.createNode(getOperation(op), &builtin.boolean, {left, right});
}

const BoundNode *checkPointerOperation(Context &context, Tok op, const BoundNode *left,
                                       const BoundNode *right) {
  if (op == Tok::Plus && left->type->is(Integer))
    std::swap(left, right);
  if (const Type *chars = left->type->element;
      left->type->isCharArray() && left->type->range.low == 0)
    left = coerce(context, left, chars->size == 1 ? &builtin.pchar : &builtin.pwideChar);
  const Type *type = left->type;
  if (!type->is(Pointer) || (!type->allowsArithmetic && !context.isSwitchOn(Switch::PointerMath)))
    return nullptr;
  if (right->type->is(Integer))
    return buildPointerOffset(
        context, left, op == Tok::Plus ? right : checkUnaryOperation(context, Tok::Minus, right));
  if (op != Tok::Minus || computeConversionCost(context, right, type).rank == Rank::None)
    return nullptr;
  const bool countsBytes =
      type->element->is(Untyped) || (right->type->is(Pointer) && right->type->element->is(Untyped));
  return checkIntegerOperation(context, Tok::Div,
                               context.createNode(Op::PointerDifference, &builtin.int64,
                                                  {left, coerce(context, right, type)}),
                               context.createInteger(countsBytes ? 1 : type->element->size));
}

const BoundNode *concatenateArrays(Context &context, const BoundNode *left,
                                   const BoundNode *right) {
  const Type *type = left->type->is(DynArray) ? left->type : right->type;
  return context.createNode(Op::Concatenate, type,
                            {convert(context, left, type), convert(context, right, type)});
}

/// Null if the language defines no `op` for these types.
const BoundNode *checkBuiltinOperation(Context &context, Tok op, const BoundNode *left,
                                       const BoundNode *right) {
  const Type *leftType = left->type;
  const Type *rightType = right->type;
  const bool compares = isComparison(op);
  if (op == Tok::In)
    return checkMembership(context, left, right);
  if (leftType->is(Integer) && rightType->is(Integer) && op != Tok::Slash)
    return op == Tok::Power || op == Tok::SymmetricDifference
               ? nullptr
               : checkIntegerOperation(context, op, left, right);
  if (leftType->isNumber() && rightType->isNumber())
    return compares || isArithmetic(op) || op == Tok::Slash
               ? checkRealOperation(context, op, left, right)
               : nullptr;
  if (leftType->is(Boolean) && rightType->is(Boolean))
    return compares || isBitwise(op) ? checkBooleanOperation(context, op, left, right) : nullptr;
  if (compares && leftType->isOrdinal() && isSameOrdinalFamily(leftType, rightType))
    return checkIntegerOperation(context, op, coerce(context, left, &builtin.int64),
                                 coerce(context, right, &builtin.int64));
  if (isTextual(leftType) && isTextual(rightType) &&
      !(leftType->is(Pointer) && rightType->is(Pointer)) && (compares || op == Tok::Plus))
    return checkStringOperation(context, op, left, right);
  if (op == Tok::Plus && (leftType->is(DynArray) || rightType->is(DynArray)) &&
      context.hasFeature(Feature::ArrayOperators))
    return concatenateArrays(context, left, right);
  if ((leftType->is(Set) || leftType->is(List)) && (rightType->is(Set) || rightType->is(List)))
    return checkSetOperation(context, op, left, right);
  if (compares && (leftType->isAddress() || leftType->is(DynArray)) &&
      (rightType->isAddress() || rightType->is(DynArray)))
    return compareAddresses(context, op, left, right);
  return op == Tok::Plus || op == Tok::Minus ? checkPointerOperation(context, op, left, right)
                                             : nullptr;
}

const BoundNode *reportOperands(Context &context, Tok op, const BoundNode *left,
                                const BoundNode *right) {
  if (!context.location.is(Syn::Binary) && !context.location.is(Syn::Assignment))
    return context.report(Diag::TypeMismatch, right->syntax(),
                          {formatType(left->type), describeType(right)});
  if (auto diagnostic = diagnoseMissingParentheses(context.location))
    return context.report(std::move(*diagnostic));
  const TokenIndex token =
      (context.location.is(Syn::Binary) ? BinarySyntax(context.location).getLeft()
                                        : AssignmentSyntax(context.location).getTarget())
          .endToken();
  if (const BoundNode *number = left->type->isNumber() ? left : right;
      op == Tok::Plus && number->type->isNumber() &&
      isTextual((number == left ? right : left)->type))
    return context.report(
        {Diag::NumberJoinedToText,
         context.location.fragment().span(token),
         {describeType(number), number->type->is(Real) ? "FloatToStr" : "IntToStr"}});
  const bool dividesReals =
      (op == Tok::Div || op == Tok::Mod) && left->type->isNumber() && right->type->isNumber();
  return context.report(
      {dividesReals ? Diag::IntegerOperatorOnReal : Diag::BadOperands,
       context.location.fragment().span(token),
       {context.location.fragment().text(token), describeType(left), describeType(right)}});
}

} // namespace

bool hasBuiltinMeaning(Context &context, Tok op, const Type *left, const Type *right) {
  const ScopedValue discardedDiagnostics(context.checkResult.diagnostics, {});
  const bool ordersSets =
      left->is(Set) && right->is(Set) && (op == Tok::Less || op == Tok::Greater);
  const bool isAddressed =
      (left->isAddress() || left->is(DynArray)) && !left->is(Pointer) && !isEquality(op);
  return getPrecedence(op) != 0 && !isAddressed &&
         (ordersSets ||
          checkBuiltinOperation(
              context, op, context.createVariableReference(context.createTemporary(left)),
              context.createVariableReference(context.createTemporary(right))) != nullptr);
}

const BoundNode *checkIntegerOperation(Context &context, Tok op, const BoundNode *left,
                                       const BoundNode *right, bool mayOverflow) {
  if ((op == Tok::Div || op == Tok::Mod) && !left->isError() && right->is(Op::Ordinal) &&
      right->bits == 0)
    return context.report(Diag::DivisionByZero, right->syntax());
  return buildIntegerOperation(context, op, left, right, mayOverflow);
}

const BoundNode *checkBinaryOperation(Context &context, Tok op, const BoundNode *left,
                                      const BoundNode *right) {
  const Type *leftType = left->type;
  left =
      resolveValue(context, left, right->is(Op::Nil) && !context.isBorland() ? leftType : nullptr);
  right = resolveValue(context, right, left->type->is(Procedure) ? left->type : nullptr);
  if (left->isError() || right->isError())
    return context.createError();
  if (left->is(Op::Nil) || right->is(Op::Nil)) {
    const auto asAddress = [&](const BoundNode *value) {
      return value->type->is(Array) && isCharPointerSource(value, &builtin.pchar)
                 ? coerce(context, value, &builtin.pchar)
                 : getJavaOrigin(value);
    };
    left = asAddress(left);
    right = asAddress(right);
  } else {
    left = unboxJavaValue(context, left);
    right = unboxJavaValue(context, right);
  }
  const BoundNode *result = checkBuiltinOperation(context, op, left, right);
  if (result == nullptr)
    result = callOperator(context, op, std::array{left, right});
  return result != nullptr ? result : reportOperands(context, op, left, right);
}

const BoundNode *checkUnaryOperation(Context &context, Tok op, const BoundNode *operand) {
  operand = resolveValue(context, operand);
  const Type *type = operand->type;
  if (type->isError() || (op == Tok::Plus && type->isNumber()))
    return context.retype(operand, type);
  if (op == Tok::Minus && type->is(Real))
    return negateReal(context, operand);
  if (op == Tok::Minus && type->is(Integer)) {
    if (type->isQWord() && !operand->is(Op::Ordinal))
      operand = checkRange(context, operand, builtin.int64.range, &builtin.int64);
    if (operand->is(Op::Ordinal) || context.isSwitchOn(Switch::OverflowChecks))
      return checkIntegerOperation(
          context, op, context.createInteger(0),
          operand->is(Op::Ordinal) ? operand : coerce(context, operand, &builtin.int64));
    return context.createNode(Op::Negate, &builtin.int64,
                              {coerce(context, operand, &builtin.int64)});
  }
  if (op == Tok::Not && type->is(Boolean))
    return coerce(context, buildNot(context, coerce(context, operand, &builtin.boolean)),
                  type->isCBoolean ? type : &builtin.boolean);
  if (op == Tok::Not && type->is(Integer)) {
    const Type *plain = getIntegerTypeOfSize(type->size, type->isSigned);
    if (!operand->is(Op::Ordinal))
      return context.createNode(Op::Not, plain, {operand});
    return isUntypedConstant(operand) && !type->isQWord()
               ? context.createInteger(~operand->ordinal())
               : context.createOrdinal(~operand->ordinal(), plain);
  }
  const BoundNode *overloaded = callOperator(context, op, std::array{operand});
  return overloaded != nullptr ? overloaded
                               : context.report(Diag::BadOperand, context.location,
                                                {context.location.text(), describeType(operand)});
}

} // namespace pasj
