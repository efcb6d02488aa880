#include "sema/expressions/construction.h"

#include "sema/expressions/expressions.h"
#include "sema/flow/rollback_warnings.h"

namespace pasj {

const BoundNode *construct(Context &context, const Routine &constructor, const BoundNode *type,
                           NodeSpan arguments) {
  const Type *instanceType = type->is(Op::TypeName) ? type->type : type->type->element;
  if (!instanceType->is(TypeKind::Class))
    return callLifecycleMethod(context, Op::ConstructorCall, instanceType, constructor,
                               context.createNode(Op::DefaultValue, instanceType), arguments);
  if (!isInstantiatingConstructor(constructor))
    return context.reportUnsupported(context.location, "a helper's constructor for a class");
  return callLifecycleMethod(context, Op::Construct, instanceType, constructor,
                             resolveValue(context, type), arguments);
}

const BoundNode *callLifecycleMethod(Context &context, Op op, const Type *type,
                                     const Routine &method, const BoundNode *receiver,
                                     NodeSpan arguments, int flags) {
  auto operands = bindArguments(context, method.signature.parameters, arguments, method.spelling);
  if (!operands)
    return context.createError();
  warnOfIrreversibleCall(context, method);
  operands->insert(operands->begin(), receiver);
  BoundNode *call = context.createNode(op, type, *operands);
  call->symbol = &method;
  call->flags |= static_cast<unsigned>(flags) | BoundNode::HasEffect | BoundNode::Clobbers;
  return call;
}

} // namespace pasj
