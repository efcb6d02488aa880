#include "analysis/type_punning.h"

#include "ir/nodes.h"
#include "ir/value_layout.h"
#include "model/generic.h"
#include "model/program_source.h"

#include <algorithm>

namespace pasj {

using enum TypeKind;

TypePunningAnalysis::Key TypePunningAnalysis::computeKey(const Type *type) {
  const Type *elementType = getInnermostElementType(type);
  // An array of records is type-punned exactly if its records are, and an `object` if its root is.
  if (elementType->is(Record)) {
    while (elementType->structure->parent != nullptr)
      elementType = elementType->structure->parent;
    return {Record, elementType->structure, 0, 0};
  }
  return {type->kind, nullptr, getPrimitiveCode(elementType), type->is(Array) ? type->size : 0};
}

TypePunningAnalysis::TypePunningAnalysis(const Unit &root, LoweredProgram &lowered)
    : lowered(lowered) {
  std::unordered_set<const CheckResult *> visited;
  std::vector<const Variable *> statics;
  bool javaUsesBooleans = !root.isProgram;
  for (const Unit *unit : getInitializationOrder(*root.symbol.unit)) {
    javaUsesBooleans |= unit->isJavaPackage;
    if (unit->isLibrary)
      continue;
    visitDeclarations(unit->declarationResult, visited);
    routines.insert(routines.end(), {unit->main, unit->finalization});
    for (const auto &body : unit->bodies)
      if (body->checkResult && !body->isTemplate()) {
        visitDeclarations(*body->checkResult, visited);
        routines.push_back(body->routine == unit->main ? nullptr : body->routine);
      }
    statics.append_range(unit->declarationResult.statics);
  }
  if (!isNeeded)
    return;
  for (const Routine *routine : routines)
    if (routine != nullptr && (routine->body == nullptr || routine->body->checkResult))
      visit(*routine);
  for (const Variable *variable : statics)
    if (const Ir *initializer = lowered.getInitializer(*variable))
      visit(initializer);
  for (const Ir *cast : casts)
    if (!isTypePunned(cast->type->element) && flows.mayBeForeign(cast))
      markTypePunned(cast->type->element, cast);
  for (const Ir *lvalue : untypedArguments)
    if (addressedElements.contains(computeKey(lvalue->type)))
      markTypePunned(lvalue->type, lvalue);
  for (const Ir *lvalue : addressedAggregates) {
    references.emplace_back(lvalue, lvalue->type);
    // Only a `Ptr` can lead from a record to the instance that contains it.
    if (computesInstances && lvalue->is(Op::Field) && lvalue->getOperand(0)->type->is(Class))
      markTypePunned(lvalue->type, lvalue);
  }
  for (bool hasChanged = true; hasChanged;) {
    hasChanged = false;
    for (const Ir *binding : bindings)
      hasChanged |= !binding->getOperand(0)->type->is(OpenArray) &&
                    isForeign(binding->getOperand(0)) &&
                    boundToMemory.insert(binding->symbol).second;
    for (const auto &[argument, type] : references)
      hasChanged |= isForeign(argument) && markTypePunned(type, argument);
  }
  bytes.finish(javaUsesBooleans);
}

void TypePunningAnalysis::visitDeclarations(const CheckResult &checkResult,
                                            std::unordered_set<const CheckResult *> &visited) {
  if (!visited.insert(&checkResult).second)
    return;
  isNeeded = isNeeded || checkResult.accessesBytes;
  for (const Specialization *specialization : checkResult.specializations) {
    if (specialization->isAbstract || specialization->generic->symbol->unit->isLibrary ||
        visited.contains(&specialization->checkResult))
      continue;
    visitDeclarations(specialization->checkResult, visited);
    for (const Body *body : specialization->bodies)
      if (body->checkResult) {
        visitDeclarations(*body->checkResult, visited);
        routines.push_back(body->routine);
      }
  }
}

void TypePunningAnalysis::visit(const Routine &routine) {
  if (lowered.hasBody(routine))
    visit(lowered.getBody(routine).code);
  for (const Routine *nested : routine.nested)
    visit(*nested);
}

bool TypePunningAnalysis::isComputedAddress(const Ir *address) const {
  while (address->is(Op::Convert) || address->is(Op::Reinterpret))
    address = address->getOperand(0);
  if (address->is(Op::Variable))
    return computedPointers.contains(address->symbol);
  if (!address->is(Op::Call) || !address->symbol->isInternal())
    return address->is(Op::Subtract) || address->is(Op::Add);
  return address->symbol->name == "__AddressPlus"_name ||
         ((address->symbol->name == "__IntegerToAddress"_name ||
           address->symbol->name == "__AddressToObject"_name) &&
          isComputedAddress(address->getOperand(0)));
}

void TypePunningAnalysis::visit(const Ir *node) {
  flows.visit(node);
  bytes.visit(node);
  if (node->is(Op::Convert) && node->type->is(Pointer) && node->type->element->isAggregate() &&
      node->getOperand(0)->type->is(Pointer))
    casts.push_back(node);
  else if (node->is(Op::BindReference))
    bindings.push_back(node);
  else if (node->is(Op::AddressOf) && node->getOperand(0)->is(Op::Element))
    addressedElements.insert(computeKey(node->getOperand(0)->type));
  else if (node->is(Op::Call) || node->is(Op::CallValue))
    visitCall(node);
  if (node->is(Op::AddressOf) && node->getOperand(0)->type->isAggregate())
    addressedAggregates.push_back(node->getOperand(0));
  if (node->is(Op::Assign) && node->getOperand(0)->is(Op::Variable) &&
      node->getOperand(0)->type->isAddress() && isComputedAddress(node->getOperand(1)))
    computedPointers.insert(node->getOperand(0)->symbol);
  computesInstances |= node->type->is(Class) && isComputedAddress(node);
  for (const Ir *operand : node->operands())
    visit(operand);
}

void TypePunningAnalysis::visitCall(const Ir *call) {
  const bool isJava = call->is(Op::Call) && !call->routine()->java.owner.empty();
  const auto parameters = getCallParameters(call);
  for (std::size_t index = 0; index < call->operandCount; ++index) {
    const Variable *parameter = parameters[index];
    const Ir *argument = call->getOperand(index);
    if (parameter == nullptr)
      continue;
    if (parameter->type->is(Untyped) && argument->is(Op::Dereference) && argument->type->is(Record))
      untypedArguments.push_back(argument);
    if (!isJava && parameter->isReference() && parameter->type->isAggregate())
      references.emplace_back(argument, parameter->type);
  }
}

bool TypePunningAnalysis::markTypePunned(const Type *type, const Ir *cause) {
  // A file has no bytes.
  if (getInnermostElementType(type)->isFile() ||
      !punningCauses.emplace(computeKey(type), cause).second)
    return false;
  bytes.addByteAccess(type);
  return true;
}

const Ir *TypePunningAnalysis::findCause(const Type *type) const {
  const auto entry = punningCauses.empty() || !type->isAggregate()
                         ? punningCauses.end()
                         : punningCauses.find(computeKey(type));
  return entry == punningCauses.end() ? nullptr : entry->second;
}

bool TypePunningAnalysis::isPtrReference(const Variable &variable) const {
  if (variable.role == Variable::Role::Temporary)
    return boundToMemory.contains(&variable);
  return variable.isReference() && isTypePunned(variable.type) &&
         (variable.owner == nullptr || variable.owner->java.owner.empty());
}

bool TypePunningAnalysis::isForeign(const Ir *lvalue) const {
  lvalue = getValueNode(lvalue);
  switch (lvalue->op) {
  case Op::Variable:
    return isPtrReference(*lvalue->variable());
  case Op::Dereference:
    return isTypePunned(lvalue->type);
  case Op::Reinterpret:
    return !isPlainReinterpretation(lvalue) &&
           computeKey(lvalue->type) != computeKey(lvalue->getOperand(0)->type);
  default:
    return isAggregateComponent(lvalue) &&
           (lvalue->getOperand(0)->type->isBitPacked || bytes.isOverlaidField(lvalue) ||
            isForeign(lvalue->getOperand(0)));
  }
}

} // namespace pasj
