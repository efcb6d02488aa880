// Type-based mod/ref analysis: which kinds of value a routine and its callees may modify.
#pragma once

#include "model/symbol.h"

#include <unordered_map>

namespace pasj {

/// One bit for each kind of value. Two lvalues with disjoint masks cannot alias.
using KindMask = std::uint64_t;
inline constexpr KindMask anyKind = ~KindMask{0};

/// Returns the kinds of the scalars in a value of `type`.
KindMask getValueKinds(const Type *type);

/// Queries are valid after `propagate`.
class ModRefAnalysis {
public:
  void addWrites(const Routine &routine, KindMask kinds) { writes[&routine] |= kinds; }
  void addCall(const Routine &caller, const Routine &callee) {
    calls.emplace_back(&callee, &caller);
  }
  /// Adds the writes of each callee to its callers, transitively. With `usesThreads`, another
  /// thread may modify any shared value during any call.
  void propagate(bool usesThreads);

  /// Returns true if a value of `type` that is not local to `routine` may change during its call.
  [[nodiscard]] bool mayModify(const Routine &routine, const Type *type) const;

private:
  std::vector<std::pair<const Routine *, const Routine *>> calls; // callee, caller
  std::unordered_map<const Routine *, KindMask> writes;
  KindMask concurrentWrites = 0;
};

} // namespace pasj
