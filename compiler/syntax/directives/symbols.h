// The defined symbols at one position in a file. A copy is cheap, and is not affected by later
// changes.
#pragma once

#include "source/source_file.h"
#include "support/name.h"

#include <unordered_map>

namespace pasj {

/// A defined symbol; a macro has text.
struct Definition {
  std::optional<std::uint16_t> file;
  Offset begin = 0;
  Offset end = 0;
};

class DefinedSymbols {
public:
  [[nodiscard]] std::optional<Definition> find(Name name) const;
  /// Defines `name`, or undefines it if `definition` is nullopt.
  void set(Name name, std::optional<Definition> definition);
  bool operator==(const DefinedSymbols &other) const { return digest == other.digest; }

private:
  struct Change {
    std::size_t version;
    std::optional<Definition> definition;
  };
  /// Shared by the copies. Each sees the changes before its own version.
  struct History {
    std::unordered_map<Name, std::vector<Change>> changes;
    std::size_t end = 0;
  };

  std::shared_ptr<History> history;
  std::size_t version = 0;
  std::uint64_t digest = 0; // of the definitions, independent of their order
};

} // namespace pasj
