// `for ... in` through an enumerator.
#include "sema/expressions/construction.h"
#include "sema/expressions/expressions.h"
#include "sema/expressions/operators.h"
#include "sema/java/calls.h"
#include "sema/lookup/members.h"
#include "sema/statements/statements.h"

namespace pasj {
namespace {

using enum TypeKind;

/// The method or property of `type` that has the directive `enumerator ROLE`; else null.
Symbol *findMemberInRole(const Type *type, Name role) {
  for (; type != nullptr && type->structure != nullptr && type->structure->java == nullptr;
       type = type->structure->parent)
    for (Symbol *member : type->structure->members.symbols()) {
      const Routine *method = member->as<Routine>();
      for (const Node part : (method != nullptr ? method->heading : member->declaration).next())
        if (part.is(Syn::Directive) && part.name() == "enumerator"_name &&
            DirectiveSyntax(part).getValue().name() == role)
          return member;
    }
  return nullptr;
}

const BoundNode *callEnumeratorMember(Context &context, const BoundNode *receiver, Name name) {
  Symbol *member = findMemberInRole(receiver->type, name);
  member = member != nullptr ? member : findVisibleMember(context, receiver, name);
  return member == nullptr ? nullptr
                           : resolveValue(context, bindSymbol(context, *member, receiver));
}

} // namespace

const BoundNode *checkEnumeratorLoop(Context &context, const BoundNode *variable,
                                     const BoundNode *source, Node body) {
  if (const BoundNode *loop = iterateJava(context, variable, source, body))
    return loop;
  const BoundNode *node = callNamedOperator(context, "enumerator", {&source, 1});
  // GetEnumerator takes precedence if the operator's elements are not assignable to the variable.
  const BoundNode *item = node == nullptr || node->isError()
                              ? nullptr
                              : callEnumeratorMember(context, node, "current"_name);
  if (node == nullptr ||
      (item != nullptr && computeConversionCost(context, item, variable->type).rank == Rank::None))
    if (const BoundNode *memberCall = callEnumeratorMember(context, source, "getenumerator"_name))
      node = memberCall;
  if (node == nullptr || node->isError())
    return node;
  const Variable *owner = context.createTemporary(node->type, LetKind::owner);
  const BoundNode *enumerator = context.createVariableReference(owner);
  const BoundNode *advance = callEnumeratorMember(context, enumerator, "movenext"_name);
  const BoundNode *current = callEnumeratorMember(context, enumerator, "current"_name);
  if (advance == nullptr || current == nullptr || findMemberStructure(enumerator) == nullptr)
    return context.report(Diag::NotEnumerable, source->syntax(), {describeType(source)});
  return context.createNode(Op::ForEnumerator, &builtin.voidType, owner,
                            {node, convert(context, advance, &builtin.boolean),
                             bindAssignment(context, variable, current),
                             checkLoopBody(context, body)});
}

} // namespace pasj
