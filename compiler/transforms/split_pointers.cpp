// Stores a pointer variable that is assigned the result of arithmetic as a `Ptr` and a byte offset,
// so that a step allocates no `Ptr`.
//
// Precondition: the variable is a `Ptr` that only its own method accesses, by name.
#include "transforms/pass.h"

namespace pasj {

void splitPointers(const MethodContext &context, MethodDecisions &decisions) {
  context.forEachVariable([&](const Variable &variable) {
    if (!variable.type->is(TypeKind::Pointer) || variable.isReference() ||
        &variable == context.method.routine->result)
      return;
    const VariableInfo &info = context.getVariableInfo(variable);
    if (info.isAssignedByCast && !info.isBoxed && !info.isCaptured &&
        context.program.analyses.computeRepresentation(variable.type).objectKind ==
            TypeKind::Pointer)
      decisions.splitPointers.add(&variable);
  });
}

} // namespace pasj
