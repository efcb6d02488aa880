// Follows addresses through untyped pointers, to tell which casts may lead to another type.
#pragma once

#include "ir/ir.h"

#include <unordered_map>
#include <unordered_set>

namespace pasj {

class PointerFlows {
public:
  /// Records what `node` itself does; its operands are visited separately.
  void visit(const Ir *node);
  /// Returns true if `cast`, to a pointer to an aggregate, may yield the address of another type.
  [[nodiscard]] bool mayBeForeign(const Ir *cast) const;

private:
  /// How far an address is followed. Lists and fields hold pointers to records of many types, and
  /// each is usually cast back to its own.
  enum class Distance : std::uint8_t { Variables, Fields, Everywhere };
  struct Flow {
    const Symbol *from; // null for the library, and for elements of arrays
    const Ir *source;   // instead of `from`, where the address is created
  };
  using Flows = std::vector<Flow>;

  void visitCall(const Ir *call);
  static void addFlow(const Ir *value, Flows &targetFlows);
  static void addCastFlow(const Ir *cast, Flows &targetFlows);
  [[nodiscard]] bool isAllocated(const Type *type) const;
  [[nodiscard]] bool isForeignSource(const Ir *source, const Type *targetType,
                                     Distance distance) const;

  std::unordered_map<const Symbol *, Flows> flows; // into each untyped pointer
  std::unordered_map<const Structure *, Flows> castsToRecords;
  /// The records that the program allocates, or whose address it takes.
  std::unordered_set<const Structure *> allocatedRecords;
};

} // namespace pasj
