// Entering recovery points, and saving lvalues to the undo log. docs/recovery.md has the design.
#include "jvm/codegen/method_emitter.h"

#include <algorithm>

namespace pasj {
namespace {

using jvm::Opcode;

constexpr jvm::Descriptor pointType = "Lpasj/rt/RecoveryPoint;";

} // namespace

std::optional<jvm::Local> MethodEmitter::enterRecoveryPoint() {
  std::optional<jvm::Local> point;
  if (method.parent == nullptr && output.rollback.needsRecoveryPoint(routine)) {
    callRuntime(code, RuntimeFunction::RecoveryEnter);
    code.store(point.emplace(code.addLocal(pointType)));
  }
  return point;
}

void MethodEmitter::saveGlobals() {
  // With threads, a global is saved where it is assigned, since another may change it until then.
  if (output.program.usesThreads)
    return;
  for (const Variable *global : output.rollback.findAssignedGlobals(method)) {
    code.accessField(Opcode::Getstatic, output.getGlobalsField());
    code.pushInt(output.getStaticIndex(*global));
    callRuntime(code, RuntimeFunction::WritesSaveGlobal);
  }
}

void MethodEmitter::emitRollbackHandler(jvm::Local point, std::uint32_t begin) {
  code.bindHandler(begin, code.position(), throwableType);
  code.load(point);
  callRuntime(code, RuntimeFunction::RecoveryFail);
  code.throwException();
}

void MethodEmitter::inspectOperands(std::size_t count,
                                    const std::function<void(std::span<const jvm::Local>)> &use) {
  if (!code.isReachable())
    return;
  std::vector<jvm::Local> values;
  while (values.size() < count)
    values.insert(values.begin(), spillToLocal());
  use(values);
  for (const jvm::Local value : values)
    reloadSpilled(value);
}

void MethodEmitter::callWrites(RuntimeFunction function) {
  code.accessField(Opcode::Getstatic, output.createSiteObject("Lpasj/rt/Writes;"));
  callRuntime(code, function);
}

void MethodEmitter::saveLocation(const Ir *target, const Location &location) {
  const bool isStatic = location.kind == Location::Kind::Static;
  if (location.kind == Location::Kind::Local || (isStatic && !output.program.usesThreads) ||
      !mustSave(target))
    return;
  if (output.program.usesThreads && (isStatic || location.kind == Location::Kind::Field)) {
    isStatic ? code.accessField(Opcode::Getstatic, output.getGlobalsField()) : code.duplicate();
    code.pushInt(isStatic ? output.getStaticIndex(*location.symbol->as<Variable>())
                          : static_cast<std::int32_t>(location.symbol->as<Field>()->index));
    code.pushInt(jvm::isReference(getDescriptor(location.type)) ? 1 : 0);
    return code.call({"pasj/rt/Writes", "saveField", "(Ljava/lang/Object;IZ)V"});
  }
  if (location.kind == Location::Kind::Field) {
    code.duplicate();
    code.duplicate();
    code.accessField(Opcode::Getfield, {names.getOwnerName(*location.symbol), "mark$", "J"});
    return callRuntime(code, RuntimeFunction::WritesSaveFields);
  }
  inspectOperands(2, [&](std::span<const jvm::Local> parts) {
    if (location.kind == Location::Kind::Element)
      return saveElement(target, parts[0], parts[1]);
    code.load(parts[0]);
    code.load(parts[1]);
    if (location.kind == Location::Kind::Bits)
      return callWrites(RuntimeFunction::WritesSaveBits);
    code.pushLong(getInnermostElementSize(location.type));
    callWrites(RuntimeFunction::WritesSaveBytes);
  });
}

jvm::Local MethodEmitter::getSavedArrayLocal(const Ir *target) {
  const auto [entry, isNew] = savedArrays.try_emplace(target);
  return isNew ? entry->second = code.addLocal(objectType) : entry->second;
}

std::size_t MethodEmitter::emitVersionedLoop(std::span<const Ir *const> statements) {
  const auto loop =
      std::ranges::find(decisions.versionedLoops, statements.data(),
                        [](const VersionedLoop &candidate) { return candidate.statements.data(); });
  if (loop == decisions.versionedLoops.end() || !code.isReachable())
    return 0;
  const jvm::Label loggedVersion = code.newLabel();
  const jvm::Label unloggedVersion = code.newLabel();
  const jvm::Label after = code.newLabel();
  const auto emitLoopBody = [&] {
    for (const Ir *statement : loop->statements.subspan(1))
      emitStatement(statement);
    code.jump(after);
  };
  for (const Ir *target : loop->targets) {
    code.pushNull(objectType);
    code.store(getSavedArrayLocal(target));
  }
  code.bindLabel(getLabel(loop->labels.front()));
  for (const Ir *target : loop->targets) {
    code.load(getSavedArrayLocal(target));
    code.jumpIf(jvm::Condition::Equal, loggedVersion);
  }
  code.jump(unloggedVersion);
  code.bindLabel(loggedVersion);
  emitLoopBody();
  for (const Label *label : loop->labels)
    labels[label] = label == loop->labels.front() ? unloggedVersion : code.newLabel();
  savedTargets = loop->targets;
  code.bindLabel(unloggedVersion);
  emitLoopBody();
  savedTargets.clear();
  code.bindLabel(after);
  return loop->statements.size();
}

/// A local caches the array once it is saved completely, so later iterations make no call.
void MethodEmitter::saveElement(const Ir *target, jvm::Local elements, jvm::Local index) {
  if (std::ranges::contains(savedTargets, target))
    return;
  const jvm::Local savedArray = getSavedArrayLocal(target);
  const jvm::Label done = code.newLabel();
  code.load(elements);
  code.load(savedArray);
  code.jumpIfPair(jvm::Condition::Equal, done);
  code.load(elements);
  code.load(index);
  callWrites(RuntimeFunction::WritesSaveElement);
  code.store(savedArray);
  code.bindLabel(done);
}

void MethodEmitter::saveObject(const Ir *target) {
  if (!mustSave(target))
    return;
  code.duplicate();
  callWrites(RuntimeFunction::WritesSaveAggregate);
}

void MethodEmitter::saveElements(const Ir *target) {
  if (!mustSave(target))
    return;
  inspectOperands(3, [&](std::span<const jvm::Local> parts) {
    for (const jvm::Local part : parts)
      code.load(part);
    code.pushInt(getInnermostElementType(target->type)->isAggregate() ? 1 : 0);
    callWrites(RuntimeFunction::WritesSaveElements);
  });
}

void MethodEmitter::saveBytes(const Ir *target) {
  if (!mustSave(target))
    return;
  code.duplicate();
  code.pushInt(0);
  code.pushLong(target->type->size);
  callWrites(RuntimeFunction::WritesSaveBytes);
}

void MethodEmitter::saveSequence(const Ir *call, std::span<const jvm::Local> arguments) {
  const RuntimeEffects &effects = getRuntimeEffects(call->routine()->java);
  if (effects.changesReferenceCount) {
    code.load(arguments[0]);
    callRuntime(code, RuntimeFunction::WritesSaveReferenceCount);
  } else if (effects.resize &&
             (routine.form == Routine::Form::Helper || mustSave(call->getOperand(0)))) {
    code.load(arguments[0]);
    code.load(arguments[effects.resize->indexArgument]);
    if (effects.resize->indexArgument == RuntimeEffects::Resize::noIndex) {
      code.pop();
      code.pushLong(1);
    } else if (code.top() == "I") {
      code.compute(Opcode::I2l, 1, "J");
    }
    // String indices start at 1. For an array, saving one extra element is harmless.
    code.pushLong(1);
    code.arithmetic(Opcode::Isub, 2);
    code.pushLong(effects.resize->maxElementCount);
    callWrites(RuntimeFunction::WritesSaveBeforeResize);
  }
}

void MethodEmitter::saveArguments(const Ir *call, std::size_t stackBase) {
  const auto parameters = getCallParameters(call);
  const bool onSequence =
      call->symbol->isInternal() && call->operandCount != 0 && parameters[0]->type->isSequence();
  if (!onSequence && std::ranges::none_of(parameters, [](const Variable *parameter) {
        return isWrittenByJava(*parameter);
      }))
    return;
  inspectOperands(code.stackSize() - stackBase, [&](std::span<const jvm::Local> rest) {
    if (onSequence)
      return saveSequence(call, rest);
    for (std::size_t index = 0; index < call->operandCount; ++index) {
      const Type *type = parameters[index]->type;
      const auto parts = rest.first(names.getParts(*parameters[index], true).size());
      rest = rest.subspan(parts.size());
      if (!isWrittenByJava(*parameters[index]) || !mustSave(call->getOperand(index)))
        continue;
      code.load(parts[0]);
      if (type->isAggregate()) {
        callWrites(RuntimeFunction::WritesSaveAggregate);
        continue;
      }
      code.pushInt(0);
      const int itemSize = getRuntimeEffects(call->routine()->java).itemSize;
      code.pushLong(itemSize != 0 ? itemSize : type->is(TypeKind::Untyped) ? -1 : type->size);
      if (itemSize != 0) {
        code.load(rest[0]);
        code.arithmetic(Opcode::Imul, 2);
      }
      callWrites(RuntimeFunction::WritesSaveBytes);
    }
  });
}

} // namespace pasj
