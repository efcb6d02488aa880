#include "lowering/helper_routines.h"

#include "lowering/lowered_program.h"
#include "lowering/managed_values.h"

namespace pasj {
namespace {

const Ir *buildHelperBody(Lowerer &lowerer, Routine &helper,
                          std::initializer_list<HelperArgument> arguments, const Type *resultType,
                          const HelperBuilder &buildBody) {
  std::vector<Variable *> parameters;
  NodeList references;
  for (const auto &[value, passing] : arguments) {
    Variable *parameter = parameters.emplace_back(lowerer.createTemporary(value->type));
    parameter->role = Variable::Role::Parameter;
    parameter->passing = passing;
    parameter->isReadOnly = passing != Passing::Var;
    references.push_back(lowerer.createVariableReference(parameter));
  }
  helper.form = Routine::Form::Helper;
  helper.signature = {lowerer.arena.copy(std::span<Variable *const>(parameters)),
                      helper.type = resultType};
  if (!helper.isFunction())
    return buildBody(lowerer, references);
  helper.result = lowerer.createTemporary(resultType);
  helper.result->role = Variable::Role::Result;
  return storeUncounted(lowerer, lowerer.createVariableReference(helper.result),
                        buildBody(lowerer, references));
}

} // namespace

const Ir *callHelper(Lowerer &caller, std::string_view name,
                     std::initializer_list<HelperArgument> arguments, const Type *resultType,
                     const HelperBuilder &buildBody) {
  const Routine *&helper =
      caller.program.helpers[{&caller.unit, arguments.begin()->value->type->identity(), name}];
  if (helper == nullptr)
    caller.program.generateRoutine(
        caller.unit, name, caller.location, [&](Lowerer &lowerer, Routine &routine) {
          helper = &routine;
          return buildHelperBody(lowerer, routine, arguments, resultType, buildBody);
        });
  NodeList operands;
  for (const HelperArgument &argument : arguments)
    operands.push_back(argument.value);
  Ir *call = caller.createNode(Op::Call, resultType, operands);
  call->symbol = helper;
  // Counts alone need no particular order of evaluation.
  if (caller.program.getManagement(operands[0]->type) > Management::Counted)
    call->flags |= Ir::HasEffect | Ir::Clobbers;
  return call;
}

} // namespace pasj
