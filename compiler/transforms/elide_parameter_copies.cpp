// Uses the argument's object for a parameter with value semantics, instead of a copy.
//
// Precondition: the routine cannot observe the difference: it does not use the parameter, or
// neither the parameter nor a possible alias is modified during the call.
#include "transforms/pass.h"

#include "analysis/value_parameters.h"

namespace pasj {
namespace {

bool isCopyObservable(const MethodContext &context, const Variable &parameter) {
  const VariableInfo &info = context.getVariableInfo(parameter);
  const Type *type = parameter.type;
  const bool isUsed = info.declaringMethod != nullptr;
  if (isUsed && context.program.modRef.mayModify(*context.method.routine, type))
    return true;
  // The copy truncates a longer argument.
  const bool mayTruncate = type->is(TypeKind::ShortString) && type->size < builtin.shortString.size;
  return parameter.passing == Passing::Value && (info.isModified || (isUsed && mayTruncate));
}

} // namespace

void elideParameterCopies(const MethodContext &context, MethodDecisions &decisions) {
  const Routine &routine = *context.method.routine;
  context.forEachVariable([&](const Variable &variable) {
    if (variable.role == Variable::Role::Parameter && hasValueSemantics(variable, routine) &&
        !isCopyObservable(context, variable))
      decisions.uncopiedParameters.add(&variable);
  });
}

} // namespace pasj
