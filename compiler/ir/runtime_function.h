// The methods and fields of the run-time support, as runtime_functions.def lists them. The tables
// are constant: their strings live as long as the process, and any thread may read them.
#pragma once

#include "ir/ir.h"

#include <optional>
#include <span>

namespace pasj {

enum class RuntimeFunction : std::uint8_t {
#define RUNTIME_FUNCTION(enumerator, ...) enumerator,
#define RUNTIME_FIELD(...)
#include "ir/runtime_functions.def"
};

enum class RuntimeField : std::uint8_t {
#define RUNTIME_FUNCTION(...)
#define RUNTIME_FIELD(enumerator, ...) enumerator,
#include "ir/runtime_functions.def"
};

/// The effects of a call that the Pascal heading of the routine does not declare.
struct RuntimeEffects {
  /// An in-place change to the length or elements of the string or dynamic array in argument 0.
  struct Resize {
    static constexpr std::uint8_t noIndex = 0;
    static constexpr std::int32_t allElements = INT32_MAX;

    bool operator==(const Resize &) const = default;

    /// The argument with the index at which the change starts, or `noIndex` for an append.
    std::uint8_t indexArgument;
    /// How many existing elements may change, starting one before that index.
    std::int32_t maxElementCount;
  };

  bool operator==(const RuntimeEffects &) const = default;

  std::optional<Resize> resize = std::nullopt;
  /// If not 0, the call writes items of this many bytes to its untyped `var` argument, and the next
  /// argument is their count.
  std::uint8_t itemSize = 0;
  bool changesReferenceCount = false; // of argument 0
  bool freesMemory = false;
  bool startsThread = false;
};

/// One row of runtime_functions.def.
struct RuntimeMember {
  enum class Kind : std::uint8_t { Static, Instance };

  Kind kind;
  std::string_view owner; // with slashes
  std::string_view name;
  std::string_view descriptor;
  std::string_view dottedOwner; // as in a `JavaBinding`
  RuntimeEffects effects = {};
};

/// Indexed by `RuntimeFunction`.
std::span<const RuntimeMember> getRuntimeFunctions();
/// Indexed by `RuntimeField`.
std::span<const RuntimeMember> getRuntimeFields();

/// Returns the effects of the Java method that `binding` names, or no effects if it has no row.
const RuntimeEffects &getRuntimeEffects(const JavaBinding &binding);

} // namespace pasj
