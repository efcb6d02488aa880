// How fpc rates an expression when it chooses the order of evaluation, as observed on x86-64
// without optimization, and how other code can affect the expression.
#pragma once

#include "model/bound_node.h"

#include <optional>
#include <unordered_map>
#include <unordered_set>

namespace pasj {

struct NativeCost {
  /// It calls code whose order is observable.
  bool hasEffect = false;
  /// It may change a variable, like `BoundNode::Clobbers`.
  bool clobbers = false;
  /// It reads a variable that a call may change.
  bool readsExposedState = false;
  /// fpc rates it as complex as a call, and so evaluates it before simpler arguments.
  bool isComplex = false;
  /// If only the low 32 bits of its value are needed, fpc computes it in 32 bits.
  bool isNarrowable = false;
  /// The floating-point registers that fpc reserves for it. A call takes them all.
  int floatRegisterCount = 0;
};

/// Rates the bound nodes of one routine. It must not outlive them.
class NativeCosts {
public:
  explicit NativeCosts(const Routine &routine) : routine(routine) {}

  const NativeCost &get(const BoundNode *node);

private:
  NativeCost compute(const BoundNode *node);
  bool isExposed(const Variable &variable);
  void collectReferenced(const BoundNode *node);

  const Routine &routine;
  std::unordered_map<const BoundNode *, NativeCost> costs;
  /// The variables that are passed by reference or have their address taken; computed on demand.
  std::optional<std::unordered_set<const Symbol *>> referenced;
};

/// Returns true if the source of `node` starts with `name`. That identifies an intrinsic which the
/// checker has expressed by operators.
bool startsWithName(const BoundNode *node, Name name);
/// Returns true if the call `node` is an instruction of the x87 in native code.
bool isFloatInstruction(const BoundNode *node);
/// Returns true if fpc implements the operator `node` by a call of its run-time library.
bool isLibraryOperator(const BoundNode *node);
/// Skips the conversions between ordinals that the source does not state.
const BoundNode *skipPromotions(const BoundNode *node);

} // namespace pasj
