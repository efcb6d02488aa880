#include "sema/generics/generics.h"

#include "model/java/imports.h"
#include "sema/declarations/classes.h"
#include "sema/declarations/declarations.h"
#include "sema/declarations/restrictions.h"
#include "sema/expressions/expressions.h"
#include "sema/java/names.h"
#include "sema/lookup/members.h"

#include <algorithm>
#include <boost/container_hash/hash.hpp>

namespace pasj {
namespace {

/// These stop a generic that requires ever larger specializations of itself.
constexpr std::size_t maxSpellingLength = 400;
constexpr std::size_t maxSpecializationCount = 20'000;
constexpr int maxAbstractDepth = 3;

NodeRange getTypeParameterList(Node parameters) {
  return TypeParametersSyntax(parameters).getParameters();
}

/// Generics of one name differ by their number of parameters, and from what is not generic.
Name getGenericKey(Node name, std::size_t arity) {
  return hashName(std::string(name.text()) + "<" + std::to_string(arity));
}

Generic *declareGeneric(Context &context, Node name, Node parameters, Scope &destination) {
  auto *symbol = context.createSymbol<Symbol>(name);
  symbol->name = getGenericKey(name, getTypeParameterList(parameters).size());
  symbol->memberOf = context.enclosingType;
  symbol->generic = context.checkResult.arena.create<Generic>(symbol, parameters, context.scope,
                                                              context.specialization);
  context.declare(*symbol, destination);
  if (context.specialization == nullptr || context.specialization->isTemplate)
    context.unit.generics.push_back(symbol->generic);
  return symbol->generic;
}

void addPart(Context &context, Generic &generic, Node declaration) {
  restrictTemplate(context, declaration);
  const auto declared = static_cast<std::uint32_t>(context.unit.scope.symbols().size());
  generic.parts.push_back(
      {declaration, std::min(context.visibilityLimit, declared), context.inInterface});
  if (const Node body =
          declaration.is(Syn::Routine) ? RoutineSyntax(declaration).getBody() : Node();
      body.is(Syn::BodyPlaceholder))
    context.unit.bodies[context.unit.tree.getBodyIndex(body)]->hasDependentSpecializations = true;
}

/// In objfpc a method's heading names its type without the parameters.
Symbol *findGeneric(const Context &context, const Scope &scope, Node name) {
  const Node parameters = findTypeParameters(name);
  if (parameters || context.getMode() == Mode::Delphi || scope.find(name.name()) != nullptr)
    return scope.find(parameters ? getGenericKey(name, getTypeParameterList(parameters).size())
                                 : name.name());
  constexpr std::size_t maxParameterCount = 16;
  for (std::size_t arity = 1; arity <= maxParameterCount; ++arity)
    if (Symbol *symbol = scope.find(getGenericKey(name, arity)))
      return symbol;
  return nullptr;
}

bool satisfiesConstraints(Context &context, const Type *argument, Node parameter) {
  const TypeParameterSyntax syntax(parameter);
  if (syntax.hasClassConstraint() && !argument->is(TypeKind::Class))
    return false;
  if (syntax.hasRecordConstraint() && (argument->isAddress() || argument->isSequence()))
    return false;
  bool isValid = true;
  for (const Node constraint : syntax.getConstraintTypes()) {
    const Type *bound = resolveTypeName(context, constraint);
    isValid =
        isValid && (bound->isError() || computeObjectCost(argument, bound).rank <= Rank::Second);
  }
  return isValid;
}

Context createContext(UnitLoader &workspace, Specialization &specialization) {
  const Generic &generic = *specialization.generic;
  Context context(workspace, *generic.symbol->unit, specialization.checkResult,
                  generic.parameters.fragment(), &specialization);
  context.location = generic.parameters;
  context.scope = specialization.scope != nullptr ? specialization.scope : generic.scope;
  return context;
}

void checkPart(Context &context, Specialization &specialization, Node declaration) {
  const Symbol &generic = *specialization.generic->symbol;
  const ScopedLocation location(context, declaration);
  for (const Node name : declaration.is(Syn::TypeDeclaration)
                             ? NodeRange()
                             : getHeadingNames(RoutineDeclarationSyntax(declaration).getHeading()))
    for (const Node parameter : getTypeParameterList(findTypeParameters(name)))
      if (const Symbol *candidate =
              specialization.scope->find(TypeParameterSyntax(parameter).getName().name()))
        context.recordReferent(TypeParameterSyntax(parameter).getName(), *candidate);
  if (declaration.is(Syn::Method)) {
    declareMethod(context, *generic.memberOf->structure, declaration, *specialization.scope);
  } else if (!declaration.is(Syn::TypeDeclaration)) {
    checkRoutine(context, declaration);
  } else {
    auto *symbol = context.createSymbol<Symbol>(TypeDeclarationSyntax(declaration).getName());
    symbol->spelling = specialization.spelling;
    symbol->type = &builtin.voidType;
    symbol->memberOf = generic.memberOf;
    specialization.scope->add(symbol);
    symbol->type = resolveType(context, TypeDeclarationSyntax(declaration).getType(), symbol);
  }
}

bool isAbstractType(const Type *type) {
  return type->isPlaceholder || (type->symbol != nullptr && isAbstract(*type->symbol));
}

/// A type that represents any argument that meets the constraint of `parameter`.
const Type *createPlaceholder(Context &context, Node parameter) {
  const TypeParameterSyntax syntax(parameter);
  const Node constraint = syntax.getConstraintTypes().front();
  const auto reportedCount = std::ssize(context.checkResult.diagnostics);
  const Type *bound = constraint                    ? resolveTypeName(context, constraint)
                      : syntax.hasClassConstraint() ? context.getSystemSymbol("tobject"_name).type
                                                    : &builtin.error;
  // The constraint may name other parameters, which are not in scope here.
  auto &diagnostics = context.checkResult.diagnostics;
  diagnostics.erase(std::remove_if(diagnostics.begin() + reportedCount, diagnostics.end(),
                                   [](const Diagnostic &diagnostic) {
                                     return diagnostic.kind != Diag::UnknownGeneric;
                                   }),
                    diagnostics.end());
  auto *symbol = context.createSymbol<Symbol>(syntax.getName());
  Type *type = defineType(context, bound->isObject() ? *bound : builtin.error, symbol);
  type->isPlaceholder = true;
  return type;
}

Specialization *specialize(Context &context, const Generic &generic,
                           const std::vector<const Type *> &arguments, bool isTemplate = false) {
  auto &specializations = context.workspace.getSpecializations();
  std::size_t hash = std::hash<const Generic *>()(&generic);
  for (const Type *argument : arguments)
    boost::hash_combine(hash, argument->identity());
  const auto [first, last] = specializations.equal_range(hash);
  for (auto entry = first; entry != last; ++entry)
    if (entry->second->generic == &generic &&
        std::ranges::equal(entry->second->arguments, arguments, {}, &Type::identity,
                           &Type::identity))
      return entry->second.get();
  std::string spelling = std::string(generic.symbol->spelling);
  for (const Type *const &argument : arguments)
    spelling += (&argument == arguments.data() ? "<" : ",") + formatType(argument);
  const bool isOpen = std::ranges::any_of(arguments, isAbstractType) ||
                      (generic.within != nullptr && generic.within->isAbstract);
  if (isOpen && std::ranges::count(spelling, '<') > maxAbstractDepth)
    return nullptr;
  if (spelling.size() > maxSpellingLength || specializations.size() > maxSpecializationCount) {
    context.report(Diag::GenericTooDeep, context.location);
    return nullptr;
  }
  Specialization &specialization =
      *specializations.emplace(hash, std::make_unique<Specialization>())->second;
  specialization.generic = &generic;
  specialization.arguments = arguments;
  specialization.isAbstract = isOpen;
  specialization.isTemplate = isTemplate;
  specialization.spelling = spelling + ">";
  specialization.dependencies = generic.within != nullptr
                                    ? generic.within->dependencies
                                    : std::set<const Unit *>{generic.symbol->unit};
  Context inner = createContext(context.workspace, specialization);
  inner.scope = specialization.scope = inner.createScope(0, 0);
  NodeRange parameters = getTypeParameterList(generic.parameters);
  for (const Type *argument : arguments) {
    collectDependencies(argument, specialization.dependencies);
    collectDependencies(argument->identity(), specialization.dependencies);
    auto *symbol = inner.createSymbol<Symbol>(
        TypeParameterSyntax(std::exchange(parameters, parameters.dropFront()).front()).getName());
    symbol->type = argument;
    inner.declare(*symbol);
  }
  checkPendingParts(context.workspace, specialization);
  return &specialization;
}

/// The generic with `arity` parameters that `node` names, and its receiver if it is a member.
LookupResult lookupGeneric(Context &context, Node node, std::size_t arity) {
  const Node name = getReferencedName(node);
  const Name key = getGenericKey(name, arity);
  if (!node.is(Syn::Member)) {
    const LookupResult generic = context.lookup(key);
    return generic.symbol != nullptr ? generic : LookupResult{findJavaClass(context, name.name())};
  }
  if (const Unit *unit = findNamedUnit(context, MemberSyntax(node).getBase()))
    return {context.lookupInUnit(*unit, unit->isJavaPackage ? name.name() : key)};
  const BoundNode *receiver =
      resolveReceiver(context, checkExpression(context, MemberSyntax(node).getBase()));
  Symbol *member = findVisibleMember(context, receiver, key);
  return {member == nullptr && isJava(receiver->type)
              ? chooseBySpelling(findVisibleMember(context, receiver, name.name()), name.text())
              : member,
          receiver};
}

} // namespace

void declareGenericType(Context &context, Node declaration) {
  const TypeDeclarationSyntax syntax(declaration);
  if (context.current.routine != nullptr)
    context.report(Diag::LocalClass, syntax.getName());
  else if (!context.hasFeature(Feature::ClassicProcVars) && !syntax.hasGenericKeyword())
    context.report(Diag::MissingToken, syntax.getName(), {"generic"});
  else if (const Node definition = syntax.getType();
           !definition.is(Syn::ClassType) || ClassTypeSyntax(definition).hasEnd() ||
           ClassTypeSyntax(definition).getHeritage() ||
           ClassTypeSyntax(definition).getHelperTarget() ||
           ClassTypeSyntax(definition).getReferencedClass())
    addPart(context,
            *declareGeneric(context, syntax.getName(), syntax.getTypeParameters(),
                            context.getDeclaringScope()),
            declaration);
}

bool deferGenericRoutine(Context &context, Node declaration) {
  const HeadingSyntax heading(RoutineDeclarationSyntax(declaration).getHeading());
  if (context.current.routine != nullptr) {
    const Node parameters = QualifiedNameSyntax(heading.getName()).getTypeParameters().front();
    if (parameters)
      context.report(Diag::LocalClass, parameters);
    return static_cast<bool>(parameters);
  }
  const Scope *scope = declaration.is(Syn::Method) ? &context.getDeclaringScope() : context.scope;
  for (const Node name : getHeadingNames(heading)) {
    const Node parameters = findTypeParameters(name);
    const bool isLast = name == getHeadingNames(heading).back();
    // Within a specialization, the generic's own name stands for the result.
    const Symbol *ownSymbol =
        context.specialization != nullptr &&
                context.specialization->generic->symbol->declaration.name() == name.name() &&
                (!isLast || !declaration.is(Syn::Method))
            ? context.specialization->scope->find(name.name())
            : nullptr;
    if ((isLast && !parameters) ||
        (isLast && context.specialization != nullptr &&
         context.specialization->generic->symbol->name ==
             getGenericKey(name, getTypeParameterList(parameters).size())))
      return false;
    const Symbol *symbol = ownSymbol != nullptr ? ownSymbol : findGeneric(context, *scope, name);
    if (symbol == nullptr && !isLast && scope == context.scope && context.specialization != nullptr)
      return false;
    if (isLast || (symbol != nullptr && symbol->generic != nullptr)) {
      Generic *generic =
          symbol != nullptr && symbol->generic != nullptr
              ? symbol->generic
              : declareGeneric(context, name, parameters, context.getDeclaringScope());
      context.recordReferent(name, *generic->symbol);
      addPart(context, *generic, declaration);
      return true;
    }
    if (symbol == nullptr || symbol->type->structure == nullptr)
      return false;
    scope = &symbol->type->structure->members;
  }
  return false;
}

void checkPendingParts(UnitLoader &workspace, Specialization &specialization) {
  const auto &parts = specialization.generic->parts;
  while (specialization.partsChecked < parts.size() && !specialization.isBeingChecked) {
    const ScopedValue busy(specialization.isBeingChecked, true);
    const Generic::Part part = parts[specialization.partsChecked++];
    Context context = createContext(workspace, specialization);
    context.visibilityLimit = part.visibilityLimit;
    context.inInterface = part.inInterface;
    checkPart(context, specialization, part.declaration);
  }
}

const BoundNode *checkSpecialization(Context &context, Node node) {
  const TypeArgumentsSyntax syntax(node);
  std::vector<const Type *> arguments;
  for (const Node argument : syntax.getArguments())
    arguments.push_back(resolveTypeName(context, argument));
  const Node named = syntax.getGeneric();
  const Node name = getReferencedName(named);
  if (!name.is(Syn::Name))
    return context.report(Diag::TypeExpected, named);
  const LookupResult lookupResult = lookupGeneric(context, named, arguments.size());
  if (lookupResult.symbol != nullptr && lookupResult.symbol->kind == SymbolKind::Type &&
      isJava(lookupResult.symbol->type) && lookupResult.symbol->type->structure->java != nullptr)
    return specializeJava(context, node, name, *lookupResult.symbol->type, arguments);
  if (lookupResult.symbol == nullptr || lookupResult.symbol->generic == nullptr)
    return context.unit.hasUnknownUnit ||
                   (lookupResult.receiver != nullptr && lookupResult.receiver->isError())
               ? context.createError()
               : context.report(Diag::UnknownGeneric, name,
                                {name.text(), std::to_string(arguments.size())});
  context.recordUse(name, *lookupResult.symbol);
  if (context.getMode() != Mode::Delphi && !named.is(Syn::Specialized) &&
      name.tokenBefore() != Tok::Specialize && node.tokenBefore() != Tok::Specialize &&
      named.token().kind != Tok::Specialize)
    return context.report(Diag::MissingToken, name, {"specialize"});
  if (std::ranges::any_of(arguments,
                          [](const Type *type) { return type->isError() && !type->isPlaceholder; }))
    return context.createError();
  const Generic &generic = *lookupResult.symbol->generic;
  Specialization *specialization = specialize(context, generic, arguments);
  if (specialization == nullptr)
    return context.createError();
  context.checkResult.specializations.push_back(specialization);
  if (context.body != nullptr && std::ranges::any_of(arguments, [](const Type *type) {
        return type->symbol != nullptr && type->symbol->owner != nullptr;
      }))
    context.body->hasDependentSpecializations = true;
  Context inner = createContext(context.workspace, *specialization);
  NodeRange parameters = getTypeParameterList(generic.parameters);
  NodeRange written = syntax.getArguments();
  for (const Type *argument : arguments) {
    if (!argument->isPlaceholder && !satisfiesConstraints(inner, argument, parameters.front()))
      return context.report(Diag::ConstraintNotMet, written.front(),
                            {formatType(argument), parameters.front().text()});
    ++parameters;
    ++written;
  }
  Symbol *result = specialization->scope->find(name.name());
  return result == nullptr ? context.createError()
                           : bindSymbol(context, *result, lookupResult.receiver);
}

const Type *resolveBareGenericName(Context &context, Node node) {
  if (context.specialization == nullptr || context.getMode() != Mode::Delphi ||
      context.unit.isLibrary || !node.is(Syn::Name) ||
      context.specialization->generic->symbol->declaration.name() != node.name())
    return nullptr;
  const Symbol *ownSymbol = context.specialization->scope->find(node.name());
  const Symbol *other = nullptr;
  context.visitSymbols(node.name(), [&](LookupResult lookupResult) {
    other = lookupResult.symbol == ownSymbol ? nullptr : lookupResult.symbol;
    return other != nullptr;
  });
  if (other == nullptr || other->kind != SymbolKind::Type)
    return context.report(Diag::UnknownGeneric, node, {node.text(), "0"})->type;
  context.recordUse(node, *other);
  return other->type;
}

void checkTemplates(Context &context) {
  // Checking one may declare others, its generic methods.
  for (std::size_t next = 0; next < context.unit.generics.size() && !context.unit.isLibrary;
       ++next) {
    const Generic &generic = *context.unit.generics[next];
    const ScopedValue scope(context.scope, generic.scope);
    const ScopedLocation location(context, generic.parameters);
    std::vector<const Type *> placeholders;
    for (const Node parameter : getTypeParameterList(generic.parameters))
      placeholders.push_back(createPlaceholder(context, parameter));
    if (Specialization *specialization = specialize(context, generic, placeholders, true)) {
      context.checkResult.specializations.push_back(specialization);
      // A generic inside a generic is an error of its own in this mode.
      if (generic.within != nullptr && context.getMode() != Mode::Delphi)
        continue;
      Context inner = createContext(context.workspace, *specialization);
      checkRoutinesDefined(inner, *specialization->scope);
      checkMethodsDefined(inner);
    }
  }
}

bool isValidForAnyArguments(Diag kind) {
  return kind == Diag::UnknownGeneric || kind == Diag::RoutineWithoutBody ||
         kind == Diag::ManagedInVariant || kind == Diag::UnknownName || kind == Diag::UnitNotUsed ||
         kind == Diag::UndeclaredLabel || kind == Diag::OutsideLoop || kind == Diag::NotUndone ||
         kind == Diag::RaiseOutsideExcept;
}

} // namespace pasj
