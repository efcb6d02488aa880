#include "analysis/polling_loops.h"

#include "ir/nodes.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace pasj {
namespace {

/// Propagates the dependence on shared memory through one loop, by data and by control.
class LoopScanner {
public:
  explicit LoopScanner(const IsPrivateVariable &isPrivate) : isPrivate(isPrivate) {}

  bool mayPoll(std::span<const Ir *const> loop) {
    for (std::size_t knownCount = SIZE_MAX; !hasDependentJump && knownCount != dependents.size();) {
      knownCount = dependents.size();
      for (const Ir *statement : loop)
        scan(statement, false);
    }
    return hasDependentJump;
  }

private:
  /// Returns true if the value of `node` depends on shared memory. `isControlDependent` tells
  /// whether its execution does.
  bool scan(const Ir *node, bool isControlDependent) {
    if (node->is(Op::Variable))
      return !isPrivate(*node->variable()) || dependents.contains(node->symbol);
    // A callee may poll, and leave the loop by an exception.
    const bool callsOpaqueCode = node->is(Op::CallValue) || node->is(Op::JavaCall) ||
                                 (node->is(Op::Call) && node->routine()->java.owner.empty());
    hasDependentJump |= callsOpaqueCode || node->is(Op::TryExcept) ||
                        (isControlDependent && (node->is(Op::Goto) || node->is(Op::Throw)));
    const bool isBranch = node->is(Op::If) || node->is(Op::Case) || node->is(Op::Select) ||
                          node->is(Op::AndThen) || node->is(Op::OrElse);
    bool isDependent = node->isLvalue() || node->is(Op::Call);
    for (const Ir *operand : node->operands())
      isDependent |= scan(operand, isControlDependent || (isBranch && isDependent));
    if (node->is(Op::Assign) && node->getOperand(0)->is(Op::Variable) &&
        (isDependent || isControlDependent))
      dependents.insert(node->getOperand(0)->symbol);
    return isDependent && !node->type->is(TypeKind::Void);
  }

  const IsPrivateVariable &isPrivate;
  std::unordered_set<const Symbol *> dependents; // private variables
  bool hasDependentJump = false;
};

} // namespace

std::vector<const Symbol *> findPollingLoops(std::span<const Ir *const> statements,
                                             const IsPrivateVariable &isPrivate) {
  const auto isLabel = [](const Ir *statement) { return statement->is(Op::Label); };
  statements = {std::ranges::find_if(statements, isLabel), statements.end()};
  std::unordered_map<const Symbol *, std::size_t> lastJumpIndices;
  for (std::size_t index = 0; index < statements.size(); ++index)
    for (const Label *label : findExitLabels(statements[index]))
      lastJumpIndices[label] = index;
  std::vector<const Symbol *> headers;
  for (std::size_t index = 0; index < statements.size(); ++index) {
    if (!isLabel(statements[index]))
      continue;
    const std::size_t lastIndex = lastJumpIndices[statements[index]->symbol];
    if (lastIndex > index &&
        LoopScanner(isPrivate).mayPoll(statements.subspan(index, lastIndex - index + 1)))
      headers.push_back(statements[index]->symbol);
  }
  return headers;
}

} // namespace pasj
