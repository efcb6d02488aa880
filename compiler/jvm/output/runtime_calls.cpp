#include "jvm/output/runtime_calls.h"

#include <utility>

namespace pasj {

void callRuntime(jvm::CodeBuilder &code, RuntimeFunction function) {
  const RuntimeMember &row = getRuntimeFunctions()[std::to_underlying(function)];
  code.invoke(row.kind == RuntimeMember::Kind::Static ? jvm::Opcode::Invokestatic
                                                      : jvm::Opcode::Invokevirtual,
              {row.owner, row.name, row.descriptor});
}

void loadRuntimeField(jvm::CodeBuilder &code, RuntimeField field) {
  const RuntimeMember &row = getRuntimeFields()[std::to_underlying(field)];
  code.accessField(row.kind == RuntimeMember::Kind::Static ? jvm::Opcode::Getstatic
                                                           : jvm::Opcode::Getfield,
                   {row.owner, row.name, row.descriptor});
}

RuntimeFunction selectPtrGetter(jvm::Descriptor type) {
  using enum RuntimeFunction;
  switch (type[0]) {
  case 'Z':
    return PtrGetBoolean;
  case 'B':
    return PtrGetByte;
  case 'S':
    return PtrGetShort;
  case 'C':
    return PtrGetChar;
  case 'I':
    return PtrGetInt;
  case 'J':
    return PtrGetLong;
  case 'F':
    return PtrGetFloat;
  case 'D':
    return PtrGetDouble;
  default:
    return PtrGetAddress;
  }
}

RuntimeFunction selectPtrSetter(jvm::Descriptor type) {
  using enum RuntimeFunction;
  switch (type[0]) {
  case 'Z':
    return PtrSetBoolean;
  case 'B':
    return PtrSetByte;
  case 'S':
    return PtrSetShort;
  case 'C':
    return PtrSetChar;
  case 'I':
    return PtrSetInt;
  case 'J':
    return PtrSetLong;
  case 'F':
    return PtrSetFloat;
  case 'D':
    return PtrSetDouble;
  default:
    return PtrSetAddress;
  }
}

RuntimeFunction selectRealOperation(Op operation, jvm::Descriptor type) {
  using enum RuntimeFunction;
  const auto selectByType = [type](RuntimeFunction forFloat, RuntimeFunction forDouble,
                                   RuntimeFunction forFloat80) {
    return type[0] == 'F' ? forFloat : type[0] == 'D' ? forDouble : forFloat80;
  };
  switch (operation) {
  case Op::Add:
    return selectByType(RealsAddFloat, RealsAddDouble, Float80Add);
  case Op::Subtract:
    return selectByType(RealsSubtractFloat, RealsSubtractDouble, Float80Subtract);
  case Op::Multiply:
    return selectByType(RealsMultiplyFloat, RealsMultiplyDouble, Float80Multiply);
  default:
    return selectByType(RealsDivideFloat, RealsDivideDouble, Float80Divide);
  }
}

RuntimeFunction selectLiteralFactory(TypeKind kind) {
  using enum RuntimeFunction;
  return kind == TypeKind::Set             ? SetsLiteral
         : kind == TypeKind::AnsiString    ? AnsiStringLiteral
         : kind == TypeKind::UnicodeString ? UnicodeStringLiteral
                                           : ShortStringsLiteral;
}

RuntimeFunction selectToJavaString(TypeKind kind) {
  using enum RuntimeFunction;
  return kind == TypeKind::ShortString  ? JavaValuesFromShortString
         : kind == TypeKind::AnsiString ? JavaValuesFromAnsiString
                                        : JavaValuesFromUnicodeString;
}

RuntimeFunction selectFromJavaString(TypeKind kind) {
  using enum RuntimeFunction;
  return kind == TypeKind::ShortString  ? JavaValuesToShortString
         : kind == TypeKind::AnsiString ? JavaValuesToAnsiString
                                        : JavaValuesToUnicodeString;
}

} // namespace pasj
