#include "lowering/managed_values.h"

#include "ir/nodes.h"
#include "lowering/helper_routines.h"
#include "lowering/loops.h"
#include "lowering/lowered_program.h"
#include "lowering/managed_arrays.h"

#include <array>

namespace pasj {
namespace {

using Operation = LifetimeOperation;

bool hasOperators(Lowerer &lowerer, const Type *type) {
  return lowerer.program.getManagement(type) == Management::Operator;
}

bool isAffected(Lowerer &lowerer, Operation operation, const Type *type) {
  if (operation != Operation::Initialize)
    return lowerer.program.getManagement(type) != Management::None;
  return hasOperators(lowerer, type) && containsType(type, [](const Type *part) {
           return findManagementOperator(part, "op$initialize"_name) != nullptr;
         });
}

/// Returns the fields of `record`, with those of its ancestors first.
std::vector<const Field *> collectFields(const Type *record) {
  std::vector<const Field *> fields;
  for (; record != nullptr; record = record->structure->parent)
    fields.insert_range(fields.begin(), record->structure->fields);
  return fields;
}

const Ir *selectField(Lowerer &lowerer, const Ir *record, const Field *field) {
  return lowerer.createNode(Op::Field, field->type, field, {record});
}

const Ir *selectElement(Lowerer &lowerer, const Ir *array, const Ir *index) {
  return lowerer.createNode(Op::Element, array->type->element, {array, index});
}

const Ir *applyToReference(Lowerer &lowerer, Operation operation, const Ir *lvalue) {
  const Ir *nil = lowerer.createNode(Op::Nil, lvalue->type);
  if (operation == Operation::Clear)
    return storeUncounted(lowerer, lvalue, nil);
  if (lvalue->type->isSequence())
    return operation == Operation::Retain    ? retainSequence(lowerer, lvalue, &builtin.voidType)
           : operation == Operation::Release ? releaseSequence(lowerer, lvalue)
                                             : moveValue(lowerer, lvalue, nil);
  if (operation == Operation::Retain)
    return lowerer.callRuntime("__AddRef"_name, {lvalue});
  // The destructor may use the variable, or raise an exception.
  NodeList code;
  const Ir *oldValue = lowerer.spillToTemporary(lvalue, code);
  code.insert(code.end(), {storeUncounted(lowerer, lvalue, nil),
                           lowerer.callRuntime("__Release"_name, {oldValue})});
  return lowerer.createBlock(code);
}

const Ir *applyToParts(Lowerer &lowerer, Operation operation, const Ir *lvalue) {
  const Type *type = lvalue->type;
  if (!type->isAggregate())
    return applyToReference(lowerer, operation, lvalue);
  if (type->isArray())
    return buildIndexLoop(lowerer, buildArrayLength(lowerer, lvalue), [&](const Ir *index) {
      return applyToParts(lowerer, operation, selectElement(lowerer, lvalue, index));
    });
  NodeList code;
  for (const Field *field : collectFields(type))
    if (isAffected(lowerer, operation, field->type))
      code.push_back(applyToParts(lowerer, operation, selectField(lowerer, lvalue, field)));
  const bool endsLifetime = operation >= Operation::Release;
  const Name name = endsLifetime                     ? "op$finalize"_name
                    : operation == Operation::Retain ? "op$addRef"_name
                                                     : "op$initialize"_name;
  // The fields are valid whenever the record's own operator runs.
  if (const Routine *method = findManagementOperator(type, name);
      method != nullptr && operation != Operation::Clear)
    code.insert(endsLifetime ? code.begin() : code.end(),
                buildCall(lowerer, *method, {&lvalue, 1}));
  return lowerer.createBlock(code);
}

/// Returns true if the code for a value of `type` is no larger than a call.
bool isInlined(Lowerer &lowerer, const Type *type) {
  if (!type->is(TypeKind::Record))
    return !type->is(TypeKind::Array);
  std::vector<const Field *> fields = collectFields(type);
  std::erase_if(fields, [&](const Field *field) {
    return lowerer.program.getManagement(field->type) == Management::None;
  });
  return fields.empty() || (fields.size() == 1 && isInlined(lowerer, fields[0]->type));
}

/// A record's Copy operator replaces the assignment of all its fields.
const Ir *copyParts(Lowerer &lowerer, const Ir *target, const Ir *source) {
  const Type *type = target->type;
  if (const Routine *method = findManagementOperator(type, "op$copy"_name))
    return buildCall(lowerer, *method, std::array{source, target});
  if (!type->isAggregate() || !hasOperators(lowerer, type))
    return copyValue(lowerer, target, source);
  if (type->isArray())
    return buildIndexLoop(lowerer, buildArrayLength(lowerer, target), [&](const Ir *index) {
      return copyParts(lowerer, selectElement(lowerer, target, index),
                       selectElement(lowerer, source, index));
    });
  NodeList code;
  for (const Field *field : collectFields(type))
    code.push_back(copyParts(lowerer, selectField(lowerer, target, field),
                             selectField(lowerer, source, field)));
  return lowerer.createBlock(code);
}

} // namespace

const Ir *applyToValue(Lowerer &lowerer, Operation operation, const Ir *lvalue) {
  const Type *type = lvalue->type;
  if (!isAffected(lowerer, operation, type))
    return lowerer.createBlock({});
  if (isInlined(lowerer, type))
    return applyToParts(lowerer, operation, lvalue);
  constexpr auto names = std::to_array<std::string_view>(
      {"clear$", "initialize$", "retain$", "release$", "finalize$"});
  const bool onlyReads = lowerer.program.getManagement(type) == Management::Counted &&
                         (operation == Operation::Retain || operation == Operation::Release);
  return callHelper(lowerer, names.at(std::to_underlying(operation)),
                    {{lvalue, onlyReads ? Passing::Const : Passing::Var}}, &builtin.voidType,
                    [operation](Lowerer &helper, NodeSpan parameters) {
                      return applyToParts(helper, operation, parameters[0]);
                    });
}

const Ir *applyToElements(Lowerer &lowerer, Operation operation, const Ir *array, const Ir *first,
                          const Ir *count) {
  if (!isAffected(lowerer, operation, array->type->element))
    return lowerer.createBlock({});
  return buildIndexLoop(lowerer, count, [&](const Ir *index) {
    return applyToParts(
        lowerer, operation,
        selectElement(lowerer, array,
                      buildIntegerOperation(lowerer, Tok::Plus, first, index, false)));
  });
}

const Ir *retainValue(Lowerer &lowerer, const Ir *value) {
  if (value->isConstant())
    return value;
  if (value->type->isSequence() &&
      lowerer.program.getManagement(value->type) == Management::Counted)
    return retainSequence(lowerer, value, value->type);
  NodeList code;
  value = lowerer.spillToTemporary(value, code);
  code.push_back(applyToReference(lowerer, Operation::Retain, value));
  return lowerer.createBlock(code, value);
}

const Ir *moveValue(Lowerer &lowerer, const Ir *target, const Ir *value) {
  const Ir *release = applyToValue(lowerer, Operation::Release, target);
  return storeUncounted(lowerer, target,
                        lowerer.createNode(Op::Replace, value->type, {value, release}));
}

const Ir *copyValue(Lowerer &lowerer, const Ir *target, const Ir *source) {
  const Type *type = target->type;
  if (lowerer.program.getManagement(type) == Management::None)
    return storeUncounted(lowerer, target, source);
  if (!type->isAggregate())
    return moveValue(lowerer, target, retainValue(lowerer, source));
  if (hasOperators(lowerer, type))
    return isInlined(lowerer, type)
               ? copyParts(lowerer, target, source)
               : callHelper(lowerer, "assign$",
                            {{target, Passing::Var}, {source, Passing::ConstRef}},
                            &builtin.voidType, [](Lowerer &helper, NodeSpan parameters) {
                              return copyParts(helper, parameters[0], parameters[1]);
                            });
  NodeList code;
  // Of an `object`, only the fields of the target's type are copied.
  if (type->is(TypeKind::Record) && source->type->structure != type->structure)
    source = lowerer.retype(source, type);
  // Releasing `target` may finalize the array or the object that contains `source`.
  if (!type->is(TypeKind::OpenArray) && containsType(type, [](const Type *part) {
        return isCountedInterface(part) || (part->is(TypeKind::DynArray) &&
                                            computeManagement(part->element) != Management::None);
      })) {
    const Ir *copy = lowerer.createVariableReference(lowerer.createTemporary(type));
    code.push_back(storeUncounted(lowerer, copy, std::exchange(source, copy)));
  }
  code.insert(code.end(), {applyToValue(lowerer, Operation::Retain, source),
                           applyToValue(lowerer, Operation::Release, target),
                           storeUncounted(lowerer, target, source)});
  return lowerer.createBlock(code);
}

const Ir *storeUncounted(Lowerer &lowerer, const Ir *target, const Ir *value) {
  auto *assignment = lowerer.retype(lowerer.createAssignment(target, value), &builtin.voidType);
  assignment->flags |= Ir::IsUncounted;
  return assignment;
}

const Ir *expandLifetimeIntrinsic(Lowerer &lowerer, const Ir *node) {
  const auto apply = [&](const Ir *lvalue) {
    return node->is(IntrinsicKind::Finalize)
               ? applyToValue(lowerer, Operation::Finalize, lvalue)
               : lowerer.createBlock({applyToValue(lowerer, Operation::Clear, lvalue),
                                      applyToValue(lowerer, Operation::Initialize, lvalue)});
  };
  NodeList code;
  const Ir *lvalue = lowerer.hoistSideEffects(node->getOperand(0), code);
  if (node->operandCount == 1) {
    code.push_back(apply(lvalue));
    return lowerer.createBlock(code);
  }
  const Ir *first = lowerer.spillToTemporary(
      lowerer.createNode(Op::AddressOf, lowerer.createPointerType(lvalue->type), {lvalue}), code);
  code.push_back(buildIndexLoop(lowerer, node->getOperand(1), [&](const Ir *index) {
    if (!lvalue->is(Op::Element))
      return apply(lowerer.createNode(Op::Dereference, lvalue->type,
                                      {buildPointerOffset(lowerer, first, index)}));
    const Ir *firstIndex = buildConversion(lowerer, lvalue->getOperand(1), &builtin.int64);
    return apply(
        lowerer.createNode(Op::Element, lvalue->type,
                           {lvalue->getOperand(0),
                            buildIntegerOperation(lowerer, Tok::Plus, firstIndex, index, false)}));
  }));
  return lowerer.createBlock(code);
}

} // namespace pasj
