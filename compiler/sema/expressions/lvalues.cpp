// Lvalues: what may be assigned to, and whose address may be taken.
#include "sema/declarations/classes.h"
#include "sema/declarations/declarations.h"
#include "sema/declarations/layout.h"
#include "sema/expressions/calls.h"
#include "sema/expressions/expressions.h"
#include "sema/expressions/strings.h"
#include "sema/intrinsics/io.h"
#include "sema/lookup/members.h"

#include <algorithm>

namespace pasj {
namespace {

using enum TypeKind;

/// Whether `value` is a method pointer that was cast to a record, directly or through another cast.
bool splitsMethodPointer(const BoundNode *value) {
  return value->is(ConversionKind::MethodToRecord) ||
         (!value->is(Op::Call) && std::ranges::any_of(value->operands(), splitsMethodPointer));
}

/// `TMethod(Event) := value`, or the same for one of its fields; else null.
const BoundNode *assignMethodParts(Context &context, const BoundNode *target,
                                   const BoundNode *value) {
  const BoundNode *record = target->is(Op::Field) ? target->getOperand(0) : target;
  if (!record->is(ConversionKind::MethodToRecord))
    return nullptr;
  return context.createLet(
      LetKind::reference, requireVariable(context, record->getOperand(0)),
      [&](const BoundNode *method) {
        const BoundNode *parts =
            context.createVariableReference(context.createTemporary(record->type));
        return context.createBlock(
            {context.createAssignment(parts, cast(context, method, parts->type)),
             bindAssignment(context,
                            record == target ? parts
                                             : context.createNode(Op::Field, target->type,
                                                                  target->symbol, {parts}),
                            value),
             context.createAssignment(method, cast(context, parts, method->type))});
      });
}

/// `PtrUInt(APointer) := value` or `Pointer(AString) := value`; else null. The JVM has no bytes
/// behind a reference, so such a cast is no lvalue, and `value` is converted back instead.
const BoundNode *assignAddress(Context &context, const BoundNode *target, const BoundNode *value) {
  const BoundNode *variable = findCastAddressVariable(target);
  if (variable == nullptr)
    return nullptr;
  return context.createLet(
      LetKind::value, cast(context, convert(context, value, target->type), &builtin.pointer),
      [&](const BoundNode *address) {
        if (!variable->type->isSequence())
          return bindAssignment(context, variable, cast(context, address, variable->type));
        return context.createAssignment(requireVariable(context, variable),
                                        address->is(Op::Nil)
                                            ? context.createNode(Op::Nil, variable->type)
                                            : cast(context, address, variable->type),
                                        Op::Initialize);
      });
}

/// The pointer variable in `AnsiString(APointer)`, or in a cast to another managed type; else null.
const BoundNode *findCastPointer(const BoundNode *cast) {
  if (!cast->is(ConversionKind::AddressToSequence))
    return nullptr;
  const BoundNode *pointer = cast->getOperand(0)->is(ConversionKind::Primitive)
                                 ? cast->getOperand(0)->getOperand(0)
                                 : cast->getOperand(0);
  return pointer->isLvalue() && pointer->type->is(Pointer) ? pointer : nullptr;
}

/// The offset that `@PRecord(nil)^.Field` denotes.
std::optional<WideInt> findOffsetFromNil(const BoundNode *lvalue) {
  if (lvalue->is(Op::Dereference))
    return lvalue->operandCount == 1 ? getConstantAddress(lvalue->getOperand(0)) : std::nullopt;
  if (lvalue->is(Op::Reinterpret))
    return findOffsetFromNil(lvalue->getOperand(0));
  const bool isFixed =
      lvalue->is(Op::Field) || (lvalue->is(Op::Element) && lvalue->getOperand(1)->is(Op::Ordinal));
  const std::optional<WideInt> baseType = !isFixed ? std::nullopt
                                          : lvalue->getOperand(0)->type->is(Class)
                                              ? getConstantAddress(lvalue->getOperand(0))
                                              : findOffsetFromNil(lvalue->getOperand(0));
  if (!baseType)
    return std::nullopt;
  return *baseType + (lvalue->is(Op::Field)
                          ? lvalue->symbol->as<Field>()->offset
                          : lvalue->getOperand(1)->ordinal() * lvalue->type->size);
}

/// Turbo Pascal assigns to `Byte(Number)`.
bool isLowPart(const Context &context, const BoundNode *cast) {
  const Type *whole = cast->getOperand(0)->type;
  return context.getMode() == Mode::Tp && cast->type->isOrdinal() && whole->isOrdinal() &&
         cast->type->size < whole->size;
}

/// A pointer's target is resolved when its `type` section ends, but `SizeOf(P(nil)^)` may need it
/// earlier.
const Type *resolvePendingTarget(Context &context, const Type *pointer) {
  for (const ForwardPointer &forwardPointer :
       context.forwardPointers == nullptr ? std::span<ForwardPointer>() : *context.forwardPointers)
    if (forwardPointer.pointer->identity() == pointer->identity())
      return resolveTypeName(context, forwardPointer.target);
  return pointer->element;
}

bool isCounter(const Context &context, const BoundNode *lvalue) {
  return lvalue->is(Op::Variable) &&
         std::ranges::contains(context.current.counters, lvalue->variable());
}

} // namespace

const BoundNode *findLvalue(Context &context, const BoundNode *value) {
  if (value->isLvalue() || value->isError())
    return value;
  if (value->is(Op::Character))
    return context.createNode(
        Op::Dereference, value->type,
        {context.createIntrinsic(IntrinsicKind::CharacterAddress,
                                 value->type->size == 1 ? &builtin.pchar : &builtin.pwideChar,
                                 {value})});
  if (value->is(Op::Property))
    return value->getOperand(0)->isLvalue() ? value->getOperand(0) : nullptr;
  if (const BoundNode *pointer = findCastPointer(value))
    return context.createNode(Op::Reinterpret, value->type, {pointer});
  // A cast of a variable to a type of its size is a variable, however its value is converted.
  const bool isCast =
      value->is(ConversionKind::ObjectToAddress) ||
      (value->is(ConversionKind::AddressToObject) &&
       value->getOperand(0)->type->element->is(Untyped)) ||
      ((value->is(ConversionKind::Primitive) || value->is(Op::Select)) &&
       !value->has(BoundNode::IsImplicit) && !value->syntax().is(Syn::Binary) &&
       (value->type->size == value->getOperand(0)->type->size || isLowPart(context, value)));
  const BoundNode *operand = isCast ? findLvalue(context, value->getOperand(0)) : nullptr;
  return operand == nullptr ? nullptr : reinterpret(context, operand, value->type);
}

const BoundNode *findCastAddressVariable(const BoundNode *cast) {
  const auto skipPrimitiveCasts = [](const BoundNode *node) {
    while (node->is(ConversionKind::Primitive) && node->type->size == builtin.pointer.size)
      node = node->getOperand(0);
    return node;
  };
  const BoundNode *conversion = skipPrimitiveCasts(cast);
  if (!conversion->is(ConversionKind::AddressToInteger) &&
      !conversion->is(ConversionKind::SequenceToAddress))
    return nullptr;
  const BoundNode *variable = skipPrimitiveCasts(conversion->getOperand(0));
  return variable->isLvalue() && (variable->type->is(Pointer) || variable->type->isSequence())
             ? variable
             : nullptr;
}

std::optional<WideInt> getConstantAddress(const BoundNode *value) {
  if (value->is(Op::Nil))
    return 0;
  if (value->is(ConversionKind::IntegerToAddress) && value->getOperand(0)->is(Op::Ordinal))
    return value->getOperand(0)->ordinal();
  return (value->is(ConversionKind::Primitive) && value->type->isAddress()) ||
                 value->is(ConversionKind::AddressToObject)
             ? getConstantAddress(value->getOperand(0))
             : std::nullopt;
}

bool isMethodParts(const BoundNode *value) {
  return value->is(ConversionKind::MethodToRecord) && !value->has(BoundNode::HasEffect);
}

const BoundNode *requireVariable(Context &context, const BoundNode *value) {
  const Node syntax = value->syntax();
  context.recordReferenceKind(value, ReferenceKind::Write);
  const BoundNode *lvalue = value->is(Op::Property) ? nullptr : findLvalue(context, value);
  if (lvalue != nullptr && lvalue->isError())
    return lvalue;
  if (lvalue != nullptr && lvalue != value)
    context.recordReferenceKind(lvalue, ReferenceKind::Write);
  const BoundNode *root =
      lvalue == nullptr ? value
                        : findLvalueRoot(value->is(Op::Character) ? value->getOperand(0) : lvalue);
  if (root != nullptr && root->is(Op::Variable) && root->variable()->isReadOnly)
    return context.report(Diag::ReadOnly, syntax, {root->symbol->spelling});
  if (root != nullptr && splitsMethodPointer(root))
    return context.reportUnsupported(
        syntax, "a change to half of a method pointer through a cast to this type");
  if (root != nullptr && !root->is(Op::Variable))
    return context.report(root->isConstant() && syntax.is(Syn::Name) ? Diag::ReadOnly
                                                                     : Diag::VariableExpected,
                          syntax, {syntax.text()});
  if (isCounter(context, lvalue) && context.getMode() != Mode::Tp)
    return context.report(Diag::CounterChanged, syntax, {lvalue->symbol->spelling});
  if (!isCounter(context, lvalue))
    return lvalue;
  BoundNode *changed = context.retype(lvalue, lvalue->type);
  changed->flags |= BoundNode::Clobbers;
  return changed;
}

const BoundNode *requireAddress(Context &context, const BoundNode *lvalue) {
  const bool isPart = (lvalue->is(Op::Field) || lvalue->is(Op::Element)) &&
                      lvalue->getOperand(0)->type->isBitPacked;
  return isPart && lvalue->type->isOrdinal() &&
                 (getPackedBitCount(lvalue->type) != lvalue->type->size * 8 ||
                  (lvalue->is(Op::Field) && lvalue->symbol->as<Field>()->bitOffset % 8 != 0))
             ? context.report(Diag::PackedAddress, lvalue->syntax())
             : lvalue;
}

const BoundNode *createTemporaryCopy(Context &context, const BoundNode *value) {
  return context.createNode(
      Op::Dereference, value->type,
      {context.createNode(Op::Materialize, context.createPointerType(value->type), {value})});
}

const BoundNode *checkAddressOf(Context &context, const BoundNode *unresolved) {
  context.recordReferenceKind(unresolved, ReferenceKind::Address);
  if (unresolved->is(Op::OverloadSet)) {
    BoundNode *addressed = context.retype(unresolved, &builtin.pointer);
    addressed->flags |= BoundNode::IsAddress;
    return addressed;
  }
  // With classic procedural variables, `@p` is the value of `p` and `@@p` its address.
  if (unresolved->type->is(Procedure) && context.isBorland() && !unresolved->is(Op::TypeName))
    return context.createNode(Op::Convert, &builtin.pointer, {unresolved});
  const BoundNode *lvalue =
      findLvalue(context, unresolved->is(ConversionKind::Primitive) &&
                                  unresolved->getOperand(0)->type->is(Procedure)
                              ? unresolved->getOperand(0)
                              : unresolved);
  if (lvalue == nullptr)
    return context.report(Diag::VariableExpected, unresolved->syntax());
  if (requireAddress(context, lvalue)->isError())
    return context.createError();
  const std::optional<WideInt> offset = findOffsetFromNil(lvalue);
  const BoundNode *address =
      offset
          ? cast(context, context.createInteger(*offset), context.createPointerType(lvalue->type))
          : context.createNode(Op::AddressOf, context.createPointerType(lvalue->type), {lvalue});
  return context.isSwitchOn(Switch::TypedAddress) ? address
                                                  : coerce(context, address, &builtin.pointer);
}

const BoundNode *dereference(Context &context, const BoundNode *pointer) {
  const Type *type = pointer->type;
  if (type->isError())
    return pointer;
  if (type->isFile() && context.hasFeature(Feature::IsoIo))
    return createFileBuffer(context, pointer);
  if (type->is(Nil))
    return dereference(context, context.retype(pointer, &builtin.pointer));
  if (!type->is(Pointer))
    return context.report(Diag::NotAPointer, pointer->syntax(), {describeType(pointer)});
  return context.createNode(
      Op::Dereference,
      type->element->isError() ? resolvePendingTarget(context, type) : type->element, {pointer});
}

const BoundNode *bindAssignment(Context &context, const BoundNode *target, const BoundNode *value) {
  if (target->is(Op::Character)) {
    value = convert(context, value, target->type);
    BoundNode *character = context.createNode(
        Op::Character, target->type,
        {requireVariable(context, target->getOperand(0)), target->getOperand(1)});
    character->flags |= target->flags & BoundNode::IsChecked;
    return context.createAssignment(character, value);
  }
  if (target->is(Op::Property))
    return assignProperty(context, target, value);
  if (const BoundNode *assignment = assignMethodParts(context, target, value))
    return assignment;
  if (const BoundNode *assignment = assignAddress(context, target, value))
    return assignment;
  const BoundNode *lvalue = requireVariable(context, target);
  const Type *type = lvalue->type;
  if (type->is(Untyped) || (type->is(OpenArray) && type->lowBound == nullptr))
    return context.report(Diag::NotAssignable, target->syntax(), {formatType(type)});
  if (type->is(Record) && value->type->is(Record) && value->type->structure != type->structure &&
      hasVirtualTable(type))
    return context.reportUnsupported(
        context.location,
        "the assignment of an object with virtual methods to a variable of its ancestor's type");
  value = convert(context, value, type);
  return value->isError() ? value : context.createAssignment(lvalue, value);
}

} // namespace pasj
