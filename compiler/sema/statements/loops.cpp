// Loops.
#include "sema/expressions/arrays.h"
#include "sema/expressions/expressions.h"
#include "sema/expressions/operators.h"
#include "sema/expressions/sets.h"
#include "sema/expressions/strings.h"
#include "sema/lookup/members.h"
#include "sema/statements/statements.h"

namespace pasj {
namespace {

using enum TypeKind;

const BoundNode *checkCounter(Context &context, Node name) {
  const BoundNode *counter = requireVariable(context, checkValue(context, name));
  const Routine *owner = counter->is(Op::Variable) ? counter->symbol->owner : nullptr;
  const bool isOuter = owner != nullptr && owner != context.current.routine &&
                       counter->variable()->role != Variable::Role::Static;
  const bool isPlain = (counter->is(Op::Variable) && !isOuter) || counter->is(Op::Reinterpret) ||
                       context.getMode() == Mode::Tp;
  const bool isReference = counter->is(Op::Variable) && counter->variable()->isReference();
  return (isPlain && (!isReference || context.unit.isLibrary)) || counter->isError()
             ? counter
             : context.report(Diag::CounterNotVariable, name);
}

/// An array of several dimensions as one row of its innermost elements.
const BoundNode *flattenArray(Context &context, const BoundNode *array) {
  const Type *row = array->type->element;
  if (!array->type->is(Array) || !row->is(Array) || row->isBitPacked)
    return array;
  const WideInt count = array->type->range.count() * row->range.count();
  return flattenArray(context,
                      context.retype(array, context.createType({.kind = Array,
                                                                .size = array->type->size,
                                                                .range = {0, count - 1},
                                                                .element = row->element,
                                                                .index = &builtin.longInt})));
}

const BoundNode *checkLoopBound(Context &context, Node syntax, const Type *type) {
  const ScopedLocation location(context, syntax);
  const BoundNode *value = checkValue(context, syntax);
  const Interval range = type->getStorageRange();
  if (type->is(Integer) && value->is(Op::Ordinal) && value->type->is(Integer) &&
      !range.contains(value->ordinal()))
    return context.report(
        Diag::OutOfRange, syntax,
        {formatConstant(value), formatOrdinal(range.low, type), formatOrdinal(range.high, type)});
  return convert(context, value, type);
}

/// Checks `body`, which must not assign to an ordinal `counter`.
const BoundNode *checkCountedBody(Context &context, const BoundNode *counter, Node body) {
  context.current.counters.push_back(
      counter->is(Op::Variable) && counter->type->isOrdinal() ? counter->variable() : nullptr);
  const BoundNode *result = checkLoopBody(context, body);
  context.current.counters.pop_back();
  return result;
}

const BoundNode *checkCountingFor(Context &context, ForStatementSyntax syntax) {
  const BoundNode *counter = checkCounter(context, syntax.getVariable());
  if (!counter->type->isOrdinal() && !counter->isError())
    counter =
        context.report(Diag::CounterNotOrdinal, syntax.getVariable(), {formatType(counter->type)});
  // ISO 7185 lets the bounds of a loop that does not run lie outside the counter's range.
  const Type *boundType =
      context.getMode() == Mode::Iso ? getHostType(counter->type) : counter->type;
  BoundNode *loop =
      context.createNode(Op::For, &builtin.voidType,
                         {counter, checkLoopBound(context, syntax.getInitialValue(), boundType),
                          checkLoopBound(context, syntax.getFinalValue(), boundType),
                          checkCountedBody(context, counter, syntax.getBody())});
  loop->flags |= syntax.isDownto() ? BoundNode::IsDownward : 0;
  loop->flags |= boundType != counter->type && context.isSwitchOn(Switch::RangeChecks)
                     ? BoundNode::IsChecked
                     : 0;
  return loop;
}

const BoundNode *checkForIn(Context &context, ForStatementSyntax syntax) {
  const BoundNode *variable = requireVariable(context, checkValue(context, syntax.getVariable()));
  const auto bindLoop = [&](const BoundNode *collection, const Type *elementType) {
    const Variable *element = context.createTemporary(elementType);
    return context.createNode(
        Op::ForIn, &builtin.voidType, element,
        {collection, bindAssignment(context, variable, context.createVariableReference(element)),
         checkCountedBody(context, variable, syntax.getBody())});
  };

  const BoundNode *collection = checkExpression(context, syntax.getCollection());
  if (const Type *type = collection->type;
      collection->is(Op::TypeName) &&
      (type->is(Set) ? type->element->isOrdinal()
                     : type->isOrdinal() && !(type->is(Enum) && type->structure->hasGaps))) {
    const Type *element = type->is(Set) ? type->element : type;
    return bindLoop(context.createNode(Op::Range, element,
                                       {context.createOrdinal(type->range.low, element),
                                        context.createOrdinal(type->range.high, element)}),
                    element);
  }
  collection = resolveValue(context, collection);
  if (collection->is(Op::List))
    collection = variable->type->isOrdinal() && variable->type->size <= 4
                     ? resolveListAsSet(context, collection)
                     : convert(context, collection, createDynArrayType(context, variable->type));
  if (const BoundNode *loop = checkEnumeratorLoop(context, variable, collection, syntax.getBody()))
    return loop;
  if (collection->type->isLiteral || collection->type->is(Char))
    collection = coerceToString(context, collection);
  // A variable that matches only the innermost elements iterates over all dimensions.
  if (!variable->type->isArray() && !variable->type->isString())
    collection = flattenArray(context, collection);

  const Type *type = collection->type;
  if (type->is(Set) ? type->element->isOrdinal() : type->isString() || type->isArray())
    return bindLoop(collection, type->element);
  const BoundNode *condition =
      type->is(Set) ? context.createBoolean(false)
      : type->isError()
          ? collection
          : context.report(Diag::NotEnumerable, syntax.getCollection(), {describeType(collection)});
  return context.createNode(Op::While, &builtin.voidType,
                            {condition, checkLoopBody(context, syntax.getBody())});
}

} // namespace

const BoundNode *checkLoopBody(Context &context, Node body) {
  const ScopedValue loop(context.current.loopTryRegion, context.current.tryRegion);
  return checkStatement(context, body);
}

const BoundNode *checkWhile(Context &context, WhileStatementSyntax syntax) {
  return context.createNode(
      Op::While, &builtin.voidType,
      {checkCondition(context, syntax.getCondition()), checkLoopBody(context, syntax.getBody())});
}

const BoundNode *checkRepeat(Context &context, RepeatStatementSyntax syntax) {
  const ScopedValue loop(context.current.loopTryRegion, context.current.tryRegion);
  return context.createNode(Op::Repeat, &builtin.voidType,
                            {checkStatements(context, syntax.getStatements()),
                             checkCondition(context, syntax.getCondition())});
}

const BoundNode *checkFor(Context &context, ForStatementSyntax syntax) {
  return syntax.getCollection() ? checkForIn(context, syntax) : checkCountingFor(context, syntax);
}

} // namespace pasj
