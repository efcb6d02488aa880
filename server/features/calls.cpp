#include "server/features/calls.h"

namespace pasj {
namespace {

void collectCalls(const Snapshot &snapshot, Node parent, const Symbol *caller,
                  std::vector<CallSite> &calls) {
  const auto visit = [&](Node node) {
    if (node.is(Syn::Routine)) {
      if (const Symbol *routine = findNodeSymbol(snapshot.unit, getRoutineName(node)))
        collectCalls(snapshot, node, routine, calls);
      return false;
    }
    if (const Routine *callee =
            node.is(Syn::Name) ? snapshot.getModel().findCallee(node.fragment(), node.beginToken())
                               : nullptr)
      calls.push_back({caller, callee, node.span()});
    return !node.is(Syn::Heading) && !node.is(Syn::TypeSection);
  };
  for (const Node child : parent.first())
    walkSyntax(snapshot.unit, child, visit);
}

} // namespace

std::vector<CallSite> findCalls(const Snapshot &snapshot) {
  snapshot.checkBodies();
  std::vector<CallSite> calls;
  collectCalls(snapshot, snapshot.unit.tree.declarationFragment.root(), &snapshot.unit.symbol,
               calls);
  return calls;
}

} // namespace pasj
