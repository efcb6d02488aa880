// Calls into Java, and conversions between its values and Pascal's.
#include "jvm/codegen/method_emitter.h"

#include "jvm/interop/java_glue.h"
#include "jvm/interop/java_values.h"
#include "model/java/imports.h"

namespace pasj {

void MethodEmitter::emitMarshal(const Ir *node) {
  const Ir *operand = node->getOperand(0);
  JavaValueEmitter values(output, code);
  emitValue(operand);
  if (operand->type->is(TypeKind::Procedure)) {
    code.call(getAdapterFactory(output, *operand->type->signature, node->type));
    code.checkCast(getDescriptor(node->type));
  } else if (isJava(node->type)) {
    values.convertToJava(operand->type, getDescriptor(node->type));
  } else {
    values.convertFromJava(getDescriptor(operand->type), node->type);
  }
}

/// Pushes `argument` as a Java array of `type`. Returns the locals for copying changes back: that
/// array, the source's flat array and its start index; none if `argument` is no lvalue.
std::vector<jvm::Local> MethodEmitter::emitJavaArray(const Ir *argument, jvm::Descriptor type) {
  if (argument->is(Op::Nil)) {
    code.pushNull(type);
    return {};
  }
  emitOpenArray(argument);
  if (argument->is(Op::ArrayLiteral)) {
    JavaValueEmitter(output, code).convertArrayToJava(type);
    return {};
  }
  const jvm::Local count = spillToLocal();
  const jvm::Local start = spillToLocal();
  const jvm::Local elements = spillToLocal();
  code.load(elements);
  code.load(start);
  reloadSpilled(count);
  JavaValueEmitter(output, code).convertArrayToJava(type);
  code.duplicate();
  return {spillToLocal(), elements, start};
}

void MethodEmitter::emitJavaCall(const Ir *call) {
  const Routine &member = *call->routine();
  const std::vector<jvm::Descriptor> types = getJavaDescriptors(member);
  const std::size_t first = call->operandCount + 1 - types.size();
  const bool constructs = member.java.imported->use == JavaMember::Use::Construct;
  const Routine *method = &routine;
  while (method != nullptr && method->memberOf == nullptr)
    method = method->owner;
  const bool needsSubclass = call->has(Ir::Inherited) || member.visibility != Visibility::Public;
  const Structure *host = constructs ? (first == 0 ? nullptr : call->type->structure)
                          : needsSubclass && method != nullptr ? method->memberOf->structure
                                                               : nullptr;
  JavaValueEmitter values(output, code);
  const std::size_t stackBase = code.stackSize();
  if (first != 0)
    emitValue(call->getOperand(0));
  if (first != 0 && host != nullptr && !constructs)
    code.checkCast(getDescriptor(host->type));
  std::vector<std::vector<jvm::Local>> arrays;
  for (std::size_t index = first; index < call->operandCount; ++index) {
    if (call->getOperand(index)->type->is(TypeKind::OpenArray)) {
      arrays.push_back(emitJavaArray(call->getOperand(index), types[index - first]));
      continue;
    }
    emitValue(call->getOperand(index));
    values.convertToJava(call->getOperand(index)->type, types[index - first]);
  }
  if (host != nullptr) {
    code.call(createSubclassHelper(output, *host, member, call->has(Ir::Inherited)));
  } else {
    // An argument may branch, which is invalid while an uninitialized object is on the stack.
    if (constructs)
      inspectOperands(code.stackSize() - stackBase, [&](std::span<const jvm::Local> /*arguments*/) {
        code.beginObject(getDescriptor(call->type));
      });
    accessJavaMember(code, member);
  }
  for (const std::vector<jvm::Local> &parts : arrays) {
    for (const jvm::Local part : parts)
      reloadSpilled(part);
    if (!parts.empty())
      callRuntime(code, RuntimeFunction::JavaValuesCopyBack);
  }
  if (!constructs)
    values.convertFromJava(types.back(), call->type);
}

} // namespace pasj
