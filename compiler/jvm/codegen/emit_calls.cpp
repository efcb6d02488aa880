// Calls, their arguments, and routines as values.
#include "jvm/codegen/method_emitter.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace pasj {
namespace {

using enum TypeKind;

/// Returns the overrides of `method` that are procedural values, the most derived first.
std::vector<const Routine *> findOverrideValues(const ProgramAnalysis &program,
                                                const Routine &method) {
  std::multimap<int, const Routine *, std::greater<>> byDepth;
  for (const Routine *value : program.values) {
    int depth = 1;
    const Routine *ancestor = value->overridden;
    for (; ancestor != nullptr && ancestor != &method; ancestor = ancestor->overridden)
      ++depth;
    if (ancestor != nullptr)
      byDepth.emplace(depth, value);
  }
  std::vector<const Routine *> overrides;
  for (const auto &[depth, value] : byDepth)
    overrides.push_back(value);
  return overrides;
}

bool hasEffect(const Ir *argument) { return argument->has(Ir::HasEffect); }

/// Native code passes such a `parameter` on the stack, and the others in registers.
bool isExtendedValue(const Variable *parameter) {
  return parameter != nullptr && !parameter->isReference() &&
         parameter->type->is(RealKind::Extended);
}

/// Returns true if `node` contains a call that is written in the source and passes an Extended.
bool passesExtended(const Ir *node) {
  const bool isSourceCall =
      node->is(Op::CallValue) || (node->is(Op::Call) && !node->symbol->isInternal());
  return (isSourceCall && std::ranges::any_of(getCallParameters(node), isExtendedValue)) ||
         (hasEffect(node) && std::ranges::any_of(node->operands(), passesExtended));
}

/// Returns the indices of the arguments of `call` that fpc evaluates before the others, in order.
/// Those that make calls go from the right, and the Extended ones among them first. Before them,
/// from the left, go the Extended arguments that make no call, or one that passes an Extended.
std::vector<std::size_t> findEarlyArguments(const Ir *call, const CallParameters &parameters) {
  const auto operands = call->operands();
  const bool ordersExtended =
      std::ranges::any_of(parameters, isExtendedValue) && operands.size() > 1 &&
      std::ranges::any_of(operands, [](const Ir *operand) { return operand->has(Ir::Clobbers); });
  std::vector<std::size_t> indices;
  if (!ordersExtended && std::ranges::none_of(operands | std::views::drop(1), hasEffect))
    return indices;
  const auto isExtended = [&](std::size_t index) {
    return ordersExtended && isExtendedValue(parameters[index]);
  };
  for (std::size_t index = 0; index < operands.size(); ++index)
    if (isExtended(index) && (!hasEffect(operands[index]) || passesExtended(operands[index])))
      indices.push_back(index);
  for (const bool selectsExtended : {true, false})
    for (std::size_t index = operands.size(); index-- > 0;)
      if (hasEffect(operands[index]) && isExtended(index) == selectsExtended &&
          !std::ranges::contains(indices, index))
        indices.push_back(index);
  return indices;
}

} // namespace

void MethodEmitter::emitRoutineValue(const Ir *node) {
  const Routine &target = *node->routine();
  if (node->operandCount != 0 && target.isVirtual && target.memberOf->is(Class)) {
    // Two method pointers have the same code only if their objects share the override.
    emitValue(node->getOperand(0));
    const jvm::Local object = spillToLocal();
    const jvm::Label end = code.newLabel();
    for (const Routine *overrideMethod : findOverrideValues(output.program, target)) {
      const jvm::Label next = code.newLabel();
      code.load(object);
      code.instanceOf(getDescriptor(overrideMethod->memberOf));
      code.jumpIf(jvm::Condition::Equal, next);
      code.pushInt(output.program.valueIds.at(overrideMethod));
      code.jump(end);
      code.bindLabel(next);
    }
    code.pushInt(output.program.valueIds.at(&target));
    code.bindLabel(end);
    reloadSpilled(object);
    return callRuntime(code, RuntimeFunction::ProcOf);
  }
  code.pushInt(output.program.valueIds.at(&target));
  if (node->operandCount != 0 && output.hasPtrSelf(target)) {
    emitPtr(node->getOperand(0));
  } else if (node->operandCount != 0) {
    node->getOperand(0)->type->isAggregate() ? emitObject(node->getOperand(0), Access::Modify)
                                             : emitValue(node->getOperand(0));
  } else if (target.signature.isNested) {
    std::vector<jvm::Local> parts;
    for (const Variable *outer : analyses.routines.getMethod(target).captures)
      parts.insert(parts.end(), slots.at(outer).parts.begin(), slots.at(outer).parts.end());
    code.pushInt(static_cast<std::int32_t>(parts.size()));
    code.newArray(objectsType);
    for (std::size_t index = 0; index < parts.size(); ++index) {
      code.duplicate();
      code.pushInt(static_cast<std::int32_t>(index));
      code.load(parts[index]);
      code.storeElement();
    }
  } else {
    code.pushNull(objectType);
  }
  callRuntime(code, RuntimeFunction::ProcOf);
}

void MethodEmitter::emitArgument(const Variable *parameter, const Ir *argument,
                                 const Routine *callee) {
  if (parameter == nullptr)
    return emitValue(argument);
  const Type *type = parameter->type;
  const bool isWide = parameter->isReference() &&
                      (callee == nullptr || output.program.references.isWide(*parameter));
  const bool isJava = callee != nullptr && !callee->java.owner.empty();
  const bool expectsPtr =
      isWide && type->isAggregate() && analyses.getTypePunning().isPtrReference(*parameter);
  if (type->is(OpenArray)) {
    emitOpenArray(argument, expectsPtr                 ? Access::Address
                            : parameter->isReference() ? Access::Modify
                                                       : Access::Read);
  } else if (expectsPtr) {
    emitPtr(argument);
    // Only a call from outside the object determines its type.
    if (callee != nullptr && parameter == callee->self &&
        callee->form == Routine::Form::Constructor && type->structure->isObject &&
        (!argument->is(Op::Variable) || argument->variable() != routine.self)) {
      code.duplicate();
      code.pushInt(getVirtualTableOffset(argument->type));
      pushNewObject(argument->type);
      callRuntime(code, RuntimeFunction::ObjectTypesSetType);
    }
  } else if (isJava && isWrittenByJava(*parameter) && !type->isArray() && type->isAggregate() &&
             isInMemory(argument)) {
    emitPtr(argument);
    code.duplicate();
    const jvm::Local pointer = spillToLocal();
    loadFromMemory(argument->type);
    code.duplicate();
    copiedArguments.push_back({spillToLocal(), pointer, argument});
  } else if (type->is(Array) && isWide) {
    emitViewWithStart(argument);
  } else if (type->isAggregate()) {
    emitObject(argument,
               parameter->isReference() && !parameter->isReadOnly ? Access::Modify : Access::Read);
  } else if (isWide || type->is(Untyped)) {
    type->is(Untyped) ? emitEnclosingPtr(argument) : emitPtr(argument);
  } else if (parameter->isReference()) {
    code.load(slots.at(argument->variable()).parts[0]);
  } else {
    emitValue(argument);
    if (isJava && getPrimitiveCode(type) != analyses.getStorageCode(type))
      code.call({"java/lang/Integer", "signum", "(I)I"}); // Java's `boolean` must be 0 or 1
    else if (isJava && !type->isSigned)
      narrowToDescriptor(getDescriptor(type));
  }
}

void MethodEmitter::emitCall(const Ir *call) {
  const Routine *callee = call->is(Op::Call) ? call->routine() : nullptr;
  const std::size_t initialCopyCount = copiedArguments.size();
  const std::size_t initialTemporaryCount = usedTemporaryCount;
  const bool isJava = callee != nullptr && !callee->java.owner.empty();
  const bool returnsExtended = call->type->is(RealKind::Extended);
  const auto parameters = getCallParameters(call);
  const std::vector<std::size_t> earlyArguments = findEarlyArguments(call, parameters);
  std::vector<std::vector<jvm::Local>> spilledArguments(
      earlyArguments.empty() ? 0 : call->operandCount);
  for (const std::size_t index : earlyArguments) {
    const std::size_t initialStackSize = code.stackSize();
    emitArgument(parameters[index], call->getOperand(index), callee);
    if (isExtendedValue(parameters[index]) && getValueNode(call->getOperand(index))->isLvalue()) {
      pushExtendedTemporary();
      callRuntime(code, RuntimeFunction::Float80Copy);
    }
    while (code.stackSize() > initialStackSize)
      spilledArguments[index].insert(spilledArguments[index].begin(), spillToLocal());
  }
  const std::size_t stackBase = code.stackSize();
  for (std::size_t index = 0; index < call->operandCount; ++index)
    if (index < spilledArguments.size() && !spilledArguments[index].empty())
      std::ranges::for_each(spilledArguments[index],
                            [this](jvm::Local part) { reloadSpilled(part); });
    else
      emitArgument(parameters[index], call->getOperand(index), callee);

  if (returnsExtended)
    usedTemporaryCount = initialTemporaryCount;
  if (callee == nullptr) {
    code.call(output.getDispatcher(*call->getOperand(0)->type->signature));
  } else {
    if (isJava && output.rollback.isLogged(routine))
      saveArguments(call, stackBase);
    if (isJava && returnsExtended)
      pushExtendedTemporary();
    if (callee->signature.isNested)
      pushCaptures(analyses.routines.getMethod(*callee));
    invoke(*callee, !call->has(Ir::Inherited));
  }
  // The next call of a Pascal function may reuse the object of its result.
  if (returnsExtended && !isJava) {
    pushExtendedTemporary();
    callRuntime(code, RuntimeFunction::Float80Copy);
  }
  for (; copiedArguments.size() > initialCopyCount; copiedArguments.pop_back()) {
    const auto [copy, pointer, lvalue] = copiedArguments.back();
    reloadSpilled(copy);
    reloadSpilled(pointer);
    saveBytes(lvalue);
    storeInMemory(lvalue->type);
  }
  extendLoaded(call->type);
}

} // namespace pasj
