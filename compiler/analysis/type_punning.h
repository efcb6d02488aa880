// Finds the records, strings and arrays that a program overlays on memory of another type. A
// pointer to such a *type-punned* type, and a reference that may lead into such memory, is a `Ptr`,
// through which its components are accessed as bytes. Its variables keep their typed fields.
#pragma once

#include "analysis/byte_observations.h"
#include "analysis/pointer_flows.h"
#include "lowering/lowered_program.h"
#include "model/unit.h"

#include <map>
#include <set>
#include <unordered_set>

namespace pasj {

class TypePunningAnalysis {
public:
  /// Analyzes the checked bodies of `root` and of the user's units that it uses.
  TypePunningAnalysis(const Unit &root, LoweredProgram &lowered);

  [[nodiscard]] bool isTypePunned(const Type *type) const { return findCause(type) != nullptr; }
  /// Returns the code that puns `type`; null if it is not type-punned.
  [[nodiscard]] const Ir *findCause(const Type *type) const;
  /// Returns true if the storage of the aggregate `lvalue` may be of another type.
  [[nodiscard]] bool isForeign(const Ir *lvalue) const;
  /// Returns true if the wide reference `variable` of an aggregate type is a `Ptr`.
  [[nodiscard]] bool isPtrReference(const Variable &variable) const;

  ByteObservations bytes;
  /// The program may turn the address of a field back into that of its class instance.
  bool computesInstances = false;

private:
  /// Types with one key share their representation.
  using Key = std::tuple<TypeKind, const Structure *, char, std::int64_t>;

  static Key computeKey(const Type *type);
  void visitDeclarations(const CheckResult &checkResult,
                         std::unordered_set<const CheckResult *> &visited);
  void visit(const Routine &routine);
  void visit(const Ir *node);
  void visitCall(const Ir *call);
  /// Returns true if `address` is the result of pointer or integer arithmetic.
  [[nodiscard]] bool isComputedAddress(const Ir *address) const;
  bool markTypePunned(const Type *type, const Ir *cause);

  LoweredProgram &lowered;
  std::vector<const Routine *> routines;
  bool isNeeded = false;
  PointerFlows flows;
  std::vector<const Ir *> addressedAggregates;
  std::vector<const Ir *> casts; // to pointers to aggregates
  std::vector<const Ir *> bindings;
  std::vector<std::pair<const Ir *, const Type *>>
      references;                           // an argument, and its parameter's type
  std::vector<const Ir *> untypedArguments; // `p^` as an untyped argument
  std::unordered_set<const Symbol *> computedPointers;
  std::set<Key> addressedElements;
  std::map<Key, const Ir *> punningCauses;
  std::unordered_set<const Symbol *> boundToMemory;
};

} // namespace pasj
