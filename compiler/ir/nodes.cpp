#include "ir/nodes.h"

#include <unordered_set>

namespace pasj {
namespace {

void collectLabels(const Ir *node, std::vector<const Label *> &targets,
                   std::unordered_set<const Symbol *> &entry) {
  if (node->is(Op::Label))
    entry.insert(node->symbol);
  else if (node->is(Op::Goto))
    targets.push_back(node->symbol->as<Label>());
  for (const Ir *operand : node->operands())
    collectLabels(operand, targets, entry);
}

} // namespace

Ir *deriveNode(Arena &arena, const Ir *model, Op op, const Type *type,
               std::span<const Ir *const> operands) {
  Ir *node = Ir::create(arena, *model, operands);
  node->op = op;
  node->type = type;
  return node;
}

bool isFloatArithmetic(const Ir *node) {
  return node->op >= Op::Add && node->op <= Op::Divide && node->type->is(TypeKind::Real) &&
         node->type->real <= RealKind::Double;
}

bool isPlainReinterpretation(const Ir *reinterpret) {
  const Type *to = reinterpret->type;
  const Type *from = reinterpret->getOperand(0)->type;
  const auto isBits = [](const Type *type) { return type->isOrdinal() || type->isSmallSet(); };
  return (isBits(to) && isBits(from) && to->size == from->size) ||
         (to->isAddress() && from->isAddress()) || (to->isSequence() && to->kind == from->kind);
}

CallParameters getCallParameters(const Ir *call) {
  const bool isDirect = call->is(Op::Call);
  const auto declared =
      (isDirect ? call->routine()->signature : *call->getOperand(0)->type->signature).parameters;
  CallParameters parameters;
  if (call->operandCount > declared.size())
    parameters.push_back(isDirect ? call->routine()->self : nullptr);
  parameters.insert(parameters.end(), declared.begin(), declared.end());
  return parameters;
}

bool isFreshValue(const Ir *value) {
  return value->is(Op::Call) || value->is(Op::CallValue) || value->isConstant() ||
         value->is(Op::ArrayLiteral) || value->is(Op::Marshal);
}

const Ir *getValueNode(const Ir *node) {
  while (node->is(Op::Block) && node->operandCount != 0)
    node = node->operands().back();
  return node;
}

bool isAggregateComponent(const Ir *node) {
  return (node->is(Op::Field) || node->is(Op::Element) || node->is(Op::Slice)) &&
         node->getOperand(0)->type->isAggregate();
}

bool isNonLocalJump(const Label &label, const Routine &routine) {
  return label.declaration &&
         (label.owner == nullptr ? routine.form != Routine::Form::Main : label.owner != &routine);
}

std::vector<const Label *> findExitLabels(const Ir *code) {
  std::vector<const Label *> targets;
  std::unordered_set<const Symbol *> entry;
  collectLabels(code, targets, entry);
  std::erase_if(targets, [&](const Label *label) { return !entry.insert(label).second; });
  return targets;
}

} // namespace pasj
