// The sections of constants, types, variables and labels.
#include "sema/declarations/declarations.h"

#include "sema/declarations/classes.h"
#include "sema/declarations/layout.h"
#include "sema/declarations/restrictions.h"
#include "sema/expressions/conversions.h"
#include "sema/expressions/expressions.h"
#include "sema/generics/generics.h"
#include "sema/statements/statements.h"

namespace pasj {
namespace {

Variable *declareVariable(Context &context, Node name, const Type *type, bool isStatic) {
  auto *variable = context.createSymbol<Variable>(name);
  variable->type = type;
  variable->memberOf = context.enclosingType;
  variable->role = isStatic ? Variable::Role::Static : Variable::Role::Local;
  context.declare(*variable);
  return variable;
}

void allocateStorage(Context &context, Variable &variable) {
  if (!checkVariableSize(context, variable.type, variable.declaration))
    variable.type = &builtin.error;
  (variable.role == Variable::Role::Static ? context.checkResult.statics
                                           : context.current.routine->locals)
      .push_back(&variable);
}

/// It is not among the statics, so only a program that takes its address contains it.
const Variable *createResourceStorage(Context &context, const Constant &constant) {
  auto *storage = context.createSymbol<Variable>({});
  storage->spelling = constant.spelling;
  storage->name = constant.name;
  storage->memberOf = constant.memberOf;
  storage->type = &builtin.ansiString;
  storage->role = Variable::Role::Static;
  storage->initializer = context.createAssignment(context.createVariableReference(storage),
                                                  convert(context, constant.value, storage->type));
  return storage;
}

bool namesCountedInterface(const Context &context, Node node) {
  const Symbol *symbol = node.is(Syn::Name) ? context.lookup(node.name()).symbol : nullptr;
  return symbol != nullptr && symbol->kind == SymbolKind::Type &&
         symbol->type->is(TypeKind::Interface) && symbol->type->structure->isReferenceCounted;
}

void checkConstantDeclaration(Context &context, Node node) {
  const ConstantSyntax syntax(node);
  const bool isResource = context.location.token().kind == Tok::ResourceString;
  const ScopedLocation location(context, node);
  const Node value = syntax.getValue();
  const bool isGuid = !syntax.getType() && namesCountedInterface(context, value);
  if (!syntax.getType() && !isGuid) {
    const BoundNode *constant = checkConstant(context, value);
    auto *symbol = context.createSymbol<Constant>(syntax.getName());
    symbol->value = constant;
    symbol->type = constant->type;
    symbol->memberOf = context.enclosingType;
    if (isResource)
      symbol->storage = createResourceStorage(context, *symbol);
    return context.declare(*symbol);
  }
  const Type *type =
      isGuid ? context.getSystemSymbol("tguid"_name).type : resolveType(context, syntax.getType());
  Variable *variable = declareVariable(
      context, syntax.getName(),
      requireComplete(context, type, syntax.getType()) ? type : &builtin.error, true);
  variable->isTypedConstant = true;
  allocateStorage(context, *variable);
  variable->initializer =
      checkInitializer(context, context.createVariableReference(variable), value);
  variable->isReadOnly = isGuid || !context.isSwitchOn(Switch::WritableConstants);
}

void checkTypeDeclaration(Context &context, Node node) {
  const TypeDeclarationSyntax syntax(node);
  const ScopedLocation location(context, node);
  if (syntax.getTypeParameters())
    return declareGenericType(context, node);
  if (completeForwardClass(context, node))
    return;
  auto *symbol = context.createSymbol<Symbol>(syntax.getName());
  symbol->type = &builtin.voidType; // until its definition is complete
  symbol->memberOf = context.enclosingType;
  context.declare(*symbol);
  symbol->type = resolveType(context, syntax.getType(), symbol);
}

void checkTypeSection(Context &context, Node section) {
  std::vector<ForwardPointer> pointers;
  {
    // The pointers of a nested section are resolved at the end of the enclosing one.
    const ScopedValue open(context.forwardPointers,
                           context.enclosingType != nullptr && context.forwardPointers != nullptr
                               ? context.forwardPointers
                               : &pointers);
    for (const Node declaration : TypeSectionSyntax(section).getDeclarations())
      checkTypeDeclaration(context, declaration);
  }
  for (const auto &[pointer, target, scope] : pointers) {
    const ScopedValue declared(context.scope, scope);
    pointer->element = checkTargetType(context, *pointer, resolveTypeName(context, target), target);
  }
  if (context.getMode() == Mode::Delphi && context.enclosingType == nullptr)
    checkClassesDefined(context);
}

bool isBehindPointer(const BoundNode *lvalue) {
  return lvalue->is(Op::Dereference) ||
         (lvalue->operandCount != 0 &&
          ((!lvalue->is(Op::Reinterpret) && !lvalue->getOperand(0)->type->isAggregate()) ||
           isBehindPointer(lvalue->getOperand(0))));
}

const BoundNode *checkAbsoluteTarget(Context &context, Node absolute, const Type *type) {
  const Node target = AbsoluteSyntax(absolute).getTarget();
  const BoundNode *value = target.is(Syn::Formatted) ? nullptr : checkExpression(context, target);
  const BoundNode *lvalue = value == nullptr ? nullptr : findLvalue(context, value);
  if (value != nullptr && !value->isConstant() &&
      (lvalue == nullptr || lvalue->has(BoundNode::HasEffect) || isBehindPointer(lvalue)))
    return context.report(Diag::VariableExpected, target);
  if (lvalue == nullptr)
    return context.reportUnsupported(absolute, "a variable at a fixed address");
  return reinterpret(context, requireAddress(context, lvalue), type);
}

void declareLabel(Context &context, Node name) {
  auto *label = context.createSymbol<Label>(name);
  label->spelling = context.checkResult.arena.copy(getLabelSpelling(context, name));
  label->name = hashName(label->spelling);
  context.declare(*label);
}

void declareVariables(Context &context, Node node, bool isThreadVar) {
  const NodeRange names = TypedNamesSyntax(node).getNames();
  const VariableSyntax syntax(node.is(Syn::Variable) ? node : Node());
  const ScopedLocation location(context, node);
  const Node typeNode = TypedNamesSyntax(node).getType();
  const Type *type = resolveType(context, typeNode);
  Node elementNode = typeNode;
  while (elementNode.is(Syn::ArrayType))
    elementNode = ArrayTypeSyntax(elementNode).getElementType();
  if (elementNode.is(Syn::Name) && elementNode.name() == names.front().name() &&
      context.enclosingType == nullptr)
    context.report(Diag::TypeExpected, elementNode);
  const Node absolute = syntax.getAbsolute();
  const Node initializer = syntax.getInitializers().front();
  const Node external = syntax.getExternals().front();
  if (!names.dropFront().empty() && (absolute || initializer))
    context.report(Diag::OneVariableAtATime, absolute ? absolute : initializer);
  else if (initializer && context.getMode() == Mode::Tp)
    context.report(Diag::NotInThisMode, initializer,
                   {"a variable with an initial value", "'const' in place of 'var'"});
  const BoundNode *alias = absolute ? checkAbsoluteTarget(context, absolute, type) : nullptr;
  for (const Node name : names) {
    Variable *variable =
        declareVariable(context, name, type,
                        context.current.routine == nullptr || context.enclosingType != nullptr);
    if (alias != nullptr) {
      variable->role = Variable::Role::Alias;
      variable->initializer = alias;
    } else if (external) {
      variable->java = checkExternal(context, external);
    } else {
      allocateStorage(context, *variable);
    }
    if (isThreadVar && variable->role == Variable::Role::Static)
      variable->unit->threadVariables.push_back(variable);
    const BoundNode *start =
        initializer && !absolute
            ? checkInitializer(context, context.createVariableReference(variable),
                               InitializerSyntax(initializer).getValue())
            : nullptr;
    if (start != nullptr && variable->role == Variable::Role::Local)
      context.current.prologue.push_back(start);
    else if (start != nullptr)
      variable->initializer = start;
  }
}

} // namespace

void checkVariables(Context &context, Node node) { declareVariables(context, node, false); }

void checkThreadVariables(Context &context, Node node) { declareVariables(context, node, true); }

JavaBinding checkExternal(Context &context, Node external) {

  if (!context.unit.isLibrary) {
    context.reportUnsupported(external, "a declaration that is linked from native code");
    return {"native", "native"};
  }
  const auto removeQuotes = [](Node text) {
    return text ? text.text().substr(1, text.text().size() - 2) : std::string_view();
  };
  const ExternalSyntax syntax(external);
  return {removeQuotes(syntax.getLibrary()), removeQuotes(syntax.getLinkNames().front())};
}

void checkDeclaration(Context &context, Node node) {
  const ScopedLocation location(context, node);
  const auto checkEach = [&](NodeRange parts, void (*check)(Context &, Node)) {
    for (const Node part : parts) {
      restrictHints(context, part);
      check(context, part);
    }
  };
  switch (node.kind()) {
  case Syn::ConstSection:
    return checkEach(ConstSectionSyntax(node).getConstants(), checkConstantDeclaration);
  case Syn::TypeSection:
    return checkTypeSection(context, node);
  case Syn::VarSection:
    if (const Node initializer =
            VariableSyntax(VarSectionSyntax(node).getVariables().front()).getInitializers().front();
        initializer && VarSectionSyntax(node).isThreadVar())
      context.report(Diag::UnexpectedToken, initializer, {"="});
    return checkEach(VarSectionSyntax(node).getVariables(),
                     VarSectionSyntax(node).isThreadVar() ? checkThreadVariables : checkVariables);
  case Syn::LabelSection:
    return checkEach(LabelSectionSyntax(node).getLabels(), declareLabel);
  case Syn::Routine:
  case Syn::RoutineHeader:
    return checkRoutine(context, node);
  case Syn::Property:
  case Syn::LaterProperty:
    if (!context.hasFeature(Feature::Properties))
      context.report(Diag::NeedsObjectPascal, node, {"a property"});
    return declareProperty(context, node, nullptr, false);
  case Syn::Exports:
    context.reportUnsupported(node, "a native library's exports");
    return;
  default:
    return;
  }
}

} // namespace pasj
