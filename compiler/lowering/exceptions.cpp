#include "lowering/exceptions.h"

#include "model/class_hierarchy.h"
#include "source/file_and_line.h"

#include <array>

namespace pasj {
namespace {

/// Lowers `handler` and those after it, for the Pascal exception `object`.
const Ir *lowerHandlers(Lowerer &lowerer, const BoundNode *handler, const Ir *object) {
  if (!handler->is(Op::Handler))
    return lowerer.lower(handler);
  const ScopedLocation location(lowerer, handler->syntax());
  const Type *type = handler->getOperand(0)->type;
  const Type *rootType = type;
  while (rootType->structure->parent != nullptr)
    rootType = rootType->structure->parent;
  const Ir *exception =
      isJava(type)
          ? lowerer.createNode(
                Op::Convert, rootType,
                {lowerer.callRuntime("__JavaException"_name,
                                     {lowerer.createVariableReference(lowerer.caughtException)})})
          : object;
  NodeList code;
  if (handler->symbol != nullptr)
    code.push_back(lowerer.createAssignment(lowerer.createVariableReference(handler->variable()),
                                            lowerer.createNode(Op::Convert, type, {exception})));
  code.push_back(lowerer.lower(handler->getOperand(1)));
  const Ir *nextHandler = lowerHandlers(lowerer, handler->getOperand(2), object);
  return lowerer.createIf(lowerer.complete(lowerer.createNode(Op::Is, &builtin.boolean,
                                                              {exception, handler->getOperand(0)})),
                          lowerer.createBlock(code), nextHandler);
}

} // namespace

const Ir *lowerTry(Lowerer &lowerer, const BoundNode *node) {
  const Ir *body = lowerer.lower(node->getOperand(0));
  const ScopedValue caught(lowerer.caughtException, lowerer.createTemporary(&builtin.pointer));
  const Ir *thrown = lowerer.createVariableReference(lowerer.caughtException);
  NodeList code;
  const Ir *object = lowerer.spillToTemporary(lowerer.callRuntime("__Catch"_name, {thrown}), code);
  code.push_back(lowerer.createNode(Op::TryFinally, &builtin.voidType,
                                    {lowerHandlers(lowerer, node->getOperand(1), object),
                                     lowerer.callRuntime("__EndCatch"_name, {thrown})}));
  return lowerer.createNode(Op::TryExcept, &builtin.voidType, lowerer.caughtException,
                            {body, lowerer.createBlock(code)});
}

const Ir *expandRaise(Lowerer &lowerer, const Ir *node) {
  const auto makeThrow = [&](const Ir *exception) {
    return lowerer.createNode(Op::Throw, &builtin.voidType, {exception});
  };
  // An except part with an error in it is not lowered as one.
  if (node->operandCount == 0)
    return lowerer.caughtException == nullptr
               ? lowerer.createBlock({})
               : makeThrow(lowerer.callRuntime(
                     "__Reraise"_name, {lowerer.createVariableReference(lowerer.caughtException)}));
  if (isJava(node->getOperand(0)->type))
    return makeThrow(node->getOperand(0));
  return makeThrow(lowerer.callRuntime(
      "__Raise"_name,
      {node->getOperand(0),
       lowerer.createText(lowerer.unit.isLibrary ? ""
                                                 : formatFileAndLine(lowerer.location.span()))}));
}

const Ir *addSafeCallHandler(Lowerer &lowerer, const Ir *body) {
  constexpr int safeCallError = 229;
  const Variable *self = lowerer.routine->self;
  const Variable *caught = lowerer.createTemporary(&builtin.pointer);
  NodeList code;
  const Ir *exception = lowerer.spillToTemporary(
      lowerer.callRuntime("__Catch"_name, {lowerer.createVariableReference(caught)}), code);
  const Ir *hasFailed = lowerer.createBoolean(true);
  if (self != nullptr && self->type->is(TypeKind::Class) && !isJava(self->type)) {
    const Ir *status =
        buildCall(lowerer, getRootMethod(lowerer.unit, "safecallexception"_name),
                  std::array<const Ir *, 3>{lowerer.createVariableReference(self), exception,
                                            lowerer.createNode(Op::Nil, &builtin.pointer)});
    hasFailed = lowerer.spillToTemporary(
        buildIntegerOperation(lowerer, Tok::Less, status, lowerer.createInteger(0)), code);
  }
  code.insert(
      code.end(),
      {lowerer.callRuntime("__EndCatch"_name, {lowerer.createVariableReference(caught)}),
       lowerer.createIf(hasFailed, lowerer.callRuntime("__RunError"_name,
                                                       {lowerer.createInteger(safeCallError)}))});
  return lowerer.createNode(Op::TryExcept, &builtin.voidType, caught,
                            {body, lowerer.createBlock(code)});
}

} // namespace pasj
