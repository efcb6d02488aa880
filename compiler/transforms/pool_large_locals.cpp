// Reuses the object of a large local variable between calls. Native code does not initialize such a
// variable, so an allocation for each call could change a program's time complexity.
//
// Precondition: the variable needs no initial value: it contains no managed value and no file.
#include "transforms/pass.h"

namespace pasj {
namespace {

bool needsInitialValue(const Type *type) {
  return type->isSequence() || type->isFile() || type->is(TypeKind::Interface);
}

} // namespace

void poolLargeLocals(const MethodContext &context, MethodDecisions &decisions) {
  constexpr std::int64_t minPooledSize = 2048;
  for (const Variable *variable : context.method.variables)
    if (variable->role == Variable::Role::Local && variable->type->size >= minPooledSize &&
        !containsType(variable->type, needsInitialValue))
      decisions.pooledVariables.add(variable);
}

} // namespace pasj
