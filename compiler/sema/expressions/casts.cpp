// Explicit conversions.
#include "sema/expressions/calls.h"
#include "sema/expressions/conversions.h"
#include "sema/expressions/expressions.h"
#include "sema/expressions/reals.h"
#include "sema/expressions/sets.h"
#include "sema/expressions/strings.h"
#include "sema/java/conversions.h"
#include "sema/lookup/members.h"

namespace pasj {
namespace {

using enum TypeKind;

const BoundNode *castOrdinal(Context &context, const BoundNode *from, const Type *to) {
  const Type *type = from->type;
  if ((to->is(Boolean) && type->is(Boolean)) || (to->is(Char) && type->is(Char)))
    return coerce(context, from, to);
  return buildOrdinalCast(context, from, to);
}

const BoundNode *castToAddress(Context &context, const BoundNode *from, const Type *to) {
  const Type *type = from->type;
  if (isJava(to) && !type->is(Pointer) && !type->is(Nil))
    return computeConversionCost(context, from, to).rank == Rank::None
               ? context.report(Diag::BadCast, context.location,
                                {describeType(from), formatType(to)})
               : coerce(context, from, to);
  if (type->is(Char) && to->isCharPointer() && !context.isBorland())
    return nullptr;
  if (type->isOrdinal() &&
      (to->is(Pointer) || type->size == to->size || type->is(Integer) || context.isBorland())) {
    if (from->is(Op::Ordinal) && from->bits == 0)
      return context.createNode(Op::Nil, to);
    return coerce(context,
                  context.createImplicitConversion(castOrdinal(context, from, &builtin.int64),
                                                   &builtin.pointer,
                                                   ConversionKind::IntegerToAddress),
                  to);
  }
  if (type->isLongString() && to->is(Pointer))
    return buildStringAddress(context, from, to);
  if (!type->isAddress() && !type->is(DynArray))
    return nullptr;
  if (type->is(Class) && to->is(Interface) &&
      computeConversionCost(context, from, to).rank == Rank::None)
    return context.report(Diag::BadCast, context.location, {describeType(from), formatType(to)});
  if (type->is(Class) && to->is(ClassRef))
    return coerce(context, context.createImplicitConversion(from, &builtin.pointer), to);
  return coerce(context, from, to);
}

bool isMethod(const Type *type) { return type->is(Procedure) && type->signature->ofObject; }

/// Between a method pointer and a record of two pointers; else null.
const BoundNode *castMethod(Context &context, const BoundNode *from, const Type *to) {
  const Type *parts = context.getSystemSymbol("tmethod"_name).type;
  const auto isPair = [&](const Type *type) {
    return type->is(Record) && type->size == parts->size && type->structure->fields.size() == 2 &&
           std::ranges::all_of(type->structure->fields, &Type::isAddress, &Field::type);
  };
  if (isMethod(from->type) && isPair(to))
    return cast(context,
                context.createImplicitConversion(from, parts, ConversionKind::MethodToRecord), to);
  if (isPair(from->type) && isMethod(to))
    return coerce(context,
                  context.createImplicitConversion(cast(context, from, parts), &builtin.pointer,
                                                   ConversionKind::RecordToMethod),
                  to);
  return nullptr;
}

/// Returns true if Delphi reinterprets the bits of `from` as the real type `to`, where fpc's own
/// modes convert its value.
bool reinterpretsAsReal(const BoundNode *from, const Type *to) {
  const Type *type = from->type;
  if (from->isConstant() || !type->isNumber() || !to->is(Real) || type->is(to->real))
    return false;
  return (type->is(Integer) && to->real <= RealKind::Extended) || type->size == to->size;
}

/// A computed Comp or Currency has no bytes for Delphi's cast to reinterpret. fpc converts the
/// number in the floating-point register, which counts ten-thousandths for Currency.
const BoundNode *castComputedFixedPoint(Context &context, const BoundNode *from, const Type *to) {
  const BoundNode *value = coerce(context, from, &builtin.extended);
  const BoundNode *scale = context.createInteger(currencyScale);
  if (from->type->is(RealKind::Currency))
    value = checkRealOperation(context, Tok::Star, value, scale);
  if (to->is(RealKind::Currency))
    value = checkRealOperation(context, Tok::Slash, value, scale);
  return coerce(context, value, to);
}

const BoundNode *castValue(Context &context, const BoundNode *from, const Type *to) {
  const Type *type = from->type;
  if (const BoundNode *converted = castJava(context, from, to))
    return converted;
  if (isMethod(type) || isMethod(to))
    if (const BoundNode *converted = castMethod(context, from, to))
      return converted;

  if (to->isOrdinal() && type->isOrdinal())
    return castOrdinal(context, from, to);
  if (const auto address = to->isOrdinal() ? getConstantAddress(from) : std::nullopt)
    return context.createOrdinal(*address, to);
  if (to->isOrdinal() && type->isAddress())
    return castOrdinal(
        context,
        context.createImplicitConversion(from, &builtin.int64, ConversionKind::AddressToInteger),
        to);
  if (to->isOrdinal() && from->is(Op::Set) && type->isSmallSet() && to->size == type->size)
    return context.createOrdinal(from->set->to_ullong(), to);
  if (to->isOrdinal() && type->isSequence() && to->size == type->size)
    return castValue(context, castToAddress(context, from, &builtin.pointer), to);
  if (to->isSequence() && type->isSequence() && to->is(DynArray) != type->is(DynArray))
    return castValue(context, castToAddress(context, from, &builtin.pointer), to);
  if (to->isSequence() && type->is(Pointer) && !(type->isCharPointer() && to->isString()))
    return context.createImplicitConversion(from, to, ConversionKind::AddressToSequence);
  if (context.getMode() == Mode::Delphi && reinterpretsAsReal(from, to))
    return isFixedPoint(type) && findLvalue(context, from) == nullptr
               ? castComputedFixedPoint(context, from, to)
               : nullptr;
  const Rank rank = computeConversionCost(context, from, to).rank;
  if (rank < Rank::Operator && to->is(ShortString) && to->size < builtin.shortString.size &&
      !from->isConstant() && type->size != to->size)
    return context.createImplicitConversion(coerce(context, from, to), to,
                                            ConversionKind::Truncate);
  if (rank < Rank::Operator && !(to->isAddress() && type->isAddress()))
    return coerce(context, from, to);
  return to->isAddress() ? castToAddress(context, from, to) : nullptr;
}

/// Delphi's casts keep the bits, so they do not change a real's precision.
bool changesPrecision(const BoundNode *from, const Type *to) {
  return !from->isConstant() && from->type->is(Real) && to->is(Real) &&
         from->type->size != to->size;
}

/// Whether a call with one heading can be passed on to a routine with the other: they differ only
/// in what their addresses point to.
bool isCallCompatible(const Signature &first, const Signature &second) {
  const auto isAddress = [](const Variable *parameter) {
    const Type *type = parameter->type;
    return parameter->isReference() ? !type->isAggregate() || type->is(Record) : type->isAddress();
  };
  const auto isCompatible = [](const Type *leftType, const Type *rightType) {
    return isEquivalent(leftType, rightType) || (leftType->isAddress() && rightType->isAddress()) ||
           (leftType->isOrdinal() && leftType->kind == rightType->kind &&
            leftType->size == rightType->size);
  };
  return first.ofObject == second.ofObject && isCompatible(first.result, second.result) &&
         std::ranges::equal(first.parameters, second.parameters,
                            [&](const Variable *left, const Variable *right) {
                              return (isAddress(left) && isAddress(right)) ||
                                     (left->isReference() == right->isReference() &&
                                      isCompatible(left->type, right->type));
                            });
}

/// `TCallback(@Routine)`, where no overload has the heading of `to`.
const BoundNode *castRoutine(Context &context, const BoundNode *routines, const Type *to) {
  const BoundNode *value = createRoutineValue(context, routines, nullptr);
  if (value->type->is(Procedure) && !isCallCompatible(*value->type->signature, *to->signature))
    return context.reportUnsupported(context.location,
                                     "a cast of a routine to a type with another kind of heading");
  return value->isError() ? value : context.createNode(Op::Convert, to, {value});
}

} // namespace

bool hasNativeBytes(Context &context, const BoundNode *lvalue) {
  const bool differs = containsType(
      lvalue->type, [](const Type *type) { return type->isBitPacked && type->is(Set); });
  if (differs)
    context.reportUnsupported(lvalue->syntax(),
                              "access to the bytes of a packed set that does not start at 0");
  return !differs;
}

const BoundNode *reinterpret(Context &context, const BoundNode *lvalue, const Type *to) {
  if (lvalue->isError() || to->isError())
    return context.createError();
  if (isEquivalent(lvalue->type, to))
    return context.retype(lvalue, to);
  const BoundNode *visited = context.createNode(Op::Reinterpret, to, {lvalue});
  context.checkResult.accessesBytes |= mayHideBytes(to) || mayHideBytes(lvalue->type);
  if (to->isSequence() != lvalue->type->isSequence() && !lvalue->type->is(Untyped))
    return context.reportUnsupported(context.location,
                                     "a cast between a managed value and its bytes");

  if (isMethod(to) != isMethod(lvalue->type) && !lvalue->type->is(Untyped))
    return context.reportUnsupported(context.location, "the halves of a method pointer");
  return hasNativeBytes(context, lvalue) && hasNativeBytes(context, visited)
             ? visited
             : context.createError();
}

const BoundNode *cast(Context &context, const BoundNode *from, const Type *to) {
  if (from->is(Op::OverloadSet) && to->is(Procedure) &&
      (from->has(BoundNode::IsAddress) ||
       (context.isBorland() && from->routine()->signature.result->is(Void))) &&
      computeRoutineValueCost(context, from, to).rank == Rank::None)
    return castRoutine(context, from, to);
  const bool keepsList = to->is(Set) || to->isArray() ||
                         (from->is(Op::List) && findConversion(context, from, to, true) != nullptr);
  from = keepsList ? from : resolveListAsSet(context, from);
  from = resolveValue(context, from,
                      from->type->is(Procedure) &&
                              (to->isAddress() ? !context.isBorland() : to->is(Record))
                          ? from->type
                          : to);
  if (from->isError() || to->isError())
    return context.createError();
  if ((to->structure != nullptr && to->structure->extendedType != nullptr) ||
      (context.getMode() == Mode::Delphi && !context.unit.isLibrary && changesPrecision(from, to)))
    return context.report(Diag::BadCast, context.location, {describeType(from), formatType(to)});
  if (from->type->is(Untyped))
    return reinterpret(context, from, to);
  if (const Routine *overload = findConversion(context, from, to, true))
    return coerce(context, callRoutine(context, *overload, nullptr, {&from, 1}), to);
  if (const BoundNode *converted = castValue(context, from, to)) {
    // The type of a conversion determines its result, so this cast must not replace it.
    if (converted == from && from->is(Op::Convert) && !from->is(ConversionKind::Primitive) &&
        from->type->identity() != to->identity())
      converted = context.createNode(Op::Block, from->type, {from});
    BoundNode *written =
        context.retype(converted, converted->isError() || to->isOpen ? converted->type : to);
    written->flags = (written->flags & ~BoundNode::IsImplicit) | BoundNode::IsCast;
    return written;
  }
  const bool isOpenArray = from->type->is(OpenArray) && !from->type->isOpen;
  if ((from->type->size != to->size && !isOpenArray) || (from->is(Op::Ordinal) && to->is(Record)) ||
      from->type->is(List) || from->type->isLiteral)
    return context.report(Diag::BadCast, context.location, {describeType(from), formatType(to)});
  if (from->isLvalue())
    return reinterpret(context, from, to);
  if (reinterpret(context, context.createNode(Op::DefaultValue, from->type), to)->isError())
    return context.createError();
  BoundNode *conversion = context.createNode(Op::Convert, to, {from});
  conversion->conversion = ConversionKind::Bits;
  return conversion;
}

} // namespace pasj
