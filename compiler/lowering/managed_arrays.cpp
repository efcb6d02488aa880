#include "lowering/managed_arrays.h"

#include "lowering/helper_routines.h"
#include "lowering/lowered_program.h"
#include "lowering/managed_values.h"

namespace pasj {
namespace {

/// A recovery point must undo the count of such an array, since its elements' lifetimes are
/// visible.
bool hasLoggedCount(Lowerer &lowerer, const Type *type) {
  return lowerer.program.getManagement(type) > Management::Counted;
}

/// Applies `operation` to those of `count` elements of `array`, from index `first` on, that exist.
const Ir *applyToExisting(Lowerer &lowerer, LifetimeOperation operation, const Ir *array,
                          const Ir *first, const Ir *count) {
  return applyToElements(lowerer, operation, array, first,
                         lowerer.callRuntime("__DynOverlap"_name, {array, first, count}));
}

const Ir *applyToAll(Lowerer &lowerer, LifetimeOperation operation, const Ir *array) {
  return applyToElements(lowerer, operation, array, lowerer.createInteger(0),
                         buildArrayLength(lowerer, array));
}

const Ir *callWithType(Lowerer &lowerer, Name name, Operands arguments) {
  return lowerer.retype(lowerer.callRuntime(name, arguments), (*arguments.begin())->type);
}

/// Appends to `code` the copying of at most `maxLength` elements of the parameter `array`, if
/// another variable shares it.
void unshareArray(Lowerer &lowerer, const Ir *array, const Ir *maxLength, NodeList &code) {
  const Ir *copy =
      callWithType(lowerer, "__DynCopy"_name, {array, lowerer.createInteger(0), maxLength});
  code.push_back(lowerer.createIf(lowerer.callRuntime("__DynIsShared"_name, {array}),
                                  moveValue(lowerer, array, retainElements(lowerer, copy))));
}

const Ir *convertToInt64(Lowerer &lowerer, const Ir *value) {
  return lowerer.retype(buildConversion(lowerer, value, &builtin.int64), &builtin.int64);
}

const Ir *buildResizeBody(Lowerer &lowerer, NodeSpan parameters) {
  const Ir *array = parameters[0];
  const Ir *length = parameters[1];
  const Ir *maxCount = lowerer.createInteger(INT32_MAX);
  // A negative length is an error, which must leave the array as it is.
  NodeList code{lowerer.callRuntime(
      "__CheckRange"_name, {length, lowerer.createInteger(0), lowerer.createInteger(INT64_MAX)})};
  unshareArray(lowerer, array, length, code);
  const Ir *oldLength = lowerer.spillToTemporary(buildArrayLength(lowerer, array), code);
  const Ir *resized =
      callWithType(lowerer, "__DynSetLength"_name,
                   {array, length, lowerer.createElementPrototype(array->type->element)});
  code.insert(
      code.end(),
      {applyToExisting(lowerer, LifetimeOperation::Finalize, array, length, maxCount),
       storeUncounted(lowerer, array, resized),
       applyToExisting(lowerer, LifetimeOperation::Initialize, array, oldLength, maxCount)});
  return lowerer.createBlock(code, array);
}

const Ir *buildDeleteBody(Lowerer &lowerer, NodeSpan parameters) {
  const Ir *array = parameters[0];
  NodeList code;
  unshareArray(lowerer, array, lowerer.createInteger(INT32_MAX), code);
  code.push_back(
      applyToExisting(lowerer, LifetimeOperation::Finalize, array, parameters[1], parameters[2]));
  return lowerer.createBlock(
      code, callWithType(lowerer, "__DynDelete"_name, {array, parameters[1], parameters[2]}));
}

const Ir *buildInsertBody(Lowerer &lowerer, NodeSpan parameters) {
  const Ir *array = parameters[0];
  NodeList code;
  unshareArray(lowerer, array, lowerer.createInteger(INT32_MAX), code);
  code.push_back(applyToAll(lowerer, LifetimeOperation::Retain, parameters[1]));
  return lowerer.createBlock(
      code, callWithType(lowerer, "__DynInsert"_name, {array, parameters[1], parameters[2]}));
}

} // namespace

bool hasManagedElements(Lowerer &lowerer, const Type *type) {
  return type->is(TypeKind::DynArray) &&
         lowerer.program.getManagement(type->element) != Management::None;
}

const Ir *retainSequence(Lowerer &lowerer, const Ir *sequence, const Type *resultType) {
  return hasLoggedCount(lowerer, sequence->type)
             ? lowerer.callRuntime("__DynRetainLogged"_name, {sequence})
             : lowerer.createNode(Op::Retain, resultType, {sequence});
}

const Ir *releaseSequence(Lowerer &lowerer, const Ir *sequence) {
  if (!hasManagedElements(lowerer, sequence->type))
    return lowerer.createNode(Op::Release, &builtin.voidType, {sequence});
  return callHelper(
      lowerer, "release$", {{sequence}}, &builtin.voidType,
      [](Lowerer &helper, NodeSpan parameters) {
        const Ir *array = parameters[0];
        const Name name =
            hasLoggedCount(helper, array->type) ? "__DynReleaseLogged"_name : "__DynRelease"_name;
        return helper.createIf(helper.callRuntime(name, {array}),
                               applyToAll(helper, LifetimeOperation::Finalize, array));
      });
}

const Ir *retainElements(Lowerer &lowerer, const Ir *newArray) {
  if (!hasManagedElements(lowerer, newArray->type))
    return newArray;
  return callHelper(lowerer, "retainElements$", {{newArray}}, newArray->type,
                    [](Lowerer &helper, NodeSpan parameters) {
                      return helper.createBlock(
                          {applyToAll(helper, LifetimeOperation::Retain, parameters[0])},
                          parameters[0]);
                    });
}

const Ir *resizeManagedArray(Lowerer &lowerer, const Ir *array, const Ir *length) {
  return callHelper(lowerer, "setLength$", {{array}, {convertToInt64(lowerer, length)}},
                    array->type, buildResizeBody);
}

const Ir *deleteManagedElements(Lowerer &lowerer, const Ir *array, const Ir *index,
                                const Ir *count) {
  return callHelper(lowerer, "delete$",
                    {{array}, {convertToInt64(lowerer, index)}, {convertToInt64(lowerer, count)}},
                    array->type, buildDeleteBody);
}

const Ir *insertManagedElements(Lowerer &lowerer, const Ir *array, const Ir *part,
                                const Ir *index) {
  Ir *elements = lowerer.retype(part, array->type);
  // A literal is no variable, so only the target counts its elements.
  elements->flags |= part->is(Op::ArrayLiteral) ? Ir::IsUncounted : 0;
  return callHelper(lowerer, "insert$", {{array}, {elements}, {convertToInt64(lowerer, index)}},
                    array->type, buildInsertBody);
}

} // namespace pasj
