// A method's prologue and epilogue, and the storage of its variables.
#include "analysis/value_parameters.h"
#include "jvm/codegen/method_emitter.h"

#include <algorithm>
#include <ranges>

namespace pasj {

using jvm::Opcode;

namespace {
/// The maximum number of parts of a variable, and so its stride in a frame.
constexpr std::int32_t maxPartCount = 3;

} // namespace

void MethodEmitter::emit() {
  const bool isOutlined = method.parent != nullptr;
  const std::optional<jvm::Local> entry =
      method.entries.empty() ? std::nullopt : std::optional(code.addParameter("I"));
  markLine(method.code);
  receiveParameters();
  for (const Variable *variable : method.variables)
    createVariable(*variable);
  exchangeFrames();
  loadCachedValues();
  const std::optional<jvm::Local> point = enterRecoveryPoint();
  const std::uint32_t guardedBegin = code.position();
  saveGlobals();
  if (entry) {
    code.load(*entry);
    emitIndexedJump(method.entries);
  }

  const std::uint32_t begin = code.position();
  if (isOutlined && !method.code->type->is(TypeKind::Void))
    emitValue(method.code);
  else
    emitStatement(method.code);
  const std::uint32_t end = code.position();
  storePromotedGlobals();
  if (point) {
    code.load(*point);
    callRuntime(code, RuntimeFunction::RecoverySucceed);
  }
  for (const auto &[variable, pool] : pooledObjects) {
    code.accessField(Opcode::Getstatic, pool);
    loadPart(*variable, 0);
    callRuntime(code, RuntimeFunction::ObjectPoolRelease);
  }
  if (!isOutlined && routine.result != nullptr)
    loadPart(*routine.result, 0);
  for (std::size_t exit = 0; !method.exits.empty() && exit <= method.exits.size(); ++exit) {
    if (exit > 0)
      code.bindLabel(getLabel(method.exits[exit - 1]));
    code.pushInt(static_cast<std::int32_t>(exit));
    code.returnFromMethod();
  }
  code.returnFromMethod();

  if (!method.nonLocalTargets.empty())
    emitNonLocalGotoHandler(begin, end);
  if (point)
    emitRollbackHandler(*point, guardedBegin);
}

/// Catches the non-local jumps that nested routines throw in the code from `begin` to `end`.
void MethodEmitter::emitNonLocalGotoHandler(std::uint32_t begin, std::uint32_t end) {
  code.bindHandler(begin, end, "Lpasj/rt/NonLocalGoto;");
  routine.form == Routine::Form::Main ? code.pushNull(objectType) : loadPart(*method.frame, 0);
  callRuntime(code, RuntimeFunction::NonLocalGotoLabel);
  std::vector<std::pair<std::int32_t, jvm::Label>> cases;
  for (const Label *label : method.nonLocalTargets)
    cases.emplace_back(label->declaration.beginToken(), getLabel(label));
  code.switchOn(cases, cases.front().second);
}

void MethodEmitter::receiveParameters() {
  CallParameters parameters;
  if (method.parent == nullptr && routine.self != nullptr)
    parameters.push_back(routine.self);
  if (method.parent == nullptr)
    parameters.insert(parameters.end(), routine.signature.parameters.begin(),
                      routine.signature.parameters.end());
  const auto receive = [&](const Variable *variable, const Parts &parts, bool isNamed) {
    for (const jvm::Descriptor part : parts)
      slots[variable].parts.push_back(code.addParameter(
          part, isNamed && slots[variable].parts.empty() ? variable->spelling : ""));
  };
  for (const Variable *parameter : parameters) {
    receive(parameter, names.getParts(*parameter, output.program.references.isWide(*parameter)),
            !analyses.routines.getVariableInfo(*parameter).isBoxed);
  }
  for (const Variable *outer : method.captures) {
    slots[outer] = {{}, analyses.routines.getVariableInfo(*outer).isBoxed};
    receive(outer, names.getCapturedParts(*outer), true);
  }
  for (const Variable *parameter : parameters)
    prepareParameter(*parameter);
}

void MethodEmitter::prepareParameter(const Variable &parameter) {
  const Type *type = parameter.type;
  const VariableInfo &info = analyses.routines.getVariableInfo(parameter);
  const auto parts = slots[&parameter].parts;
  const bool needsCopy = type->isAggregate() && hasValueSemantics(parameter, routine) &&
                         !decisions.uncopiedParameters.contains(&parameter);
  if (needsCopy && type->isArray()) {
    code.load(parts[0]);
    type->is(TypeKind::OpenArray) ? code.load(parts[1]) : code.pushInt(0);
    code.pushInt(countInnermostElements(type));
    if (type->is(TypeKind::OpenArray)) {
      code.load(parts[2]);
      code.arithmetic(Opcode::Imul, 2);
      code.pushInt(0);
      code.store(parts[1]);
    }
    duplicateElements(type);
    code.store(parts[0]);
  } else if (needsCopy && decisions.compactStrings.contains(&parameter)) {
    code.load(parts[0]);
    storeCompactString(parameter, output.program.modRef.mayModify(routine, type));
  } else if (needsCopy) {
    pushVariableObject(type);
    code.duplicate();
    code.load(parts[0]);
    copyObject(type);
    code.store(parts[0]);
  } else if (parameter.isReadOnly && type->is(TypeKind::ShortString) && !type->isOpen &&
             info.needsCapacity && !isPtr(parameter)) {
    // The argument's array may end with its text, but its address must cover the whole capacity.
    code.load(parts[0]);
    code.pushInt(static_cast<std::int32_t>(type->size));
    callRuntime(code, RuntimeFunction::ShortStringsPadToSize);
    code.store(parts[0]);
  } else if (!parameter.isReference() && info.declaringMethod != nullptr && !type->isSigned &&
             (parts[0].type == "B" || parts[0].type == "S")) {
    code.load(parts[0]); // a Java caller extends its sign
    extendLoaded(type);
    code.store(parts[0]);
  }
  if (info.isBoxed)
    boxVariable(parameter);
  splitPointer(parameter);
}

void MethodEmitter::boxVariable(const Variable &variable) {
  Slots &variableSlots = slots[&variable];
  for (jvm::Local &part : variableSlots.parts) {
    const jvm::Local box =
        code.addLocal(names.getArrayDescriptor(part.type),
                      &part == variableSlots.parts.data() ? variable.spelling : "");
    if (part.type == procType) {
      pushFlatArray(variable.type, 1);
    } else {
      code.pushInt(1);
      code.newArray(box.type);
    }
    code.duplicate();
    code.pushInt(0);
    code.load(std::exchange(part, box));
    code.storeElement();
    code.store(box);
  }
  variableSlots.isBoxed = true;
}

void MethodEmitter::createVariable(const Variable &variable) {
  Slots &variableSlots =
      slots[&variable] = {{}, analyses.routines.getVariableInfo(variable).isBoxed};
  for (const jvm::Descriptor part : names.getCapturedParts(variable)) {
    variableSlots.parts.push_back(
        code.addLocal(part, variableSlots.parts.empty() ? variable.spelling : ""));
    if (variableSlots.isBoxed && part.substr(1) == procType) {
      pushFlatArray(variable.type, 1);
      code.store(variableSlots.parts.back());
    } else if (variableSlots.isBoxed) {
      code.pushInt(1);
      code.newArray(part);
      code.store(variableSlots.parts.back());
    }
  }
  splitPointer(variable);
  if (!variable.type->isAggregate() || variable.isReference())
    return;
  if (decisions.compactStrings.contains(&variable))
    loadRuntimeField(code, RuntimeField::ShortStringsEmpty);
  else
    decisions.pooledVariables.contains(&variable) ? acquirePooledObject(variable)
                                                  : pushVariableObject(variable.type);
  storeParts(variable);
}

void MethodEmitter::acquirePooledObject(const Variable &variable) {
  const jvm::Label done = code.newLabel();
  code.accessField(
      Opcode::Getstatic,
      pooledObjects.emplace_back(&variable, output.createSiteObject("Lpasj/rt/Spares;")).second);
  callRuntime(code, RuntimeFunction::ObjectPoolAcquire);
  code.checkCast(getDescriptor(variable.type));
  code.duplicate();
  code.jumpIf(jvm::Condition::NotEqual, done);
  code.pop();
  pushNewObject(variable.type);
  code.bindLabel(done);
}

void MethodEmitter::loadCachedValues() {
  const auto cacheValue = [&](const Variable &variable) {
    Ir *lvalue = deriveNode(analyses.routines.arena, method.code, Op::Variable, variable.type, {});
    lvalue->symbol = &variable;
    emitValue(lvalue);
    code.store(slots[&variable].value.emplace(code.addLocal(getDescriptor(variable.type))));
  };
  for (const Variable *global : decisions.promotedGlobals.getItems())
    cacheValue(*global);
  for (const Variable *parameter : decisions.cachedParameters.getItems())
    cacheValue(*parameter);
}

void MethodEmitter::storePromotedGlobals() {
  for (const Variable *global : decisions.promotedGlobals.getItems()) {
    code.load(slots[global].value.value_or(jvm::Local()));
    code.accessField(Opcode::Putstatic, output.getField(*global));
  }
}

/// Stores the shared variables in this method's frame, and loads those of other frames.
void MethodEmitter::exchangeFrames() {
  const auto select = [&](const Variable &variable, std::size_t part) {
    const VariableInfo &info = analyses.routines.getVariableInfo(variable);
    loadPart(*info.declaringMethod->frame, 0);
    code.pushInt(static_cast<std::int32_t>(std::size_t{info.frameIndex} * maxPartCount + part));
  };
  if (method.frame != nullptr) {
    code.pushInt(static_cast<std::int32_t>(method.frameVariables.size()) * maxPartCount);
    code.newArray(objectsType);
    slots[method.frame].parts = {spillToLocal()};
  }
  for (const Variable *variable : method.frameVariables)
    for (std::size_t part = 0; part < slots[variable].parts.size(); ++part) {
      select(*variable, part);
      code.load(slots[variable].parts[part]);
      code.storeElement();
    }
  for (const Variable *variable : method.frameCaptures) {
    slots[variable] = {{}, true};
    for (const jvm::Descriptor part : names.getCapturedParts(*variable)) {
      select(*variable, slots[variable].parts.size());
      code.loadElement();
      code.checkCast(part);
      slots[variable].parts.push_back(spillToLocal());
    }
  }
}

void MethodEmitter::loadPart(const Variable &variable, std::size_t part) {
  const Slots &variableSlots = slots.at(&variable);
  code.load(variableSlots.parts[part]);
  if (variableSlots.isBoxed) {
    code.pushInt(0);
    code.loadElement();
  }
}

void MethodEmitter::storeParts(const Variable &variable) {
  const Slots &variableSlots = slots.at(&variable);
  const auto parts = asSpan(variableSlots.parts);
  for (const jvm::Local part : std::views::reverse(parts)) {
    if (!variableSlots.isBoxed) {
      code.store(part);
      continue;
    }
    const jvm::Local value = spillToLocal();
    code.load(part);
    code.pushInt(0);
    reloadSpilled(value);
    code.storeElement();
  }
}

void MethodEmitter::pushCaptures(const Method &callee) {
  for (const Variable *outer : callee.captures)
    for (const jvm::Local part : slots.at(outer).parts)
      code.load(part);
}

jvm::Local MethodEmitter::spillToLocal() {
  const jvm::Descriptor top = code.top();
  const jvm::Descriptor type = top.size() == 1 && top.find_first_of("BSCZ") == 0 ? "I" : top;
  const auto free = std::ranges::find(freeScratch, type, &jvm::Local::type);
  const jvm::Local scratch = free == freeScratch.end() ? code.addLocal(type) : *free;
  if (free != freeScratch.end())
    freeScratch.erase(free);
  code.store(scratch);
  return scratch;
}

void MethodEmitter::reloadSpilled(jvm::Local scratch) {
  code.load(scratch);
  freeScratch.push_back(scratch);
}

} // namespace pasj
