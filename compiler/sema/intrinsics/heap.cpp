#include "sema/intrinsics/heap.h"

#include "sema/declarations/layout.h"
#include "sema/expressions/arrays.h"
#include "sema/expressions/expressions.h"
#include "sema/expressions/operators.h"
#include "sema/intrinsics/intrinsics.h"
#include "sema/lookup/members.h"

namespace pasj {
namespace {

using enum TypeKind;

bool isTypedPointer(const Type *type) { return type->is(Pointer) && !type->element->is(Untyped); }

const BoundNode *checkNew(const IntrinsicCall &call) {
  Context &context = call.context;
  const bool isFunction = call.arguments[0]->is(Op::TypeName);
  const BoundNode *pointer = isFunction ? call.arguments[0] : call.getVariable(0);
  if (pointer->type->is(Pointer) && !isTypedPointer(pointer->type) && context.isBorland() &&
      !isFunction)
    return bindAssignment(context, pointer,
                          createGetMem(context, context.createInteger(0), pointer->type));
  if (!isTypedPointer(pointer->type))
    return call.rejectArgument(pointer, "a typed pointer");
  if (!checkVariableSize(context, pointer->type->element, pointer->syntax()))
    return context.createError();
  const BoundNode *allocation = context.createNode(Op::New, pointer->type);
  return isFunction ? allocation : context.createAssignment(pointer, allocation);
}

const BoundNode *checkDispose(const IntrinsicCall &call) {
  const BoundNode *pointer = call.getValue(0);
  return pointer->type->is(Pointer)
             ? call.context.createIntrinsic(IntrinsicKind::Dispose, &builtin.voidType, {pointer})
             : call.rejectArgument(pointer, "a pointer");
}

const BoundNode *checkGetMem(const IntrinsicCall &call) {
  Context &context = call.context;
  if (call.getArgumentCount() == 1)
    return createGetMem(context, call.getValue(0, &builtin.int64), &builtin.pointer);
  const BoundNode *pointer = call.getVariable(0);
  if (!pointer->type->is(Pointer))
    return call.rejectArgument(pointer, "a pointer");
  return bindAssignment(context, pointer,
                        createGetMem(context, call.getValue(1, &builtin.int64), pointer->type));
}

const BoundNode *checkReallocMem(const IntrinsicCall &call) {
  const BoundNode *pointer = call.getVariable(0);
  if (!pointer->type->is(Pointer))
    return call.rejectArgument(pointer, "a pointer");
  if (pointer->type->element->isAggregate())
    call.context.noteByteAccess();
  return call.context.createIntrinsic(IntrinsicKind::ReallocMem, &builtin.pointer,
                                      {pointer, call.getValue(1, &builtin.int64)});
}

/// The variant part inside the variant of `part` that a tag's value chooses; else none.
Node findInnerVariantPart(const Structure &record, Node part, WideInt tag) {
  for (const Node variant : VariantPartSyntax(part).getVariants())
    for (const auto &[labels, selected] : record.variantLabels)
      if (selected == variant && labels.contains(tag))
        return VariantSyntax(variant).getVariantPart();
  return {};
}

const BoundNode *callAllocator(Context &context, bool isNew, const BoundNode *pointer) {
  return callIntrinsic(context,
                       *context.getSystemSymbol(isNew ? "new"_name : "dispose"_name).as<Routine>(),
                       {&pointer, 1});
}

/// `New(pointer, tags…)` or the same with Dispose, where `target` is the type that `pointer` points
/// to.
const BoundNode *checkVariantAllocation(Context &context, bool isNew, const BoundNode *pointer,
                                        const Type *target, NodeRange tags) {
  NodeList code{callAllocator(context, isNew, pointer)};
  // fpc stores each value in the tag of the variant part that the previous value selected.
  Node part = target->is(Record) && !target->structure->isObject
                  ? RecordTypeSyntax(target->structure->syntax).getVariantPart()
                  : Node();
  for (const Node tag : tags) {
    const BoundNode *value = checkConstant(context, tag);
    if (!part && !target->isError())
      return context.report(Diag::TooManyTags, tag);
    if (const Node tagName = VariantPartSyntax(part).getTagName(); isNew && tagName)
      if (const Symbol *field = target->structure->findMember(tagName.name()))
        code.push_back(bindAssignment(
            context, bindMember(context, *field, dereference(context, pointer)), value));
    part = part && value->is(Op::Ordinal)
               ? findInnerVariantPart(*target->structure, part, value->ordinal())
               : Node();
  }
  return context.createBlock(code);
}

/// Calls the constructor or destructor `method` of the object at `pointer`.
const BoundNode *checkObjectAllocation(Context &context, bool isNew, const BoundNode *pointer,
                                       Node method) {
  const BoundNode *call = callMethodNamed(context, dereference(context, pointer), method);
  if (!isNew)
    return context.createBlock(
        {call, context.createIntrinsic(IntrinsicKind::Finalize, &builtin.voidType,
                                       {dereference(context, pointer)})});
  return call->type->is(Boolean)
             ? context.createIf(
                   buildNot(context, call),
                   context.createAssignment(pointer, context.createNode(Op::Nil, pointer->type)))
             : call;
}

constexpr auto heapRows = std::to_array<IntrinsicRow>({
    {"new"_name, 1, 1, checkNew},
    {"dispose"_name, 1, 1, checkDispose},
    {"getmem"_name, 1, 2, checkGetMem},
    {"reallocmem"_name, 2, 2, checkReallocMem},
});

} // namespace

std::span<const IntrinsicRow> getHeapIntrinsics() { return heapRows; }

const BoundNode *createGetMem(Context &context, const BoundNode *size, const Type *pointer) {
  if (pointer->element->isAggregate())
    context.noteByteAccess();
  return context.createIntrinsic(IntrinsicKind::GetMem, pointer,
                                 {coerce(context, size, &builtin.int64)});
}

const BoundNode *checkExtendedAllocation(Context &context, bool isNew, NodeRange arguments) {
  const BoundNode *argument = checkExpression(context, arguments.front());
  const Type *target = isTypedPointer(argument->type) ? argument->type->element : &builtin.error;
  const bool isObject = target->is(Record) && target->structure->isObject;
  const Node method = arguments.dropFront().front();
  if (argument->is(Op::TypeName) && !isObject)
    return context.report(Diag::VariableExpected, arguments.front());
  if (argument->is(Op::TypeName))
    return context.createLet(
        LetKind::value, callAllocator(context, isNew, argument), [&](const BoundNode *pointer) {
          return context.createBlock({checkObjectAllocation(context, isNew, pointer, method)},
                                     pointer);
        });
  return context.createLet(
      isObject && !isNew ? LetKind::value : LetKind::reference,
      isNew ? requireVariable(context, argument) : resolveValue(context, argument),
      [&](const BoundNode *pointer) {
        if (!isObject)
          return checkVariantAllocation(context, isNew, pointer, target, arguments.dropFront());
        return isNew ? context.createBlock({callAllocator(context, true, pointer),
                                            checkObjectAllocation(context, true, pointer, method)})
                     : checkObjectAllocation(context, false, pointer, method);
      });
}

} // namespace pasj
