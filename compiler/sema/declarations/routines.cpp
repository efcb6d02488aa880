// Declaring routines, and matching a body with its earlier heading.
#include "sema/declarations/classes.h"
#include "sema/declarations/declarations.h"
#include "sema/declarations/link_names.h"
#include "sema/declarations/restrictions.h"
#include "sema/expressions/calls.h"
#include "sema/flow/rollback_warnings.h"
#include "sema/generics/generics.h"
#include "sema/java/subclasses.h"

#include <algorithm>

namespace pasj {
namespace {

/// The routine, declared earlier without a body, that a new heading repeats.
Routine *findDeclared(const Context &context, const Scope &scope, const Routine &repeated) {
  Symbol *last = scope.find(repeated.name);
  const bool mayOmit = context.hasFeature(Feature::ClassicProcVars) &&
                       !HeadingSyntax(repeated.heading).getParameters() && !repeated.isOverload;
  Routine *similar = nullptr;
  for (Routine *candidate = last == nullptr ? nullptr : last->as<Routine>(); candidate != nullptr;
       candidate = candidate->previousOverload) {
    if (candidate->definition || !candidate->java.owner.empty() ||
        (candidate->isClassMethod != repeated.isClassMethod &&
         candidate->form != Routine::Form::Plain))
      continue;
    const bool differsInResult =
        candidate->form == Routine::Form::Operator &&
        candidate->signature.result->identity() != repeated.signature.result->identity();
    if (hasSameParameters(candidate->signature, repeated.signature) && !differsInResult)
      return candidate;
    const bool isOnly = candidate == last && candidate->previousOverload == nullptr;
    const bool isCompatible =
        std::ranges::equal(candidate->signature.parameters, repeated.signature.parameters,
                           isEquivalent, &Symbol::type, &Symbol::type);
    if ((mayOmit && isOnly) || (isCompatible && !differsInResult && !repeated.isOverload))
      similar = candidate;
  }
  return similar;
}

/// Checks that the heading `second` matches `first`, and binds its names to the symbols of `first`.
void adoptHeading(Context &context, Routine &first, const Routine &second) {
  const auto &parameters = second.signature.parameters;
  bool agrees =
      HeadingSyntax(first.heading).isFunction() == HeadingSyntax(second.heading).isFunction() &&
      first.isClassMethod == second.isClassMethod &&
      (!HeadingSyntax(second.heading).getResult() ||
       isEquivalent(first.signature.result, second.signature.result));
  for (std::size_t index = 0; index < parameters.size(); ++index) {
    Variable &original = *first.signature.parameters[index];
    agrees = agrees && original.passing == parameters[index]->passing &&
             (original.name == parameters[index]->name || context.getMode() == Mode::Tp);
    context.recordReferent(parameters[index]->declaration, original);
  }
  if (!agrees)
    context.report(Diag::HeadingsDiffer, second.declaration, {formatDeclaration(first)});
  if (first.result != nullptr && second.result != nullptr &&
      (second.result->declaration || !agrees))
    first.result = second.result;
  if (first.result != nullptr)
    first.result->owner = &first;
  context.recordReferent(second.declaration, first);
}

void applyDirective(Routine &routine, Name word) {
  routine.isOverload = routine.isOverload || word == "overload"_name;
  routine.checksIo = routine.checksIo || word == "iocheck"_name;
  routine.isStatic = routine.isStatic || word == "static"_name;
  routine.isAbstract = routine.isAbstract || word == "abstract"_name;
  routine.isFinal = routine.isFinal || word == "final"_name;
  routine.isOverride = routine.isOverride || word == "override"_name;
  routine.isVirtual =
      routine.isVirtual || routine.isOverride || word == "virtual"_name || word == "dynamic"_name;
}

void nameOperator(Context &context, Routine &routine, Node name) {
  const std::string_view key = getOperatorName(name.text());
  routine.name = hashName(key);
  if (key.empty())
    routine.spelling = {};
  routine.isStatic = true;
  if (key.empty())
    context.report(Diag::UnknownOperator, name, {name.text()});
}

/// RawByteString and UTF8String are types of their own in fpc, and aliases of AnsiString here.
bool differsInCodePage(const Routine &first, const Routine &second) {
  const auto findCodePages = [](const Routine &routine) {
    std::vector<Name> names;
    for (const Node group :
         ParametersSyntax(HeadingSyntax(routine.heading).getParameters()).getGroups())
      if (const Node type =
              group.is(Syn::ParameterGroup) ? ParameterGroupSyntax(group).getType() : Node();
          type && (type.name() == "rawbytestring"_name || type.name() == "utf8string"_name))
        names.push_back(type.name());
    return names;
  };
  return findCodePages(first) != findCodePages(second);
}

} // namespace

Routine *checkHeading(Context &context, Node declaration, const Type *memberOf) {
  const RoutineDeclarationSyntax syntax(declaration);
  const HeadingSyntax heading(syntax.getHeading());
  const Node name = getHeadingNames(heading).back();
  auto *routine = context.createSymbol<Routine>(name);
  routine->heading = heading;
  routine->memberOf = memberOf;
  routine->isClassMethod =
      heading.hasClassKeyword() ||
      (declaration.is(Syn::Method) && declaration.tokenBefore() == Tok::Class &&
       declaration.beginToken() != memberOf->structure->syntax.beginToken() + 1);
  routine->form = heading.isConstructor()  ? Routine::Form::Constructor
                  : heading.isDestructor() ? Routine::Form::Destructor
                  : heading.isOperator()   ? Routine::Form::Operator
                                           : Routine::Form::Plain;
  if (routine->form == Routine::Form::Operator)
    nameOperator(context, *routine, name);
  for (const Node directive : syntax.getDirectives())
    applyDirective(*routine, directive.name());
  routine->signature = checkSignature(context, heading, routine);
  if (isJavaConstructor(*routine))
    adaptJavaConstructor(context, *routine);
  routine->signature.isNested = context.current.routine != nullptr && memberOf == nullptr;
  routine->type = routine->signature.result;
  if (routine->isFunction()) {
    const Node resultName = heading.getResultName();
    Variable *result = routine->result = context.createSymbol<Variable>(resultName);
    result->role = Variable::Role::Result;
    result->type = routine->signature.result;
    result->owner = routine;
    result->spelling = resultName ? result->spelling : "Result";
    result->name = hashName(result->spelling);
  }
  restrictRoutine(context, *routine, declaration);
  routine->isVirtual = routine->isVirtual && memberOf != nullptr;
  return routine;
}

void declareRoutine(Context &context, Routine &routine, Scope &destination) {
  if (HeadingSyntax(routine.heading).isFunction() && !HeadingSyntax(routine.heading).getResult())
    context.report(Diag::FunctionWithoutResult, routine.declaration, {routine.spelling});
  for (const Routine *candidate : findOverloads(destination, routine.name)) {
    const bool isOperator = routine.form == Routine::Form::Operator;
    const bool repeats = (candidate->isClassMethod == routine.isClassMethod ||
                          routine.form == Routine::Form::Plain) &&
                         hasSameParameters(candidate->signature, routine.signature) &&
                         (!isOperator || candidate->type->identity() == routine.type->identity()) &&
                         hasSamePassing(*candidate, routine);
    const bool lacksDirective =
        context.isBorland() && candidate->isClassMethod == routine.isClassMethod && !isOperator &&
        (routine.memberOf == nullptr ? !candidate->isOverload || !routine.isOverload
                                     : !candidate->isOverload && !routine.isOverload) &&
        !routine.isOverride;
    if (repeats && differsInCodePage(*candidate, routine)) {
      context.reportUnsupported(routine.declaration,
                                "overloads that differ only in a string's code page");
      return;
    }
    if (repeats || lacksDirective) {
      context.report(repeats ? Diag::DuplicateName : Diag::OverloadDirectiveMissing,
                     routine.declaration, {routine.spelling});
      return;
    }
  }
  context.declare(routine, destination);
}

void checkRoutine(Context &context, Node declaration) {
  const RoutineDeclarationSyntax syntax(declaration);
  const Node heading = syntax.getHeading();
  const Node block = declaration.is(Syn::Routine) ? RoutineSyntax(declaration).getBody() : Node();
  if (deferGenericRoutine(context, declaration))
    return;
  const Type *memberOf = resolveMethodType(context, heading);
  Routine *routine = nullptr;
  {
    const ScopedValue scope(context.scope, memberOf == nullptr
                                               ? context.scope
                                               : createTypeScope(context, memberOf, heading));
    const ScopedValue inside(context.enclosingType,
                             memberOf == nullptr || memberOf->isError() ? nullptr : memberOf);
    routine = checkHeading(context, declaration, memberOf);
  }
  const bool isMethod = memberOf != nullptr && !memberOf->isError();
  const Node external =
      (declaration.is(Syn::Routine) ? RoutineSyntax(declaration).getExternals()
                                    : RoutineHeaderSyntax(declaration).getExternals())
          .front();
  const bool isGenericMethod = isMethod && findTypeParameters(getHeadingNames(heading).back());
  const bool mayHaveBody = !isMethod || (memberOf->structure->unit == &context.unit &&
                                         !memberOf->is(TypeKind::Interface));
  Routine *declared = (block || external) && mayHaveBody
                          ? findDeclared(context,
                                         isMethod && !isGenericMethod ? memberOf->structure->members
                                                                      : *context.scope,
                                         *routine)
                          : nullptr;
  if (declared != nullptr) {
    adoptHeading(context, *declared, *routine);
    for (const Node directive : syntax.getDirectives())
      if (declared->isVirtual && directive.name() == "inline"_name)
        context.report(Diag::BadDirective, directive, {directive.text()});
    routine = declared;
  } else if (memberOf != nullptr) {
    routine->memberOf = nullptr;
    routine->isOrphan = true;
    if (isMethod)
      context.report(Diag::MethodNotDeclared, routine->declaration,
                     {formatType(memberOf), routine->spelling});
  } else {
    if (routine->form == Routine::Form::Constructor || routine->form == Routine::Form::Destructor)
      context.report(Diag::MethodOutsideType, routine->declaration);
    declareRoutine(context, *routine, *context.scope);
  }
  if (external) {
    const bool isLinked = memberOf == nullptr && isLinkedByName(context, external);
    routine->java = isLinked ? JavaBinding{"native", "native"} : checkExternal(context, external);
    if (isLinked)
      routine->definition = heading;
    routine->isIntrinsic = routine->java.owner == "intrinsic";
  }
  if (!block)
    return;
  routine->definition = heading;
  routine->takesRecoveryPoint = hasRecoveryHeading(*routine);
  if (block.is(Syn::BodyPlaceholder))
    return deferBlock(context, *routine, block);
  context.current.routine->nested.push_back(routine);
  checkBlock(context, *routine, block);
}

void checkRoutinesDefined(Context &context, const Scope &scope) {
  for (const Symbol *symbol : scope.symbols())
    if (const Routine *routine = symbol->as<Routine>();
        routine != nullptr && !routine->definition && routine->code == nullptr &&
        routine->java.owner.empty() && !routine->isAbstract &&
        !findDirective(*routine, "internproc"_name))
      context.report(Diag::RoutineWithoutBody, routine->declaration, {routine->spelling});
}

} // namespace pasj
