// Pascal's types, with the size and layout that native Free Pascal gives them on x86-64.
#pragma once

#include "support/wide_int.h"

#include <span>
#include <string>
#include <string_view>

namespace pasj {

struct Signature;
struct Structure;
struct Symbol;
struct Variable;

enum class TypeKind : std::uint8_t {
  Error, // of an invalid expression; converts to and from every type
  Void,
  Untyped,
  Nil,
  List, // `[a, b]`, until its use makes it a set or an array; in lowering, any array of objects
  Integer,
  Boolean,
  Char,
  Enum,
  Real,
  ShortString,
  AnsiString,
  UnicodeString,
  Set,
  Array,
  DynArray,
  OpenArray,
  Record, // also a Turbo Pascal object
  Pointer,
  Procedure,
  Text,
  File,
  Class,
  Interface,
  ClassRef,
};

/// In the order in which arithmetic widens them.
enum class RealKind : std::uint8_t { Single, Double, Extended, Comp, Currency };

struct Type {
  [[nodiscard]] bool is(TypeKind expected) const { return kind == expected; }
  [[nodiscard]] bool is(RealKind expected) const {
    return kind == TypeKind::Real && real == expected;
  }
  [[nodiscard]] bool isError() const { return is(TypeKind::Error); }
  [[nodiscard]] bool isOrdinal() const {
    return kind >= TypeKind::Integer && kind <= TypeKind::Enum;
  }
  [[nodiscard]] bool isNumber() const { return is(TypeKind::Integer) || is(TypeKind::Real); }
  [[nodiscard]] bool isString() const { return is(TypeKind::ShortString) || isLongString(); }
  [[nodiscard]] bool isLongString() const {
    return is(TypeKind::AnsiString) || is(TypeKind::UnicodeString);
  }
  [[nodiscard]] bool isArray() const {
    return kind >= TypeKind::Array && kind <= TypeKind::OpenArray;
  }
  [[nodiscard]] bool isFile() const { return is(TypeKind::Text) || is(TypeKind::File); }
  [[nodiscard]] bool isObject() const { return is(TypeKind::Class) || is(TypeKind::Interface); }
  [[nodiscard]] bool isQWord() const { return is(TypeKind::Integer) && size == 8 && !isSigned; }
  [[nodiscard]] bool isSmallSet() const { return is(TypeKind::Set) && range.high < 32; }
  [[nodiscard]] bool isCharArray() const {
    return (is(TypeKind::Array) || is(TypeKind::OpenArray)) && element->is(TypeKind::Char);
  }
  [[nodiscard]] bool isCharPointer() const {
    return is(TypeKind::Pointer) && element->is(TypeKind::Char);
  }
  /// Shared between variables until one of them changes it.
  [[nodiscard]] bool isSequence() const { return isLongString() || is(TypeKind::DynArray); }
  /// Its value is an address, or nil.
  [[nodiscard]] bool isAddress() const {
    return is(TypeKind::Pointer) || is(TypeKind::Nil) || is(TypeKind::Procedure) || isObject() ||
           is(TypeKind::ClassRef);
  }
  /// Stored in a JVM object of its own, into which assignment copies.
  [[nodiscard]] bool isAggregate() const {
    return is(TypeKind::ShortString) || is(TypeKind::Array) || is(TypeKind::OpenArray) ||
           is(TypeKind::Record) || isFile() || (is(TypeKind::Set) && !isSmallSet()) ||
           is(RealKind::Extended);
  }
  /// The values that an ordinal's bytes can represent.
  [[nodiscard]] Interval getStorageRange() const {
    return Interval::ofBits(static_cast<int>(size) * 8, isSigned);
  }
  /// The same for all the names of one type.
  [[nodiscard]] const Type *identity() const { return original != nullptr ? original : this; }

  TypeKind kind = TypeKind::Error;
  RealKind real = RealKind::Double;
  bool isSigned : 1 = false;
  bool isCBoolean : 1 = false; // any value but 0 is true, and True is -1
  bool isLiteral : 1 = false;  // the type of a string constant
  bool isOpen : 1 = false;     // matches a family of types: OpenString, TypedFile, `array of const`
  bool isPlaceholder : 1 = false; // a generic's parameter, in its own text
  bool isJavaArray : 1 = false;   // an open array that is a parameter of a Java method
  bool isPacked : 1 = false;
  bool isBitPacked : 1 = false;
  bool allowsArithmetic : 1 = false; // a pointer declared under {$pointermath on}
  std::uint8_t align = 1;
  std::int64_t size = 0;
  /// The values of an ordinal, the elements of a set, the indices of a static array or short
  /// string.
  Interval range;
  std::string_view name;          // empty for a type with no name
  const Symbol *symbol = nullptr; // the declaration of that name
  const Type *original = nullptr;
  const Type *element = nullptr; // also a pointer's target and a file's item
  const Type *index = nullptr;
  Structure *structure = nullptr;       // the members of a record, class or enumeration
  const Signature *signature = nullptr; // of a procedural type
  Variable *lowBound = nullptr;         // of a conformant array
  Variable *highBound = nullptr;
};

struct Builtins {
  Type error, voidType, untyped, nil, list;
  Type shortInt, smallInt, longInt, int64, byte, word, longWord, qword;
  Type boolean, boolean16, boolean32, boolean64, byteBool, wordBool, longBool, qwordBool;
  Type character, wideChar;
  Type single, real, extended, comp, currency;
  Type shortString, openString, ansiString, unicodeString, wideString, textLiteral, wideTextLiteral;
  Type pointer, pchar, pwideChar, text, file, typedFile, bigSet, dynArray;
};

extern const Builtins builtin;

/// The smallest integer type that holds a constant.
const Type *getLiteralType(WideInt value);
/// The smallest integer type that holds a range, as fpc picks it for a subrange.
const Type *getIntegerTypeForRange(Interval range);
/// The type of which an ordinal type is a subrange, as ISO 7185 has it; else the type itself.
const Type *getHostType(const Type *type);
const Type *getIntegerTypeOfSize(std::int64_t size, bool isSigned);

/// Returns true if a variable of one type may be passed for a `var` parameter of the other.
bool isEquivalent(const Type *leftType, const Type *rightType);
/// Returns true for two ordinal types of one kind, such as two integers or subranges of one
/// enumeration.
bool isSameOrdinalFamily(const Type *leftType, const Type *rightType);
/// Returns true if `test` holds for `type`, or for a type that it contains by value.
bool containsType(const Type *type, bool (*test)(const Type *));

/// As a programmer would write it: by its name, or with `expand` by its definition.
std::string formatType(const Type *type, bool expand = false);
/// An ordinal value as a literal or an enumeration's name.
std::string formatOrdinal(WideInt value, const Type *type);

/// Whether a type is a class or interface of Java's, or descends from one.
bool isJava(const Type *type);

/// The bits that a value takes inside a bit-packed array or record.
std::int64_t getPackedBitCount(const Type *type);

} // namespace pasj
