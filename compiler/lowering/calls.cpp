#include "lowering/calls.h"

#include "lowering/input_output.h"
#include "lowering/lowered_program.h"
#include "lowering/managed_values.h"

#include <algorithm>

namespace pasj {
namespace {

/// Returns `call` with a test of its receiver, if the switches require one before the dispatch.
const Ir *addObjectCheck(Lowerer &lowerer, const Ir *call) {
  constexpr int objectCheckError = 210;
  if (!call->is(Op::Call) || !call->routine()->isVirtual || call->has(Ir::Inherited) ||
      !call->routine()->memberOf->is(TypeKind::Class) ||
      (!lowerer.isSwitchOn(Switch::RangeChecks) && !lowerer.isSwitchOn(Switch::ObjectChecks)))
    return call;
  NodeList code;
  NodeList operands(std::from_range, call->operands());
  const Ir *receiver = lowerer.spillToTemporary(operands[0], code);
  const Ir *isNil = lowerer.complete(lowerer.createNode(
      Op::Equal, &builtin.boolean, {receiver, lowerer.createNode(Op::Nil, receiver->type)}));
  code.push_back(lowerer.createIf(
      isNil, lowerer.callRuntime("__RunError"_name, {lowerer.createInteger(objectCheckError)})));
  operands[0] = lowerer.createBlock(code, receiver);
  return Ir::create(lowerer.arena, *call, operands);
}

} // namespace

NodeList clearOutArguments(Lowerer &lowerer, const Ir *call, NodeList &operands) {
  NodeList code;
  // A recovery point must save the old values, so such a routine clears them itself.
  if (!call->is(Op::CallValue) && hasRecoveryHeading(*call->routine()) &&
      !call->routine()->isVirtual)
    return code;
  for (std::size_t index = 0; index < operands.size(); ++index)
    if (const Variable *parameter = findParameter(call, index);
        parameter != nullptr && parameter->passing == Passing::Out && operands[index]->isLvalue() &&
        lowerer.program.getManagement(operands[index]->type) != Management::None) {
      operands[index] = lowerer.hoistSideEffects(operands[index], code);
      code.push_back(applyToValue(lowerer, LifetimeOperation::Finalize, operands[index]));
    }
  return code;
}

const Ir *expandCall(Lowerer &lowerer, const Ir *node) {
  NodeList prologue;
  const Ir *call = node;
  const Signature &signature =
      node->is(Op::Call) ? node->routine()->signature : *node->getOperand(0)->type->signature;
  if (std::ranges::contains(signature.parameters, Passing::Out, &Variable::passing)) {
    NodeList operands(std::from_range, node->operands());
    prologue = clearOutArguments(lowerer, node, operands);
    call = Ir::create(lowerer.arena, *node, operands);
  }
  call = addObjectCheck(lowerer, call);
  return lowerer.createBlock(prologue, node->has(Ir::IsChecked) ? addIoCheck(lowerer, call) : call);
}

const Ir *expandMaterialize(Lowerer &lowerer, const Ir *node) {
  const Ir *value = node->getOperand(0);
  const Ir *copy = lowerer.createVariableReference(lowerer.createTemporary(value->type));
  return lowerer.createBlock(
      {lowerer.createAssignment(copy, value)},
      lowerer.createNode(Op::AddressOf, lowerer.createPointerType(value->type), {copy}));
}

} // namespace pasj
