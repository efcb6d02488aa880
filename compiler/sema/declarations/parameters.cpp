// The parameters and results of routines, procedural types and properties.
#include "sema/declarations/declarations.h"
#include "sema/expressions/conversions.h"
#include "sema/expressions/expressions.h"

namespace pasj {
namespace {

Passing getPassing(Node group) {
  switch (group.token().kind) {
  case Tok::Var:
    return Passing::Var;
  case Tok::Const:
    return Passing::Const;
  case Tok::Out:
    return Passing::Out;
  case Tok::ConstRef:
    return Passing::ConstRef;
  default:
    return Passing::Value;
  }
}

Variable *createParameter(Context &context, Node name, const Type *type, Passing passing) {
  auto *parameter = context.createSymbol<Variable>(name);
  parameter->role = Variable::Role::Parameter;
  parameter->type = type;
  parameter->passing = passing;
  parameter->isReadOnly = passing == Passing::Const || passing == Passing::ConstRef;
  return parameter;
}

const BoundNode *checkDefault(Context &context, Node initializer, const Variable &parameter) {
  if (!context.hasFeature(Feature::DefaultParameters))
    return context.report(Diag::NeedsObjectPascal, initializer, {"a default value"});
  if (parameter.passing == Passing::Var || parameter.passing == Passing::Out)
    return context.report(Diag::BadDefault, initializer);
  return convert(context, checkConstant(context, InitializerSyntax(initializer).getValue()),
                 parameter.type);
}

void checkGroup(Context &context, Node group, std::vector<Variable *> &parameters) {
  const ParameterGroupSyntax syntax(group);
  const NodeRange names = syntax.getNames();
  const Passing passing = getPassing(group);
  const Node typeNode = syntax.getType();
  if (passing == Passing::Out && !context.hasFeature(Feature::OutParameters))
    context.report(Diag::NeedsObjectPascal, group, {"an out parameter"});
  const Type *type =
      typeNode ? resolveParameterType(context, typeNode, passing)
      : passing == Passing::Value
          ? context.report(Diag::MissingPart, names.back(), {"a type", names.back().text()})->type
          : &builtin.untyped;
  if (passing == Passing::Value && type->isFile())
    context.report(Diag::FileByValue, typeNode);
  for (const Node name : names) {
    Variable *parameter = parameters.emplace_back(createParameter(context, name, type, passing));
    if (const Node initializer = syntax.getInitializer())
      parameter->initializer = names.dropFront().empty()
                                   ? checkDefault(context, initializer, *parameter)
                                   : context.report(Diag::OneVariableAtATime, initializer);
    for (const Type *candidateType = type;
         name == names.front() && candidateType->lowBound != nullptr;
         candidateType = candidateType->element)
      parameters.insert(parameters.end(), {candidateType->lowBound, candidateType->highBound});
  }
}

} // namespace

std::span<Variable *const> checkParameters(Context &context, Node list, const Routine *owner) {
  std::vector<Variable *> parameters;
  for (const Node group : ParameterListSyntax(list).getGroups()) {
    const ScopedLocation location(context, group);
    if (group.is(Syn::Heading))
      parameters.push_back(createParameter(
          context, QualifiedNameSyntax(HeadingSyntax(group).getName()).getNames().front(),
          resolveType(context, group), Passing::Value));
    else
      checkGroup(context, group, parameters);
  }
  Scope names;
  for (std::size_t index = 0; index < parameters.size(); ++index) {
    parameters[index]->owner = owner;
    context.declare(*parameters[index], names);
    if (index > 0 && parameters[index - 1]->initializer != nullptr &&
        parameters[index]->initializer == nullptr)
      context.report(Diag::DefaultMissing, parameters[index]->declaration,
                     {parameters[index]->spelling});
  }
  return context.checkResult.arena.copy(std::span<Variable *const>(parameters));
}

Signature checkSignature(Context &context, Node heading, const Routine *owner) {
  const SignatureSyntax syntax(heading);
  const ScopedValue plain(context.visibility, Visibility::Public);
  Signature signature{checkParameters(context, syntax.getParameters(), owner)};
  if (const Node result = syntax.getResult()) {
    const Node type = ResultSyntax(result).getType();
    signature.result = type.is(Syn::ArrayType)
                           ? context.report(Diag::AnonymousParameterType, type)->type
                           : resolveParameterType(context, type, Passing::Value);
    if (!syntax.isFunction() && !heading.has(Tok::Operator))
      context.report(Diag::ProcedureWithResult, result);
  } else if (syntax.isFunction()) {
    signature.result = &builtin.error;
  }
  return signature;
}

} // namespace pasj
