// Values other than integer arithmetic, conditions and calls.
#include "jvm/codegen/method_emitter.h"

#include <algorithm>
#include <cmath>

namespace pasj {

using enum TypeKind;
using jvm::Opcode;

namespace {

/// Returns fpc's estimate of the floating-point registers that `node` needs, down to `depth`. fpc
/// evaluates the operand with the greater estimate first.
int estimateRegisterCount(const Ir *node, int depth) {
  constexpr int registerCount = 8;
  if (node->is(Op::SpeculativeFloat))
    node = node->getOperand(0);
  if (depth == 0 || node->operandCount == 0 || node->isLvalue())
    return node->has(Ir::HasEffect) ? registerCount : 1;
  if (node->is(Op::CallValue) || (node->is(Op::Call) && !node->symbol->isInternal()))
    return registerCount;
  const int first = estimateRegisterCount(node->getOperand(0), depth - 1);
  const int second =
      node->operandCount > 1 ? estimateRegisterCount(node->getOperand(1), depth - 1) : 0;
  return first == second ? first + 1 : std::max(first, second);
}

} // namespace

void MethodEmitter::emitValue(const Ir *node) {
  node = emitBlockPrefix(node);
  const Type *type = node->type;
  if (node->is(Op::Error) || (node->op >= Op::TypeName && node->op <= Op::Formatted))
    throw std::logic_error("an operation of the bound tree reached code generation");
  if (node->op >= Op::Retain && node->op <= Op::TryFault)
    return emitLifetimeOperation(node);
  if (node->isConstant())
    return emitConstant(node);
  if (node->isLvalue() && type->isAggregate())
    return emitObject(node, Access::Read);
  if (findPointerOffset(node)) {
    emitAddress(node);
    return joinAddress();
  }
  switch (node->op) {
  case Op::Reinterpret:
    if (!isPlainReinterpretation(node))
      return load(emitLocation(node));
    emitValue(node->getOperand(0));
    return reinterpretValue(node->getOperand(0)->type, type);
  case Op::Element:
    // A parameter's array may be shorter than its type, but fpc lets a program read past its end.
    if (const Ir *string = node->getOperand(0);
        string->type->is(ShortString) &&
        (!node->getOperand(1)->is(Op::Ordinal) || node->getOperand(1)->bits != 0) &&
        !isInMemory(string) &&
        (!string->isLvalue() ||
         (string->is(Op::Variable) && string->variable()->role >= Variable::Role::Parameter))) {
      emitObject(string, Access::Read);
      emitIndex(node->getOperand(1), 1);
      callRuntime(code, RuntimeFunction::ShortStringsCharAt);
      return extendLoaded(type);
    }
    [[fallthrough]];
  case Op::Variable:
  case Op::Field:
  case Op::Dereference:
    return load(emitLocation(node));
  case Op::Call:
  case Op::CallValue:
    if (!emitPointerComparison(node))
      emitCall(node);
    return;
  case Op::JavaCall:
    return emitJavaCall(node);
  case Op::Marshal:
    return emitMarshal(node);
  case Op::Convert:
    return emitConvert(node);
  case Op::AddressOf:
    return emitAddressOf(node);
  case Op::ElementCount:
    if (node->getOperand(0)->type->is(OpenArray))
      return node->getOperand(0)->is(Op::Variable) ? loadPart(*node->getOperand(0)->variable(), 2)
                                                   : emitInt(node->getOperand(0)->getOperand(2));
    emitObject(node->getOperand(0), Access::Modify);
    code.compute(Opcode::Arraylength, 1, "I");
    code.pushInt(1);
    return code.arithmetic(Opcode::Isub, 2);
  case Op::DefaultValue:
    return pushNewObject(type);
  case Op::New:
    return emitNew(node);
  case Op::ElementPrototype:
    pushFlatArray(node->typeOperand, 1);
    return code.widen(objectType);
  case Op::ArrayLiteral:
    emitArrayLiteral(node);
    if (type->is(DynArray)) {
      code.pushInt(static_cast<std::int32_t>(node->operandCount));
      wrapInDynArray(type);
    }
    return;
  case Op::RoutineValue:
    return emitRoutineValue(node);
  case Op::ClassValue:
    if (isJava(node->typeOperand))
      return code.pushClass(getDescriptor(node->typeOperand));
    return code.accessField(Opcode::Getstatic, {names.getClassName(*node->typeOperand->structure),
                                                "class$", getDescriptor(node->typeOperand)});
  case Op::IsInstance:
    emitValue(node->getOperand(0));
    return code.instanceOf(getDescriptor(node->typeOperand));

  case Op::SpeculativeFloat:
    return emitSpeculativeFloat(node);
  case Op::OutlinedCall:
    return emitOutlinedCall(analyses.routines.getOutlinedMethod(*node));
  default:
    if (node->is(Op::Select) || node->is(Op::AndThen) || node->is(Op::OrElse) ||
        node->isComparison() || (node->is(Op::Not) && type->is(Boolean)))
      return emitConditionalValue(node);
    return type->is(Real) ? emitRealOperation(node) : emitIntegerOperation(node);
  }
}

void MethodEmitter::wrapInDynArray(const Type *array) {
  pushFlatArray(array->element, 1);
  callRuntime(code, RuntimeFunction::DynArrayWrap);
}

void MethodEmitter::emitConstant(const Ir *node) {
  const char primitiveCode = getPrimitiveCode(node->type);
  if (node->is(Op::Nil) ||
      (node->is(Op::Text) && node->text->empty() && node->type->isLongString()))
    code.pushNull(getDescriptor(node->type));
  else if (primitiveCode == '\0')
    code.accessField(Opcode::Getstatic, output.getLiteralField(node));
  else if (node->is(Op::Ordinal))
    primitiveCode == 'J' ? code.pushLong(node->bits)
                         : code.pushInt(static_cast<std::int32_t>(node->bits));
  else if (node->is(Op::Set))
    code.pushInt(static_cast<std::int32_t>(node->set->to_ulong()));
  else if (primitiveCode == 'J')
    code.pushLong(std::llrint(*node->real * (node->type->is(RealKind::Currency) ? 10'000 : 1)));
  else
    primitiveCode == 'F' ? code.pushFloat(static_cast<float>(*node->real))
                         : code.pushDouble(static_cast<double>(*node->real));
}

void MethodEmitter::emitConvert(const Ir *node) {
  const Ir *operand = node->getOperand(0);
  const Type *to = node->type;
  const char primitiveCode = getPrimitiveCode(to);
  if (to->is(DynArray)) {
    emitOpenArray(operand, Access::Read);
    const jvm::Local count = spillToLocal();
    code.load(count);
    code.pushInt(countInnermostElements(to->element));
    code.arithmetic(Opcode::Imul, 2);
    duplicateElements(to->element);
    reloadSpilled(count);
    wrapInDynArray(to);
  } else if (operand->is(Op::AddressOf) &&
             (isAggregateComponent(operand->getOperand(0)) ||
              operand->getOperand(0)->is(Op::Element)) &&
             (getDescriptor(to) == ptrType || getDescriptor(to) == objectType)) {
    // A reference to the record alone would not reach the adjacent memory.
    emitAddressedPtr(operand->getOperand(0));
    code.widen(getDescriptor(to));
  } else if (primitiveCode == '\0') {
    emitValue(operand);
    convertAddress(operand->type, to);
  } else if (primitiveCode == 'J') {
    emitLong(operand);
  } else if (primitiveCode != 'F' && primitiveCode != 'D') {
    emitInt(operand);
    const bool isByteBoolean =
        analyses.getStorageCode(operand->type) != getPrimitiveCode(operand->type);
    if (isByteBoolean || !(to->is(Set) ? operand->type->size <= to->size
                                       : (primitiveCode == 'Z' ? to->range : to->getStorageRange())
                                             .contains(computeValueRange(operand))))
      wrapInt(to);
  } else if (operand->type->is(Real)) {
    emitValue(operand);
    if (getPrimitiveCode(operand->type) != primitiveCode)
      code.compute(Opcode::F2d, 1, "D");
  } else {
    const bool isLong = !Interval::of<std::int32_t>().contains(computeValueRange(operand));
    isLong ? emitLong(operand) : emitInt(operand);
    code.compute((isLong ? Opcode::L2f : Opcode::I2f) + (primitiveCode == 'D' ? 1 : 0), 1,
                 getDescriptor(to));
  }
}

/// As in fpc, a variable on the left of `node` is read after a call on the right.
void MethodEmitter::emitOperands(const Ir *node, void (MethodEmitter::*emitOperand)(const Ir *)) {
  const Ir *left = node->getOperand(0);
  const Ir *read =
      left->is(Op::Convert) && emitOperand == &MethodEmitter::emitInt && !node->isComparison()
          ? left->getOperand(0)
          : left;
  const bool isLeftDeferred =
      left->has(Ir::HasEffect)
          ? left->type->is(Real) &&
                estimateRegisterCount(node->getOperand(1), 8) > estimateRegisterCount(left, 8)
          : read->isLvalue();
  if (!node->getOperand(1)->has(Ir::HasEffect) || !isLeftDeferred) {
    (this->*emitOperand)(left);
    return (this->*emitOperand)(node->getOperand(1));
  }
  (this->*emitOperand)(node->getOperand(1));
  const jvm::Local right = spillToLocal();
  (this->*emitOperand)(left);
  reloadSpilled(right);
}

/// An infinity or a NaN propagates to the result, except from a divisor, which is checked
/// separately.
void MethodEmitter::emitUntrapped(const Ir *node) {
  if (!isFloatArithmetic(node))
    return emitValue(node);
  emitUntrapped(node->getOperand(0));
  node->is(Op::Divide) ? emitValue(node->getOperand(1)) : emitUntrapped(node->getOperand(1));
  code.arithmetic(Opcode::Iadd + 4 * (static_cast<int>(node->op) - static_cast<int>(Op::Add)), 2);
}

void MethodEmitter::emitSpeculativeFloat(const Ir *node) {
  const Ir *operation = node->getOperand(0);
  if (trapsEachOperation)
    return emitRealOperation(operation);
  const jvm::Label done = code.newLabel();
  emitUntrapped(operation);
  code.duplicate();
  callRuntime(code, node->type->is(RealKind::Single) ? RuntimeFunction::RealsIsFiniteFloat
                                                     : RuntimeFunction::RealsIsFiniteDouble);
  code.jumpIf(jvm::Condition::NotEqual, done);
  code.pop();
  trapsEachOperation = true;
  emitRealOperation(operation);
  trapsEachOperation = false;
  code.bindLabel(done);
}

void MethodEmitter::emitRealOperation(const Ir *node) {
  if (node->type->is(RealKind::Extended))
    return emitExtendedOperation(node);
  if (node->is(Op::Negate)) {
    emitValue(node->getOperand(0));
    return code.arithmetic(Opcode::Ineg, 1);
  }
  emitOperands(node, &MethodEmitter::emitValue);
  callRuntime(code, selectRealOperation(node->op, getDescriptor(node->type)));
}

void MethodEmitter::emitNew(const Ir *node) {
  const Type *target = node->type->is(Class) ? node->type : node->type->element;
  const Type *elementType = getInnermostElementType(target);
  if (node->type->is(Class))
    return code.newObject(getDescriptor(target));
  target->isAggregate() ? pushNewObject(target) : pushFlatArray(target, 1);
  if (elementType != target && elementType->isAggregate())
    convertFlatArrayToPtr(elementType);
  else if (getDescriptor(node->type) == ptrType)
    convertAddress(&builtin.pointer, &builtin.pchar);
}

} // namespace pasj
