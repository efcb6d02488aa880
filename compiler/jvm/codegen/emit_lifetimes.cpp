// The operations that lowering uses for the lifetimes of managed values.
#include "jvm/codegen/method_emitter.h"

#include <algorithm>

namespace pasj {

bool MethodEmitter::isElided(const Ir *statement) const {
  if (statement->is(Op::IfCopied))
    return decisions.uncopiedParameters.contains(statement->variable());
  return statement->is(Op::Block) &&
         std::ranges::all_of(statement->operands(),
                             [this](const Ir *part) { return isElided(part); });
}

void MethodEmitter::emitCountChange(const Ir *node) {
  const Ir *sequence = node->getOperand(0);
  emitValue(sequence);
  if (!node->type->is(TypeKind::Void))
    code.duplicate();
  // A rollback may restore the reference in any lvalue but this routine's own variables.
  const bool isRestorable =
      output.rollback.isLogged(routine) && sequence->isLvalue() &&
      (!sequence->is(Op::Variable) || sequence->variable()->isReadOnly || mustSave(sequence));
  callRuntime(code, node->is(Op::Retain) ? RuntimeFunction::SequenceRetain
                    : isRestorable       ? RuntimeFunction::SequenceReleaseRestorable
                                         : RuntimeFunction::SequenceRelease);
}

void MethodEmitter::emitTryFault(const Ir *node) {
  const std::uint32_t begin = code.position();
  emitStatement(node->getOperand(0));
  const std::uint32_t end = code.position();
  if (isElided(node->getOperand(1)))
    return;
  const jvm::Label after = code.newLabel();
  code.jump(after);
  code.bindHandler(begin, end, throwableType);
  const jvm::Local thrown = spillToLocal();
  emitStatement(node->getOperand(1));
  reloadSpilled(thrown);
  code.throwException();
  code.bindLabel(after);
}

void MethodEmitter::emitLifetimeOperation(const Ir *node) {
  switch (node->op) {
  case Op::Replace:
    emitValue(node->getOperand(0));
    return emitStatement(node->getOperand(1));
  case Op::IfCopied:
    if (!isElided(node))
      emitStatement(node->getOperand(0));
    return;
  case Op::PassResult:
    emitValue(node->getOperand(0));
    return callRuntime(code, RuntimeFunction::ResultsPass);
  case Op::ReceiveResult:
    emitValue(node->getOperand(0));
    code.pushClass(getDescriptor(node->type));
    callRuntime(code, RuntimeFunction::ResultsReceive);
    return code.checkCast(getDescriptor(node->type));
  case Op::TryFault:
    return emitTryFault(node);
  default:
    return emitCountChange(node);
  }
}

} // namespace pasj
