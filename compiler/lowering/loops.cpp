#include "lowering/loops.h"

#include "lowering/managed_values.h"
#include "model/class_hierarchy.h"
#include "syntax/views.h"

namespace pasj {
namespace {

using enum TypeKind;

struct IterationRange {
  const Ir *first;
  const Ir *last;
  bool isDownward = false;
  bool checksBounds = false; // against the counter's range, once the loop is known to run
};

const Ir *lowerLoopBody(Lowerer &lowerer, const LoopLabels &labels, const BoundNode *body) {
  const ScopedValue loop(lowerer.loop, &labels);
  return lowerer.lower(body);
}

/// Wide enough to count through `type`, and no narrower than the JVM's own integers.
const Type *getInductionType(const Type *type) {
  return type->size == 8 ? getIntegerTypeOfSize(8, type->isSigned)
         : builtin.longInt.range.contains(type->getStorageRange()) ? &builtin.longInt
                                                                   : &builtin.int64;
}

const Ir *addStep(Lowerer &lowerer, const Ir *value, int step) {
  return value->is(Op::Ordinal)
             ? lowerer.createOrdinal(value->ordinal() + step, value->type)
             : lowerer.createNode(Op::Add, value->type,
                                  {value, lowerer.createOrdinal(step, value->type)});
}

/// `buildBody` receives an induction variable of our own, so that HotSpot sees a counted loop.
/// `counter`, unless it is null, is the program's variable for that value.
const Ir *
buildCountedLoop(Lowerer &lowerer, IterationRange range, const Ir *counter,
                 const std::function<const Ir *(const Ir *, const LoopLabels &)> &buildBody) {
  NodeList code;
  const Type *type = getInductionType(range.first->type);
  const Ir *first = lowerer.spillToTemporary(buildConversion(lowerer, range.first, type), code);
  const Ir *last = lowerer.spillToTemporary(buildConversion(lowerer, range.last, type), code);
  const Ir *induction = lowerer.createVariableReference(lowerer.createTemporary(type));
  const LoopLabels labels{lowerer.createLabelSymbol(), lowerer.createLabelSymbol()};
  const Label *top = lowerer.createLabelSymbol();
  const int step = range.isDownward ? -1 : 1;
  const auto compareWithLast = [&](Op op, const Ir *value) {
    return lowerer.createNode(op, &builtin.boolean, {value, last});
  };

  const Ir *body = buildBody(induction, labels);
  if (!first->isConstant() || !last->isConstant() ||
      (last->ordinal() - first->ordinal()) * step < 0)
    code.push_back(
        lowerer.createIf(compareWithLast(range.isDownward ? Op::Less : Op::Greater, first),
                         lowerer.createGoto(labels.breakLabel)));
  for (const Ir *bound : {first, last})
    if (range.checksBounds && !counter->type->range.contains(computeValueRange(bound)))
      code.push_back(lowerer.callRuntime("__CheckRange"_name,
                                         {bound, lowerer.createInteger(counter->type->range.low),
                                          lowerer.createInteger(counter->type->range.high)}));
  code.insert(code.end(), {lowerer.createAssignment(induction, addStep(lowerer, first, -step)),
                           lowerer.createLabel(top),
                           lowerer.createAssignment(induction, addStep(lowerer, induction, step))});
  if (counter != nullptr)
    code.push_back(
        lowerer.createAssignment(counter, buildConversion(lowerer, induction, counter->type)));
  code.insert(code.end(), {body, lowerer.createLabel(labels.continueLabel)});
  // As in native code, a body that changes the counter changes the remaining iterations.
  if (counter != nullptr && body->has(Ir::Clobbers))
    code.push_back(lowerer.createAssignment(induction, buildConversion(lowerer, counter, type)));
  code.insert(
      code.end(),
      {lowerer.createIf(compareWithLast(range.isDownward ? Op::Greater : Op::Less, induction),
                        lowerer.createGoto(top)),
       lowerer.createLabel(labels.breakLabel)});
  return lowerer.createBlock(code);
}

/// Tests `condition` before each iteration, and runs `assignment`, unless it is null, before
/// `body`.
const Ir *buildConditionLoop(Lowerer &lowerer, const Ir *condition, const Ir *assignment,
                             const BoundNode *body) {
  const LoopLabels labels{lowerer.createLabelSymbol(), lowerer.createLabelSymbol()};
  NodeList code{
      lowerer.createLabel(labels.continueLabel),
      lowerer.createIf(buildNot(lowerer, condition), lowerer.createGoto(labels.breakLabel)),
      assignment,
      lowerLoopBody(lowerer, labels, body),
      lowerer.createGoto(labels.continueLabel),
      lowerer.createLabel(labels.breakLabel)};
  std::erase(code, nullptr);
  return lowerer.createBlock(code);
}

/// The indices of `length` elements, from `firstIndex`, which is 0 or 1.
IterationRange getIndexRange(Lowerer &lowerer, const Ir *length, int firstIndex) {
  const Ir *last = firstIndex == 1 ? length
                                   : buildIntegerOperation(lowerer, Tok::Minus, length,
                                                           lowerer.createInteger(1), false);
  return {lowerer.createInteger(firstIndex), buildConversion(lowerer, last, &builtin.longInt)};
}

/// The loop of the ForIn `node` over `range`. With a `set`, it skips the elements outside it.
const Ir *buildElementLoop(Lowerer &lowerer, const BoundNode *node, IterationRange range,
                           const std::function<const Ir *(const Ir *)> &buildElement,
                           const Ir *set = nullptr) {
  return buildCountedLoop(lowerer, range, nullptr, [&](const Ir *index, const LoopLabels &labels) {
    lowerer.substitutions[node->symbol] = buildElement(index);
    const Ir *iteration = lowerer.createBlock(
        {lowerer.lower(node->getOperand(1)), lowerLoopBody(lowerer, labels, node->getOperand(2))});
    return set == nullptr
               ? iteration
               : lowerer.createIf(lowerer.complete(lowerer.createNode(Op::In, &builtin.boolean,
                                                                      {buildElement(index), set})),
                                  iteration);
  });
}

/// The destructor without parameters that the `object` type has or inherits; else null.
const Routine *findDefaultDestructor(const Type *object) {
  for (; object != nullptr; object = object->structure->parent)
    for (const Symbol *member : object->structure->members.symbols())
      if (const Routine *method = member->as<Routine>();
          method != nullptr && method->form == Routine::Form::Destructor &&
          !method->isClassMethod && method->signature.parameters.empty())
        return method;
  return nullptr;
}

/// `loop`, after which `enumerator` is destroyed however the loop ends.
const Ir *addEnumeratorDestruction(Lowerer &lowerer, const Ir *loop, const Ir *enumerator) {
  const auto addFinalCall = [&](const Routine &method) {
    return lowerer.createNode(Op::TryFinally, &builtin.voidType,
                              {loop, buildCall(lowerer, method, {&enumerator, 1})});
  };
  if (enumerator->type->is(Class))
    return lowerer.createIf(buildIsAssigned(lowerer, enumerator),
                            addFinalCall(getRootMethod(lowerer.unit, "free"_name)));
  const Routine *destructor =
      enumerator->type->structure->isObject ? findDefaultDestructor(enumerator->type) : nullptr;
  return destructor == nullptr ? loop : addFinalCall(*destructor);
}

} // namespace

const Ir *lowerWhile(Lowerer &lowerer, const BoundNode *node) {
  return buildConditionLoop(lowerer, lowerer.lower(node->getOperand(0)), nullptr,
                            node->getOperand(1));
}

const Ir *lowerRepeat(Lowerer &lowerer, const BoundNode *node) {
  const LoopLabels labels{lowerer.createLabelSymbol(), lowerer.createLabelSymbol()};
  const Label *top = lowerer.createLabelSymbol();
  const Ir *body = lowerLoopBody(lowerer, labels, node->getOperand(0));
  const ScopedLocation location(lowerer, RepeatStatementSyntax(node->syntax()).getCondition());
  return lowerer.createBlock(
      {lowerer.createLabel(top), body, lowerer.createLabel(labels.continueLabel),
       lowerer.createIf(buildNot(lowerer, lowerer.lower(node->getOperand(1))),
                        lowerer.createGoto(top)),
       lowerer.createLabel(labels.breakLabel)});
}

const Ir *lowerFor(Lowerer &lowerer, const BoundNode *node) {
  const Ir *counter = lowerer.lower(node->getOperand(0));
  return buildCountedLoop(lowerer,
                          {lowerer.lower(node->getOperand(1)), lowerer.lower(node->getOperand(2)),
                           node->has(Ir::IsDownward), node->has(Ir::IsChecked)},
                          counter, [&](const Ir * /*induction*/, const LoopLabels &labels) {
                            return lowerLoopBody(lowerer, labels, node->getOperand(3));
                          });
}

const Ir *lowerForIn(Lowerer &lowerer, const BoundNode *node) {
  const Type *element = node->symbol->type;
  const auto convertToElement = [&](const Ir *index) {
    return buildConversion(lowerer, index, element);
  };
  const Ir *collection = lowerer.lower(node->getOperand(0));
  if (collection->is(Op::Range))
    return buildElementLoop(lowerer, node, {collection->getOperand(0), collection->getOperand(1)},
                            convertToElement);

  const Type *type = collection->type;
  NodeList code;
  if (type->isSequence() || type->is(Set)) {
    // The loop iterates over the original value, whatever the body assigns to the variable.
    const Ir *copy = lowerer.createHiddenLocal(type);
    code.push_back(lowerer.createAssignment(copy, collection));
    collection = copy;
  } else {
    collection = lowerer.spillToTemporary(collection, code);
  }
  if (type->is(Set))
    code.push_back(buildElementLoop(lowerer, node,
                                    {lowerer.createOrdinal(type->range.low, element),
                                     lowerer.createOrdinal(type->range.high, element)},
                                    convertToElement, collection));
  else if (type->isString())
    code.push_back(buildElementLoop(
        lowerer, node,
        getIndexRange(lowerer, buildStringLength(lowerer, collection),
                      lowerer.isSwitchOn(Switch::ZeroBasedStrings) && type->isLongString() ? 0 : 1),
        [&](const Ir *index) { return buildStringIndex(lowerer, collection, index); }));
  else
    code.push_back(buildElementLoop(
        lowerer, node, getIndexRange(lowerer, buildArrayLength(lowerer, collection), 0),
        [&](const Ir *index) {
          return lowerer.createNode(Op::Element, element, {collection, index});
        }));
  return lowerer.createBlock(code);
}

const Ir *lowerForEnumerator(Lowerer &lowerer, const BoundNode *node) {
  // A Java iterator is left to the garbage collector.
  const bool isOwned = node->variable()->role == LetKind::owner;
  NodeList code;
  const Ir *value = lowerer.lower(node->getOperand(0));
  const Ir *enumerator = lowerer.substitutions[node->symbol] =
      isOwned ? lowerer.createHiddenLocal(node->symbol->type)
              : lowerer.spillToTemporary(value, code);
  const Ir *condition = lowerer.lower(node->getOperand(1));
  const Ir *loop = buildConditionLoop(lowerer, condition, lowerer.lower(node->getOperand(2)),
                                      node->getOperand(3));
  if (!isOwned)
    return lowerer.createBlock(code, loop);
  return lowerer.createBlock({lowerer.createAssignment(enumerator, value),
                              addEnumeratorDestruction(lowerer, loop, enumerator),
                              applyToValue(lowerer, LifetimeOperation::Finalize, enumerator)});
}

const Ir *buildIndexLoop(Lowerer &lowerer, const Ir *count,
                         const std::function<const Ir *(const Ir *)> &buildBody) {
  if (count->isError())
    return count;
  return buildCountedLoop(
      lowerer,
      {lowerer.createInteger(0),
       buildIntegerOperation(lowerer, Tok::Minus, count, lowerer.createInteger(1), false)},
      nullptr, [&](const Ir *index, const LoopLabels & /*labels*/) { return buildBody(index); });
}

} // namespace pasj
