#include "analysis/reference_analysis.h"

#include "analysis/propagation.h"
#include "ir/nodes.h"
#include "ir/value_layout.h"

namespace pasj {

void ReferenceAnalysis::addArgument(const Variable &parameter, const Ir *argument) {
  const bool isArray = parameter.type->is(TypeKind::Array);
  if (parameter.type->isAggregate() && analyses.getTypePunning().isPtrReference(parameter) &&
      analyses.getTypePunning().isForeign(argument))
    wideParameters.insert(&parameter);
  if (parameter.type->isAggregate() && !isArray)
    return;
  const bool isCompatibleVariable =
      argument->is(Op::Variable) && analyses.computeRepresentation(argument->type) ==
                                        analyses.computeRepresentation(parameter.type);
  if (isCompatibleVariable && argument->variable()->isReference())
    forwardings.emplace_back(argument->variable(), &parameter);
  else if (!isCompatibleVariable ||
           (!isArray && argument->variable()->role == Variable::Role::Static))
    wideParameters.insert(&parameter);
}

void ReferenceAnalysis::widenParameters(const Routine &routine) {
  wideParameters.insert_range(routine.signature.parameters);
  if (routine.self != nullptr && routine.self->type->is(TypeKind::Record) &&
      analyses.getTypePunning().isPtrReference(*routine.self))
    wideParameters.insert(routine.self);
}

void ReferenceAnalysis::propagate() {
  propagateAlongEdges(forwardings, [&](const Variable *reference, const Variable *parameter) {
    return isWide(*reference) && wideParameters.insert(parameter).second;
  });
}

bool ReferenceAnalysis::isWide(const Variable &variable) const {
  return variable.isReference() &&
         (variable.role == Variable::Role::Temporary || wideParameters.contains(&variable) ||
          analyses.routines.getVariableInfo(variable).isCaptured ||
          (variable.owner != nullptr && !variable.owner->java.owner.empty()) ||
          variable.owner == nullptr);
}

bool ReferenceAnalysis::isPtr(const Variable &variable) const {
  return variable.type->is(TypeKind::Untyped) ||
         (isWide(variable) &&
          (!variable.type->isAggregate() || analyses.getTypePunning().isPtrReference(variable)));
}

bool ReferenceAnalysis::isInMemory(const Ir *lvalue) const {
  switch (lvalue->op) {
  case Op::Variable:
    return isPtr(*lvalue->variable());
  case Op::Dereference:
    return !getInnermostElementType(lvalue->type)->isAggregate() ||
           analyses.getTypePunning().isTypePunned(lvalue->type);
  case Op::Reinterpret:
    return !isPlainReinterpretation(lvalue);
  case Op::Block:
    return isInMemory(getValueNode(lvalue));
  default:
    return isAggregateComponent(lvalue) &&
           (lvalue->getOperand(0)->type->isBitPacked ||
            analyses.getTypePunning().bytes.isOverlaidField(lvalue) ||
            isInMemory(lvalue->getOperand(0)));
  }
}

} // namespace pasj
