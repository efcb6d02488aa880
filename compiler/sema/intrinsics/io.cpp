#include "sema/intrinsics/io.h"

#include "sema/expressions/arrays.h"
#include "sema/expressions/expressions.h"
#include "sema/expressions/operators.h"
#include "sema/expressions/reals.h"
#include "sema/expressions/strings.h"
#include "sema/flow/rollback_warnings.h"
#include "sema/intrinsics/intrinsics.h"
#include "sema/java/conversions.h"

#include <array>

namespace pasj {
namespace {

using enum TypeKind;

/// Checks an `item` to write to a text file or a string.
const BoundNode *checkWrittenItem(const IntrinsicCall &call, const BoundNode *item) {
  Context &context = call.context;
  const bool isFormatted = item->is(Op::Formatted);
  const BoundNode *value =
      convertToPrintable(context, resolveValue(context, isFormatted ? item->getOperand(0) : item));
  const Type *type = value->type;
  if (isFormatted && item->operandCount == 3 && !type->is(Real) && !type->isError())
    return context.report(Diag::DecimalsNeedReal, item->getOperand(2)->syntax(),
                          {describeType(value)});
  if (!type->isOrdinal() && !type->is(Real) && !isTextual(type))
    return call.rejectArgument(value,
                               "a number, a Boolean, a character, a string or an enumeration");
  if (type->isCharArray() && !checkTextConversion(context, value, &builtin.ansiString))
    return context.createError();
  if (!isFormatted)
    return value;
  NodeList operands(std::from_range, item->operands());
  operands[0] = value;
  return context.createNode(Op::Formatted, type, operands);
}

/// Checks an `item` to read from a text file or a string.
const BoundNode *checkReadItem(const IntrinsicCall &call, const BoundNode *item, bool isIso) {
  Context &context = call.context;
  const BoundNode *target = isIso ? requireVariable(context, item)
                                  : requireAddress(context, requireVariable(context, item));
  const Type *type = target->type;
  if (type->isCharArray() && type->element->size == 1)
    return checkTextConversion(context, target, &builtin.ansiString) ? target
                                                                     : context.createError();
  return type->isNumber() || type->is(Char) || type->is(Enum) || type->isString()
             ? target
             : call.rejectArgument(
                   target, "a variable for a number, a character, a string or an enumeration");
}

const BoundNode *checkTypedItem(const IntrinsicCall &call, const BoundNode *file,
                                const BoundNode *item, bool isWriting) {
  Context &context = call.context;
  const Type *element = file->type->element;
  if (element->is(Untyped))
    return call.rejectArgument(file, "a text or typed file");
  if (item->is(Op::Formatted))
    return context.report(Diag::MisplacedWidth, item->getOperand(1)->syntax());
  if (mayHideBytes(element))
    context.noteByteAccess();
  const BoundNode *lvalue =
      isWriting ? findLvalue(context, resolveValue(context, item)) : requireVariable(context, item);
  if (lvalue != nullptr && isEquivalent(lvalue->type, element))
    return lvalue;
  const BoundNode *buffer = context.createVariableReference(context.createTemporary(element));
  return context.createIntrinsic(IntrinsicKind::ConvertedItem, element,
                                 {buffer, isWriting ? bindAssignment(context, buffer, item)
                                                    : bindAssignment(context, item, buffer)});
}

/// `kind` is Read, ReadLn, Write or WriteLn.
const BoundNode *checkFileTransfer(const IntrinsicCall &call, IntrinsicKind kind) {
  Context &context = call.context;
  const bool isWriting = kind == IntrinsicKind::Write || kind == IntrinsicKind::WriteLn;
  const NodeSpan arguments = call.arguments;
  const bool namesFile =
      !arguments.empty() && arguments[0]->type->isFile() && !arguments[0]->is(Op::Formatted);
  const BoundNode *file =
      namesFile
          ? call.getValue(0)
          : context.createVariableReference(
                context.getSystemSymbol(isWriting ? "output"_name : "input"_name).as<Variable>());
  if (file->isError())
    return file;
  const bool isText = file->type->is(Text);
  if (!isText && (kind == IntrinsicKind::WriteLn || kind == IntrinsicKind::ReadLn))
    return call.rejectArgument(arguments[0], "a text file");
  warnOfInputOutput(context);

  NodeList operands{file};
  for (const BoundNode *item : arguments.subspan(namesFile ? 1 : 0))
    operands.push_back(!isText     ? checkTypedItem(call, file, item, isWriting)
                       : isWriting ? checkWrittenItem(call, item)
                                   : checkReadItem(call, item, context.hasFeature(Feature::IsoIo)));
  return context.createIntrinsic(kind, &builtin.voidType, operands);
}

const BoundNode *checkWriteToString(const IntrinsicCall &call, std::size_t targetIndex,
                                    NodeSpan items) {
  const BoundNode *target = call.getVariable(targetIndex);
  if (!target->type->isString() && !target->type->isCharArray())
    return call.rejectArgument(target, "a string variable");
  NodeList operands{checkTextConversion(call.context, target, &builtin.ansiString)
                        ? target
                        : call.context.createError()};
  for (const BoundNode *item : items)
    operands.push_back(checkWrittenItem(call, item));
  return call.context.createIntrinsic(IntrinsicKind::WriteStr, &builtin.voidType, operands);
}

const BoundNode *checkStr(const IntrinsicCall &call) {
  const BoundNode *value =
      call.arguments[0]->is(Op::Formatted) ? call.arguments[0]->getOperand(0) : call.arguments[0];
  return isTextual(value->type)
             ? call.rejectArgument(value, "a number, a Boolean or an enumeration")
             : checkWriteToString(call, 1, call.arguments.first(1));
}

const BoundNode *checkReadStr(const IntrinsicCall &call) {
  NodeList operands{call.getValue(0, &builtin.ansiString)};
  for (const BoundNode *item : call.arguments.subspan(1))
    operands.push_back(checkReadItem(call, item, false));
  return call.context.createIntrinsic(IntrinsicKind::ReadStr, &builtin.voidType, operands);
}

const BoundNode *checkVal(const IntrinsicCall &call) {
  const BoundNode *target = call.getVariable(1);
  NodeList operands{call.getValue(0, &builtin.ansiString),
                    target->type->isNumber() || target->type->is(Enum)
                        ? target
                        : call.rejectArgument(target, "a variable for a number or an enumeration")};
  if (call.getArgumentCount() == 3) {
    const BoundNode *position = call.getVariable(2);
    operands.push_back(position->type->is(Integer)
                           ? position
                           : call.rejectArgument(position, "an integer variable"));
  }
  return call.context.createIntrinsic(IntrinsicKind::Val, &builtin.voidType, operands);
}

constexpr auto ioRows = std::to_array<IntrinsicRow>({
    {"writeln"_name, 0, unlimitedArgumentCount,
     [](const IntrinsicCall &call) { return checkFileTransfer(call, IntrinsicKind::WriteLn); }},
    {"write"_name, 0, unlimitedArgumentCount,
     [](const IntrinsicCall &call) { return checkFileTransfer(call, IntrinsicKind::Write); }},
    {"readln"_name, 0, unlimitedArgumentCount,
     [](const IntrinsicCall &call) { return checkFileTransfer(call, IntrinsicKind::ReadLn); }},
    {"read"_name, 0, unlimitedArgumentCount,
     [](const IntrinsicCall &call) { return checkFileTransfer(call, IntrinsicKind::Read); }},
    {"writestr"_name, 2, unlimitedArgumentCount,
     [](const IntrinsicCall &call) {
       return checkWriteToString(call, 0, call.arguments.subspan(1));
     }},
    {"readstr"_name, 2, unlimitedArgumentCount, checkReadStr},
    {"str"_name, 2, 2, checkStr},
    {"val"_name, 2, 3, checkVal},
});

} // namespace

std::span<const IntrinsicRow> getIoIntrinsics() { return ioRows; }

bool acceptsWidths(const Routine &intrinsic) {
  return intrinsic.name == "write"_name || intrinsic.name == "writeln"_name ||
         intrinsic.name == "writestr"_name || intrinsic.name == "str"_name;
}

const BoundNode *checkFormatted(Context &context, Node argument) {
  const FormattedSyntax syntax(argument);
  const ScopedLocation location(context, argument);
  NodeList parts{checkValue(context, syntax.getValue())};
  for (const Node size : {syntax.getWidth(), syntax.getPrecision()})
    if (size)
      parts.push_back(checkValue(context, size, &builtin.longInt));
  return context.createNode(Op::Formatted, parts[0]->type, parts);
}

const BoundNode *createFileBuffer(Context &context, const BoundNode *file) {
  const Type *pointer =
      file->type->is(Text) ? &builtin.pchar : context.createPointerType(file->type->element);
  if (pointer->element->isAggregate())
    context.noteByteAccess();
  return dereference(context, context.createIntrinsic(IntrinsicKind::FileBuffer, pointer, {file}));
}

} // namespace pasj
