#include "analysis/rollback_analysis.h"

#include "ir/nodes.h"
#include "ir/runtime_function.h"

#include <algorithm>

namespace pasj {
namespace {

bool isComponent(const Ir *lvalue) {
  return lvalue->is(Op::Reinterpret) || isAggregateComponent(lvalue);
}

/// An exception object survives the rollback, so it is in no undo set.
bool isException(const Type *type) {
  return type != nullptr && ((type->name == "Exception" && type->structure->unit->isLibrary) ||
                             isException(type->structure->parent));
}

/// Undoing a signal or the start of a thread would block another thread indefinitely.
bool isSynchronization(const Routine &routine) {
  const std::string stem = routine.unit->isLibrary && routine.declaration
                               ? routine.declaration.span().file->path().stem()
                               : "";
  return stem == "threads" || stem == "syncobjs";
}

void collectGlobals(const Ir *node, std::vector<const Variable *> &globals) {
  const Ir *target = node->is(Op::Assign) ? node->getOperand(0) : nullptr;
  while (target != nullptr && target->is(Op::Reinterpret))
    target = target->getOperand(0);
  if (target != nullptr && target->is(Op::Variable) && !target->type->isAggregate() &&
      target->variable()->role == Variable::Role::Static &&
      !std::ranges::contains(globals, target->variable()))
    globals.push_back(target->variable());
  for (const Ir *operand :
       node->is(Op::OutlinedCall) ? std::span<const Ir *const>() : node->operands())
    collectGlobals(operand, globals);
}

} // namespace

bool isWrittenByJava(const Variable &parameter) {
  return parameter.isReference() && !parameter.isReadOnly && !parameter.type->isFile();
}

RollbackAnalysis::RollbackAnalysis(const ProgramAnalysis &program) : program(program) {
  std::vector<const Routine *> pending;
  std::ranges::copy_if(program.routines, std::back_inserter(pending), &Routine::takesRecoveryPoint);
  if (pending.empty() || !program.diagnostics.empty())
    return;
  for (const Routine *routine : program.routines)
    if (routine->isVirtual)
      overrides.emplace(&getVirtualSlot(*routine), routine);
  callbacks = program.values;
  for (const Structure *structure : program.classes) {
    overrides.insert(structure->implementations.begin(), structure->implementations.end());
    for (const auto &[declared, method] : structure->javaOverrides) {
      callbacks.push_back(method);
      for (auto [entry, end] = overrides.equal_range(&getVirtualSlot(*method)); entry != end;
           ++entry)
        callbacks.push_back(entry->second);
    }
  }
  while (!pending.empty()) {
    const Routine *routine = pending.back();
    pending.pop_back();
    if (!program.analyses.lowered.hasBody(*routine) || logged.contains(routine) ||
        isSynchronization(*routine))
      continue;
    Effects &effects = logged[routine];
    collectEffects(program.analyses.routines.getMethod(*routine).code, effects);
    pending.insert(pending.end(), effects.callees.begin(), effects.callees.end());
  }
  propagateToFixpoint();
}

void RollbackAnalysis::collectEffects(const Ir *node, Effects &effects) {
  if (node->is(Op::Assign))
    effects.written.push_back(node->getOperand(0));
  else if (node->is(Op::BindReference))
    bindings[node->symbol] = node->getOperand(0);
  else if (node->is(Op::Call) || node->is(Op::CallValue))
    collectCallEffects(node, effects);
  else if (node->is(Op::JavaCall))
    effects.callees.insert(effects.callees.end(), callbacks.begin(), callbacks.end());
  else if (node->isLvalue())
    effects.accessed.push_back(node);
  for (const Ir *operand : node->operands())
    collectEffects(operand, effects);
}

void RollbackAnalysis::collectCallEffects(const Ir *call, Effects &effects) {
  const auto declared = getCallParameters(call);
  if (call->is(Op::Call) && !call->routine()->java.owner.empty()) {
    const RuntimeEffects &calleeEffects = getRuntimeEffects(call->routine()->java);
    effects.changesLifetimes |= calleeEffects.freesMemory || calleeEffects.changesReferenceCount;
    for (std::size_t index = 0; index < call->operandCount; ++index)
      if (isWrittenByJava(*declared[index]))
        effects.written.push_back(call->getOperand(index));
  }
  for (const Routine *target : findCallTargets(call)) {
    effects.callees.push_back(target);
    std::vector<const Variable *> parameters{target->self};
    parameters.insert(parameters.end(), target->signature.parameters.begin(),
                      target->signature.parameters.end());
    // From the right, since Self, or the procedural value, may come first.
    for (std::size_t back = 1; back <= std::min<std::size_t>(call->operandCount, parameters.size());
         ++back) {
      const Variable *parameter = parameters[parameters.size() - back];
      if (parameter != nullptr && parameter->isReference())
        effects.referenceArguments.push_back(
            {call->getOperand(call->operandCount - back), parameter});
    }
  }
}

std::vector<const Routine *> RollbackAnalysis::findCallTargets(const Ir *call) const {
  std::vector<const Routine *> targets;
  if (call->is(Op::CallValue))
    std::ranges::copy_if(program.values, std::back_inserter(targets), [&](const Routine *value) {
      return value->signature.parameters.size() + 1 == call->operandCount;
    });
  else if (call->routine()->java.owner.empty())
    targets.push_back(call->routine());
  // An interface's method leads to a class's, and that to its overrides.
  std::unordered_set<const Routine *> slots;
  for (std::size_t next = 0; next < targets.size() && !call->has(Ir::Inherited); ++next)
    if (const Routine *slot = &getVirtualSlot(*targets[next]);
        slot->isVirtual && slots.insert(slot).second)
      for (auto [entry, end] = overrides.equal_range(slot); entry != end; ++entry)
        targets.push_back(entry->second);
  return targets;
}

/// Returns the variable that contains `lvalue`, or the innermost access through a reference.
const Ir *RollbackAnalysis::findRoot(const Ir *lvalue) const {
  for (lvalue = getValueNode(lvalue);
       isComponent(lvalue) || (lvalue->is(Op::Variable) && bindings.contains(lvalue->symbol));)
    lvalue =
        getValueNode(isComponent(lvalue) ? lvalue->getOperand(0) : bindings.at(lvalue->symbol));
  return lvalue;
}

/// Returns true if a recovery point may begin during a call of `owner` and access its variables.
bool RollbackAnalysis::isExposed(const Routine &owner) const {
  return std::ranges::any_of(owner.nested, [&](const Routine *nested) {
    return nested->takesRecoveryPoint || program.valueIds.contains(nested) || isExposed(*nested);
  });
}

bool RollbackAnalysis::mustSave(const Ir *lvalue, const Routine &writer) const {
  if (!isLogged(writer) || lvalue->type->isFile())
    return false;
  const Ir *root = findRoot(lvalue);
  if (!root->is(Op::Variable))
    return root->isLvalue() || root->type->isAddress();
  const Variable &variable = *root->variable();
  if (variable.role == Variable::Role::Static || variable.role == Variable::Role::Temporary)
    return variable.role == Variable::Role::Static;
  return outliving.contains(&variable) || (variable.owner != &writer && isExposed(*variable.owner));
}

void RollbackAnalysis::propagateToFixpoint() {
  for (const auto &[routine, effects] : logged) {
    for (const Variable *parameter : routine->signature.parameters)
      if (routine->takesRecoveryPoint && parameter->isReference())
        outliving.insert(parameter);
    if (routine->takesRecoveryPoint && routine->self != nullptr && routine->self->isReference())
      outliving.insert(routine->self);
    for (const Ir *lvalue : effects.written)
      if (const Ir *root = findRoot(lvalue); root->is(Op::Variable))
        changed.insert(root->symbol);
  }
  for (bool hasChanged = true; hasChanged;) {
    hasChanged = false;
    for (auto &[routine, effects] : logged) {
      bool changes = effects.changesLifetimes;
      for (const auto &[lvalue, parameter] : effects.referenceArguments) {
        hasChanged |= mustSave(lvalue, *routine) && outliving.insert(parameter).second;
        const Ir *root = findRoot(lvalue);
        hasChanged |= changed.contains(parameter) && root->is(Op::Variable) &&
                      changed.insert(root->symbol).second;
      }
      for (const Ir *lvalue : effects.written)
        changes = changes || mustSave(lvalue, *routine);
      for (const Routine *callee : effects.callees)
        changes = changes || (isLogged(*callee) && logged.at(callee).changesState);
      hasChanged |= changes && !std::exchange(effects.changesState, true);
    }
  }
}

bool RollbackAnalysis::needsRecoveryPoint(const Routine &routine) const {
  return routine.takesRecoveryPoint && isLogged(routine) && logged.at(&routine).changesState;
}

std::vector<const Variable *> RollbackAnalysis::findAssignedGlobals(const Method &method) const {
  std::vector<const Variable *> globals;
  if (isLogged(*method.routine))
    collectGlobals(method.code, globals);
  return globals;
}

/// Describes `lvalue` in the code of `user`. Empty if it is local to the call of `point`, or
/// internal to the library.
std::string RollbackAnalysis::describeLvalue(const Ir *lvalue, const Routine &user,
                                             const Routine &point) const {
  const Ir *root = findRoot(lvalue);
  if (root->is(Op::Variable)) {
    const Variable &variable = *root->variable();
    bool outlivesPoint = variable.role == Variable::Role::Static
                             ? !user.unit->isLibrary
                             : variable.owner == &point && variable.isReference();
    for (const Routine *outer = point.owner; outer != nullptr; outer = outer->owner)
      outlivesPoint = outlivesPoint || variable.owner == outer;
    return std::string(outlivesPoint && !variable.type->isFile() ? variable.spelling : "");
  }
  if (!root->isLvalue())
    return {};
  const Ir *field = getValueNode(lvalue);
  while (field != root && isComponent(field) && getValueNode(field->getOperand(0)) != root)
    field = getValueNode(field->getOperand(0));
  const Symbol *member = root->is(Op::Field)    ? root->symbol
                         : field->is(Op::Field) ? field->symbol
                                                : nullptr;
  if (member != nullptr && (member->unit->isLibrary || isException(member->memberOf)))
    return root->is(Op::Field) && !isException(member->memberOf)
               ? "the fields of " + formatType(member->memberOf)
               : "";
  if (user.unit->isLibrary)
    return {};
  if (member != nullptr)
    return formatType(member->memberOf) + "." + std::string(member->spelling);
  if (root->is(Op::Dereference))
    return root->type->is(TypeKind::Record) && root == getValueNode(lvalue) &&
                   !std::ranges::count(logged.at(&user).written, lvalue)
               ? ""
               : "any " + formatType(root->type) + " behind a pointer";
  return "the elements of " + formatType(root->getOperand(0)->type);
}

RollbackSet RollbackAnalysis::computeRollbackSet(const Routine &routine) const {
  std::set<std::string> saved{""};
  std::set<std::string> read;
  std::unordered_set<const Routine *> visited;
  for (std::vector<const Routine *> pending{&routine}; !pending.empty();) {
    const Routine *user = pending.back();
    pending.pop_back();
    if (!isLogged(*user) || !visited.insert(user).second)
      continue;
    const Effects &effects = logged.at(user);
    for (const Ir *lvalue : effects.written)
      saved.insert(describeLvalue(lvalue, *user, routine));
    for (const auto &[lvalue, parameter] : effects.referenceArguments)
      if (changed.contains(parameter))
        saved.insert(describeLvalue(lvalue, *user, routine));
    for (const Ir *lvalue : effects.accessed)
      read.insert(describeLvalue(lvalue, *user, routine));
    pending.insert(pending.end(), effects.callees.begin(), effects.callees.end());
  }
  RollbackSet rollbackSet{{std::next(saved.begin()), saved.end()}, {}};
  std::ranges::set_difference(read, saved, std::back_inserter(rollbackSet.onlyRead));
  return rollbackSet;
}

} // namespace pasj
