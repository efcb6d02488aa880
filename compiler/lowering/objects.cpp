#include "lowering/objects.h"

#include "ir/value_layout.h"
#include "lowering/calls.h"
#include "lowering/lowered_program.h"
#include "model/class_hierarchy.h"
#include "model/managed_types.h"
#include "syntax/literals.h"

#include <array>

namespace pasj {
namespace {

using enum TypeKind;

/// Calls the factory of the constructor of `node`, with `classValue` in place of its first operand.
const Ir *callFactory(Lowerer &lowerer, const Ir *node, const Ir *classValue) {
  const Routine *factory = lowerer.program.getFactory(*node->routine());
  NodeList operands(std::from_range, node->operands());
  const NodeList prologue = clearOutArguments(lowerer, node, operands);
  operands[0] = classValue;
  Ir *call = lowerer.createNode(Op::Call, factory->type, operands);
  call->symbol = factory;
  call->flags |= Ir::HasEffect | Ir::Clobbers;
  return lowerer.createBlock(prologue, buildConversion(lowerer, call, classValue->type->element));
}

/// Calls the method of `node` with `self` in place of its first operand.
const Ir *callWithSelf(Lowerer &lowerer, const Ir *node, const Ir *self) {
  NodeList operands(std::from_range, node->operands());
  operands[0] = self;
  return buildCall(lowerer, *node->routine(), operands, node->flags & Ir::Inherited);
}

/// `is` or `as` with a reference-counted interface, for which `object` has QueryInterface.
const Ir *queryInterface(Lowerer &lowerer, bool isTest, const Ir *object, const Type *target) {
  const bool isClass = object->type->is(Class);
  const Name name = isTest ? (isClass ? "__ObjectSupports"_name : "__Supports"_name)
                           : (isClass ? "__QueryObject"_name : "__Query"_name);
  const Routine &function = *lowerer.getSystemSymbol(name).as<Routine>();
  const std::string_view guid = target->structure->guid;
  const auto parameters = function.signature.parameters;
  const Ir *result =
      buildCall(lowerer, function,
                std::array{buildConversion(lowerer, object, parameters[0]->type),
                           buildConversion(lowerer,
                                           isTest && isClass ? lowerer.createText(guid)
                                                             : buildGuid(lowerer, guid),
                                           parameters[1]->type)});
  return isTest ? result : lowerer.createNode(Op::Convert, target, {result});
}

} // namespace

const Ir *expandConstruct(Lowerer &lowerer, const Ir *node) {
  const Ir *receiver = node->getOperand(0);
  if (receiver->type->is(ClassRef))
    return callFactory(lowerer, node, receiver);
  const Ir *object = lowerer.createVariableReference(lowerer.createTemporary(receiver->type));
  const Ir *call = callFactory(
      lowerer, node, lowerer.retype(object, lowerer.createClassReferenceType(object->type)));
  // Only the dispatch of a virtual constructor fails on nil; any other does nothing.
  const Ir *condition =
      node->routine()->isVirtual ? lowerer.createBoolean(true) : buildIsAssigned(lowerer, object);
  return lowerer.createBlock({lowerer.createAssignment(object, receiver),
                              lowerer.createIf(condition, lowerer.createAssignment(object, call))},
                             object);
}

const Ir *expandConstructorCall(Lowerer &lowerer, const Ir *node) {
  const Ir *self = node->getOperand(0);
  if (node->routine()->memberOf->structure->isObject && node->type->is(Boolean))
    return lowerer.createBlock({callWithSelf(lowerer, node, self)},
                               lowerer.callRuntime("__Constructed"_name, {}));
  NodeList code;
  if (self->is(Op::DefaultValue) && !self->type->isAggregate())
    self = lowerer.createVariableReference(lowerer.createTemporary(self->type));
  else
    self = self->type->is(Class) ? lowerer.hoistSideEffects(self, code)
                                 : lowerer.spillToTemporary(self, code);
  code.push_back(callWithSelf(lowerer, node, self));
  return lowerer.createBlock(code, self);
}

const Ir *expandDestroy(Lowerer &lowerer, const Ir *node) {
  NodeList code;
  const Ir *object = lowerer.spillToTemporary(node->getOperand(0), code);
  code.insert(code.end(), {callRootMethod(lowerer, "beforedestruction"_name, object),
                           callWithSelf(lowerer, node, object),
                           callRootMethod(lowerer, "freeinstance"_name, object)});
  return lowerer.createBlock(code);
}

const Ir *expandTypeOf(Lowerer &lowerer, const Ir *address) {
  if (const Type *object = address->type->element; object->is(Record))
    address = lowerer.callRuntime("__ObjectOfSameType"_name,
                                  {address, lowerer.createInteger(getVirtualTableOffset(object))});
  return lowerer.callRuntime("__TypeOf"_name, {address});
}

const Ir *callRootMethod(Lowerer &lowerer, Name name, const Ir *receiver) {
  return buildCall(lowerer, getRootMethod(lowerer.unit, name), {&receiver, 1});
}

const Ir *expandTypeTest(Lowerer &lowerer, const Ir *node) {
  const Ir *object = node->getOperand(0);
  const Ir *classOperand = node->getOperand(1);
  const bool isNamed = classOperand->is(Op::TypeName);
  const Type *target = isNamed ? classOperand->type : classOperand->type->element;
  const bool isPascalInterface = target->is(Interface) && !isJava(target) && !isJava(object->type);
  if (isPascalInterface && isCountedInterface(target) &&
      isCountedInterface(object->type) == object->type->is(Interface))
    return queryInterface(lowerer, node->is(Op::Is), object, target);

  NodeList code;
  object = lowerer.spillToTemporary(object, code);
  const Ir *root =
      lowerer.createNode(Op::Convert, lowerer.getSystemSymbol("tobject"_name).type, {object});
  Ir *test = isNamed
                 ? lowerer.createNode(Op::IsInstance, &builtin.boolean, {object})
                 : lowerer.retype(lowerer.callRuntime("__IsInstance"_name, {root, classOperand}),
                                  &builtin.boolean);
  if (isNamed)
    test->typeOperand = target;
  if (node->is(Op::Is))
    return lowerer.createBlock(code, test);
  code.push_back(
      lowerer.createIf(buildLogicalOperation(lowerer, Tok::And, buildIsAssigned(lowerer, object),
                                             buildNot(lowerer, test)),
                       lowerer.callRuntime("__CastError"_name, {})));
  const Ir *result = lowerer.createNode(
      Op::Convert, target,
      {isPascalInterface ? lowerer.callRuntime("__Implementer"_name,
                                               {root, lowerer.createText(target->structure->guid)})
                         : object});
  if (isCountedInterface(target))
    code.push_back(lowerer.createAssignment(lowerer.createHiddenLocal(target), result));
  return lowerer.createBlock(code, result);
}

const Ir *buildGuid(Lowerer &lowerer, std::string_view text) {
  NodeList code;
  const Ir *guid = lowerer.createVariableReference(
      lowerer.createTemporary(lowerer.getSystemSymbol("tguid"_name).type));
  const auto makeField = [&](std::size_t index) {
    const Field *field = guid->type->structure->fields[index];
    return lowerer.createNode(Op::Field, field->type, field, {guid});
  };
  const auto assignDigits = [&](const Ir *target, std::size_t offset) {
    const std::string digits(text.substr(std::min(offset, text.size()), 2 * target->type->size));
    code.push_back(lowerer.createAssignment(
        target, lowerer.createOrdinal(parseInteger("$0" + digits).value_or(0), target->type)));
  };
  assignDigits(makeField(0), 1);
  assignDigits(makeField(1), 10);
  assignDigits(makeField(2), 15);
  for (std::size_t byte = 0; byte < 8; ++byte)
    assignDigits(
        lowerer.createNode(Op::Element, &builtin.byte, {makeField(3), lowerer.createInteger(byte)}),
        20 + 2 * byte + (byte < 2 ? 0 : 1));
  return lowerer.createBlock(code, guid);
}

} // namespace pasj
