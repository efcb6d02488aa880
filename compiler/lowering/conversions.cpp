#include "lowering/conversions.h"

#include "lowering/managed_arrays.h"
#include "lowering/reals.h"
#include "lowering/sequences.h"
#include "lowering/sets.h"
#include "lowering/strings.h"

#include <algorithm>

namespace pasj {
namespace {

using enum TypeKind;

Name selectVarRecFunction(const Ir *value) {
  const Type *type = value->type;
  switch (type->kind) {
  case Integer:
  case Enum:
    // fpc has no kind for a LongWord, and passes its bits as a Longint.
    return type->size < 8   ? "__VarRecInteger"_name
           : type->isSigned ? "__VarRecInt64"_name
                            : "__VarRecQWord"_name;
  case Boolean:
    return "__VarRecBoolean"_name;
  case Char:
    return type->size == 1 ? "__VarRecChar"_name : "__VarRecWideChar"_name;
  case Real:
    return type->is(RealKind::Currency) ? "__VarRecCurrency"_name : "__VarRecExtended"_name;
  case ShortString:
    return "__VarRecShort"_name;
  case UnicodeString:
    return "__VarRecUnicode"_name;
  case Class:
    return "__VarRecObject"_name;
  case ClassRef:
    return "__VarRecClass"_name;
  case Interface:
    return "__VarRecInterface"_name;
  default:
    if (type->is(Array) && isCharPointerSource(value, &builtin.pchar))
      return "__VarRecPChar"_name;
    if (type->is(AnsiString) || type->isCharArray())
      return "__VarRecAnsi"_name;
    if (type->isCharPointer())
      return type->element->size == 1 ? "__VarRecPChar"_name : "__VarRecPWideChar"_name;
    return "__VarRecPointer"_name;
  }
}

const Ir *convertToOpenArray(Lowerer &lowerer, const Ir *array) {
  NodeList code;
  array = lowerer.hoistSideEffects(array, code);
  return lowerer.createBlock(
      code, buildSlice(lowerer, array, lowerer.createInteger(0), buildArrayLength(lowerer, array)));
}

const Ir *reinterpretValue(Lowerer &lowerer, const Ir *value, const Type *to) {
  const Ir *copy = lowerer.createVariableReference(lowerer.createTemporary(value->type));
  return lowerer.createBlock({lowerer.createAssignment(copy, value)},
                             isEquivalent(copy->type, to)
                                 ? lowerer.retype(copy, to)
                                 : lowerer.createNode(Op::Reinterpret, to, {copy}));
}

} // namespace

const Ir *expandConversion(Lowerer &lowerer, const Ir *node) {
  const Ir *from = node->getOperand(0);
  const Type *to = node->type;
  const auto call = [&](Name name) { return lowerer.callRuntime(name, {from}); };
  switch (node->conversion) {
  case ConversionKind::Primitive:
    break;
  case ConversionKind::Real:
    return convertToReal(lowerer, from, to);
  case ConversionKind::NarrowCharacter:
    return call("__WideCharToChar"_name);
  case ConversionKind::String:
    return convertToString(lowerer, from, to);
  case ConversionKind::Truncate:
    return lowerer.callRuntime(
        "__ShortCopy"_name, {from, lowerer.createInteger(1), lowerer.createInteger(to->size - 1)});
  case ConversionKind::CharacterArray:
    return convertToCharacterArray(lowerer, from, to);
  case ConversionKind::CharacterPointer:
    return call(from->type->is(AnsiString) ? "__AnsiToPChar"_name : "__UnicodeToPChar"_name);
  case ConversionKind::Set:
    return convertToSet(lowerer, from, to);
  case ConversionKind::OpenArray:
    return convertToOpenArray(lowerer, from);
  case ConversionKind::DynamicArray:
    return retainElements(lowerer, lowerer.createNode(Op::Convert, to, {from}));
  case ConversionKind::VarRec:
    return call(selectVarRecFunction(from));
  case ConversionKind::SequenceToAddress:
    return call(selectForSequence(from->type, "__SequenceAddress"_name, "__AnsiAddress"_name,
                                  "__UnicodeAddress"_name));
  case ConversionKind::AddressToSequence:
    return lowerer.retype(
        call(selectForSequence(to, "__AddressToDynArray"_name, "__AddressToAnsi"_name,
                               "__AddressToUnicode"_name)),
        to);
  case ConversionKind::ObjectToAddress:
    return call("__ObjectAddress"_name);
  case ConversionKind::AddressToObject:
    return call("__AddressToObject"_name);
  case ConversionKind::AddressToInteger:
    return call("__AddressToInteger"_name);
  case ConversionKind::IntegerToAddress:
    return call("__IntegerToAddress"_name);
  case ConversionKind::MethodToRecord:
    return call("__MethodParts"_name);
  case ConversionKind::RecordToMethod:
    return call("__MethodOf"_name);
  case ConversionKind::Bits:
    return reinterpretValue(lowerer, from, to);
  }
  return node;
}

const Ir *expandRangeCheck(Lowerer &lowerer, const Ir *node) {
  const Ir *value = node->getOperand(0);
  const Interval range{node->getOperand(1)->ordinal(), node->getOperand(2)->ordinal()};
  if (range.contains(computeValueRange(value)))
    return value;
  // A QWord with its top bit set is negative here, and so fails unless the range contains it.
  const WideInt low = value->type->isQWord() ? std::max<WideInt>(range.low, 0) : range.low;
  const WideInt high = std::min(range.high, builtin.int64.range.high);
  const Ir *bits = lowerer.createNode(Op::Convert, &builtin.int64, {value});
  return lowerer.createNode(
      Op::Convert, value->type,
      {lowerer.callRuntime("__CheckRange"_name,
                           {bits, lowerer.createInteger(low), lowerer.createInteger(high)})});
}

const Ir *expandAddressComparison(Lowerer &lowerer, const Ir *node) {
  // Two JVM objects may represent one address, unless it is that of a record or an instance.
  const auto hasUniqueObject = [](const Ir *address) {
    const Type *type = address->type;
    return type->is(Pointer) ? type->element->is(Record) : !type->is(Procedure) && !type->is(Nil);
  };
  if (node->getOperand(1)->is(Op::Nil) || std::ranges::all_of(node->operands(), hasUniqueObject))
    return node;
  const Ir *isSame =
      lowerer.callRuntime("__SameAddress"_name, {node->getOperand(0), node->getOperand(1)});
  return node->is(Op::Equal) ? isSame : buildNot(lowerer, isSame);
}

} // namespace pasj
