#include "sema/java/conversions.h"

#include "sema/expressions/arrays.h"
#include "sema/expressions/calls.h"
#include "sema/expressions/expressions.h"
#include "sema/expressions/strings.h"
#include "sema/lookup/members.h"

#include <algorithm>

namespace pasj {
namespace {

using enum TypeKind;

/// Further than any ancestor that a class names.
constexpr int distanceOfObject = 100;

bool isObjectClass(const Type *type) {
  return getJavaType(type) != nullptr && getJavaType(type)->is("java/lang/Object");
}

/// Wildcards are not kept, so type arguments agree if either is assignable to the other.
bool argumentsAgree(const Type *leftType, const Type *rightType) {
  if (isEquivalent(leftType, rightType) || isObjectClass(leftType) || isObjectClass(rightType))
    return true;
  const JavaType *imported =
      getJavaType(leftType) != nullptr ? getJavaType(leftType) : getJavaType(rightType);
  if (imported == nullptr && !(leftType->isObject() && rightType->isObject()))
    return false;
  leftType = leftType->isObject() ? leftType : imported->imports.getBoxType(leftType);
  rightType = rightType->isObject() ? rightType : imported->imports.getBoxType(rightType);
  return computeObjectCost(leftType, rightType).rank != Rank::None ||
         computeObjectCost(rightType, leftType).rank != Rank::None;
}

/// Whether a value can be passed either way between the two types.
bool corresponds(const Type *pascal, const Type *java) {
  const Type *view = getUnboxedType(java);
  if (pascal->isError() || isEquivalent(pascal, java))
    return true;
  if (pascal->isArray() && view->isArray())
    return corresponds(pascal->element, view->element) &&
           ((!view->element->isNumber() && !view->element->is(Char)) ||
            pascal->element->size == view->element->size);
  if (pascal->isObject())
    return java->isObject() && argumentsAgree(pascal, java);
  if (const JavaType *imported = getJavaType(view))
    return !pascal->isArray() && imported->imports.toTypeArgument(pascal) != nullptr &&
           argumentsAgree(pascal, view);
  return pascal->isString() ? view->isString()
                            : pascal->kind == view->kind &&
                                  (pascal->isOrdinal() ||
                                   (pascal->is(Real) && pascal->real <= RealKind::Extended));
}

const Routine *findBridgeableRoutine(Context &context, const BoundNode *routines,
                                     const Routine &method) {
  for (const Routine *candidate : collectOverloads(context, routines))
    if (!candidate->isIntrinsic && candidate->java.imported == nullptr &&
        candidate->form == Routine::Form::Plain &&
        computeBridgeCost(candidate->signature, method.signature))
      return candidate;
  return nullptr;
}

Cost computeRoutineCost(Context &context, const BoundNode *from, const Type *to) {
  const Routine *method = findFunctionalMethod(to);
  const Routine *routine = method != nullptr && from->is(Op::OverloadSet)
                               ? findBridgeableRoutine(context, from, *method)
                               : nullptr;
  const Signature *signature = routine != nullptr ? &routine->signature : from->type->signature;
  const std::optional<int> cost = method == nullptr || signature == nullptr
                                      ? std::nullopt
                                      : computeBridgeCost(*signature, method->signature);
  return cost ? Cost{Rank::Near, *cost} : Cost{};
}

Cost computeBoxingCost(Context &context, const BoundNode *from, const Type *to) {
  const Type *view = getUnboxedType(to);
  const Type *type = from->type;
  if (view->is(AnsiString))
    return isTextual(type) ? Cost{type->is(Char) ? Rank::Second : Rank::Near} : Cost{};
  if (view != to)
    return computeConversionCost(context, from, view).rank < Rank::Operator ? Cost{Rank::Fifth}
                                                                            : Cost{};
  const Type *boxed = getBoxedType(context, from);
  if (boxed == nullptr || boxed->isArray())
    return {};
  const Cost cost = computeJavaObjectCost(context.workspace.getJavaImports().getBoxType(boxed), to);
  return cost.rank == Rank::None
             ? cost
             : Cost{boxed->isString() ? Rank::Third : Rank::Fifth, cost.distance + 1};
}

BoundNode *createMarshal(Context &context, const BoundNode *value, const Type *to) {
  BoundNode *node = context.createNode(Op::Marshal, to, {value});
  node->flags |= BoundNode::IsImplicit;
  return node;
}

} // namespace

bool involvesJava(const Type *from, const Type *to) {
  return to->isJavaArray ||
         (getJavaType(to) != nullptr && !from->isObject() &&
          (!from->is(Pointer) || from->isCharPointer())) ||
         (getUnboxedType(from) != from && !to->isAddress());
}

Cost computeJavaObjectCost(const Type *from, const Type *to) {
  if (!from->isObject() || isObjectClass(to))
    return from->isObject() ? Cost{Rank::Near, distanceOfObject} : Cost{};
  const auto [match, distance] = findAncestor(from, getJavaType(to)->source.name);
  if (match == nullptr)
    return from->structure->hasUnknownAncestor ? Cost{Rank::Near} : Cost{};
  const auto &actual = getJavaType(match)->arguments;
  const auto &expected = getJavaType(to)->arguments;
  const bool agrees =
      actual.empty() || expected.empty() || std::ranges::equal(actual, expected, argumentsAgree);
  return agrees ? Cost{Rank::Near, distance} : Cost{};
}

const Type *getBoxedType(Context &context, const BoundNode *value) {
  const Type *type = value->type;
  if (type->is(Integer) && value->op >= Op::Negate && value->op <= Op::ShiftRight)
    return std::ranges::all_of(value->operands(),
                               [&](const BoundNode *operand) {
                                 return getBoxedType(context, operand) == &builtin.longInt;
                               })
               ? &builtin.longInt
               : &builtin.int64;
  if (type->is(Integer) && value->is(ConversionKind::Primitive) &&
      value->has(BoundNode::IsImplicit))
    return getBoxedType(context, value->getOperand(0));
  if (type->is(Integer) && value->is(Op::Ordinal) &&
      builtin.longInt.range.contains(value->ordinal()))
    return value->has(BoundNode::IsImplicit) || !value->syntax().is(Syn::Call)
               ? &builtin.longInt
               : context.workspace.getJavaImports().toTypeArgument(type);
  if (value->isConstant() && (type->is(Real) || type->is(Char)))
    return type->is(Real) ? &builtin.real : &builtin.ansiString;
  return isTextual(type) && !type->is(Char)
             ? &builtin.ansiString
             : context.workspace.getJavaImports().toTypeArgument(type);
}

Cost computeJavaCost(Context &context, const BoundNode *from, const Type *to) {
  const Type *type = from->type;
  if (from->is(Op::Nil))
    return {Rank::Near};
  if (to->isJavaArray && type->isArray() && !isEquivalent(type->element, to->element))
    return corresponds(type, to) && !type->element->is(Array) ? Cost{Rank::Second} : Cost{};
  if (to->isJavaArray)
    return type->isArray() || from->is(Op::List) ? computeArrayCost(context, from, to) : Cost{};
  if (getJavaType(to) == nullptr)
    return {std::max(Rank::Second,
                     computeConversionCost(context, unboxJavaValue(context, from), to).rank)};
  if (from->is(Op::OverloadSet) || type->is(Procedure))
    return computeRoutineCost(context, from, to);
  const Cost cost = computeBoxingCost(context, from, to);
  return cost.rank == Rank::None && getJavaOrigin(from) != from
             ? computeJavaObjectCost(getJavaOrigin(from)->type, to)
             : cost;
}

const BoundNode *coerceJava(Context &context, const BoundNode *from, const Type *to) {
  const Type *type = from->type;
  if (from->is(Op::Nil))
    return context.retype(from, to);
  if (to->isJavaArray)
    return from->is(Op::List) ? convertToArray(context, from, to) : checkWholeArray(context, from);
  if (getJavaType(to) == nullptr)
    return coerce(context, unboxJavaValue(context, from), to);
  if (from->is(Op::OverloadSet)) {
    const Routine &routine = *findBridgeableRoutine(context, from, *findFunctionalMethod(to));
    return createMarshal(context,
                         createRoutineValue(context, from,
                                            context.createType({.kind = Procedure,
                                                                .signature = &routine.signature})),
                         to);
  }
  if (type->is(Procedure))
    return createMarshal(context, from, to);
  if (getJavaOrigin(from) != from &&
      computeJavaObjectCost(getJavaOrigin(from)->type, to).rank != Rank::None)
    return context.createImplicitConversion(getJavaOrigin(from), to);
  const Type *boxed = getUnboxedType(to) != to ? getUnboxedType(to) : getBoxedType(context, from);
  return createMarshal(context, coerce(context, from, boxed), to);
}

const BoundNode *castJava(Context &context, const BoundNode *from, const Type *to) {
  if (getJavaType(from->type) != nullptr && !to->isAddress()) {
    const Type *boxed = context.workspace.getJavaImports().toTypeArgument(to);
    return boxed == nullptr || !argumentsAgree(boxed, from->type)
               ? nullptr
               : coerce(context, createMarshal(context, from, boxed), to);
  }
  const bool isBetweenObjects =
      from->type->isObject() && to->isObject() && (isJava(from->type) || isJava(to));
  return isBetweenObjects ? context.createNode(Op::Convert, to, {from}) : nullptr;
}

const BoundNode *unboxJavaValue(Context &context, const BoundNode *value) {
  const Type *view = getUnboxedType(value->type);
  return view == value->type ? value : createMarshal(context, value, view);
}

const BoundNode *convertToPrintable(Context &context, const BoundNode *value) {
  value = unboxJavaValue(context, value);
  return isJava(value->type) ? createMarshal(context, value, &builtin.ansiString) : value;
}

const BoundNode *getJavaOrigin(const BoundNode *value) {
  if (value->is(Op::Property) && value->getOperand(0)->is(Op::Marshal))
    return getJavaOrigin(value->getOperand(0));
  return value->is(Op::Marshal) && !isJava(value->type) ? value->getOperand(0) : value;
}

std::optional<int> computeBridgeCost(const Signature &pascal, const Signature &java) {
  if (pascal.parameters.size() != java.parameters.size() ||
      (!java.result->is(Void) &&
       (pascal.result->is(Void) || !corresponds(pascal.result, java.result))))
    return std::nullopt;
  int cost = pascal.result->kind == getUnboxedType(java.result)->kind ? 0 : 1;
  for (std::size_t index = 0; index < java.parameters.size(); ++index) {
    const Variable &ownParameter = *pascal.parameters[index];
    const Type *actualType = java.parameters[index]->type;
    if ((ownParameter.isReference() && !ownParameter.type->is(OpenArray)) ||
        ownParameter.type->is(Array) || !corresponds(ownParameter.type, actualType))
      return std::nullopt;
    cost += isEquivalent(ownParameter.type, actualType) ||
                    isEquivalent(ownParameter.type, getUnboxedType(actualType))
                ? 0
                : 1;
  }
  return cost;
}

} // namespace pasj
