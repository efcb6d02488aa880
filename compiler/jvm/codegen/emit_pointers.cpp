// Pointer arithmetic that allocates no `Ptr` for intermediate results: an address is a `Ptr` and a
// byte offset on the stack.
#include "jvm/codegen/method_emitter.h"

namespace pasj {
namespace {

using jvm::Opcode;

bool callsRuntimeFunction(const Ir *node, Name name) {
  return node->is(Op::Call) && node->symbol->name == name && node->symbol->isInternal();
}

} // namespace

/// Skips the casts around `pointer` that do not change the address.
const Ir *MethodEmitter::skipAddressCasts(const Ir *pointer) {
  while ((pointer->is(Op::Convert) || pointer->is(Op::Reinterpret)) &&
         pointer->getOperand(0)->type->is(TypeKind::Pointer) &&
         (getDescriptor(pointer->type) == ptrType || getDescriptor(pointer->type) == objectType))
    pointer = pointer->getOperand(0);
  return pointer;
}

std::optional<jvm::Local> MethodEmitter::findPointerOffset(const Ir *pointer) {
  const auto variableSlots =
      pointer->is(Op::Variable) ? slots.find(pointer->variable()) : slots.end();
  return variableSlots == slots.end() ? std::nullopt : variableSlots->second.offset;
}

void MethodEmitter::splitPointer(const Variable &variable) {
  if (decisions.splitPointers.contains(&variable))
    slots[&variable].offset = code.addLocal("I");
}

void MethodEmitter::emitAddress(const Ir *pointer) {
  pointer = skipAddressCasts(emitBlockPrefix(pointer));
  if (const auto offset = findPointerOffset(pointer)) {
    loadPart(*pointer->variable(), 0);
    return code.load(*offset);
  }
  // An integer added to nil is an absolute address.
  if (callsRuntimeFunction(pointer, "__AddressPlus"_name) && !pointer->has(Ir::HasEffect) &&
      !skipAddressCasts(pointer->getOperand(0))->is(Op::Nil)) {
    emitAddress(pointer->getOperand(0));
    emitIndex(pointer->getOperand(1), 1);
    return code.arithmetic(Opcode::Iadd, 2);
  }
  if (pointer->is(Op::AddressOf) && isInMemory(pointer->getOperand(0)))
    return emitMemory(pointer->getOperand(0));
  if (pointer->is(Op::AddressOf)) {
    emitAddressedPtr(pointer->getOperand(0));
  } else {
    emitValue(pointer);
    convertAddress(pointer->type, &builtin.pchar);
  }
  code.pushInt(0);
}

void MethodEmitter::joinAddress() { callRuntime(code, RuntimeFunction::PtrPlus); }

bool MethodEmitter::emitPointerComparison(const Ir *call) {
  const bool compares = callsRuntimeFunction(call, "__SameAddress"_name);
  if ((!compares && !callsRuntimeFunction(call, "__AddressDifference"_name)) ||
      call->has(Ir::HasEffect) ||
      getDescriptor(skipAddressCasts(call->getOperand(0))->type) != ptrType ||
      getDescriptor(skipAddressCasts(call->getOperand(1))->type) != ptrType)
    return false;
  emitAddress(call->getOperand(0));
  emitAddress(call->getOperand(1));
  callRuntime(code, compares ? RuntimeFunction::MemoryIsSameAddressWithOffsets
                             : RuntimeFunction::MemoryDifferenceWithOffsets);
  return true;
}

} // namespace pasj
