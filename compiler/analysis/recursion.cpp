#include "analysis/recursion.h"

#include <algorithm>

namespace pasj {
namespace {

/// Tarjan's algorithm for strongly connected components. The null routine is the callee of every
/// indirect call.
class CycleFinder {
public:
  explicit CycleFinder(const ProgramAnalysis &program) : program(program) {}

  /// Returns the lowest stack index that `routine` reaches; `completed` if it reaches none.
  std::size_t visit(const Routine *routine) {
    const std::size_t index = stack.size();
    if (const auto [entry, isNew] = stackIndices.emplace(routine, index); !isNew)
      return entry->second;
    stack.push_back(routine);
    std::size_t lowestIndex = completed;
    for (const Routine *callee : findCallees(routine))
      lowestIndex = std::min(lowestIndex, visit(callee));
    if (lowestIndex <= index)
      recursiveRoutines.insert(routine);
    if (lowestIndex < index)
      return lowestIndex;
    for (; stack.size() > index; stack.pop_back())
      stackIndices[stack.back()] = completed;
    return completed;
  }

  std::unordered_set<const Routine *> recursiveRoutines;

private:
  static constexpr std::size_t completed = SIZE_MAX;

  static void collectCallees(const Method &method, std::vector<const Routine *> &callees) {
    for (const Ir *node : method.references)
      if (node->is(Op::CallValue) || (node->is(Op::Call) && node->routine()->isVirtual))
        callees.push_back(nullptr);
      else if (node->is(Op::Call) && node->routine()->java.owner.empty())
        callees.push_back(node->routine());
    for (const Method *outlinedMethod : method.outlinedMethods)
      collectCallees(*outlinedMethod, callees);
  }

  [[nodiscard]] std::vector<const Routine *> findCallees(const Routine *routine) const {
    std::vector<const Routine *> callees;
    if (routine != nullptr) {
      if (program.analyses.lowered.hasBody(*routine))
        collectCallees(program.analyses.routines.getMethod(*routine), callees);
      return callees;
    }
    callees = program.values;
    std::ranges::copy_if(program.routines, std::back_inserter(callees), &Routine::isVirtual);
    for (const Structure *structure : program.classes)
      for (const auto &[declared, method] : structure->implementations)
        if (program.isReachable(*method))
          callees.push_back(method);
    return callees;
  }

  const ProgramAnalysis &program;
  std::vector<const Routine *> stack;
  std::unordered_map<const Routine *, std::size_t> stackIndices;
};

} // namespace

std::unordered_set<const Routine *> findRecursiveRoutines(const ProgramAnalysis &program) {
  CycleFinder finder(program);
  for (const Routine *routine : program.routines)
    finder.visit(routine);
  return std::move(finder.recursiveRoutines);
}

} // namespace pasj
