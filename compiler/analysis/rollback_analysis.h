// Undo sets: the writes that a recovery point may have to roll back. They are in code that a
// routine under {$RECOVERY ON} can reach, and their lvalues outlive that routine's call.
#pragma once

#include "analysis/program_analysis.h"

namespace pasj {

/// The state that a call of one routine may access, described in Pascal's terms.
struct RollbackSet {
  std::vector<std::string> saved;
  std::vector<std::string> onlyRead;
};

class RollbackAnalysis {
public:
  explicit RollbackAnalysis(const ProgramAnalysis &program);

  /// Returns true if any routine has a recovery point. If not, no rollback code is generated.
  [[nodiscard]] bool isUsed() const { return !logged.empty(); }
  /// Returns true if `routine` may run inside a recovery point.
  [[nodiscard]] bool isLogged(const Routine &routine) const { return logged.contains(&routine); }
  /// Returns true if `routine` is under the directive and has something to undo.
  [[nodiscard]] bool needsRecoveryPoint(const Routine &routine) const;
  /// Returns true if `writer` must save `lvalue` before it modifies it.
  [[nodiscard]] bool mustSave(const Ir *lvalue, const Routine &writer) const;
  /// Returns the global scalars that `method` assigns. It saves them on entry, outside its loops.
  [[nodiscard]] std::vector<const Variable *> findAssignedGlobals(const Method &method) const;
  [[nodiscard]] RollbackSet computeRollbackSet(const Routine &routine) const;

private:
  struct ReferenceArgument {
    const Ir *lvalue;
    const Variable *parameter;
  };
  /// The effects of one routine's own code.
  struct Effects {
    std::vector<const Ir *> written;
    std::vector<const Ir *> accessed;
    std::vector<ReferenceArgument> referenceArguments;
    std::vector<const Routine *> callees;
    bool changesLifetimes = false;
    bool changesState = false; // itself, or through a callee
  };

  void collectEffects(const Ir *node, Effects &effects);
  void collectCallEffects(const Ir *call, Effects &effects);
  [[nodiscard]] std::vector<const Routine *> findCallTargets(const Ir *call) const;
  [[nodiscard]] const Ir *findRoot(const Ir *lvalue) const;
  [[nodiscard]] bool isExposed(const Routine &owner) const;
  [[nodiscard]] std::string describeLvalue(const Ir *lvalue, const Routine &user,
                                           const Routine &point) const;
  void propagateToFixpoint();

  const ProgramAnalysis &program;
  std::unordered_map<const Routine *, Effects> logged;
  std::unordered_multimap<const Routine *, const Routine *> overrides; // by slot
  std::vector<const Routine *> callbacks;                              // that Java may call
  std::unordered_map<const Symbol *, const Ir *> bindings; // the lvalue of each reference temporary
  std::unordered_set<const Symbol *> outliving; // parameters that may be older than the point
  std::unordered_set<const Symbol *> changed;   // parameters whose argument may be written
};

/// Returns true if the run-time support may write to the argument for its `parameter`.
bool isWrittenByJava(const Variable &parameter);

} // namespace pasj
