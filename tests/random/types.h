// The types that every random program declares.
#pragma once

#include <span>
#include <string_view>
#include <vector>

namespace pasj::random {

struct Type {
  struct Part {
    std::string_view selector; // a pattern, such as `.count` or `[{int} and 3]`
    std::string_view type;
  };

  /// `nameOrKind` is a type's name or a kind.
  [[nodiscard]] bool is(std::string_view nameOrKind) const {
    return nameOrKind == name || nameOrKind == kind;
  }
  [[nodiscard]] bool contains(std::string_view nameOrKind) const;

  std::string_view name;
  std::string_view kind; // types of one kind take the same expressions; empty when none does
  std::vector<Part> parts;
};

/// The types that have values, and so serve for locals, parameters and results.
std::span<const Type> getValueTypes();
const Type &getType(std::string_view name);

/// The heading, the types, the globals that hold references, their helper routines, and `Show` for
/// what `WriteLn` lacks.
extern const std::string_view prelude;

} // namespace pasj::random
