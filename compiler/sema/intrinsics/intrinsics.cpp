// Calling intrinsics, and those about types and the flow of control.
#include "sema/intrinsics/intrinsics.h"

#include "sema/declarations/classes.h"
#include "sema/declarations/layout.h"
#include "sema/expressions/arrays.h"
#include "sema/expressions/expressions.h"
#include "sema/expressions/operators.h"
#include "sema/expressions/sets.h"
#include "sema/expressions/strings.h"
#include "sema/java/conversions.h"
#include "sema/lookup/members.h"
#include "sema/statements/statements.h"

namespace pasj {
namespace {

using enum TypeKind;

const BoundNode *checkSizeOf(const IntrinsicCall &call) {
  Context &context = call.context;
  const Type *type = call.getType(0);
  if (type->is(OpenArray))
    return checkIntegerOperation(
        context, Tok::Star,
        context.createNode(Op::ElementCount, &builtin.longInt, {call.getValue(0)}),
        context.createInteger(type->element->size), false);
  if (type->is(ShortString) && type->isOpen && !call.arguments[0]->is(Op::TypeName))
    return checkIntegerOperation(
        context, Tok::Plus,
        context.createNode(Op::ElementCount, &builtin.longInt, {call.getValue(0)}),
        context.createInteger(1), false);
  if (type->isLiteral)
    return context.createInteger(static_cast<WideInt>(call.getValue(0)->text->size()) *
                                 type->element->size);
  // Only inside a `type` section can a type be unknown without an error of its own.
  const bool isUnknown = type->isError() && !call.arguments[0]->is(Op::Error) &&
                         context.forwardPointers != nullptr &&
                         context.checkResult.diagnostics.empty() && !context.unit.hasUnknownUnit &&
                         !context.location.fragment().hasSyntaxErrors;
  if (isUnknown || type->is(Void) || (type->is(Record) && !type->structure->isComplete))
    return context.report(Diag::IncompleteType, call.arguments[0]->syntax(),
                          {call.arguments[0]->syntax().text()});
  return type->isError() ? context.createError()
                         : context.createInteger(type->size, &builtin.int64);
}

const BoundNode *checkBitSizeOf(const IntrinsicCall &call) {
  const BoundNode *part = call.arguments[0];
  const bool isPacked =
      (part->is(Op::Field) || part->is(Op::Element)) && part->getOperand(0)->type->isBitPacked;
  return isPacked ? call.context.createInteger(getPackedBitCount(part->type))
                  : checkIntegerOperation(call.context, Tok::Star, checkSizeOf(call),
                                          call.context.createInteger(8));
}

const BoundNode *checkLowOrHigh(const IntrinsicCall &call, bool isHigh) {
  Context &context = call.context;
  const Type *type = call.getType(0);
  const bool isType = call.arguments[0]->is(Op::TypeName);
  const int firstCharacter = context.isSwitchOn(Switch::ZeroBasedStrings) ? 0 : 1;
  // The C calling convention passes no upper bound.
  if (const BoundNode *argument = call.arguments[0];
      isHigh && argument->is(Op::Variable) && argument->symbol->owner != nullptr &&
      (type->is(OpenArray) || (type->is(ShortString) && type->isOpen)) &&
      findDirective(*argument->symbol->owner, "cdecl"_name))
    return call.rejectArgument(argument, "an open parameter of a routine that is not cdecl");
  if (type->isOrdinal() || (type->is(Set) && !type->element->isError()))
    return context.createOrdinal(isHigh ? type->range.high : type->range.low,
                                 type->is(Set) ? type->element : type);
  if (type->is(Array))
    return (isHigh ? buildArrayHigh : buildArrayLow)(context, context.createNode(Op::Error, type));
  if (type->is(ShortString))
    return isHigh && type->isOpen && !isType
               ? context.createNode(Op::ElementCount, &builtin.longInt, {call.getValue(0)})
               : context.createInteger(isHigh ? type->range.high : 0);
  // In fpc, a constant of one-byte characters is an array that starts at 0.
  if (const BoundNode *constant = call.arguments[0];
      constant->is(Op::Text) && type == &builtin.textLiteral)
    return context.createInteger(isHigh ? std::max<WideInt>(std::ssize(*constant->text) - 1, 0) : 0,
                                 &builtin.longInt);
  if (!isHigh && (type->isArray() || type->isLongString()))
    return type->isArray() ? buildArrayLow(context, context.createNode(Op::Error, type))
                           : context.createInteger(firstCharacter, &builtin.byte);
  if (type->isLongString() && !isType)
    return checkIntegerOperation(context, Tok::Plus, buildStringLength(context, call.getValue(0)),
                                 context.createInteger(firstCharacter - 1), false);
  return type->isArray() && !isType
             ? buildArrayHigh(context, call.getValue(0))
             : call.rejectArgument(call.arguments[0], "an ordinal type, an array or a string");
}

const BoundNode *createZeroValue(Context &context, const Type *type) {
  if (type->isOrdinal())
    return context.createOrdinal(0, type);
  if (type->is(Real))
    return context.createReal(0, type);
  if (type->isString())
    return coerce(context, context.createText(""), type);
  if (type->is(Set))
    return coerceToSet(context, context.createNode(Op::List, &builtin.list), type);
  return type->isError()
             ? context.createError()
             : context.createNode(type->isAggregate() ? Op::DefaultValue : Op::Nil, type);
}

const BoundNode *checkDefaultValue(const IntrinsicCall &call) {
  const bool isValid =
      call.arguments[0]->is(Op::TypeName) &&
      (call.getType(0)->structure == nullptr ||
       call.getType(0)->structure->extendedType == nullptr) &&
      !containsType(call.getType(0), [](const Type *type) { return type->isFile(); });
  return isValid ? createZeroValue(call.context, call.getType(0))
                 : call.rejectArgument(call.arguments[0], "a type that holds no file");
}

const BoundNode *checkAssigned(const IntrinsicCall &call) {
  Context &context = call.context;
  const BoundNode *value =
      getJavaOrigin(resolveValue(context, call.arguments[0], call.arguments[0]->type));
  if (value->type->is(DynArray))
    return checkIntegerOperation(context, Tok::NotEqual, buildArrayLength(context, value),
                                 context.createInteger(0));
  if (!value->type->isAddress())
    return call.rejectArgument(value, "a pointer, an object or a procedural value");
  if (value->type->is(Procedure) && value->type->signature->ofObject)
    return context.createIntrinsic(IntrinsicKind::HasMethodCode, &builtin.boolean, {value});
  return buildIsAssigned(context, value);
}

const BoundNode *checkSetUpdate(const IntrinsicCall &call, IntrinsicKind kind) {
  const BoundNode *set = call.getVariable(0);
  return set->type->is(Set)
             ? call.context.createIntrinsic(
                   kind, &builtin.voidType,
                   {set, convert(call.context, call.getValue(1), set->type->element)})
             : call.rejectArgument(set, "a set");
}

/// A Break, Continue or Exit whose target is in the `try` part `targetRegion`.
const BoundNode *createJump(const IntrinsicCall &call, Op op, std::uint32_t targetRegion = 0) {
  if (targetRegion < call.context.current.finallyRegion)
    return call.context.report(Diag::JumpOutOfFinally, call.context.location,
                               {call.routine.spelling});
  return call.context.createNode(op, &builtin.voidType);
}

const BoundNode *checkExit(const IntrinsicCall &call) {
  Context &context = call.context;
  if (context.current.routine == nullptr)
    return context.report(Diag::ConstantExpected, context.location);
  if (call.getArgumentCount() == 0)
    return createJump(call, Op::Exit);
  if (context.current.routine->result == nullptr)
    return context.report(Diag::ExitWithValue, call.arguments[0]->syntax());
  context.current.routine->result->isUsed = true;
  return context.createBlock(
      {bindAssignment(context, context.createVariableReference(context.current.routine->result),
                      call.arguments[0]),
       createJump(call, Op::Exit)});
}

const BoundNode *checkFail(const IntrinsicCall &call) {
  Context &context = call.context;
  if (context.current.routine == nullptr ||
      context.current.routine->form != Routine::Form::Constructor)
    return context.report(Diag::UnknownName, context.location, {context.location.text()});
  return context.createBlock({context.createIntrinsic(IntrinsicKind::Fail, &builtin.voidType, {}),
                              createJump(call, Op::Exit)});
}

const BoundNode *checkTypeOf(const IntrinsicCall &call) {
  Context &context = call.context;
  const Type *type = call.getType(0);
  if (type->is(Class) || type->is(ClassRef))
    return context.createIntrinsic(
        IntrinsicKind::TypeOf, &builtin.pointer,
        {context.createNode(Op::Convert, &builtin.pointer, {call.getValue(0)})});
  if (!type->is(Record) || !hasVirtualTable(type))
    return call.rejectArgument(call.arguments[0], "an object with virtual methods");
  const BoundNode *object = call.arguments[0]->is(Op::TypeName)
                                ? context.createNode(Op::DefaultValue, type)
                                : call.getValue(0);
  return context.createIntrinsic(
      IntrinsicKind::TypeOf, &builtin.pointer,
      {context.createNode(Op::AddressOf, context.createPointerType(type), {object})});
}

const BoundNode *checkLoopJump(const IntrinsicCall &call, Op op) {
  const auto checkResult = call.context.current.loopTryRegion;
  return checkResult ? createJump(call, op, *checkResult)
                     : call.context.report(Diag::OutsideLoop, call.context.location,
                                           {call.routine.spelling});
}

const BoundNode *checkAssert(const IntrinsicCall &call) {
  Context &context = call.context;
  const BoundNode *condition = call.getValue(0, &builtin.boolean);
  const BoundNode *message =
      call.getArgumentCount() > 1 ? call.getValue(1, &builtin.shortString) : context.createText("");
  if (!context.isSwitchOn(Switch::Assertions))
    return context.createIf(context.createBoolean(false),
                            context.createBlock({condition, message}));
  return context.createIntrinsic(IntrinsicKind::Assert, &builtin.voidType, {condition, message});
}

template <IntrinsicKind Kind> const BoundNode *checkLifetimeIntrinsic(const IntrinsicCall &call) {
  const BoundNode *variable = call.getVariable(0);
  if (call.getArgumentCount() == 1)
    return call.context.createIntrinsic(Kind, &builtin.voidType, {variable});
  // The variables after the first are reached by pointer arithmetic.
  if (!variable->is(Op::Element) && variable->type->isAggregate())
    call.context.noteByteAccess();
  return call.context.createIntrinsic(Kind, &builtin.voidType,
                                      {variable, call.getValue(1, &builtin.int64)});
}

constexpr auto generalRows = std::to_array<IntrinsicRow>({
    {"sizeof"_name, 1, 1, checkSizeOf},
    {"bitsizeof"_name, 1, 1, checkBitSizeOf},
    {"low"_name, 1, 1, [](const IntrinsicCall &call) { return checkLowOrHigh(call, false); }},
    {"high"_name, 1, 1, [](const IntrinsicCall &call) { return checkLowOrHigh(call, true); }},
    {"ismanagedtype"_name, 1, 1,
     [](const IntrinsicCall &call) {
       return call.context.createBoolean(computeManagement(call.getType(0)) != Management::None);
     }},
    {"default"_name, 1, 1, checkDefaultValue},
    {"assigned"_name, 1, 1, checkAssigned},
    {"addr"_name, 1, 1,
     [](const IntrinsicCall &call) {
       return coerce(call.context,
                     resolveValue(call.context, checkAddressOf(call.context, call.arguments[0])),
                     &builtin.pointer);
     }},
    {"include"_name, 2, 2,
     [](const IntrinsicCall &call) { return checkSetUpdate(call, IntrinsicKind::Include); }},
    {"exclude"_name, 2, 2,
     [](const IntrinsicCall &call) { return checkSetUpdate(call, IntrinsicKind::Exclude); }},
    {"exit"_name, 0, 1, checkExit},
    {"break"_name, 0, 0, [](const IntrinsicCall &call) { return checkLoopJump(call, Op::Break); }},
    {"continue"_name, 0, 0,
     [](const IntrinsicCall &call) { return checkLoopJump(call, Op::Continue); }},
    {"assert"_name, 1, 2, checkAssert},
    {"fail"_name, 0, 0, checkFail},
    {"typeof"_name, 1, 1, checkTypeOf},
    {"unaligned"_name, 1, 1, [](const IntrinsicCall &call) { return call.getValue(0); }},
    {"aligned"_name, 1, 1, [](const IntrinsicCall &call) { return call.getValue(0); }},
    {"initialize"_name, 1, 2, checkLifetimeIntrinsic<IntrinsicKind::Initialize>},
    {"finalize"_name, 1, 2, checkLifetimeIntrinsic<IntrinsicKind::Finalize>},
});

} // namespace

const BoundNode *IntrinsicCall::getValue(std::size_t index) const {
  return resolveValue(context, arguments[index]);
}
const BoundNode *IntrinsicCall::getValue(std::size_t index, const Type *type) const {
  return convert(context, arguments[index], type);
}
const BoundNode *IntrinsicCall::getVariable(std::size_t index) const {
  return requireVariable(context, arguments[index]);
}

const Type *IntrinsicCall::getType(std::size_t index) const {
  const BoundNode *argument = arguments[index];
  if (argument->is(Op::OverloadSet) && !argument->has(BoundNode::IsAddress) &&
      argument->routine()->isFunction() && !argument->routine()->isIntrinsic)
    return argument->routine()->signature.result;
  return argument->is(Op::TypeName) || argument->type->is(Procedure)
             ? argument->type
             : resolveListAsSet(context, getValue(index))->type;
}

const BoundNode *IntrinsicCall::rejectArgument(const BoundNode *argument,
                                               std::string_view expected) const {
  return argument->isError() ? argument
                             : context.report(Diag::BadArgument, argument->syntax(),
                                              {routine.spelling, expected, describeType(argument)});
}

const BoundNode *callIntrinsic(Context &context, const Routine &routine, NodeSpan arguments) {
  for (const auto table : {getIoIntrinsics(), getNumberIntrinsics(), getSequenceIntrinsics(),
                           getHeapIntrinsics(), std::span<const IntrinsicRow>(generalRows)})
    for (const IntrinsicRow &row : table) {
      if (row.name != routine.name)
        continue;
      if (arguments.size() >= row.minArgumentCount && arguments.size() <= row.maxArgumentCount)
        return row.check({context, routine, arguments});
      return reportArgumentCount(context, routine.spelling, row.minArgumentCount,
                                 row.maxArgumentCount, arguments);
    }
  return context.reportUnsupported(context.location, routine.spelling);
}

} // namespace pasj
