// Integer arithmetic and conditions. fpc computes in 64 bits; we use 32 where the result is equal.
#include "jvm/codegen/method_emitter.h"

namespace pasj {

using jvm::Condition;
using jvm::Opcode;

namespace {

bool isLong(const Ir *node) { return getPrimitiveCode(node->type) == 'J'; }
bool fitsInt(const Ir *node) {
  return Interval::of<std::int32_t>().contains(computeValueRange(node));
}
bool isArithmetic(const Ir *node) {
  return node->op >= Op::Negate && node->op <= Op::ShiftRight && !node->type->is(TypeKind::Real);
}
bool isShift(const Ir *node) { return node->is(Op::ShiftLeft) || node->is(Op::ShiftRight); }
bool isDivision(const Ir *node) { return node->is(Op::Divide) || node->is(Op::Remainder); }
bool needsUnsigned(const Ir *operand) {
  return operand->type->isQWord() && computeValueRange(operand).high > INT64_MAX;
}

/// Returns true if the low 32 bits of the 64-bit operation `node` depend only on those of its
/// operands.
bool canComputeInInt(const Ir *node) {
  if (isDivision(node))
    return fitsInt(node->getOperand(0)) && fitsInt(node->getOperand(1));
  if (!isShift(node))
    return true;
  return Interval{0, 31}.contains(computeValueRange(node->getOperand(1))) &&
         (node->is(Op::ShiftLeft) ||
          builtin.longWord.range.contains(computeValueRange(node->getOperand(0))));
}

Opcode getIntOpcode(Op op) {
  constexpr std::array fromAdd{Opcode::Iadd, Opcode::Isub, Opcode::Imul, Opcode::Idiv,
                               Opcode::Irem, Opcode::Iand, Opcode::Ior,  Opcode::Ixor,
                               Opcode::Ishl, Opcode::Iushr};
  return fromAdd.at(static_cast<std::size_t>(op) - static_cast<std::size_t>(Op::Add));
}

Condition getCondition(Op op) {
  constexpr std::array fromEqual{Condition::Equal,   Condition::NotEqual,
                                 Condition::Less,    Condition::LessEqual,
                                 Condition::Greater, Condition::GreaterEqual};
  return fromEqual.at(static_cast<std::size_t>(op) - static_cast<std::size_t>(Op::Equal));
}

} // namespace

void MethodEmitter::emitInt(const Ir *node) {
  if (node->is(Op::Ordinal))
    return code.pushInt(static_cast<std::int32_t>(node->bits));
  if (!isLong(node))
    return emitValue(node);
  if (node->is(Op::Convert))
    return emitInt(node->getOperand(0));
  if (isArithmetic(node) && canComputeInInt(node))
    return emitOperator(node, &MethodEmitter::emitInt);
  emitValue(node);
  code.compute(Opcode::L2i, 1, "I");
}

void MethodEmitter::emitLong(const Ir *node) {
  if (node->is(Op::Ordinal))
    return code.pushLong(node->bits);
  emitValue(node);
  if (isLong(node))
    return;
  if (getPrimitiveCode(node->type) == 'I' && !node->type->isSigned)
    code.call({"java/lang/Integer", "toUnsignedLong", "(I)J"});
  else
    code.compute(Opcode::I2l, 1, "J");
}

void MethodEmitter::emitOperator(const Ir *node, void (MethodEmitter::*emitOperand)(const Ir *)) {
  if (node->operandCount == 1 || isShift(node))
    (this->*emitOperand)(node->getOperand(0));
  else
    emitOperands(node, emitOperand);
  if (node->is(Op::Negate))
    return code.arithmetic(Opcode::Ineg, 1);
  if (node->is(Op::Not))
    emitOperand == &MethodEmitter::emitInt ? code.pushInt(-1) : code.pushLong(-1);
  if (isShift(node))
    emitInt(node->getOperand(1));
  if (isDivision(node) &&
      (needsUnsigned(node->getOperand(0)) || needsUnsigned(node->getOperand(1))))
    return code.call(
        {"java/lang/Long", node->is(Op::Divide) ? "divideUnsigned" : "remainderUnsigned", "(JJ)J"});
  code.arithmetic(getIntOpcode(node->is(Op::Not) ? Op::Xor : node->op), 2);
}

void MethodEmitter::emitIntegerOperation(const Ir *node) {
  if (isLong(node) && !(isDivision(node) && canComputeInInt(node) && fitsInt(node)))
    return emitOperator(node, &MethodEmitter::emitLong);
  emitOperator(node, &MethodEmitter::emitInt);
  if (isLong(node))
    code.compute(Opcode::I2l, 1, "J");
  else if (node->is(Op::Not) && !node->type->isSigned)
    wrapInt(node->type);
}

void MethodEmitter::emitComparison(const Ir *node, bool expectedValue, jvm::Label target) {
  const Condition relation = getCondition(node->op);
  const Condition condition = expectedValue ? relation : jvm::negate(relation);
  const Ir *left = node->getOperand(0);
  const Ir *right = node->getOperand(1);
  const char primitiveCode = getPrimitiveCode(left->type);
  const bool isInt =
      primitiveCode != '\0' && !left->type->is(TypeKind::Real) && fitsInt(left) && fitsInt(right);
  if (right->is(Op::Nil) || (isInt && right->is(Op::Ordinal) && right->bits == 0)) {
    isInt ? emitInt(left) : emitValue(left);
    return code.jumpIf(condition, target);
  }
  if (left->type->is(TypeKind::Pointer) &&
      (getDescriptor(left->type) == ptrType || getDescriptor(right->type) == ptrType)) {
    emitOperands(node, &MethodEmitter::emitValue);
    callRuntime(code, RuntimeFunction::MemoryIsSameAddress);
    return code.jumpIf(jvm::negate(condition), target);
  }
  if (isInt || (primitiveCode == '\0' && !left->type->is(TypeKind::Real))) {
    emitOperands(node, isInt ? &MethodEmitter::emitInt : &MethodEmitter::emitValue);
    return code.jumpIfPair(condition, target);
  }
  emitOperands(node, left->type->is(TypeKind::Real) ? &MethodEmitter::emitValue
                                                    : &MethodEmitter::emitLong);
  // <, <=, > and >= must all be false for a NaN.
  const bool nanIsGreater = relation == Condition::Less || relation == Condition::LessEqual;
  if (primitiveCode == '\0') {
    code.pushInt(nanIsGreater ? 1 : -1);
    callRuntime(code, RuntimeFunction::Float80Compare);
  } else if (primitiveCode == 'F' || primitiveCode == 'D') {
    code.compute((primitiveCode == 'F' ? Opcode::Fcmpl : Opcode::Dcmpl) + (nanIsGreater ? 1 : 0), 2,
                 "I");
  } else if (needsUnsigned(left) || needsUnsigned(right)) {
    code.call({"java/lang/Long", "compareUnsigned", "(JJ)I"});
  } else {
    code.compute(Opcode::Lcmp, 2, "I");
  }
  code.jumpIf(condition, target);
}

void MethodEmitter::emitJump(const Ir *condition, bool expectedValue, jvm::Label target) {
  condition = emitBlockPrefix(condition);
  if (condition->is(Op::Ordinal)) {
    if ((condition->bits != 0) == expectedValue)
      code.jump(target);
  } else if (condition->is(Op::Not)) {
    emitJump(condition->getOperand(0), !expectedValue, target);
  } else if (condition->is(Op::AndThen) || condition->is(Op::OrElse)) {
    const bool shortCircuitValue = condition->is(Op::OrElse);
    const jvm::Label skip = code.newLabel();
    emitJump(condition->getOperand(0), shortCircuitValue,
             shortCircuitValue == expectedValue ? target : skip);
    emitJump(condition->getOperand(1), expectedValue, target);
    code.bindLabel(skip);
  } else if (condition->isComparison()) {
    emitComparison(condition, expectedValue, target);
  } else {
    emitValue(condition);
    if (isLong(condition))
      code.call({"java/lang/Long", "signum", "(J)I"});
    code.jumpIf(expectedValue ? Condition::NotEqual : Condition::Equal, target);
  }
}

void MethodEmitter::emitConditionalValue(const Ir *node) {
  const bool isSelect = node->is(Op::Select);
  const jvm::Label otherwise = code.newLabel();
  const jvm::Label end = code.newLabel();
  const auto emitArm = [&](bool isTrue) {
    isSelect ? emitValue(node->getOperand(isTrue ? 1 : 2)) : code.pushInt(isTrue ? 1 : 0);
    code.widen(getDescriptor(node->type));
  };
  emitJump(isSelect ? node->getOperand(0) : node, false, otherwise);
  emitArm(true);
  code.jump(end);
  code.bindLabel(otherwise);
  emitArm(false);
  code.bindLabel(end);
}

} // namespace pasj
