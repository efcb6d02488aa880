#include "sema/expressions/conversions.h"

#include "sema/expressions/arrays.h"
#include "sema/expressions/calls.h"
#include "sema/expressions/expressions.h"
#include "sema/expressions/reals.h"
#include "sema/expressions/sets.h"
#include "sema/expressions/strings.h"
#include "sema/intrinsics/heap.h"
#include "sema/java/conversions.h"
#include "sema/lookup/members.h"

namespace pasj {
namespace {

using enum TypeKind;

Cost computeOrdinalCost(const Type *from, const Type *to) {
  if (!isSameOrdinalFamily(from, to))
    return {};
  if (to->is(Char) && to->size < from->size)
    return {Rank::Fourth, 2}; // as lossy as a conversion to AnsiString
  if (!to->is(Integer))
    return {from->size == to->size && from->isSigned == to->isSigned ? Rank::Equal : Rank::Near};
  const auto gap = [](WideInt left, WideInt right) {
    return 64 * (left > right ? left - right : right - left);
  };
  const WideInt distance = gap(from->range.low, to->range.low) +
                           gap(from->range.high, to->range.high) +
                           (from->isSigned == to->isSigned ? 0 : 1);
  return {to->range.contains(from->range) ? Rank::Equal : Rank::Near, distance};
}

bool isUntyped(const Type *pointer) { return pointer->element->is(Untyped); }

bool isNilOrUntypedPointer(const Type *type) {
  return type->is(Nil) || (type->is(Pointer) && isUntyped(type));
}

Cost computePointerCost(Context &context, const BoundNode *from, const Type *to) {
  const Type *type = from->type;
  if (to->isCharPointer() && isCharPointerSource(from, to))
    return getCharPointerCost(context, from, to);
  if (isNilOrUntypedPointer(type) && to->isCharPointer())
    return {type->is(Nil) ? Rank::Near : Rank::Second, to->element->size - 1};
  if (type->is(Pointer)) {
    const bool isAncestor = type->element->is(Record) && inheritsFrom(type->element, to->element);
    if (isUntyped(type) || isUntyped(to) || isAncestor)
      return {type->isCharPointer() ? Rank::Third : Rank::Near};
    return {};
  }
  if (type->is(Nil))
    return {isUntyped(to) ? Rank::Equal : Rank::Near};
  if (from->is(Op::Ordinal) && type->is(Integer) && from->bits == 0 &&
      context.getMode() == Mode::Delphi)
    return {Rank::Fifth};
  const bool isPlainProcedure =
      type->is(Procedure) &&
      (type->signature->ofObject ? from->is(Op::RoutineValue) && from->getOperand(0)->is(Op::Nil)
                                 : from->is(Op::RoutineValue) || !context.isBorland());
  const bool holdsAddress =
      isPlainProcedure || type->isObject() || type->is(ClassRef) || type->is(DynArray);
  return isUntyped(to) && holdsAddress ? Cost{Rank::Second} : Cost{};
}

Cost computeBuiltinCost(Context &context, const BoundNode *from, const Type *to) {
  const Type *type = from->type;
  if (type->identity() == to->identity() || type->isError() || to->isError())
    return {Rank::Exact};
  if (involvesJava(type, to))
    return computeJavaCost(context, from, to);
  if (to->isString())
    return computeStringCost(context, from, to);
  if (isEquivalent(type, to))
    return {Rank::Equal};
  switch (to->kind) {
  case Integer:
  case Boolean:
  case Char:
  case Enum:
    return computeOrdinalCost(type, to);
  case Real:
    return computeRealCost(type, to);
  case Set:
    return computeSetCost(from, to);
  case Array:
  case DynArray:
  case OpenArray:
    return computeArrayCost(context, from, to);
  case Pointer:
    return computePointerCost(context, from, to);
  case Procedure:
    if (type->is(Procedure) && acceptsRoutine(*to->signature, *type->signature) &&
        (from->is(Op::RoutineValue) || to->signature->isNested == type->signature->isNested))
      return {Rank::Near};
    return type->is(Nil) || (isNilOrUntypedPointer(type) && context.isBorland()) ? Cost{Rank::Near}
                                                                                 : Cost{};
  case Class:
  case Interface:
  case ClassRef:
  case Record:
    if (type->is(Pointer) && context.getMode() != Mode::Delphi && !context.unit.isLibrary)
      return {};
    return type->is(Nil) && !to->is(Record) ? Cost{Rank::Near} : computeObjectCost(type, to);
  default:
    return {};
  }
}

/// Returns the size argument if `value` is a call of GetMem or AllocMem that has no type yet.
const BoundNode *findUntypedBlockSize(const BoundNode *value) {
  const bool isAllocation = value->is(IntrinsicKind::GetMem)
                                ? isUntyped(value->type) && !value->has(BoundNode::HasEffect)
                                : value->is(Op::Call) && value->symbol->unit->isLibrary &&
                                      value->symbol->name == "allocmem"_name;
  return isAllocation ? value->getOperand(0) : nullptr;
}

const BoundNode *coerceAddress(Context &context, const BoundNode *from, const Type *to) {
  if (from->is(Op::Nil))
    return context.retype(from, to);
  if (const Property *property = to->is(Interface) ? findDelegateProperty(from->type, to) : nullptr)
    return coerce(context, bindProperty(context, *property, from), to);
  if (const BoundNode *size =
          to->is(Pointer) && !isUntyped(to) ? findUntypedBlockSize(from) : nullptr)
    return createGetMem(context, size, to);
  // A TObject may stand in for a number or for another address. The library implements that.
  if (isRootClass(to) && from->type->is(Pointer) &&
      (context.current.routine == nullptr || !context.current.routine->isInternal()))
    return context.createImplicitConversion(from, to, ConversionKind::AddressToObject);
  return buildConversion(context, from, to);
}

} // namespace

Cost computeConversionCost(Context &context, const BoundNode *from, const Type *to) {
  if (from->is(Op::OverloadSet) && findFunctionalMethod(to) != nullptr)
    if (const Cost cost = computeJavaCost(context, from, to); cost.rank != Rank::None)
      return cost;
  if (from->is(Op::OverloadSet) && (to->is(Procedure) || from->has(BoundNode::IsAddress)))
    if (const Cost cost = computeRoutineValueCost(context, from, to);
        cost.rank != Rank::None || from->has(BoundNode::IsAddress))
      return cost;
  if (from->is(Op::OverloadSet) || from->is(Op::TypeName) || from->type->is(Procedure)) {
    const ScopedValue discardedDiagnostics(context.checkResult.diagnostics, {});
    const bool isVariable = from->type->is(Procedure);
    from = resolveValue(context, from, to);
    if (from->isError())
      return {};
    if (isVariable && !from->type->is(Procedure))
      return {std::max(Rank::Near, computeBuiltinCost(context, from, to).rank)};
  }
  const Cost cost = computeBuiltinCost(context, from, to);
  return cost.rank == Rank::None && findConversion(context, from, to, false) != nullptr
             ? Cost{Rank::Operator}
             : cost;
}

std::string describeType(const BoundNode *value) {
  if (value->type->is(Integer) && (value->has(BoundNode::IsImplicit) || value->operandCount == 2))
    return "an integer";
  if (value->type->is(Real) && !value->isLvalue())
    return "a real number";
  if (value->type->isLiteral)
    return "a string";
  return value->type->is(List) ? "a list in [ ]" : "'" + formatType(value->type) + "'";
}

const BoundNode *checkRange(Context &context, const BoundNode *value, Interval range,
                            const Type *displayType) {
  if (value->isError() || range.contains(computeValueRange(value)))
    return value;
  if (value->is(Op::Ordinal)) {
    const bool isError = context.isSwitchOn(Switch::RangeChecks) ||
                         (displayType->is(Enum) && (context.getMode() != Mode::Delphi ||
                                                    range != getHostType(displayType)->range));
    context.report(isError ? Diag::OutOfRange : Diag::WrapsAround, value->syntax(),
                   {formatConstant(value), formatOrdinal(range.low, displayType),
                    formatOrdinal(range.high, displayType)});
    return value;
  }
  return buildRangeCheck(context, value, range);
}

const BoundNode *coerce(Context &context, const BoundNode *from, const Type *to) {
  const Type *type = from->type;
  if (type->isError() || to->isError())
    return context.createError();
  if (type->identity() == to->identity())
    return from;
  const ScopedLocation location(context, from->syntax());
  if (involvesJava(type, to))
    return coerceJava(context, from, to);
  if (isTextual(type) && isTextual(to) && !checkTextConversion(context, from, to))
    return context.createError();
  if (to->is(Set))
    return coerceToSet(context, from, to);
  if (to->isArray())
    return convertToArray(context, from, to);
  return to->isAddress() ? coerceAddress(context, from, to) : buildConversion(context, from, to);
}

const BoundNode *convert(Context &context, const BoundNode *from, const Type *to) {
  from = resolveValue(context, from, to);
  if (computeBuiltinCost(context, from, to).rank == Rank::None) {
    const ScopedLocation location(context, from->syntax());
    if (const Routine *overload = findConversion(context, from, to, false))
      return coerce(context, callRoutine(context, *overload, nullptr, {&from, 1}), to);
    const bool needsRounding = to->is(Integer) && from->type->is(Real);
    const bool lacksCaret = from->type->is(Pointer) && isEquivalent(from->type->element, to);
    return context.report(needsRounding ? Diag::RealForInteger
                          : lacksCaret  ? Diag::PointerForValue
                                        : Diag::TypeMismatch,
                          from->syntax(), {formatType(to), describeType(from)});
  }
  const bool isPlainBoolean =
      to->is(Boolean) && !to->isCBoolean && !from->type->isCBoolean && to->range.count() == 1;
  if (to->is(Integer) || to->is(Enum) || isPlainBoolean ||
      (to->is(Char) && to->size == from->type->size))
    if (!from->isError() && (from->is(Op::Ordinal) || !to->range.contains(from->type->range)))
      from = checkRange(context, from, to->range, to);
  return coerce(context, from, to);
}

} // namespace pasj
