#include "lowering/heap.h"

#include "lowering/managed_values.h"

namespace pasj {
namespace {

using enum TypeKind;

/// A record that ends in `array[0..0]`, or in an array larger than any block, is allocated with
/// any size.
bool isOpenEnded(const Type *record) {
  constexpr std::int64_t large = 16'000;
  const auto &fields = record->structure->fields;
  const Type *last = fields.empty() ? record : fields.back()->type;
  return last->is(Array) && (last->range.count() <= 1 || last->size > large ||
                             (last->range.count() == 2 && last->element->size == 1));
}

/// Many small records of numbers take a fraction of the memory as bytes, and one load less each.
bool isBetterAsBytes(const Type *record) {
  constexpr std::int64_t small = 32;
  return record->is(Record) && !record->structure->isObject && record->size <= small &&
         !containsType(record, [](const Type *part) {
           return !part->isOrdinal() && !part->is(Real) && !part->is(Record);
         });
}

/// A block for a typed `pointer` consists of its target type, so that typed code can use it.
/// Returns nil for a block of bytes.
const Ir *buildBlockPrototype(Lowerer &lowerer, const Type *pointer, const Ir *size) {
  const Type *target = pointer->element;
  const Type *element = target;
  while (element->is(Array) && !element->isBitPacked)
    element = element->element;
  const bool isOneRecord = size->is(Op::Ordinal) && size->bits == target->size;
  const bool mayBeBytes = target->is(Record) && !target->structure->isObject && !isOneRecord;
  if (element->is(Untyped) || element->is(Array) || target->is(ShortString) ||
      ((!isOneRecord || element != target) && isBetterAsBytes(element)) ||
      (mayBeBytes && isOpenEnded(target)))
    return lowerer.createNode(Op::Nil, &builtin.pointer);
  const Ir *prototype = lowerer.createElementPrototype(element);
  return mayBeBytes ? lowerer.callRuntime("__SampleForSize"_name, {size, prototype}) : prototype;
}

} // namespace

const Ir *expandGetMem(Lowerer &lowerer, const Ir *node) {
  NodeList code;
  const Ir *size = lowerer.hoistSideEffects(node->getOperand(0), code);
  const Ir *block =
      lowerer.callRuntime("__GetMem"_name, {size, buildBlockPrototype(lowerer, node->type, size)});
  return lowerer.createBlock(code, node->type->element->is(Untyped)
                                       ? block
                                       : lowerer.createImplicitConversion(block, node->type));
}

const Ir *expandReallocMem(Lowerer &lowerer, const Ir *node) {
  NodeList code;
  const Ir *pointer = lowerer.hoistSideEffects(node->getOperand(0), code);
  const Ir *size = lowerer.spillToTemporary(node->getOperand(1), code);
  const Ir *block = lowerer.callRuntime(
      "__ReallocMem"_name, {pointer, size, buildBlockPrototype(lowerer, pointer->type, size)});
  code.push_back(lowerer.createAssignment(pointer, buildConversion(lowerer, block, pointer->type)));
  return lowerer.createBlock(code, buildConversion(lowerer, pointer, &builtin.pointer));
}

const Ir *expandDispose(Lowerer &lowerer, const Ir *node) {
  NodeList code;
  const Ir *pointer = lowerer.hoistSideEffects(node->getOperand(0), code);
  code.push_back(
      applyToValue(lowerer, LifetimeOperation::Finalize,
                   lowerer.createNode(Op::Dereference, pointer->type->element, {pointer})));
  code.push_back(lowerer.callRuntime("__Dispose"_name, {pointer}));
  return lowerer.createBlock(code);
}

} // namespace pasj
