// Extended arithmetic. Each operation writes its result into an object that the method supplies and
// reuses, so that a loop allocates nothing.
#include "jvm/codegen/method_emitter.h"

namespace pasj {

void MethodEmitter::pushVariableObject(const Type *type) {
  if (!type->is(RealKind::Extended) || !decisions.hasStaticExtendedObjects)
    return pushNewObject(type);
  code.accessField(jvm::Opcode::Getstatic, output.createSiteObject(getDescriptor(type)));
  callRuntime(code, RuntimeFunction::Float80Clear);
}

void MethodEmitter::pushExtendedTemporary() {
  const jvm::Descriptor type = getDescriptor(&builtin.extended);
  if (usedTemporaryCount == extendedTemporaries.size()) {
    if (decisions.hasStaticExtendedObjects)
      extendedTemporaries.emplace_back(output.createSiteObject(type));
    else
      extendedTemporaries.emplace_back(code.addLocal(type));
  }
  const auto &temporary = extendedTemporaries[usedTemporaryCount++];
  if (const auto *field = std::get_if<jvm::Member>(&temporary))
    return code.accessField(jvm::Opcode::Getstatic, *field);
  code.load(std::get<jvm::Local>(temporary));
  callRuntime(code, RuntimeFunction::Float80OrNew);
  code.duplicate();
  code.store(std::get<jvm::Local>(temporary));
}

void MethodEmitter::emitExtendedOperation(const Ir *node) {
  const std::size_t initialTemporaryCount = usedTemporaryCount;
  const bool isNegation = node->is(Op::Negate);
  isNegation ? emitValue(node->getOperand(0)) : emitOperands(node, &MethodEmitter::emitValue);
  // An operation reads its operands before it writes its result, so they may share an object.
  usedTemporaryCount = initialTemporaryCount;
  pushExtendedTemporary();
  callRuntime(code, isNegation ? RuntimeFunction::Float80Negate
                               : selectRealOperation(node->op, getDescriptor(node->type)));
}

} // namespace pasj
