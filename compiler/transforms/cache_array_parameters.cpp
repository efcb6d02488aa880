// Loads a dynamic array that is passed by reference and indexed in a loop once, on entry. The JIT
// compiler would have to load it again after each store.
//
// Precondition: neither the routine nor its callees modify a variable of that type.
#include "transforms/pass.h"

namespace pasj {

void cacheArrayParameters(const MethodContext &context, MethodDecisions &decisions) {
  for (const Variable *parameter : context.getParameters())
    if (parameter->isReference() && parameter->type->is(TypeKind::DynArray) &&
        context.getVariableInfo(*parameter).isIndexedInLoop &&
        !context.program.modRef.mayModify(*context.method.routine, parameter->type))
      decisions.cachedParameters.add(parameter);
}

} // namespace pasj
