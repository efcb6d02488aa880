#include "lowering/numbers.h"

#include "lowering/reals.h"

namespace pasj {

const Ir *buildTruthValue(Lowerer &lowerer, const Ir *value) {
  return lowerer.createNode(Op::Not, &builtin.boolean,
                            {lowerer.createNode(Op::Not, &builtin.boolean, {value})});
}

const Ir *expandBooleanComparison(Lowerer &lowerer, const Ir *node) {
  const bool isLeftConstant = node->getOperand(0)->is(Op::Ordinal);
  const Ir *constant = node->getOperand(isLeftConstant ? 0 : 1);
  if ((!node->is(Op::Equal) && !node->is(Op::NotEqual)) || !constant->is(Op::Ordinal))
    return node;
  const Ir *value = node->getOperand(isLeftConstant ? 1 : 0);
  return node->is(Op::Equal) == (constant->bits == 0)
             ? lowerer.createNode(Op::Not, &builtin.boolean, {value})
             : buildTruthValue(lowerer, value);
}

const Ir *expandOverflowCheck(Lowerer &lowerer, const Ir *node) {
  const bool isSigned = node->type->isSigned;
  const Name name = node->is(Op::Multiply)
                        ? (isSigned ? "__MultiplyChecked"_name : "__MultiplyCheckedUnsigned"_name)
                    : node->is(Op::Add)
                        ? (isSigned ? "__AddChecked"_name : "__AddCheckedUnsigned"_name)
                        : (isSigned ? "__SubtractChecked"_name : "__SubtractCheckedUnsigned"_name);
  return lowerer.callRuntime(name, {node->getOperand(0), node->getOperand(1)});
}

const Ir *expandIncrement(Lowerer &lowerer, const Ir *node) {
  NodeList code;
  const Ir *target = node->getOperand(0);
  const Ir *amount = node->getOperand(1);
  const Type *type = target->type;
  if (target->has(Ir::HasEffect)) {
    amount = lowerer.hoistSideEffects(amount, code); // first, as in fpc
    target = lowerer.hoistSideEffects(target, code);
  }
  const Ir *value = nullptr;
  if (type->is(TypeKind::Pointer)) {
    value = buildPointerOffset(lowerer,
                               node->is(IntrinsicKind::IncPointerByBytes)
                                   ? buildConversion(lowerer, target, &builtin.pchar)
                                   : target,
                               amount);
  } else {
    value = buildIntegerOperation(
        lowerer, node->is(IntrinsicKind::Inc) ? Tok::Plus : Tok::Minus,
        buildOrdinalNumber(lowerer, target),
        type->isQWord() && !amount->isConstant() ? buildConversion(lowerer, amount, type) : amount);
    value = type->size < 8 ? buildRangeCheck(lowerer, value, type->range) : value;
  }
  code.push_back(lowerer.createAssignment(target, buildConversion(lowerer, value, type)));
  return lowerer.createBlock(code);
}

const Ir *expandNumericFunction(Lowerer &lowerer, const Ir *node) {
  const Ir *value = node->getOperand(0);
  const auto call = [&](Name single, Name real, Name extended) {
    return lowerer.callRuntime(selectForFloat(value->type, single, real, extended), {value});
  };
  switch (node->intrinsic) {
  case IntrinsicKind::Abs:
    if (value->type->is(TypeKind::Integer))
      return lowerer.callRuntime(node->type->size == 4 ? "__AbsLongint"_name : "__AbsInt64"_name,
                                 {value});
    return call("__AbsSingle"_name, "__AbsDouble"_name, "__AbsExtended"_name);
  case IntrinsicKind::Sqr: {
    NodeList code;
    value = value->is(Op::Variable) ? value : lowerer.spillToTemporary(value, code);
    return lowerer.createBlock(code, lowerer.createNode(Op::Multiply, node->type, {value, value}));
  }
  case IntrinsicKind::Sqrt:
    return call("__SqrtSingle"_name, "__SqrtDouble"_name, "__SqrtExtended"_name);
  case IntrinsicKind::Trunc:
    return call("__TruncDouble"_name, "__TruncDouble"_name, "__TruncExtended"_name);
  case IntrinsicKind::Round:
    return call("__RoundDouble"_name, "__RoundDouble"_name, "__RoundExtended"_name);
  default:
    return lowerer.callRuntime("__IsoRound"_name, {value});
  }
}

} // namespace pasj
