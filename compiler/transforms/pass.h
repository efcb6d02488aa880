// What the file of a pass includes: the declaration of its function, and its inputs.
//
// An IR pass returns `code` if it changes nothing, and else new nodes in `arena`; it never modifies
// a node. A decision pass depends only on its `context`, not on the decisions of other passes.
#pragma once

#include "analysis/rollback_analysis.h"
#include "ir/nodes.h"
#include "transforms/decisions.h"

#include <algorithm>

namespace pasj {

struct MethodContext {
  [[nodiscard]] const VariableInfo &getVariableInfo(const Variable &variable) const {
    return program.analyses.routines.getVariableInfo(variable);
  }
  /// Returns the declared parameters that `method` receives; none if it is outlined.
  [[nodiscard]] std::span<Variable *const> getParameters() const {
    return method.parent == nullptr ? method.routine->signature.parameters
                                    : std::span<Variable *const>();
  }
  /// Calls `visit` for Self, each parameter and each local of `method`.
  template <class Visitor> void forEachVariable(Visitor visit) const {
    if (method.parent == nullptr && method.routine->self != nullptr)
      visit(*method.routine->self);
    for (const Variable *parameter : getParameters())
      visit(*parameter);
    for (const Variable *local : method.variables)
      visit(*local);
  }

  const ProgramAnalysis &program;
  const RollbackAnalysis &rollback;
  const Method &method;
};

#define IR_PASS(name, function, isRequired) const Ir *function(const Ir *code, Arena &arena);
#define DECISION_PASS(name, function)                                                              \
  void function(const MethodContext &context, MethodDecisions &decisions);
#include "transforms/passes.def"

} // namespace pasj
