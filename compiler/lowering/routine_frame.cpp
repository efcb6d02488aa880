#include "lowering/routine_frame.h"

#include "lowering/lowered_program.h"
#include "lowering/managed_values.h"

#include <algorithm>
#include <ranges>

namespace pasj {
namespace {

using Operation = LifetimeOperation;

const Ir *createFaultHandler(Lowerer &lowerer, const Ir *body, const Ir *cleanup) {
  return lowerer.createNode(Op::TryFault, &builtin.voidType, {body, cleanup});
}

const Ir *passResult(Lowerer &lowerer, const Ir *variable) {
  return lowerer.createNode(Op::PassResult, &builtin.voidType, {variable});
}

/// Makes `variable`, which holds no reference, the passed result variable or its value.
const Ir *receiveResult(Lowerer &lowerer, const Ir *variable) {
  const Ir *received = lowerer.createNode(Op::ReceiveResult, variable->type, {variable});
  return variable->type->isAggregate() ? lowerer.createNode(Op::BindReference, &builtin.voidType,
                                                            variable->symbol, {received})
                                       : storeUncounted(lowerer, variable, received);
}

class FrameBuilder {
public:
  FrameBuilder(Lowerer &lowerer, const FrameUsage &usage)
      : lowerer(lowerer), routine(*lowerer.routine), usage(usage) {}

  const Ir *build(const Ir *body) {
    collectVariables();
    if (routine.result == nullptr || getManagement(*routine.result) == Management::None)
      return addVariables(body, nullptr);
    const Ir *result = lowerer.createVariableReference(routine.result);
    if (!sharesResultWithCaller(lowerer, result->type)) {
      const bool needsRelease = usage.mayRaiseWithSharedResult || !routine.nested.empty() ||
                                getManagement(*routine.result) != Management::Counted;
      return lowerer.createBlock({applyToValue(lowerer, Operation::Initialize, result),
                                  addVariables(body, needsRelease ? routine.result : nullptr)});
    }
    if (!routine.takesRecoveryPoint)
      return exchangeResult(result, addVariables(body, nullptr));
    // A rollback undoes reference counts, so the caller's variable changes only after a success.
    const Ir *shared = lowerer.createHiddenLocal(result->type);
    return exchangeResult(shared,
                          lowerer.createBlock({applyToValue(lowerer, Operation::Initialize, result),
                                               addVariables(body, routine.result),
                                               moveValue(lowerer, shared, result)}));
  }

private:
  [[nodiscard]] Management getManagement(const Variable &variable) const {
    return lowerer.program.getManagement(variable.type);
  }

  /// Lists the variables in fpc's order of finalization: temporaries from the newest, parameters,
  /// then declared variables.
  void collectVariables() {
    const auto isUsed = [&](const Variable *local) {
      return usage.variables.contains(local) ||
             (!routine.nested.empty() && getManagement(*local) != Management::None);
    };
    for (const Variable *local : std::views::reverse(lowerer.locals))
      if (!local->declaration && isUsed(local))
        variables.push_back(local);
    for (const Variable *parameter : routine.signature.parameters)
      if (parameter->passing == Passing::Value && getManagement(*parameter) != Management::None)
        variables.push_back(parameter);
    std::ranges::copy_if(lowerer.locals, std::back_inserter(variables), [&](const Variable *local) {
      return local->declaration && isUsed(local);
    });
    // The program ends with its main block, and nothing observes the counts after that.
    if (routine.form == Routine::Form::Main && routine.unit->isProgram)
      std::erase_if(variables, [&](const Variable *variable) {
        return getManagement(*variable) == Management::Counted;
      });
  }

  const Ir *apply(Operation operation, const Variable *variable) {
    const Ir *statement =
        applyToValue(lowerer, operation, lowerer.createVariableReference(variable));
    if (variable->role != Variable::Role::Parameter ||
        getManagement(*variable) != Management::Counted)
      return statement;
    return lowerer.createNode(Op::IfCopied, &builtin.voidType, variable, {statement});
  }

  NodeList buildPrologue() {
    NodeList code;
    for (const Variable *parameter : routine.signature.parameters)
      if (std::ranges::contains(variables, parameter))
        code.push_back(apply(Operation::Retain, parameter));
      else if (parameter->passing == Passing::Out &&
               getManagement(*parameter) == Management::Operator)
        code.push_back(apply(Operation::Initialize, parameter));
    for (const bool isDeclared : {true, false})
      for (const Variable *variable : variables)
        if (variable->role == Variable::Role::Local &&
            static_cast<bool>(variable->declaration) == isDeclared &&
            getManagement(*variable) == Management::Operator)
          code.push_back(apply(Operation::Initialize, variable));
    return code;
  }

  const Ir *buildEpilogue(const Variable *result = nullptr) {
    NodeList code;
    for (const Variable *variable : variables)
      code.push_back(apply(Operation::Release, variable));
    if (result != nullptr)
      code.push_back(apply(Operation::Release, result));
    return lowerer.createBlock(code);
  }

  /// `result`, unless it is null, is released too if an exception leaves `body`.
  const Ir *addVariables(const Ir *body, const Variable *result) {
    NodeList code = buildPrologue();
    if (std::ranges::any_of(variables, [&](const Variable *variable) {
          return getManagement(*variable) != Management::Counted;
        })) {
      body = lowerer.createNode(Op::TryFinally, &builtin.voidType, {body, buildEpilogue()});
      variables.clear();
    }
    // A jump from a nested routine arrives as an exception, after which the variables are in use.
    const bool mayResume = lowerer.hasFeature(Feature::NonLocalGoto) && !routine.nested.empty();
    code.push_back((variables.empty() && result == nullptr) || mayResume
                       ? body
                       : createFaultHandler(lowerer, body, buildEpilogue(result)));
    if (!variables.empty())
      code.push_back(buildEpilogue());
    return lowerer.createBlock(code);
  }

  const Ir *exchangeResult(const Ir *variable, const Ir *body) {
    return lowerer.createBlock({receiveResult(lowerer, variable),
                                createFaultHandler(lowerer, body, passResult(lowerer, variable))});
  }

  Lowerer &lowerer;
  const Routine &routine;
  const FrameUsage &usage;
  std::vector<const Variable *> variables;
};

} // namespace

const Ir *addFrameLifetimes(Lowerer &lowerer, const Ir *body, const FrameUsage &usage) {
  return FrameBuilder(lowerer, usage).build(body);
}

bool sharesResultWithCaller(Lowerer &lowerer, const Type *type) {
  return lowerer.program.getManagement(type) > Management::Counted && !type->is(TypeKind::Array);
}

const Ir *callWithResultVariable(Lowerer &lowerer, const Ir *call, const Ir *variable) {
  if (variable->type->isAggregate())
    return lowerer.createBlock(
        {passResult(lowerer, variable),
         createFaultHandler(lowerer, call,
                            lowerer.createNode(Op::ReceiveResult, variable->type, {variable}))});
  return lowerer.createBlock({passResult(lowerer, variable),
                              applyToValue(lowerer, Operation::Clear, variable),
                              createFaultHandler(lowerer, storeUncounted(lowerer, variable, call),
                                                 receiveResult(lowerer, variable))});
}

} // namespace pasj
