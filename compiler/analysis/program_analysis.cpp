#include "analysis/program_analysis.h"

#include "analysis/recursion.h"
#include "ir/nodes.h"
#include "ir/runtime_function.h"
#include "model/generic.h"

#include <algorithm>

namespace pasj {

const Routine &getVirtualSlot(const Routine &method) {
  return method.overridden == nullptr ? method : getVirtualSlot(*method.overridden);
}

std::vector<const Routine *> findExportedConstructors(const Structure &structure, const Unit &root,
                                                      LoweredProgram &lowered) {
  std::vector<const Routine *> constructors;
  if (root.isProgram || structure.unit->isLibrary || !structure.type->is(TypeKind::Class) ||
      structure.extendedType != nullptr || isJava(structure.type))
    return constructors;
  for (const Type *type = structure.type; type != nullptr; type = type->structure->parent)
    for (const Symbol *member : type->structure->members.symbols())
      if (const Routine *method = member->as<Routine>();
          method != nullptr && lowered.getFactory(*method) != nullptr &&
          (!method->unit->isLibrary || structure.findMember(method->name)->memberOf == type))
        constructors.push_back(method);
  return constructors;
}

ProgramAnalysis::ProgramAnalysis(ProgramSource &source, Unit &root, AnalysisCache &analyses)
    : analyses(analyses), references(analyses), units(getInitializationOrder(root)),
      usesThreads(!root.isProgram), source(source) {
  for (const Unit *unit : units)
    markUnit(*unit);
  markReachable(getSystemRoutine("__RunExitProcs"_name));
  if (!root.isProgram && !classes.empty())
    markReachable(*(exportedFree = units.front()
                                       ->scope.find("tobject"_name)
                                       ->type->structure->findMember("free"_name)
                                       ->as<Routine>()));
  for (std::size_t next = 0; next < routines.size(); ++next) {
    const Routine &routine = *routines[next];
    if (routine.body != nullptr && routine.body->routine == &routine) {
      source.check(*routine.body);
      std::ranges::copy_if(routine.body->checkResult->diagnostics, std::back_inserter(diagnostics),
                           &Diagnostic::isError);
    } else if (!analyses.lowered.hasBody(routine) && !routine.isAbstract &&
               routine.specialization != nullptr) {
      diagnostics.push_back(
          {Diag::RoutineWithoutBody, routine.declaration.span(), {routine.spelling}});
    }
    if (analyses.lowered.hasBody(routine) && diagnostics.empty()) {
      const Method &method = analyses.routines.getMethod(routine);
      visitMethod(routine, method, &method);
    }
    if (next + 1 == routines.size())
      markOverrides();
  }
  references.propagate();
  modRef.propagate(usesThreads);
  createStaticInitializers();
  if (diagnostics.empty())
    recursiveRoutines = findRecursiveRoutines(*this);
}

void ProgramAnalysis::markUnit(const Unit &unit) {
  usesJava = usesJava || unit.isJavaPackage;
  for (const Routine *part : {unit.main, unit.finalization})
    if (part != nullptr)
      markReachable(*part);
  markClassInitializers(unit, unit.declarationResult);
  if (const Routine *finalizer = analyses.lowered.getGlobalsFinalizer(unit))
    markReachable(*finalizers[&unit].emplace_back(finalizer));
  const auto markDeclarations = [&](const CheckResult &checkResult) {
    for (const Variable *variable : checkResult.statics)
      markReachable(*variable);
    for (const Specialization *specialization : checkResult.specializations)
      markSpecialization(unit, *specialization);
    for (const Structure *structure : checkResult.structures) {
      structures.add(structure);
      markClass(structure->type);
      for (const Routine *method : analyses.lowered.getMethods(*structure))
        markReachable(*method);
    }
  };
  if (unit.isLibrary) {
    for (const auto *unitDiagnostics :
         {&unit.tree.declarationFragment.diagnostics, &unit.declarationResult.diagnostics})
      std::ranges::copy_if(*unitDiagnostics, std::back_inserter(diagnostics), &Diagnostic::isError);
    return;
  }
  markDeclarations(unit.declarationResult);
  for (const auto &body : unit.bodies) {
    if (body->isTemplate())
      continue;
    markDeclarations(*body->checkResult);
    if (body->routine != nullptr)
      markReachable(*body->routine);
  }
}

void ProgramAnalysis::markClassInitializers(const Unit &unit, const CheckResult &checkResult) {
  for (const Routine *part : checkResult.initializers)
    markReachable(*initializers[&unit].emplace_back(part));
  for (const Routine *part : checkResult.finalizers)
    markReachable(*finalizers[&unit].emplace_back(part));
}

/// The class constructors of `specialization` run with the first `unit` that uses it.
void ProgramAnalysis::markSpecialization(const Unit &unit, const Specialization &specialization) {
  if (specialization.isAbstract || !specializations.insert(&specialization).second)
    return;
  for (const Specialization *inner : specialization.checkResult.specializations)
    markSpecialization(unit, *inner);
  for (const Body *body : specialization.generic->symbol->unit->isLibrary ? std::vector<Body *>()
                                                                          : specialization.bodies)
    for (const Specialization *inner :
         body->checkResult ? body->checkResult->specializations : std::vector<Specialization *>())
      markSpecialization(unit, *inner);
  markClassInitializers(unit, specialization.checkResult);
  for (const Structure *structure : specialization.checkResult.structures)
    markClass(structure->type);
}

void ProgramAnalysis::markReachable(const Routine &routine) {
  if (!routine.java.owner.empty() || !reachable.insert(&routine).second)
    return;
  routines.push_back(&routine);
  if (routine.memberOf != nullptr && routine.memberOf->structure->isObject)
    markClass(routine.memberOf);
  if (routine.isVirtual) {
    references.widenParameters(routine);
    markReachable(getVirtualSlot(routine));
  }
}

void ProgramAnalysis::markReachable(const Variable &variable) {
  if (!variable.java.owner.empty() || !reachable.insert(&variable).second)
    return;
  statics.push_back(&variable);
  const Ir *initializer = diagnostics.empty() ? analyses.lowered.getInitializer(variable) : nullptr;
  if (initializer == nullptr)
    return;
  // Analyzed separately, since it is analyzed again with the other initializers of its unit.
  RoutineAnalyses scratch(analyses.lowered, analyses.routines.transform);
  const Routine *initializerRoutine = createInitializerRoutine(*variable.unit, {&initializer, 1});
  visitMethod(*initializerRoutine, scratch.getMethod(*initializerRoutine), nullptr);
}

void ProgramAnalysis::markClass(const Type *type) {
  for (; type != nullptr && type->structure != nullptr && type->structure->java == nullptr;
       type = type->structure->parent)
    if ((type->is(TypeKind::Class) || type->structure->isObject) &&
        knownClasses.insert(type->structure).second)
      classes.push_back(type->structure);
}

/// A virtual method is reachable once its class may have instances and its slot is called.
void ProgramAnalysis::markOverrides() {
  for (; exportedClassCount < classes.size(); ++exportedClassCount)
    for (const Routine *constructor :
         findExportedConstructors(*classes[exportedClassCount], *units.back(), analyses.lowered))
      markReachable(*analyses.lowered.getFactory(*constructor));
  for (const Structure *structure : classes) {
    for (const Routine *method : analyses.lowered.getMethods(*structure))
      if (method->isVirtual && isReachable(getVirtualSlot(*method))) {
        markReachable(*method);
        for (const Routine *ancestor = method->overridden; ancestor != nullptr;
             ancestor = ancestor->overridden)
          if (valueIds.contains(ancestor) && valueIds.emplace(method, values.size()).second)
            values.push_back(method);
      }
    for (const auto &[declared, method] : structure->javaOverrides) {
      usesThreads = true;
      markReachable(*method);
      references.widenParameters(*method);
    }
    for (const auto &[declared, method] : structure->implementations)
      if (isReachable(*declared)) {
        markReachable(*method);
        references.widenParameters(*method);
      }
  }
}

void ProgramAnalysis::visitCall(const Routine &caller, const Ir *call) {
  const Routine &callee = *call->routine();
  usesThreads = usesThreads || getRuntimeEffects(callee.java).startsThread;
  if (!callee.java.owner.empty())
    return;
  markReachable(callee);
  modRef.addCall(caller, callee);
  const auto parameters = getCallParameters(call);
  for (std::size_t index = 0; index < call->operandCount; ++index) {
    const Variable &parameter = *parameters[index];
    const Ir *argument = call->getOperand(index);
    if (!parameter.isReference())
      continue;
    references.addArgument(parameter, argument);
    if (!parameter.type->isAggregate() || parameter.type->is(TypeKind::Array))
      for (const Type *type : {parameter.type, argument->type})
        if (const Structure *structure = analyses.computeRepresentation(type).structure)
          structures.add(structure);
  }
}

void ProgramAnalysis::visitUserReference(const Symbol &symbol) {
  if (symbol.unit != units.front())
    return;
  const bool readsException = symbol.name == "exceptobject"_name ||
                              symbol.name == "exceptaddr"_name ||
                              symbol.name == "acquireexceptionobject"_name;
  observesExceptions = observesExceptions || readsException;
  // Java's callers of a jar receive a run-time error as it is.
  if (symbol.name == "errorproc"_name || (readsException && units.back()->isProgram))
    markReachable(*(errorTranslator = &getSystemRoutine("__TranslateError"_name)));
}

const Routine &ProgramAnalysis::getSystemRoutine(Name name) const {
  return *units.front()->scope.find(name)->as<Routine>();
}

void ProgramAnalysis::visitMethod(const Routine &routine, const Method &method,
                                  const Method *user) {
  modRef.addWrites(routine, method.writes);
  for (const Ir *node : method.references) {
    if (!routine.unit->isLibrary && (node->is(Op::Variable) || node->is(Op::Call)))
      visitUserReference(*node->symbol);
    if (node->is(Op::Variable)) {
      const Method *&soleUser = soleUsers.try_emplace(node->variable(), user).first->second;
      soleUser = soleUser == user ? user : nullptr;
      markReachable(*node->variable());
    } else if (node->is(Op::Call)) {
      visitCall(routine, node);
    } else if (node->is(Op::RoutineValue)) {
      markReachable(*node->routine());
      references.widenParameters(*node->routine());
      if (valueIds.emplace(node->routine(), values.size()).second)
        values.push_back(node->routine());
    } else if (node->is(Op::JavaCall)) {
      callsJava = true;
    } else if (node->is(Op::Marshal)) {
      usesThreads = true;
    } else if (!node->is(Op::CallValue)) {
      markClass(node->is(Op::ClassValue) ? node->typeOperand : node->type);
    }
  }
  for (const Method *outlinedMethod : method.outlinedMethods)
    visitMethod(routine, *outlinedMethod, user == nullptr ? nullptr : outlinedMethod);
  if (method.parent == nullptr)
    for (const Routine *nested : routine.nested)
      markReachable(*nested);
}

const Routine *ProgramAnalysis::createInitializerRoutine(const Unit &unit,
                                                         std::span<const Ir *const> code) {
  return analyses.lowered.createRoutine(
      unit, "statics$",
      deriveNode(analyses.routines.arena, code.front(), Op::Block, &builtin.voidType, code));
}

void ProgramAnalysis::createStaticInitializers() {
  std::unordered_map<const Unit *, std::vector<const Ir *>> code;
  for (const Variable *variable : statics)
    if (const Ir *initializer =
            diagnostics.empty() ? analyses.lowered.getInitializer(*variable) : nullptr)
      code[variable->unit].push_back(initializer);
  for (const Unit *unit : units)
    if (code.contains(unit))
      routines.push_back(staticInitializers[unit] = createInitializerRoutine(*unit, code[unit]));
}

const Routine *ProgramAnalysis::findStaticInitializer(const Unit &unit) const {
  const auto entry = staticInitializers.find(&unit);
  return entry == staticInitializers.end() ? nullptr : entry->second;
}

bool ProgramAnalysis::isPerThread(const Variable &variable) const {
  return usesThreads && variable.role == Variable::Role::Static &&
         std::ranges::contains(variable.unit->threadVariables, &variable);
}

bool ProgramAnalysis::isSoleUser(const Method &method, const Variable &global) const {
  const auto entry = soleUsers.find(&global);
  return entry != soleUsers.end() && entry->second == &method;
}

} // namespace pasj
