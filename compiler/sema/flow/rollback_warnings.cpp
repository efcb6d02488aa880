#include "sema/flow/rollback_warnings.h"

#include <algorithm>
#include <unordered_set>

namespace pasj {
namespace {

bool hasRecoveryPoint(const Context &context) {
  return context.current.routine != nullptr && context.current.routine->takesRecoveryPoint;
}

/// Finds out whether a library routine reaches a file, the console or a window.
class DeviceSearch {
public:
  explicit DeviceSearch(UnitLoader &workspace) : workspace(workspace) {}

  bool reachesDevice(const Routine &routine) {
    if (!routine.unit->isLibrary || !visitedRoutines.insert(&routine).second)
      return false;

    if (!routine.java.owner.empty())
      return routine.java.accessesDevice();
    if (routine.body != nullptr && routine.body->routine == &routine)
      workspace.check(*routine.body);
    return routine.code != nullptr && reachesDevice(routine.code);
  }

private:
  bool reachesDevice(const BoundNode *node) {
    return (node->is(Op::Variable) && node->type->isFile() &&
            node->variable()->role != Variable::Role::Temporary) ||
           ((node->is(Op::Call) || (node->op >= Op::Construct && node->op <= Op::Destroy)) &&
            reachesDevice(*node->routine())) ||
           std::ranges::any_of(node->operands(),
                               [this](const BoundNode *operand) { return reachesDevice(operand); });
  }

  UnitLoader &workspace;
  std::unordered_set<const Routine *> visitedRoutines;
};

} // namespace

void warnOfInputOutput(Context &context) {
  if (hasRecoveryPoint(context))
    context.report(Diag::NotUndone, context.location, {"input or output"});
}

void warnOfJavaCall(Context &context) {
  if (hasRecoveryPoint(context))
    context.report(Diag::NotUndone, context.location, {"a call into Java"});
}

void warnOfIrreversibleCall(Context &context, const Routine &callee) {
  if (hasRecoveryPoint(context) && DeviceSearch(context.workspace).reachesDevice(callee))
    warnOfInputOutput(context);
}

} // namespace pasj
