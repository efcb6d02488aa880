#include "lowering/input_output.h"

#include "lowering/reals.h"
#include "lowering/statements.h"

namespace pasj {
namespace {

using enum TypeKind;

/// The values of `enumeration` in the format of the run-time support: `name=ordinal,…`.
const Ir *buildEnumNames(Lowerer &lowerer, const Type *enumeration) {
  std::string names;
  for (const Symbol *value : enumeration->structure->members.symbols())
    names.append(names.empty() ? "" : ",")
        .append(value->spelling)
        .append("=" + std::to_string(value->as<Constant>()->value->bits));
  return lowerer.createText(names);
}

Name selectRealWriter(const Type *type, bool isIso) {
  if (isFixedPoint(type))
    return type->is(RealKind::Comp) ? "__WriteComp"_name : "__WriteCurrency"_name;
  return isIso ? selectForFloat(type, "__IsoWriteSingle"_name, "__IsoWriteDouble"_name,
                                "__IsoWriteExtended"_name)
               : selectForFloat(type, "__WriteSingle"_name, "__WriteDouble"_name,
                                "__WriteExtended"_name);
}

const Ir *buildTextWrite(Lowerer &lowerer, const Ir *file, const Ir *item, bool isIso) {
  constexpr int isoIntegerWidth = 11;
  const bool isFormatted = item->is(Op::Formatted);
  const Ir *value = isFormatted ? item->getOperand(0) : item;
  const Type *type = value->type;
  const Ir *omitted = lowerer.createInteger(INT32_MIN);
  const Ir *width = isFormatted ? item->getOperand(1) : omitted;
  switch (type->kind) {
  case Real:
    return lowerer.callRuntime(
        selectRealWriter(type, isIso),
        {file, value, width,
         isFormatted && item->operandCount == 3 ? item->getOperand(2) : omitted});
  case Integer:
    return lowerer.callRuntime(
        type->isQWord() ? "__WriteUnsigned"_name : "__WriteInteger"_name,
        {file, value, isIso && !isFormatted ? lowerer.createInteger(isoIntegerWidth) : width});
  case Boolean:
    return lowerer.callRuntime(isIso ? "__IsoWriteBoolean"_name : "__WriteBoolean"_name,
                               {file, value, width});
  case Enum:
    return lowerer.callRuntime("__WriteEnum"_name,
                               {file, value, width, buildEnumNames(lowerer, type)});
  case Char:
    return lowerer.callRuntime("__WriteChar"_name, {file, value, width});
  default:
    if (type == &builtin.wideTextLiteral) // converted at run time, unlike an assigned constant
      value = buildConversion(lowerer, value, &builtin.unicodeString);
    return lowerer.callRuntime(isIso                   ? "__IsoWriteAnsi"_name
                               : type->is(ShortString) ? "__WriteShort"_name
                                                       : "__WriteAnsi"_name,
                               {file, value, width});
  }
}

/// Stores a `value` that was read or parsed. Only `{$R+}` rejects an integer that is out of range.
const Ir *storeParsedValue(Lowerer &lowerer, const Ir *target, const Ir *value) {
  const Type *type = target->type;
  return lowerer.createAssignment(
      target,
      buildConversion(
          lowerer, type->is(Integer) ? buildRangeCheck(lowerer, value, type->range) : value, type));
}

const Ir *buildTextRead(Lowerer &lowerer, const Ir *file, const Ir *target, bool isIso) {
  const Type *type = target->type;
  const auto read = [&](Name name) {
    return storeParsedValue(lowerer, target, lowerer.callRuntime(name, {file}));
  };
  switch (type->kind) {
  case Integer:
    return read(isIso            ? "__IsoReadInteger"_name
                : type->isSigned ? "__ReadInteger"_name
                                 : "__ReadUnsigned"_name);
  case Real:
    return read(isIso ? "__IsoReadReal"_name : "__ReadReal"_name);
  case Char:
    return read(isIso ? "__IsoReadChar"_name : "__ReadChar"_name);
  case Enum:
    return storeParsedValue(
        lowerer, target,
        lowerer.callRuntime("__ReadEnum"_name, {file, buildEnumNames(lowerer, type)}));
  case ShortString:
    return lowerer.callRuntime("__ReadShort"_name, {file, target});
  default:
    return type->isLongString()
               ? read("__ReadAnsi"_name)
               : lowerer.callRuntime("__ReadChars"_name,
                                     {file, target, lowerer.createBoolean(type->range.low == 0)});
  }
}

const Ir *buildTypedTransfer(Lowerer &lowerer, const Ir *file, const Ir *item, bool isWriting) {
  const bool isConverted = item->is(IntrinsicKind::ConvertedItem);
  const Ir *call = lowerer.callRuntime(isWriting ? "__TypedWrite"_name : "__TypedRead"_name,
                                       {file, isConverted ? item->getOperand(0) : item});
  if (!isConverted)
    return call;
  return isWriting ? lowerer.createBlock({item->getOperand(1), call})
                   : lowerer.createBlock({call, item->getOperand(1)});
}

const Ir *addIoCheckIfOn(Lowerer &lowerer, const Ir *operation) {
  return lowerer.isSwitchOn(Switch::IoChecks) ? addIoCheck(lowerer, operation) : operation;
}

const Ir *buildParse(Lowerer &lowerer, const Ir *text, const Type *type) {
  if (type->is(Integer))
    return lowerer.callRuntime(type->isSigned ? "__ValInteger"_name : "__ValUnsigned"_name,
                               {text, lowerer.createInteger(type->size)});
  if (type->is(Real))
    return lowerer.callRuntime(
        type->is(RealKind::Currency) ? "__ValCurrency"_name : "__ValReal"_name, {text});
  return lowerer.callRuntime("__ValEnum"_name, {text, buildEnumNames(lowerer, type)});
}

} // namespace

const Ir *lowerFileTransfer(Lowerer &lowerer, const BoundNode *node) {
  const bool isWriting = node->is(IntrinsicKind::Write) || node->is(IntrinsicKind::WriteLn);
  const bool endsLine = node->is(IntrinsicKind::WriteLn) || node->is(IntrinsicKind::ReadLn);
  const bool isIso = lowerer.hasFeature(Feature::IsoIo);
  NodeList code;
  const Ir *file = lowerer.lower(node->getOperand(0));
  file = file->is(Op::Variable) ? file : lowerer.spillToTemporary(file, code);
  const bool isText = file->type->is(Text);
  for (std::size_t index = 1; index < node->operandCount; ++index) {
    // A failure must end the program before the side effects of the next item.
    if (index > 1 && node->getOperand(index)->has(Ir::HasEffect))
      code.back() = addIoCheckIfOn(lowerer, code.back());
    const Ir *item = lowerer.lower(node->getOperand(index));
    code.push_back(!isText     ? buildTypedTransfer(lowerer, file, item, isWriting)
                   : isWriting ? buildTextWrite(lowerer, file, item, isIso)
                               : buildTextRead(lowerer, file, item, isIso));
  }
  if (isText && isWriting)
    code.push_back(lowerer.callRuntime(endsLine ? "__WriteLine"_name : "__WriteEnd"_name, {file}));
  else if (endsLine)
    code.push_back(lowerer.callRuntime(isIso ? "__IsoReadLine"_name : "__ReadLine"_name, {file}));
  return addIoCheckIfOn(lowerer, lowerer.createBlock(code));
}

const Ir *expandWriteStr(Lowerer &lowerer, const Ir *node) {
  const Ir *target = node->getOperand(0);
  NodeList code;
  const Ir *file =
      lowerer.spillToTemporary(lowerer.callRuntime("__OpenStringWriter"_name, {}), code);
  for (const Ir *item : node->operands().subspan(1))
    code.push_back(buildTextWrite(lowerer, file, item, false));
  const Ir *text = lowerer.callRuntime("__WrittenString"_name, {file});
  code.push_back(
      target->type->is(OpenArray)
          ? lowerer.callRuntime("__AnsiToChars"_name, {target, text})
          : buildAssignment(lowerer, target, buildConversion(lowerer, text, target->type)));
  return lowerer.createBlock(code);
}

const Ir *expandReadStr(Lowerer &lowerer, const Ir *node) {
  NodeList code;
  const Ir *file = lowerer.spillToTemporary(
      lowerer.callRuntime("__OpenStringReader"_name, {node->getOperand(0)}), code);
  for (const Ir *target : node->operands().subspan(1))
    code.push_back(buildTextRead(lowerer, file, target, false));
  return addIoCheckIfOn(lowerer, lowerer.createBlock(code));
}

const Ir *expandVal(Lowerer &lowerer, const Ir *node) {
  const Ir *target = node->getOperand(1);
  NodeList code{
      storeParsedValue(lowerer, target, buildParse(lowerer, node->getOperand(0), target->type))};
  if (node->operandCount == 3)
    code.push_back(lowerer.createAssignment(
        node->getOperand(2), buildConversion(lowerer, lowerer.callRuntime("__ValCode"_name, {}),
                                             node->getOperand(2)->type)));
  return lowerer.createBlock(code);
}

const Ir *expandFileBuffer(Lowerer &lowerer, const Ir *node) {
  const Ir *file = node->getOperand(0);
  if (file->type->is(Text))
    return lowerer.callRuntime("__TextBuffer"_name, {file});
  return buildConversion(
      lowerer,
      lowerer.callRuntime("__FileBuffer"_name,
                          {file, lowerer.createElementPrototype(file->type->element)}),
      node->type);
}

const Ir *addIoCheck(Lowerer &lowerer, const Ir *operation) {
  NodeList code;
  const Ir *result =
      operation->type->is(Void) ? nullptr : lowerer.spillToTemporary(operation, code);
  if (result == nullptr)
    code.push_back(operation);
  code.push_back(lowerer.callRuntime("__CheckIo"_name, {}));
  return lowerer.createBlock(code, result);
}

} // namespace pasj
