// Assignment of each kind of value.
#include "jvm/codegen/method_emitter.h"

#include <algorithm>

namespace pasj {

using enum TypeKind;
using jvm::Opcode;

namespace {

bool hasVariant(const Ir *lvalue) {
  return lvalue->isLvalue() && lvalue->operandCount != 0 &&
         ((lvalue->is(Op::Field) && lvalue->symbol->as<Field>()->variant != 0) ||
          hasVariant(lvalue->getOperand(0)));
}

/// As in fpc, a call in `value` is evaluated before a `target` without calls. A `target` in a
/// variant part also comes last, since `value` may select another variant.
bool evaluatesValueFirst(const Ir *target, const Ir *value) {
  if (target->is(Op::Variable) || value->isConstant())
    return false;
  return (value->has(Ir::HasEffect) && !target->has(Ir::HasEffect)) || hasVariant(target);
}

/// Returns the constant that `value` adds to the variable `target`, if `iinc` can add it.
std::optional<std::int16_t> findIncrement(const Ir *target, const Ir *value) {
  const auto skipConversions = [](const Ir *node) {
    while (node->is(Op::Convert) && node->type->size >= 4 && node->getOperand(0)->type->isOrdinal())
      node = node->getOperand(0);
    return node;
  };
  value = skipConversions(value);
  if ((!value->is(Op::Add) && !value->is(Op::Subtract)) || !value->getOperand(1)->is(Op::Ordinal) ||
      !isSameLvalue(skipConversions(value->getOperand(0)), target))
    return std::nullopt;
  const WideInt step = value->getOperand(1)->ordinal() * (value->is(Op::Add) ? 1 : -1);
  return Interval::of<std::int16_t>().contains(step)
             ? std::optional(static_cast<std::int16_t>(step))
             : std::nullopt;
}

} // namespace

void MethodEmitter::emitAssign(const Ir *target, const Ir *value) {
  if (!target->type->isAggregate())
    return assignScalar(target, value);
  if (target->type->isArray())
    return assignArray(target, value);
  if (!target->is(Op::Variable) || !decisions.compactStrings.contains(target->variable()))
    return assignObject(target, value);
  emitObject(value, Access::Read);
  storeCompactString(*target->variable(), !isFreshValue(getValueNode(value)));
}

void MethodEmitter::storeCompactString(const Variable &variable, bool mayModify) {
  code.pushInt(static_cast<std::int32_t>(variable.type->size - 1));
  callRuntime(code, mayModify ? RuntimeFunction::ShortStringsSnapshot
                              : RuntimeFunction::ShortStringsTruncate);
  storeParts(variable);
}

void MethodEmitter::assignScalar(const Ir *target, const Ir *value) {
  const Type *assignedType = target->type;
  while (target->is(Op::Reinterpret) && isPlainReinterpretation(target))
    target = target->getOperand(0);
  if (const auto offset = findPointerOffset(target)) {
    emitAddress(value);
    code.store(*offset);
    return storeParts(*target->variable());
  }
  const auto emitNewValue = [&] {
    emitValue(value);
    if (assignedType != target->type)
      reinterpretValue(assignedType, target->type);
  };
  if (evaluatesValueFirst(target, value)) {
    emitNewValue();
    const jvm::Local spilledValue = spillToLocal();
    const Location location = emitLocation(target);
    saveLocation(target, location);
    reloadSpilled(spilledValue);
    return store(location);
  }
  const Location location = emitLocation(target);
  if (const auto step = location.kind == Location::Kind::Local && location.local.type == "I"
                            ? findIncrement(target, value)
                            : std::nullopt)
    return code.increment(location.local, *step);
  saveLocation(target, location);
  emitNewValue();
  store(location);
}

void MethodEmitter::moveBytes(const Type *type) {
  code.pushLong(type->size);
  callRuntime(code, RuntimeFunction::MemoryMove);
}

void MethodEmitter::assignObject(const Ir *target, const Ir *value) {
  const Type *type = target->type;
  if (isInMemory(target)) {
    emitObject(value, Access::Read);
    emitPtr(target);
    saveBytes(target);
    return storeInMemory(type);
  }
  const bool isValueFirst = evaluatesValueFirst(target, value);
  if (isValueFirst)
    emitObject(value, Access::Read);
  emitObject(target, Access::Modify);
  saveObject(target);
  isValueFirst ? code.swap() : emitObject(value, Access::Read);
  copyObject(type);
}

void MethodEmitter::assignArray(const Ir *target, const Ir *value) {
  const Type *type = target->type;
  if (value->is(Op::ScalarData) && analyses.getTypePunning().isForeign(target)) {
    code.pushString(*value->text);
    emitPtr(target);
    saveBytes(target);
    return callRuntime(code, RuntimeFunction::MemoryStoreBytes);
  }
  if (value->is(Op::ScalarData)) {
    emitViewWithStart(target);
    if (mustSave(target)) {
      code.pushInt(countInnermostElements(type));
      saveElements(target);
      code.pop();
    }
    code.pushString(*value->text);
    return callRuntime(code, RuntimeFunction::ElementsUnpack);
  }
  if (type->is(Array) && (isInMemory(target) || isInMemory(value))) {
    emitPtr(value);
    emitPtr(target);
    saveBytes(target);
    return moveBytes(type);
  }
  emitViewWithStart(value);
  type->is(Array) ? emitViewWithStart(target) : emitOpenArray(target);
  code.pushInt(countInnermostElements(type));
  if (!type->is(Array))
    code.arithmetic(Opcode::Imul, 2);
  saveElements(target);
  copyElements(type);
}

void MethodEmitter::duplicateElements(const Type *array) {
  const Type *elementType = getInnermostElementType(array);
  code.pushInt(elementType->isAggregate() ? 1 : 0);
  callRuntime(code, RuntimeFunction::ElementsDuplicate);
  code.checkCast(names.getArrayDescriptor(getDescriptor(elementType)));
}

/// Pushes the flat array of the literal `node`. For a dynamic array the caller wraps it.
void MethodEmitter::emitArrayLiteral(const Ir *node) {
  const Type *element = node->type->element;
  pushFlatArray(element, static_cast<std::int32_t>(node->operandCount));
  const jvm::Local elements = spillToLocal();
  std::int32_t start = 0;
  for (const Ir *item : node->operands()) {
    if (element->is(Array))
      emitViewWithStart(item);
    code.load(elements);
    code.pushInt(std::exchange(start, start + countInnermostElements(element)));
    if (element->is(Array)) {
      code.pushInt(countInnermostElements(element));
      copyElements(element);
    } else if (element->isAggregate()) {
      code.loadElement();
      emitObject(item, Access::Read);
      copyObject(element);
    } else {
      emitValue(item);
      code.storeElement();
    }
  }
  reloadSpilled(elements);
}

} // namespace pasj
