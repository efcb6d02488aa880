// The intrinsics on strings and arrays.
#include "sema/expressions/arrays.h"
#include "sema/expressions/expressions.h"
#include "sema/expressions/operators.h"
#include "sema/expressions/strings.h"
#include "sema/intrinsics/intrinsics.h"
#include "sema/statements/statements.h"

#include <algorithm>

namespace pasj {
namespace {

using enum TypeKind;

constexpr std::string_view stringOrArray = "a string or a dynamic array";

const BoundNode *computeLength(const IntrinsicCall &call) {
  Context &context = call.context;
  if (const Type *type = call.getType(0); type->is(Array))
    return buildArrayLength(context, context.createNode(Op::Error, type));
  const BoundNode *value = call.getValue(0);
  if (value->type->isArray())
    return buildArrayLength(context, value);
  if (value->type->is(Char))
    return context.createInteger(1);
  return isTextual(value->type)
             ? buildStringLength(context,
                                 value->type->isString() ? value : coerceToString(context, value))
             : call.rejectArgument(value, "a string or an array");
}

const BoundNode *checkLength(const IntrinsicCall &call) {
  const BoundNode *count = computeLength(call);
  return count->is(Op::Ordinal) ? call.context.createInteger(count->ordinal(), &builtin.int64)
                                : count;
}

const BoundNode *checkSetLength(const IntrinsicCall &call) {
  NodeList operands{call.getVariable(0)};
  for (std::size_t index = 1; index < call.getArgumentCount(); ++index)
    operands.push_back(call.getValue(index, &builtin.int64));
  const Type *type = operands[0]->type;
  for (std::size_t index = 1; index < call.getArgumentCount(); ++index, type = type->element)
    if (const bool isLast = index + 1 == call.getArgumentCount();
        !type->is(DynArray) && !(isLast && type->isString()))
      return call.rejectArgument(
          index == 1 ? operands[0] : call.context.createNode(Op::Error, type),
          isLast ? stringOrArray : "a dynamic array with as many dimensions as lengths");
  return call.context.createIntrinsic(IntrinsicKind::SetLength, &builtin.voidType, operands);
}

const BoundNode *checkCopy(const IntrinsicCall &call) {
  Context &context = call.context;
  const BoundNode *source = call.getValue(0);
  const bool isArray =
      source->type->is(DynArray) || (source->type->is(OpenArray) && !source->type->isCharArray());
  if (!isArray && !isTextual(source->type))
    return call.rejectArgument(source, stringOrArray);
  if (!isArray && call.getArgumentCount() == 1)
    return reportArgumentCount(context, call.routine.spelling, 2, 3, call.arguments);
  const Type *actualType = source->type;
  source = isArray ? coerce(context, source, createDynArrayType(context, actualType->element))
                   : coerceToString(context, source);
  const BoundNode *index =
      call.getArgumentCount() > 1 ? call.getValue(1, &builtin.int64) : context.createInteger(0);
  const BoundNode *count = call.getArgumentCount() > 2 ? call.getValue(2, &builtin.int64)
                                                       : context.createInteger(INT32_MAX);
  if (source->isError() || index->isError() || count->isError())
    return context.createError();
  const Type *type = isArray ? (actualType->is(DynArray) ? actualType : source->type)
                             : getCommonStringType(context, source, source);
  return context.createIntrinsic(IntrinsicKind::Copy, type, {source, index, count});
}

const BoundNode *checkConcat(const IntrinsicCall &call) {
  Context &context = call.context;
  const BoundNode *whole = call.getValue(0);
  const auto array = std::ranges::find_if(
      call.arguments, [](const BoundNode *operand) { return operand->type->is(DynArray); });
  if (array != call.arguments.end()) {
    whole = call.getValue(0, (*array)->type);
    for (std::size_t index = 1; index < call.getArgumentCount() && !whole->isError(); ++index)
      whole = context.createNode(Op::Concatenate, whole->type,
                                 {whole, call.getValue(index, whole->type)});
    return whole;
  }
  for (std::size_t index = 0; index < call.getArgumentCount(); ++index) {
    const BoundNode *part = call.getValue(index);
    if (part->is(Op::List))
      return context.reportUnsupported(context.location, "'Concat' of lists alone");
    if (!isTextual(part->type))
      return call.rejectArgument(part, stringOrArray);
    whole = index == 0 ? part : checkStringOperation(context, Tok::Plus, whole, part);
  }
  return whole;
}

const BoundNode *checkDelete(const IntrinsicCall &call) {
  const BoundNode *target = call.getVariable(0);
  if (!target->type->isString() && !target->type->is(DynArray))
    return call.rejectArgument(target, stringOrArray);
  return call.context.createIntrinsic(
      IntrinsicKind::Delete, &builtin.voidType,
      {target, call.getValue(1, &builtin.int64), call.getValue(2, &builtin.int64)});
}

const BoundNode *checkInsert(const IntrinsicCall &call) {
  Context &context = call.context;
  const BoundNode *target = call.getVariable(1);
  const Type *type = target->type;
  if (!type->isString() && !type->is(DynArray))
    return call.rejectArgument(target, stringOrArray);
  const BoundNode *part = call.getValue(0);
  if (type->is(DynArray) && computeConversionCost(context, part, type).rank == Rank::None)
    part = context.createNode(Op::List, &builtin.list, {part});
  return context.createIntrinsic(
      IntrinsicKind::Insert, &builtin.voidType,
      {target, convert(context, part, type), call.getValue(2, &builtin.int64)});
}

const BoundNode *checkUniqueString(const IntrinsicCall &call) {
  const BoundNode *target = call.getVariable(0);
  return target->type->isLongString()
             ? call.context.createIntrinsic(IntrinsicKind::UniqueString, &builtin.voidType,
                                            {target})
             : call.rejectArgument(target, "an ansistring or a unicode string");
}

const BoundNode *checkSlice(const IntrinsicCall &call) {
  const BoundNode *array = call.getValue(0);
  if (array->is(Op::List))
    return call.context.reportUnsupported(array->syntax(), "a slice of a list in [ ]");
  return array->type->isArray()
             ? checkArraySlice(call.context, array, call.context.createInteger(0),
                               call.getValue(1, &builtin.int64))
             : call.rejectArgument(array, "an array");
}

/// Pack(a, i, z) and Unpack(z, a, i) move all of `z` from or to the part of `a` that starts at `i`.
const BoundNode *checkPack(const IntrinsicCall &call, bool isPacking) {
  Context &context = call.context;
  const BoundNode *unpacked = isPacking ? call.getValue(0) : call.getVariable(1);
  const BoundNode *packed = isPacking ? call.getVariable(2) : call.getValue(0);
  if (!unpacked->type->isArray())
    return call.rejectArgument(unpacked, "an array");
  if (!packed->type->isArray() || !isEquivalent(packed->type->element, unpacked->type->element))
    return call.rejectArgument(packed, "an array with the same type of element");
  const BoundNode *start = indexArray(context, unpacked, call.getValue(isPacking ? 1 : 2));
  if (!start->is(Op::Element))
    return call.rejectArgument(start, "an array of one dimension");
  if (const BoundNode *index = start->getOperand(1);
      index->is(Op::Ordinal) && unpacked->type->is(Array) && packed->type->is(Array) &&
      (index->ordinal() < 0 ||
       index->ordinal() + packed->type->range.count() > unpacked->type->range.count()))
    return call.rejectArgument(packed, "an array that fits in the other from that index on");
  if (unpacked->type->isBitPacked && !packed->type->isBitPacked)
    return context.report(Diag::PackedAddress, unpacked->syntax());
  return context.createIntrinsic(isPacking ? IntrinsicKind::Pack : IntrinsicKind::Unpack,
                                 &builtin.voidType, {unpacked, start->getOperand(1), packed});
}

constexpr auto sequenceRows = std::to_array<IntrinsicRow>({
    {"length"_name, 1, 1, checkLength},
    {"setlength"_name, 2, unlimitedArgumentCount, checkSetLength},
    {"copy"_name, 1, 3, checkCopy},
    {"concat"_name, 1, unlimitedArgumentCount, checkConcat},
    {"delete"_name, 3, 3, checkDelete},
    {"insert"_name, 3, 3, checkInsert},
    {"uniquestring"_name, 1, 1, checkUniqueString},
    {"slice"_name, 2, 2, checkSlice},
    {"pack"_name, 3, 3, [](const IntrinsicCall &call) { return checkPack(call, true); }},
    {"unpack"_name, 3, 3, [](const IntrinsicCall &call) { return checkPack(call, false); }},
});

} // namespace

std::span<const IntrinsicRow> getSequenceIntrinsics() { return sequenceRows; }

} // namespace pasj
