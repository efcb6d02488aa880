#include "lowering/sets.h"

namespace pasj {
namespace {

const Ir *convertToInteger(Lowerer &lowerer, const Ir *ordinal) {
  const Type *type = ordinal->type;
  return type->is(TypeKind::Integer)
             ? ordinal
             : buildConversion(lowerer, ordinal, getIntegerTypeOfSize(type->size, type->isSigned));
}

/// The small set `[low..high]`.
const Ir *buildBitRange(Lowerer &lowerer, const Ir *low, const Ir *high, const Type *type) {
  const Ir *bits = low == high && Interval{0, 31}.contains(low->type->range)
                       ? lowerer.createNode(Op::ShiftLeft, &builtin.longInt,
                                            {lowerer.createOrdinal(1, &builtin.longInt),
                                             buildConversion(lowerer, low, &builtin.longInt)})
                       : lowerer.callRuntime("__BitsRange"_name, {low, high});
  return lowerer.createNode(Op::Convert, type, {bits});
}

const Ir *buildSmallSetOperation(Lowerer &lowerer, Op op, const Ir *left, const Ir *right) {
  const Type *type = left->type;
  switch (op) {
  case Op::Add:
    return lowerer.createNode(Op::Or, type, {left, right});
  case Op::Subtract:
    return lowerer.createNode(Op::And, type, {left, lowerer.createNode(Op::Not, type, {right})});
  case Op::Multiply:
    return lowerer.createNode(Op::And, type, {left, right});
  case Op::Xor:
    return lowerer.createNode(Op::Xor, type, {left, right});
  case Op::Equal:
    return lowerer.createNode(Op::Equal, &builtin.boolean, {left, right});
  default:
    return lowerer.createNode(
        Op::Equal, &builtin.boolean,
        {buildSmallSetOperation(lowerer, Op::Subtract, left, right), lowerer.createSet({}, type)});
  }
}

Name selectLargeSetFunction(Op op) {
  switch (op) {
  case Op::Add:
    return "__SetUnion"_name;
  case Op::Subtract:
    return "__SetDifference"_name;
  case Op::Multiply:
    return "__SetIntersection"_name;
  case Op::Xor:
    return "__SetSymmetricDifference"_name;
  case Op::Equal:
    return "__SetEqual"_name;
  default:
    return "__SetSubset"_name;
  }
}

/// `element in list` as comparisons, which are faster than building a short set.
const Ir *compareWithListItems(Lowerer &lowerer, const Ir *element, const Ir *list) {
  NodeList code;
  const Ir *number = convertToInteger(lowerer, element);
  number = element->is(Op::Variable) && !list->has(Ir::HasEffect)
               ? number
               : lowerer.spillToTemporary(number, code);
  const auto compareWith = [&](Tok op, const Ir *bound) {
    return buildIntegerOperation(lowerer, op, number, convertToInteger(lowerer, bound));
  };
  const Ir *result = lowerer.createBoolean(false);
  for (const Ir *item : list->operands()) {
    const Ir *test =
        item->is(Op::Range)
            ? buildLogicalOperation(lowerer, Tok::And,
                                    compareWith(Tok::GreaterEqual, item->getOperand(0)),
                                    compareWith(Tok::LessEqual, item->getOperand(1)))
            : compareWith(Tok::Equal, item);
    result = buildLogicalOperation(lowerer, Tok::Or, result, test);
  }
  return lowerer.createBlock(code, result);
}

} // namespace

const Ir *convertToSet(Lowerer &lowerer, const Ir *from, const Type *to) {
  return to->isSmallSet()
             ? lowerer.createNode(Op::Convert, to,
                                  {lowerer.callRuntime("__SetNarrow"_name, {from})})
             : lowerer.retype(
                   lowerer.callRuntime("__SetWiden"_name,
                                       {lowerer.createNode(Op::Convert, &builtin.longInt, {from})}),
                   to);
}

const Ir *expandSetLiteral(Lowerer &lowerer, const Ir *node) {
  const Type *type = node->type;
  NodeList code;
  const Ir *set = node->getOperand(0);
  for (const Ir *item : node->operands().subspan(1)) {
    // A single element is used twice.
    const Ir *low = item->is(Op::Range) ? item->getOperand(0) : item;
    low = low->operandCount == 0 ? lowerer.hoistSideEffects(low, code)
                                 : lowerer.spillToTemporary(low, code);
    const Ir *high =
        item->is(Op::Range) ? lowerer.hoistSideEffects(item->getOperand(1), code) : low;
    set = type->isSmallSet()
              ? lowerer.createNode(Op::Or, type, {set, buildBitRange(lowerer, low, high, type)})
              : lowerer.retype(lowerer.callRuntime("__SetWith"_name, {set, low, high}), type);
  }
  return lowerer.createBlock(code, set);
}

const Ir *expandSetOperator(Lowerer &lowerer, const Ir *node) {
  if (node->getOperand(0)->type->isSmallSet())
    return buildSmallSetOperation(lowerer, node->op, node->getOperand(0), node->getOperand(1));
  return lowerer.retype(lowerer.callRuntime(selectLargeSetFunction(node->op),
                                            {node->getOperand(0), node->getOperand(1)}),
                        node->type);
}

const Ir *expandMembership(Lowerer &lowerer, const Ir *node) {
  const Ir *set = node->getOperand(1);
  if (set->is(Op::List))
    return compareWithListItems(lowerer, node->getOperand(0), set);
  NodeList code;
  const Ir *number = lowerer.hoistSideEffects(convertToInteger(lowerer, node->getOperand(0)), code);
  const Ir *result =
      set->type->isSmallSet()
          ? lowerer.callRuntime("__BitsContain"_name,
                                {lowerer.createNode(Op::Convert, &builtin.longInt, {set}), number})
          : lowerer.callRuntime("__SetContains"_name, {set, number});
  if (!builtin.longInt.range.contains(computeValueRange(number)))
    result = buildLogicalOperation(
        lowerer, Tok::And,
        buildIntegerOperation(lowerer, Tok::LessEqual,
                              buildConversion(lowerer, number, &builtin.qword),
                              lowerer.createInteger(255)),
        result);
  return lowerer.createBlock(code, result);
}

const Ir *expandSetUpdate(Lowerer &lowerer, const Ir *node) {
  const bool isInclude = node->is(IntrinsicKind::Include);
  if (!node->getOperand(0)->type->isSmallSet())
    return lowerer.callRuntime(isInclude ? "__SetInclude"_name : "__SetExclude"_name,
                               {node->getOperand(0), node->getOperand(1)});
  NodeList code;
  const Ir *set = lowerer.hoistSideEffects(node->getOperand(0), code);
  const Ir *element = lowerer.hoistSideEffects(node->getOperand(1), code);
  code.push_back(lowerer.createAssignment(
      set, buildSmallSetOperation(lowerer, isInclude ? Op::Add : Op::Subtract, set,
                                  buildBitRange(lowerer, element, element, set->type))));
  return lowerer.createBlock(code);
}

} // namespace pasj
