#include "lowering/sequences.h"

#include "lowering/loops.h"
#include "lowering/managed_arrays.h"
#include "lowering/managed_values.h"
#include "lowering/strings.h"

namespace pasj {
namespace {

using enum TypeKind;

/// The runtime functions that do one job for each kind of sequence.
struct SequenceFunctions {
  [[nodiscard]] Name select(const Type *type) const {
    return type->is(DynArray) ? array : selectForString(type, shortString, ansi, unicode);
  }

  Name shortString, ansi, unicode, array;
};

/// A short string changes in place; for any other `target`, the result of `call` replaces it.
const Ir *storeResult(Lowerer &lowerer, const Ir *target, const Ir *call) {
  return target->type->is(ShortString)
             ? call
             : storeUncounted(lowerer, target, lowerer.retype(call, target->type));
}

const Ir *buildResize(Lowerer &lowerer, const Ir *target, NodeSpan lengths) {
  const Type *type = target->type;
  if (type->isString())
    return storeResult(
        lowerer, target,
        lowerer.callRuntime(selectForString(type, "__ShortSetLength"_name, "__AnsiSetLength"_name,
                                            "__UnicodeSetLength"_name),
                            {target, lengths[0]}));
  const Ir *resize =
      storeResult(lowerer, target,
                  hasManagedElements(lowerer, type)
                      ? resizeManagedArray(lowerer, target, lengths[0])
                      : lowerer.callRuntime(
                            "__DynSetLength"_name,
                            {target, lengths[0], lowerer.createElementPrototype(type->element)}));
  if (lengths.size() == 1)
    return resize;
  return lowerer.createBlock({resize, buildIndexLoop(lowerer, lengths[0], [&](const Ir *index) {
                                return buildResize(
                                    lowerer,
                                    lowerer.createNode(Op::Element, type->element, {target, index}),
                                    lengths.subspan(1));
                              })});
}

} // namespace

Name selectForSequence(const Type *type, Name array, Name ansi, Name unicode) {
  return type->is(DynArray) ? array : type->is(AnsiString) ? ansi : unicode;
}

const Ir *expandElementCount(Lowerer &lowerer, const Ir *node) {
  const Type *type = node->getOperand(0)->type;
  if (!type->isSequence())
    return node;
  return lowerer.callRuntime(
      selectForSequence(type, "__DynLength"_name, "__AnsiLength"_name, "__UnicodeLength"_name),
      {node->getOperand(0)});
}

const Ir *expandSlice(Lowerer &lowerer, const Ir *node) {
  const Ir *range = node->getOperand(1);
  if (!range->is(Op::Range))
    return node;
  NodeList code;
  const Ir *start = lowerer.hoistSideEffects(range->getOperand(0), code);
  const Ir *end = buildIntegerOperation(
      lowerer, Tok::Plus, buildConversion(lowerer, range->getOperand(1), &builtin.int64),
      lowerer.createInteger(1));
  return buildSlice(lowerer, node->getOperand(0), lowerer.createBlock(code, start),
                    buildIntegerOperation(lowerer, Tok::Minus, end,
                                          buildConversion(lowerer, start, &builtin.int64)),
                    node->type);
}

const Ir *expandArrayConcatenation(Lowerer &lowerer, const Ir *node) {
  return retainElements(
      lowerer, lowerer.retype(lowerer.callRuntime("__DynConcat"_name,
                                                  {node->getOperand(0), node->getOperand(1)}),
                              node->type));
}

const Ir *expandSetLength(Lowerer &lowerer, const Ir *node) {
  NodeList code;
  const Ir *target = lowerer.hoistSideEffects(node->getOperand(0), code);
  const bool isUsedOnce = node->operandCount == 2;
  NodeList lengths;
  for (const Ir *length : node->operands().subspan(1))
    lengths.push_back(isUsedOnce ? length : lowerer.spillToTemporary(length, code));
  code.push_back(buildResize(lowerer, target, lengths));
  return lowerer.createBlock(code);
}

const Ir *expandCopy(Lowerer &lowerer, const Ir *node) {
  constexpr SequenceFunctions functions{"__ShortCopy"_name, "__AnsiCopy"_name, "__UnicodeCopy"_name,
                                        "__DynCopy"_name};
  const Ir *copy =
      lowerer.callRuntime(functions.select(node->type),
                          {node->getOperand(0), node->getOperand(1), node->getOperand(2)});
  return node->type->is(DynArray) ? retainElements(lowerer, lowerer.retype(copy, node->type))
                                  : copy;
}

const Ir *expandDelete(Lowerer &lowerer, const Ir *node) {
  constexpr SequenceFunctions functions{"__ShortDelete"_name, "__AnsiDelete"_name,
                                        "__UnicodeDelete"_name, "__DynDelete"_name};
  NodeList code;
  const Ir *target = lowerer.hoistSideEffects(node->getOperand(0), code);
  const Ir *index = node->getOperand(1);
  const Ir *count = node->getOperand(2);
  code.push_back(storeResult(
      lowerer, target,
      hasManagedElements(lowerer, target->type)
          ? deleteManagedElements(lowerer, target, index, count)
          : lowerer.callRuntime(functions.select(target->type), {target, index, count})));
  return lowerer.createBlock(code);
}

const Ir *expandInsert(Lowerer &lowerer, const Ir *node) {
  constexpr SequenceFunctions functions{"__ShortInsert"_name, "__AnsiInsert"_name,
                                        "__UnicodeInsert"_name, "__DynInsert"_name};
  NodeList code;
  const Ir *target = lowerer.hoistSideEffects(node->getOperand(0), code);
  const Ir *part = node->getOperand(1);
  const Ir *index = node->getOperand(2);
  code.push_back(storeResult(
      lowerer, target,
      hasManagedElements(lowerer, target->type)
          ? insertManagedElements(lowerer, target, part, index)
          : lowerer.callRuntime(functions.select(target->type), {target, part, index})));
  return lowerer.createBlock(code);
}

const Ir *expandUniqueString(Lowerer &lowerer, const Ir *node) {
  NodeList code;
  const Ir *target = lowerer.hoistSideEffects(node->getOperand(0), code);
  code.push_back(buildUniqueString(lowerer, target));
  return lowerer.createBlock(code);
}

const Ir *expandPack(Lowerer &lowerer, const Ir *node) {
  const Ir *unpacked = node->getOperand(0);
  const Ir *packed = node->getOperand(2);
  const bool isPacking = node->is(IntrinsicKind::Pack);
  if (!packed->type->isBitPacked) {
    const Ir *part =
        buildSlice(lowerer, unpacked, node->getOperand(1), buildArrayLength(lowerer, packed));
    return isPacking ? lowerer.createAssignment(buildWholeArray(lowerer, packed), part)
                     : lowerer.createAssignment(part, buildWholeArray(lowerer, packed));
  }
  NodeList code;
  const Ir *first =
      lowerer.spillToTemporary(buildConversion(lowerer, node->getOperand(1), &builtin.int64), code);
  code.push_back(buildIndexLoop(lowerer, buildArrayLength(lowerer, packed), [&](const Ir *index) {
    const Ir *bits = lowerer.createNode(Op::Element, packed->type->element, {packed, index});
    const Ir *element = lowerer.createNode(
        Op::Element, unpacked->type->element,
        {unpacked, buildIntegerOperation(lowerer, Tok::Plus, first, index, false)});
    return isPacking ? lowerer.createAssignment(bits, element)
                     : lowerer.createAssignment(element, bits);
  }));
  return lowerer.createBlock(code);
}

} // namespace pasj
