#include "lowering/lowered_program.h"

#include "lowering/generated_methods.h"
#include "lowering/lifetimes.h"
#include "lowering/managed_values.h"
#include "lowering/statements.h"
#include "model/class_hierarchy.h"

#include <algorithm>

namespace pasj {
namespace {

/// fpc calls no management operator for a global that no code can name.
bool isUnusedGlobal(const Variable &global) {
  const Unit &unit = *global.unit;
  const auto isUsedBy = [&](const CheckResult *checkResult) {
    return checkResult == nullptr || std::ranges::contains(checkResult->globalsUsed, global.order);
  };
  return global.order > unit.interfaceEnd && global.memberOf == nullptr && unit.generics.empty() &&
         !isUsedBy(&unit.declarationResult) &&
         std::ranges::none_of(unit.bodies,
                              [&](const auto &body) { return isUsedBy(body->checkResult.get()); });
}

} // namespace

bool LoweredProgram::hasBody(const Routine &routine) const {
  return routine.code != nullptr || bodies.contains(&routine);
}

const LoweredBody &LoweredProgram::getBody(const Routine &routine) {
  if (const auto entry = bodies.find(&routine); entry != bodies.end())
    return entry->second;
  Lowerer lowerer(*this, arena, *routine.unit, &routine, routine.code->syntax());
  const Ir *code = lowerRoutineBody(lowerer);
  return bodies[&routine] = {code, std::move(lowerer.locals)};
}

const Ir *LoweredProgram::getInitializer(const Variable &variable) {
  if (variable.initializer == nullptr &&
      (getManagement(variable.type) != Management::Operator || isUnusedGlobal(variable)))
    return nullptr;
  const Ir *&code = initializers[&variable];
  if (code != nullptr)
    return code;
  Lowerer lowerer(*this, arena, *variable.unit, nullptr,
                  variable.initializer == nullptr ? variable.declaration
                                                  : variable.initializer->syntax());
  return code = variable.initializer == nullptr
                    ? applyToValue(lowerer, LifetimeOperation::Initialize,
                                   lowerer.createVariableReference(&variable))
                    : insertLifetimes(lowerer, lowerer.lower(variable.initializer));
}

const Routine *LoweredProgram::createRoutine(const Unit &unit, std::string_view name,
                                             const Ir *code) {
  return generateRoutine(*unit.symbol.unit, name, code->syntax(),
                         [code](Lowerer & /*lowerer*/, Routine & /*routine*/) { return code; });
}

const Routine *
LoweredProgram::generateRoutine(Unit &unit, std::string_view name, Node syntax,
                                const std::function<const Ir *(Lowerer &, Routine &)> &buildBody) {
  auto *routine = arena.create<Routine>();
  routine->kind = SymbolKind::Routine;
  routine->spelling = arena.copy(name);
  routine->name = hashName(name);
  routine->unit = &unit;
  Lowerer lowerer(*this, arena, unit, routine, syntax);
  const Ir *code = buildBody(lowerer, *routine);
  bodies[routine] = {code, std::move(lowerer.locals)};
  return routine;
}

const Routine *LoweredProgram::getFactory(const Routine &constructor) {
  if (!isInstantiatingConstructor(constructor))
    return nullptr;
  const Routine *&factory = factories[&constructor];
  if (factory == nullptr)
    factory = generateFactory(*this, constructor);
  return factory;
}

std::span<const Routine *const> LoweredProgram::getMethods(const Structure &structure) {
  if (const auto entry = methods.find(&structure); entry != methods.end())
    return entry->second;
  std::vector<const Routine *> &result = methods[&structure];
  for (const Symbol *member : structure.members.symbols())
    if (const Routine *method = member->as<Routine>())
      result.push_back(method);
  generateOverrides(*this, structure, result);
  return result;
}

const Routine *LoweredProgram::getGlobalsFinalizer(const Unit &unit) {
  // At the end of a program, nothing observes the counts of sequences.
  std::vector<const Variable *> globals(std::from_range, unit.declarationResult.statics);
  std::erase_if(globals, [this](const Variable *global) {
    const Management management = getManagement(global->type);
    return management <= Management::Counted ||
           (management == Management::Operator &&
            (global->initializer != nullptr || isUnusedGlobal(*global)));
  });
  if (globals.empty())
    return nullptr;
  return generateRoutine(*unit.symbol.unit, "finalizeGlobals$",
                         unit.tree.declarationFragment.root(),
                         [&](Lowerer &lowerer, Routine & /*routine*/) {
                           NodeList code;
                           for (const Variable *global : globals)
                             code.push_back(applyToValue(lowerer, LifetimeOperation::Finalize,
                                                         lowerer.createVariableReference(global)));
                           return lowerer.createBlock(code);
                         });
}

Management LoweredProgram::getCachedManagement(const Type *type) {
  const auto [entry, isNew] = managements.try_emplace(type);
  return isNew ? entry->second = computeManagement(type) : entry->second;
}

} // namespace pasj
