#include "lowering/statements.h"

#include "ir/nodes.h"
#include "lowering/evaluation_order.h"
#include "lowering/exceptions.h"
#include "lowering/lifetimes.h"
#include "lowering/managed_values.h"
#include "lowering/numbers.h"
#include "lowering/strings.h"
#include "model/class_hierarchy.h"

namespace pasj {
namespace {

/// Whether `selector` is within one of the `bounds`, which are pairs of a low and a high string.
const Ir *buildStringLabelTest(Lowerer &lowerer, const Ir *selector, NodeSpan bounds) {
  const Ir *result = lowerer.createBoolean(false);
  for (std::size_t index = 0; index < bounds.size(); index += 2) {
    const Ir *low = bounds[index];
    const Ir *high = bounds[index + 1];
    const Ir *test = low == high
                         ? buildStringComparison(lowerer, Tok::Equal, selector, low)
                         : buildLogicalOperation(
                               lowerer, Tok::And,
                               buildStringComparison(lowerer, Tok::GreaterEqual, selector, low),
                               buildStringComparison(lowerer, Tok::LessEqual, selector, high));
    result = buildLogicalOperation(lowerer, Tok::Or, result, test);
  }
  return result;
}

} // namespace

const Ir *lowerRoutineBody(Lowerer &lowerer) {
  const Routine &routine = *lowerer.routine;
  lowerer.locals = routine.locals;
  lowerer.exitLabel = lowerer.createLabelSymbol();
  NodeList code;
  // The recovery point must save the old values, so the caller has not cleared them.
  for (const Variable *parameter : routine.signature.parameters)
    if (parameter->passing == Passing::Out && hasRecoveryHeading(routine))
      code.push_back(applyToValue(lowerer, LifetimeOperation::Finalize,
                                  lowerer.createVariableReference(parameter)));
  code.insert(code.end(),
              {lowerer.lower(orderEvaluation(lowerer)), lowerer.createLabel(lowerer.exitLabel)});
  const Ir *body = lowerer.createBlock(code);
  if (findDirective(routine, "safecall"_name))
    body = addSafeCallHandler(lowerer, body);
  if (isJavaConstructor(routine))
    body = lowerer.createBlock(
        {body, lowerer.createAssignment(lowerer.createVariableReference(routine.result),
                                        lowerer.createVariableReference(routine.self))});
  return insertRoutineLifetimes(lowerer, body);
}

const Ir *lowerAssignment(Lowerer &lowerer, const BoundNode *node) {
  if (node->getOperand(0)->is(Op::Character))
    return lowerCharacterAssignment(lowerer, node);
  const Ir *target = lowerer.lower(node->getOperand(0));
  return buildAssignment(lowerer, target, lowerer.lower(node->getOperand(1)));
}

const Ir *buildAssignment(Lowerer &lowerer, const Ir *target, const Ir *value) {
  const Ir *append =
      target->type->isString() ? buildAppendInPlace(lowerer, target, value) : nullptr;
  return append != nullptr ? append : lowerer.createAssignment(target, value);
}

const Ir *lowerLet(Lowerer &lowerer, const BoundNode *node) {
  const Variable *variable = node->variable();
  NodeList code;
  if (variable != nullptr) {
    const Ir *value = lowerer.lower(node->getOperand(0));
    lowerer.substitutions[variable] = variable->role == LetKind::value
                                          ? lowerer.spillToTemporary(value, code)
                                          : lowerer.hoistSideEffects(value, code);
  }
  return lowerer.createBlock(code, lowerer.lower(node->getOperand(1)));
}

const Ir *lowerJump(Lowerer &lowerer, const BoundNode *node) {
  if (node->is(Op::Exit))
    return lowerer.createGoto(lowerer.exitLabel);
  // A loop with an error in it is not lowered as one.
  if (lowerer.loop == nullptr)
    return lowerer.createBlock({});
  return lowerer.createGoto(node->is(Op::Break) ? lowerer.loop->breakLabel
                                                : lowerer.loop->continueLabel);
}

const Ir *expandCase(Lowerer &lowerer, const Ir *node) {
  // As in fpc, every Boolean but 0 matches True.
  if (const Ir *value = node->getOperand(0); value->type->identity() == &builtin.boolean)
    return mapOperands(lowerer.arena, node, [&](const Ir *operand, std::size_t index) {
      return index == 0 ? buildTruthValue(lowerer, value) : operand;
    });
  if (!node->getOperand(0)->type->isString())
    return node;
  NodeList code;
  const Label *end = lowerer.createLabelSymbol();
  const Ir *selector = lowerer.spillToTemporary(node->getOperand(0), code);
  for (const Ir *arm : node->operands().subspan(1, node->operandCount - 2))
    code.push_back(lowerer.createIf(
        buildStringLabelTest(lowerer, selector, arm->operands().first(arm->operandCount - 1)),
        lowerer.createBlock({arm->operands().back(), lowerer.createGoto(end)})));
  code.insert(code.end(), {node->operands().back(), lowerer.createLabel(end)});
  return lowerer.createBlock(code);
}

const Ir *expandAssert(Lowerer &lowerer, const Ir *node) {
  const Span span = lowerer.location.span();
  return lowerer.createIf(
      buildNot(lowerer, node->getOperand(0)),
      lowerer.callRuntime("__AssertFailed"_name,
                          {node->getOperand(1),
                           lowerer.createText(span.file->path().filename().string()),
                           lowerer.createInteger(span.file->locate(span.begin).line + 1)}));
}

} // namespace pasj
