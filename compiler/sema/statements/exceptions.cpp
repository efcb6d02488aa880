// `try` and `raise`.
#include "model/java/imports.h"
#include "sema/declarations/declarations.h"
#include "sema/expressions/conversions.h"
#include "sema/expressions/expressions.h"
#include "sema/lookup/members.h"
#include "sema/statements/statements.h"

namespace pasj {
namespace {

/// Checks `handlers`, then `elsePart`, without which an unhandled exception is raised again.
const BoundNode *checkHandlers(Context &context, NodeRange handlers, Node elsePart) {
  if (handlers.empty())
    return elsePart ? checkStatements(context, ElsePartSyntax(elsePart).getStatements())
                    : context.createNode(Op::Raise, &builtin.voidType);
  const HandlerSyntax handler(handlers.front());
  const ScopedLocation location(context, handler);
  const bool isNamed = handler.getVariable().is(Syn::Name);
  const Node typeName =
      isNamed || !handler.getVariable() ? handler.getType() : handler.getVariable();
  const Type *type = resolveTypeName(context, typeName);
  if (!type->is(TypeKind::Class) && !type->isError())
    type = context.report(Diag::TypeMismatch, typeName, {"TObject", "'" + formatType(type) + "'"})
               ->type;

  Variable *variable = nullptr;
  const BoundNode *body = nullptr;
  {
    const ScopedValue scope(context.scope,
                            context.createScope(handler.beginToken(), handler.endToken()));
    if (isNamed) {
      variable = context.createSymbol<Variable>(handler.getVariable());
      variable->type = type;
      context.declare(*variable);
    }
    body = checkStatement(context, handler.getBody());
  }
  return context.createNode(Op::Handler, &builtin.voidType, variable,
                            {context.createNode(Op::TypeName, type), body,
                             checkHandlers(context, handlers.dropFront(), elsePart)});
}

} // namespace

const BoundNode *checkTry(Context &context, TryStatementSyntax syntax) {
  const ScopedValue checkResult(context.current.tryRegion, ++context.tryRegionCount);
  const ScopedValue exceptPartFlag(context.current.isInExceptPart, false);
  const BoundNode *body = checkStatements(context, syntax.getStatements());
  context.current.tryRegion = ++context.tryRegionCount;
  if (const FinallyPartSyntax finallyPart{syntax.getFinallyPart()}) {
    const ScopedValue finallyRegion(context.current.finallyRegion, context.current.tryRegion);
    return context.createNode(Op::TryFinally, &builtin.voidType,
                              {body, checkStatements(context, finallyPart.getStatements())});
  }

  const ExceptPartSyntax exceptPart(syntax.getExceptPart());
  const ScopedLocation location(context, exceptPart);
  context.current.isInExceptPart = true;
  return context.createNode(
      Op::Try, &builtin.voidType,
      {body, exceptPart.getHandlers().empty()
                 ? checkStatements(context, exceptPart.getStatements())
                 : checkHandlers(context, exceptPart.getHandlers(), exceptPart.getElsePart())});
}

const BoundNode *checkRaise(Context &context, RaiseStatementSyntax syntax) {
  if (!syntax.getException())
    return context.current.isInExceptPart ? context.createNode(Op::Raise, &builtin.voidType)
                                          : context.report(Diag::RaiseOutsideExcept, syntax);
  for (const Node address : {syntax.getAddress(), syntax.getFrame()})
    if (address)
      checkValue(context, address, &builtin.pointer);
  const BoundNode *object = checkValue(context, syntax.getException());
  if (isJava(object->type))
    object = convert(context, object, context.workspace.getJavaImports().getLangClass("Throwable"));
  else if (!object->type->is(TypeKind::Class) && !object->isError())
    return context.report(Diag::TypeMismatch, syntax.getException(),
                          {"TObject", describeType(object)});
  return context.createNode(Op::Raise, &builtin.voidType, {object});
}

} // namespace pasj
