#include "jvm/output/value_emitter.h"

#include "ir/old_item_size.h"
#include "model/class_hierarchy.h"

namespace pasj {

using enum TypeKind;
using jvm::Opcode;

void ValueEmitter::pushNewObject(const Type *type) {
  if (type->is(Array))
    return pushFlatArray(type, 1);
  if (type->is(ShortString) || type->is(Set)) {
    code.pushInt(type->is(Set) ? 4 : static_cast<std::int32_t>(type->size));
    return code.newArray(getDescriptor(type));
  }
  code.newObject(getDescriptor(type),
                 type->is(File) ? std::optional(static_cast<std::int32_t>(type->element->size))
                                : std::nullopt);
  if (!type->is(File))
    return;
  if (const std::int64_t oldSize = computeOldItemSize(type->element);
      oldSize != type->element->size) {
    code.duplicate();
    code.pushInt(static_cast<std::int32_t>(oldSize));
    callRuntime(code, RuntimeFunction::BinaryFileSetOldItemSize);
  }
}

void ValueEmitter::pushFlatArray(const Type *type, std::int32_t count) {
  const Type *elementType = getInnermostElementType(type);
  const jvm::Descriptor arrayDescriptor = names.getArrayDescriptor(getDescriptor(elementType));
  code.pushInt(count * countInnermostElements(type));
  // The array's class tells the run-time support that an element has two addresses.
  if (elementType->is(TypeKind::Procedure) && getInnermostElementSize(elementType) > 8) {
    code.newArray("[Lpasj/rt/MethodPointer;");
    return code.checkCast(arrayDescriptor);
  }
  code.newArray(arrayDescriptor);
  if (!elementType->isAggregate())
    return;
  pushNewObject(elementType);
  callRuntime(code, RuntimeFunction::ElementsFill);
  code.checkCast(arrayDescriptor);
}

void ValueEmitter::copyObject(const Type *type) {
  const std::string &descriptor = names.getDescriptor(type);
  if (type->is(Record))
    code.call({names.getClassName(*type->structure), "copy$",
               names.intern("(" + descriptor + descriptor + ")V")});
  else if (type->is(Real))
    callRuntime(code, RuntimeFunction::Float80Assign);
  else if (type->isFile())
    callRuntime(code, RuntimeFunction::StructAssign);
  else
    callRuntime(code,
                type->is(Set) ? RuntimeFunction::SetsAssign : RuntimeFunction::ShortStringsAssign);
}

void ValueEmitter::copyElements(const Type *array) {
  const Type *elementType = getInnermostElementType(array);
  if (!elementType->isAggregate())
    return code.call(
        {"java/lang/System", "arraycopy", "(Ljava/lang/Object;ILjava/lang/Object;II)V"});
  code.pushInt(elementType->isAggregate() ? 1 : 0);
  callRuntime(code, RuntimeFunction::ElementsCopy);
}

void ValueEmitter::extendLoaded(const Type *type) {
  const char storageCode = type->isSigned ? '\0' : analyses.getStorageCode(type);
  if (storageCode == 'B' || storageCode == 'S')
    wrapInt(type);
}

void ValueEmitter::wrapInt(const Type *type) {
  const char primitiveCode = analyses.getStorageCode(type);
  if (primitiveCode == 'I')
    return;
  if (type->isSigned)
    return narrowToDescriptor(getDescriptor(type));
  if (primitiveCode == 'S' || primitiveCode == 'C')
    return code.compute(Opcode::I2c, 1, "I");
  code.pushInt(UINT8_MAX);
  code.arithmetic(Opcode::Iand, 2);
  if (primitiveCode == 'Z')
    code.call({"java/lang/Integer", "signum", "(I)I"});
}

void ValueEmitter::narrowToDescriptor(jvm::Descriptor type) {
  if (type == "B" || type == "S")
    code.compute(type == "B" ? Opcode::I2b : Opcode::I2s, 1, "I");
}

void ValueEmitter::convertAddress(const Type *from, const Type *to) {
  const jvm::Descriptor targetDescriptor = getDescriptor(to);
  const auto getTargetType = [](const Type *type) {
    return type->is(Pointer) || type->is(ClassRef) ? type->element : type;
  };
  if (from->is(Class) && to->is(ClassRef)) {
    callRuntime(code, RuntimeFunction::InstanceClass);
  } else if (getDescriptor(from) == targetDescriptor || targetDescriptor == objectType ||
             inheritsFrom(getTargetType(from), getTargetType(to))) {
    return code.widen(targetDescriptor);
  } else if (targetDescriptor == ptrType) {
    callRuntime(code, RuntimeFunction::PtrOf);
  } else if (to->is(Pointer)) {
    callRuntime(code, RuntimeFunction::PtrGetObject);
  } else if (from->is(Pointer) && to->is(Class) && analyses.getTypePunning().computesInstances) {
    callRuntime(code, RuntimeFunction::InstancesLocate);
  }
  code.checkCast(targetDescriptor);
}

void ValueEmitter::reinterpretValue(const Type *from, const Type *to) {
  if (to->isAddress())
    convertAddress(from, to);
  else if (getPrimitiveCode(to) != '\0' && getPrimitiveCode(to) != 'J')
    wrapInt(to);
}

void ValueEmitter::invoke(const Routine &routine, bool dispatch) {
  if (dispatch && routine.isVirtual && output.hasPtrSelf(routine))
    code.call(output.getPtrDispatcher(routine));
  else if (dispatch && routine.isVirtual)
    code.invoke(routine.memberOf->is(Interface) ? Opcode::Invokeinterface : Opcode::Invokevirtual,
                output.getSlotMethod(routine));
  else
    code.call(output.getBodyMethod(routine));
  const Type *result = routine.signature.result;
  if (result->isObject() || result->is(ClassRef))
    code.checkCast(getDescriptor(result));
}

void ValueEmitter::emitRunError(int runError) {
  code.pushInt(runError);
  callRuntime(code, RuntimeFunction::ErrorsRaise);
  code.pushNull(throwableType); // never reached, but the verifier cannot know
  code.throwException();
}

void ValueEmitter::convertFlatArrayToPtr(const Type *elementType) {
  code.pushInt(0);
  code.pushInt(getInnermostElementSize(elementType));
  callRuntime(code, RuntimeFunction::PtrToAggregateElement);
}

} // namespace pasj
