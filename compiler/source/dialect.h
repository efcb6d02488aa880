// The language modes, and the switches that directives turn on and off.
#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <string_view>

namespace pasj {

enum class Mode : std::uint8_t { Fpc, ObjFpc, Delphi, Tp, Iso };

/// Returns the mode that `name` selects in `-M` or `{$mode}`, ignoring case.
std::optional<Mode> parseMode(std::string_view name);

/// A language feature of a whole file: set by the mode, changed by `{$modeswitch}`.
enum class Feature : std::uint8_t {
  Classes,
  Exceptions,
  Result,
  OutParameters,
  DefaultParameters,
  NestedComments,
  ClassicProcVars, // a routine's name is its value, with no `@`
  NestedProcVars,
  NonLocalGoto,
  InitFinal,
  AutoDeref,
  Properties,
  DuplicateLocals,
  ArrayOperators,
  AdvancedRecords,
  UnicodeStrings,
  IsoIo,
  IsoMod,
  IsoUnaryMinus,
  ObjPas,
};

/// A setting that may differ from token to token.
enum class Switch : std::uint8_t {
  RangeChecks,
  OverflowChecks,
  IoChecks,
  FullBooleans,
  LongStrings,
  WritableConstants,
  Assertions,
  ExtendedSyntax,
  TypedAddress,
  StrictVarStrings,
  OpenStrings,
  ScopedEnums,
  PointerMath,
  BitPacking,
  ZeroBasedStrings,
  DoubleConstants,
  Utf8Source,
  CodePageSource, // one byte for each character, but not Latin-1
  Macros,
  CorbaInterfaces,
  Recovery,
  ObjectChecks,       // a virtual call on nil is error 210, as it is with RangeChecks
  ImplicitExceptions, // if off, a goto may leave a routine that has managed variables
  TypeInfo,           // a class may have published members
};

template <class Flag> class Flags {
public:
  [[nodiscard]] constexpr bool has(Flag flag) const { return (bits & getMask(flag)) != 0; }
  constexpr void set(Flag flag, bool isEnabled = true) {
    bits = isEnabled ? bits | getMask(flag) : bits & ~getMask(flag);
  }
  bool operator==(const Flags &) const = default;

protected:
  static constexpr std::uint32_t getMask(Flag flag) { return 1U << static_cast<unsigned>(flag); }
  std::uint32_t bits = 0;
};

/// Sizes in bytes that directives set.
enum class Packing : std::uint8_t {
  Enum,   // the minimum size of an enumeration
  Set,    // a set's size is a multiple of this; 32 means 4 or 32 bytes
  Record, // the maximum alignment of a field
};

/// Every token stores these, so they are limited to 32 bits.
class Switches : public Flags<Switch> {
public:
  [[nodiscard]] unsigned getPacking(Packing kind) const {
    return 1U << (bits >> getBitOffset(kind) & 7U);
  }
  void setPacking(Packing kind, unsigned bytes) {
    const auto exponent = static_cast<unsigned>(std::countr_zero(bytes));
    bits = (bits & ~(7U << getBitOffset(kind))) | exponent << getBitOffset(kind);
  }

private:
  static unsigned getBitOffset(Packing kind) { return 23 + 3 * static_cast<unsigned>(kind); }
};

struct Dialect : Flags<Feature> {
  Mode mode = Mode::Fpc;
  [[nodiscard]] bool isBorland() const { return mode == Mode::Tp || mode == Mode::Delphi; }
  bool operator==(const Dialect &) const = default;
};

/// Returns the features of `mode`, and updates the `switches` that it implies.
Dialect enterMode(Mode mode, Switches &switches);

} // namespace pasj
