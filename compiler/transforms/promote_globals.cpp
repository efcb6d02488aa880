// Stores a global that the main block assigns in a loop in a local. The JIT compiler would have to
// store each assignment to a static field.
//
// Precondition: the global is a scalar, and no other method names it or can obtain its address.
#include "transforms/pass.h"

namespace pasj {

void promoteGlobals(const MethodContext &context, MethodDecisions &decisions) {
  // Each one is a local in every stack map frame.
  constexpr std::size_t maxPromotedCount = 64;
  const Method &method = context.method;
  const Unit &root = context.program.analyses.root;
  if (!root.isProgram || method.routine != root.main || method.parent != nullptr)
    return;
  const std::unordered_set addressed(method.addressedGlobals.begin(),
                                     method.addressedGlobals.end());
  for (const Variable *global : method.globalsAssignedInLoops)
    if (!global->type->isAggregate() && global->java.owner.empty() &&
        !context.program.isPerThread(*global) && context.program.isSoleUser(method, *global) &&
        !addressed.contains(global) &&
        decisions.promotedGlobals.getItems().size() < maxPromotedCount)
      decisions.promotedGlobals.add(global);
}

} // namespace pasj
