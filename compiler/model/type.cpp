#include "model/type.h"

#include "model/symbol.h"

#include <algorithm>
#include <bit>
#include <set>

namespace pasj {
namespace {

using enum TypeKind;

constexpr Type createPlainType(TypeKind kind, std::string_view name, std::int64_t size,
                               const Type *element = nullptr) {
  Type type;
  type.kind = kind;
  type.name = name;
  type.size = size;
  type.align = static_cast<std::uint8_t>(std::clamp<std::int64_t>(size, 1, 8));
  type.element = element;
  type.allowsArithmetic = true;
  return type;
}

constexpr Type createOrdinalType(TypeKind kind, std::string_view name, int size, bool isSigned) {
  Type type = createPlainType(kind, name, size);
  type.isSigned = isSigned;
  type.isCBoolean = kind == Boolean && isSigned;
  type.range = kind == Boolean && !isSigned ? Interval{0, 1} : Interval::ofBits(size * 8, isSigned);
  return type;
}

constexpr Type createRealType(RealKind kind, std::string_view name, int size) {
  Type type = createPlainType(Real, name, size);
  type.real = kind;
  type.align = std::bit_ceil(static_cast<std::uint8_t>(size));
  return type;
}

constexpr Type createByteSequenceType(Type type) {
  type.range = {0, 255};
  type.align = 1;
  return type;
}

constexpr Type createOpenType(Type type) {
  type.isOpen = true;
  return type;
}

constexpr Type createLiteralType(Type type) {
  type.isLiteral = true;
  return type;
}

} // namespace

constinit const Builtins builtin{
    .error = createPlainType(Error, "?", 1, &builtin.error),
    .voidType = createPlainType(Void, "no value", 0),
    .untyped = createPlainType(Untyped, "untyped", 0),
    .nil = createPlainType(Nil, "nil", 8),
    .list = createPlainType(List, "set", 32),
    .shortInt = createOrdinalType(Integer, "ShortInt", 1, true),
    .smallInt = createOrdinalType(Integer, "SmallInt", 2, true),
    .longInt = createOrdinalType(Integer, "Longint", 4, true),
    .int64 = createOrdinalType(Integer, "Int64", 8, true),
    .byte = createOrdinalType(Integer, "Byte", 1, false),
    .word = createOrdinalType(Integer, "Word", 2, false),
    .longWord = createOrdinalType(Integer, "LongWord", 4, false),
    .qword = createOrdinalType(Integer, "QWord", 8, false),
    .boolean = createOrdinalType(Boolean, "Boolean", 1, false),
    .boolean16 = createOrdinalType(Boolean, "Boolean16", 2, false),
    .boolean32 = createOrdinalType(Boolean, "Boolean32", 4, false),
    .boolean64 = createOrdinalType(Boolean, "Boolean64", 8, false),
    .byteBool = createOrdinalType(Boolean, "ByteBool", 1, true),
    .wordBool = createOrdinalType(Boolean, "WordBool", 2, true),
    .longBool = createOrdinalType(Boolean, "LongBool", 4, true),
    .qwordBool = createOrdinalType(Boolean, "QWordBool", 8, true),
    .character = createOrdinalType(Char, "Char", 1, false),
    .wideChar = createOrdinalType(Char, "WideChar", 2, false),
    .single = createRealType(RealKind::Single, "Single", 4),
    .real = createRealType(RealKind::Double, "Double", 8),
    .extended = createRealType(RealKind::Extended, "Extended", 10),
    .comp = createRealType(RealKind::Comp, "Comp", 8),
    .currency = createRealType(RealKind::Currency, "Currency", 8),
    .shortString = createByteSequenceType(
        createPlainType(ShortString, "ShortString", 256, &builtin.character)),
    .openString = createOpenType(createByteSequenceType(
        createPlainType(ShortString, "OpenString", 256, &builtin.character))),
    .ansiString = createPlainType(AnsiString, "AnsiString", 8, &builtin.character),
    .unicodeString = createPlainType(UnicodeString, "UnicodeString", 8, &builtin.wideChar),
    .wideString = createPlainType(UnicodeString, "WideString", 8, &builtin.wideChar),
    .textLiteral = createLiteralType(createPlainType(AnsiString, "string", 8, &builtin.character)),
    .wideTextLiteral =
        createLiteralType(createPlainType(UnicodeString, "UnicodeString", 8, &builtin.wideChar)),
    .pointer = createPlainType(Pointer, "Pointer", 8, &builtin.untyped),
    .pchar = createPlainType(Pointer, "PChar", 8, &builtin.character),
    .pwideChar = createPlainType(Pointer, "PWideChar", 8, &builtin.wideChar),
    .text = createPlainType(Text, "Text", 888),
    .file = createPlainType(File, "file", 624, &builtin.untyped),
    .typedFile = createOpenType(createPlainType(File, "TypedFile", 624, &builtin.byte)),
    .bigSet =
        createOpenType(createByteSequenceType(createPlainType(Set, "set", 32, &builtin.byte))),
    .dynArray = createOpenType(createPlainType(DynArray, "array", 8, &builtin.untyped)),
};

const Type *getLiteralType(WideInt value) {
  for (const Type *type : {&builtin.shortInt, &builtin.byte, &builtin.smallInt, &builtin.word,
                           &builtin.longInt, &builtin.longWord, &builtin.int64})
    if (type->range.contains(value))
      return type;
  return &builtin.qword;
}

const Type *getIntegerTypeForRange(Interval range) {
  for (const Type *type : {&builtin.byte, &builtin.shortInt, &builtin.word, &builtin.smallInt,
                           &builtin.longInt, &builtin.longWord, &builtin.int64})
    if (type->range.contains(range))
      return type;
  return range.low < 0 ? &builtin.int64 : &builtin.qword;
}

const Type *getHostType(const Type *type) {
  if (type->is(Enum))
    return type->structure->type;
  const Type *host = type->is(Integer) ? &builtin.longInt
                     : type->is(Char)  ? &builtin.character
                                       : &builtin.boolean;
  return host->kind == type->kind && host->range.contains(type->range) ? host : type;
}

const Type *getIntegerTypeOfSize(std::int64_t size, bool isSigned) {
  if (size <= 2)
    return size == 1 ? (isSigned ? &builtin.shortInt : &builtin.byte)
                     : (isSigned ? &builtin.smallInt : &builtin.word);
  return size <= 4 ? (isSigned ? &builtin.longInt : &builtin.longWord)
                   : (isSigned ? &builtin.int64 : &builtin.qword);
}

bool isSameOrdinalFamily(const Type *leftType, const Type *rightType) {
  return leftType->isError() || rightType->isError() ||
         (leftType->isOrdinal() && leftType->kind == rightType->kind &&
          leftType->structure == rightType->structure);
}

namespace {

/// Signatures may be recursive, or name one type many times, so each pair is compared once.
using SignaturePairs = std::set<std::pair<const Signature *, const Signature *>>;

bool areEquivalent(const Type *leftType, const Type *rightType, SignaturePairs &visited);

bool areEquivalent(const Signature &left, const Signature &right, SignaturePairs &visited) {
  return left.ofObject == right.ofObject && left.isNested == right.isNested &&
         areEquivalent(left.result, right.result, visited) &&
         std::ranges::equal(
             left.parameters, right.parameters, [&](const Variable *x, const Variable *y) {
               return x->passing == y->passing && areEquivalent(x->type, y->type, visited);
             });
}

bool areEquivalent(const Type *leftType, const Type *rightType, SignaturePairs &visited) {
  // Pointer types may form a cycle; two that match to this depth are equivalent.
  constexpr int longestChain = 64;
  for (int step = 0; step < longestChain;
       ++step, leftType = leftType->element, rightType = rightType->element) {
    if (leftType->identity() == rightType->identity() || leftType->isError() ||
        rightType->isError())
      return true;
    if (leftType->kind != rightType->kind)
      return false;
    switch (leftType->kind) {
    case Integer:
    case Boolean:
    case Char:
    case Enum:
      return leftType->structure == rightType->structure && leftType->size == rightType->size &&
             leftType->isSigned == rightType->isSigned && leftType->range == rightType->range;
    case Real:
      return leftType->real == rightType->real;
    case ShortString:
      return leftType->size == rightType->size;
    case Set:
      return leftType->size == rightType->size &&
             leftType->isSmallSet() == rightType->isSmallSet() &&
             isSameOrdinalFamily(leftType->element, rightType->element);
    case Array:
      if (leftType->range != rightType->range || leftType->isBitPacked != rightType->isBitPacked)
        return false;
      break;
    case OpenArray:
      if ((leftType->lowBound == nullptr) != (rightType->lowBound == nullptr))
        return false;
      break;
    case DynArray:
    case Pointer:
    case File:
    case ClassRef:
      break;
    case Procedure:
      return !visited.emplace(leftType->signature, rightType->signature).second ||
             areEquivalent(*leftType->signature, *rightType->signature, visited);
    default:
      return leftType->structure == rightType->structure;
    }
  }
  return true;
}

} // namespace

bool isEquivalent(const Type *leftType, const Type *rightType) {
  SignaturePairs visited;
  return areEquivalent(leftType, rightType, visited);
}

bool containsType(const Type *type, bool (*test)(const Type *)) {
  if (test(type))
    return true;
  if (type->is(Array) || type->is(OpenArray))
    return containsType(type->element, test);
  return type->is(Record) &&
         ((type->structure->parent != nullptr && containsType(type->structure->parent, test)) ||
          std::ranges::any_of(type->structure->fields,
                              [&](const Field *field) { return containsType(field->type, test); }));
}

bool isJava(const Type *type) {
  return type != nullptr && type->isObject() &&
         (type->structure->java != nullptr || isJava(type->structure->parent));
}

std::int64_t getPackedBitCount(const Type *type) {
  if (type->isCBoolean)
    return 1;
  if (!type->isOrdinal())
    return std::min(type->size, INT64_MAX / 1024) * 8;
  const auto magnitude = static_cast<std::uint64_t>(std::max(type->range.high, ~type->range.low));
  return std::max<std::int64_t>(
      static_cast<std::int64_t>(std::bit_width(magnitude)) + (type->range.low < 0 ? 1 : 0), 1);
}

} // namespace pasj
