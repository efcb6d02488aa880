#include "sema/declarations/restrictions.h"

#include "model/managed_types.h"
#include "sema/expressions/operators.h"
#include "sema/lookup/members.h"

#include <algorithm>

namespace pasj {
namespace {

using enum TypeKind;

/// Each takes its record as `var`. Copy takes the source before that, as `constref`.
bool isAllowedManagementOperator(const Routine &routine) {
  const auto parameters = routine.signature.parameters;
  const bool isCopy = routine.name == "op$copy"_name;
  return routine.memberOf != nullptr && routine.memberOf->is(Record) && !routine.isFunction() &&
         parameters.size() == (isCopy ? 2 : 1) && parameters.back()->passing == Passing::Var &&
         (!isCopy || parameters.front()->passing == Passing::ConstRef) &&
         std::ranges::all_of(parameters, [&](const Variable *parameter) {
           return parameter->type->isError() || isEquivalent(parameter->type, routine.memberOf);
         });
}

bool isAllowedOperator(Context &context, const Routine &routine) {
  if (isManagementOperatorName(routine.name))
    return isAllowedManagementOperator(routine);
  const auto parameters = routine.signature.parameters;
  const Type *result = routine.signature.result;
  const Name name = routine.name;
  const bool isUnary = name == "op$not"_name || name == "op$implicit"_name ||
                       name == "op$explicit"_name || name == "op$inc"_name ||
                       name == "op$dec"_name || name == "op$enumerator"_name;
  const bool isSign = name == "op$add"_name || name == "op$subtract"_name;
  if (parameters.size() != (isUnary ? 1 : 2) && (!isSign || parameters.size() != 1))
    return false;
  const Type *first = parameters.front()->type;
  const Type *last = parameters.back()->type;
  if (first->isError() || last->isError() || result->isError() || context.specialization != nullptr)
    return true;
  if (routine.memberOf != nullptr)
    return isEquivalent(first, routine.memberOf) || isEquivalent(last, routine.memberOf) ||
           isEquivalent(result, routine.memberOf);
  if (name == "op$enumerator"_name)
    return result->structure != nullptr;
  if (name == "op$implicit"_name || name == "op$explicit"_name)
    return first->identity() != result->identity() && !(first->is(Integer) && result->is(Integer));
  if (parameters.size() == 1)
    return !first->isNumber() && (!first->is(Boolean) || isSign) &&
           (!first->isOrdinal() || isSign || name == "op$not"_name);
  return !hasBuiltinMeaning(context, routine.declaration.token().kind, first, last);
}

/// The directive that conflicts with `routine` or with an earlier directive; else null.
Node findConflictingDirective(const Context &context, const Routine &routine, Node declaration) {
  const bool isSpecial =
      routine.form == Routine::Form::Constructor || routine.form == Routine::Form::Destructor;
  const bool isHelper =
      routine.memberOf != nullptr && routine.memberOf->structure->extendedType != nullptr;
  std::vector<Name> visited;
  for (const Node directive : declaration.second()) {
    const Name word = directive.is(Syn::Directive) ? directive.name() : Name{};
    const auto follows = [&](Name earlier) { return std::ranges::contains(visited, earlier); };
    if (directive.is(Syn::Hint) && follows(directive.name()))
      return directive;
    const bool dispatches = word == "virtual"_name || word == "override"_name;
    if ((dispatches &&
         (follows("virtual"_name) || follows("override"_name) || follows("inline"_name))) ||
        (word == "static"_name && routine.form == Routine::Form::Operator &&
         !context.isBorland()) ||
        ((routine.memberOf == nullptr ||
          (!declaration.is(Syn::Method) && context.getMode() != Mode::Tp)) &&
         (dispatches || word == "dynamic"_name || word == "abstract"_name)) ||
        (word == "inline"_name && routine.isVirtual) || (word == "cdecl"_name && isSpecial) ||
        (word == "static"_name &&
         (routine.memberOf == nullptr ||
          (routine.form == Routine::Form::Plain && !routine.isClassMethod &&
           !routine.memberOf->structure->isObject))) ||
        (word == "message"_name && (isHelper || follows(word))) ||
        (word == "abstract"_name && routine.memberOf != nullptr &&
         routine.memberOf->structure->isSealed) ||
        (directive.is(Syn::Hint) && routine.memberOf != nullptr && !declaration.is(Syn::Method)))
      return directive;
    visited.push_back(directive.is(Syn::Hint) ? directive.name() : word);
  }
  return {};
}

bool clashesWithUnitName(const Context &context, const Symbol &global) {
  return context.getMode() != Mode::Delphi && context.getMode() != Mode::Iso &&
         !context.unit.isLibrary &&
         (global.kind != SymbolKind::Routine || context.getMode() == Mode::Tp);
}

/// What keeps a field or property from being published; empty if nothing does.
std::string_view findPublishingObstacle(const Context &context, const Symbol &member,
                                        bool isClassMember) {
  const Type *type = member.type;
  if (const Property *property = member.as<Property>())
    return isClassMember ? "a class property"
           : !property->parameters.empty() && context.getMode() != Mode::Delphi
               ? "an array property"
           : type->is(Record) || type->is(Pointer) || type->is(Array)
               ? "a property of a record, pointer or static array type"
               : "";
  const bool isPublishable =
      type->isError() ||
      (type->is(Class) && (context.getMode() == Mode::Delphi || type->structure->canPublish ||
                           type->structure->hasUnknownAncestor || !type->structure->isComplete));
  return isPublishable ? "" : "a field whose type is not a class declared under {$M+}";
}

} // namespace

void restrictRoutine(Context &context, const Routine &routine, Node declaration) {
  if (routine.memberOf != nullptr && routine.memberOf->isError())
    return;
  if (routine.form == Routine::Form::Operator && !routine.spelling.empty() &&
      !isAllowedOperator(context, routine))
    context.report(Diag::ImpossibleOperator, routine.declaration, {routine.declaration.text()});
  if (const Node directive = findConflictingDirective(context, routine, declaration))
    context.report(Diag::BadDirective, directive, {directive.text()});
  for (const Variable *parameter : routine.signature.parameters)
    if (parameter->name == "result"_name && routine.result != nullptr &&
        context.hasFeature(Feature::Result) && !context.unit.isLibrary)
      context.report(Diag::DuplicateName, parameter->declaration, {parameter->spelling});
  for (const Variable *parameter : routine.signature.parameters)
    restrictFunctionName(context, routine, *parameter);
  if (const Node directive = findDirective(routine, "internproc"_name))
    context.reportUnsupported(directive, "a routine that is built into Free Pascal's compiler");
  if (routine.form == Routine::Form::Destructor && !routine.isClassMethod && !context.isBorland() &&
      !routine.signature.parameters.empty() && declaration.is(Syn::Method))
    context.report(Diag::NotInThisMode, HeadingSyntax(routine.heading).getParameters(),
                   {"a destructor with parameters", "{$mode delphi} or {$mode tp}"});
  if (routine.signature.result->isFile() && !context.unit.isLibrary)
    context.report(Diag::FileByValue, HeadingSyntax(routine.heading).getResult());
  if (!declaration.is(Syn::Method))
    return;
  const Structure &owner = *routine.memberOf->structure;
  if (routine.memberOf->is(Interface) &&
      (routine.isClassMethod || routine.form != Routine::Form::Plain))
    context.report(Diag::MemberNotAllowed, routine.declaration, {"this kind of method"});
  if (routine.isVirtual && routine.isClassMethod && owner.isObject)
    context.reportUnsupported(routine.declaration, "a virtual class method of an object type");
  const bool isValue = owner.extendedType != nullptr
                           ? !owner.extendedType->is(Class)
                           : routine.memberOf->is(Record) && !owner.isObject;
  const bool takesNothing = routine.signature.parameters.empty() ||
                            routine.signature.parameters[0]->initializer != nullptr;
  const bool isConstructor = routine.form == Routine::Form::Constructor;
  if (routine.isClassMethod ? owner.extendedType != nullptr &&
                                  (isConstructor || routine.form == Routine::Form::Destructor)
                            : (isConstructor && isValue && takesNothing) ||
                                  (routine.form == Routine::Form::Destructor &&
                                   (isValue || owner.extendedType != nullptr)))
    context.report(Diag::MemberNotAllowed, routine.declaration,
                   {isConstructor ? "a constructor of this form" : "a destructor"});
  for (const Variable *parameter : routine.signature.parameters)
    restrictHiding(context, *parameter, routine.memberOf);
}

void restrictMember(Context &context, const Structure &structure, Node member, Node previous) {
  const bool isRecord = structure.syntax.is(Syn::RecordType) && structure.extendedType == nullptr;
  const bool followsMethod = previous.is(Syn::Method) || previous.is(Syn::Property) ||
                             (previous.is(Syn::ClassMember) &&
                              !ClassMemberSyntax(previous).getMember().is(Syn::FieldSection));
  const Name last =
      member.is(Syn::Visibility) ? hashName(member.fragment().text(member.endToken() - 1)) : Name{};
  const bool isSection =
      member.is(Syn::FieldSection) || member.is(Syn::ConstSection) || member.is(Syn::TypeSection);
  if (member.is(Syn::Fields) && followsMethod)
    context.report(Diag::FieldAfterMethod, member);
  else if (isRecord && (last == "published"_name || last == "protected"_name))
    context.report(Diag::MemberNotAllowed, member, {"this visibility"});
  else if ((isSection && structure.type->is(Interface)) ||
           (member.is(Syn::FieldSection) && member.token().kind == Tok::ThreadVar))
    context.report(Diag::MemberNotAllowed, member, {"this section"});
  else if (isRecord && (structure.owner != nullptr || structure.type->name.empty()) &&
           !member.is(Syn::Fields) && !member.is(Syn::Visibility) && !member.is(Syn::FieldSection))
    context.report(Diag::LocalClass, member);
}

void restrictTemplate(Context &context, Node declaration) {
  const Node definition =
      declaration.is(Syn::TypeDeclaration) ? TypeDeclarationSyntax(declaration).getType() : Node();
  const MemberContainerSyntax container(MemberContainerSyntax::matches(definition) ? definition
                                                                                   : Node());
  if (container.isHelper())
    context.report(Diag::BadDirective,
                   container.getHelperTarget() && container.getMembers().empty()
                       ? container.getHelperTarget()
                       : definition,
                   {"helper"});
  for (const Node member : container.getMembers())
    for (const Node nested :
         member.is(Syn::TypeSection) ? TypeSectionSyntax(member).getDeclarations() : NodeRange())
      if (TypeDeclarationSyntax(nested).getTypeParameters() ||
          definition.token().kind == Tok::Interface)
        context.report(Diag::LocalClass, TypeDeclarationSyntax(nested).getName());
  for (const Node member : context.getMode() == Mode::Delphi ? NodeRange() : container.getMembers())
    if (member.is(Syn::Method) &&
        findTypeParameters(getHeadingNames(MethodSyntax(member).getHeading()).back()))
      context.report(Diag::GenericInGeneric,
                     HeadingSyntax(MethodSyntax(member).getHeading()).getName());
  if (definition.is(Syn::PointerType))
    context.report(Diag::BadDirective, definition, {"^"});
  for (const Node directive :
       declaration.is(Syn::Method) ? MethodSyntax(declaration).getDirectives() : NodeRange())
    if (directive.name() == "virtual"_name)
      context.report(Diag::BadDirective, directive, {directive.text()});
}

void restrictHints(Context &context, Node declaration) {
  for (const Node hint : declaration.first())
    if (hint.is(Syn::Hint) && hint.next().is(Syn::Hint) && hint.next().name() == hint.name())
      context.report(Diag::BadDirective, hint.next(), {hint.text()});
}

void restrictHelper(Context &context, const Structure &helper) {
  if (helper.syntax.is(Syn::RecordType) ? !context.hasFeature(Feature::AdvancedRecords)
                                        : !context.hasFeature(Feature::Classes))
    context.report(helper.syntax.is(Syn::RecordType) ? Diag::NeedsAdvancedRecords
                                                     : Diag::NeedsObjectPascal,
                   helper.syntax, {"a helper"});
  if (helper.parent == nullptr)
    return;
  const Type *inherited = helper.parent->structure->extendedType;
  if (helper.extendedType->isObject()
          ? !inheritsFrom(helper.extendedType, inherited)
          : helper.extendedType->identity() != inherited->identity() ||
                (context.getMode() == Mode::Delphi && helper.syntax.token().kind == Tok::Record))
    context.report(Diag::BadAncestor, MemberContainerSyntax(helper.syntax).getHeritage(),
                   {formatType(helper.parent)});
}

void restrictHiding(Context &context, const Symbol &symbol, const Type *type) {
  if (type == nullptr || context.unit.isLibrary || type->is(Interface))
    return;
  const bool isParameter = symbol.kind == SymbolKind::Variable &&
                           symbol.as<Variable>()->role == Variable::Role::Parameter;
  if (context.hasFeature(Feature::DuplicateLocals) &&
      (context.getMode() != Mode::Delphi || !type->structure->isObject || isParameter))
    return;
  const Symbol *hidden = type->structure->findMember(symbol.name);
  if (hidden == nullptr || hidden->unit->isJavaPackage ||
      (hidden->visibility >= Visibility::Private &&
       (hidden->unit != &context.unit || hidden->memberOf != type)))
    return;
  // Only a class lets its methods' names be used again.
  if (hidden->kind == SymbolKind::Field || hidden->kind == SymbolKind::Property ||
      (hidden->kind == SymbolKind::Routine && type->structure->isObject))
    context.report(Diag::DuplicateName, symbol.declaration, {symbol.spelling});
}

void restrictFunctionName(Context &context, const Routine &routine, const Symbol &local) {
  if (local.name == routine.name && local.declaration && routine.result != nullptr &&
      routine.form == Routine::Form::Plain && !context.hasFeature(Feature::DuplicateLocals) &&
      !context.unit.isLibrary)
    context.report(Diag::NameOfUnit, local.declaration, {local.spelling, "its function's result"});
}

void restrictGlobalName(Context &context, const Symbol &global) {
  if (!global.declaration || !clashesWithUnitName(context, global))
    return;
  const Symbol &ownSymbol = context.unit.symbol;
  if (ownSymbol.declaration && ownSymbol.name == global.name)
    context.report(Diag::NameOfUnit, global.declaration,
                   {global.spelling, context.unit.isProgram ? "this program" : "this unit"});
  else if (std::ranges::any_of(context.getUsedUnits(), [&](const Unit *used) {
             return used->symbol.name == global.name && !used->isJavaPackage;
           }))
    context.report(Diag::NameOfUnit, global.declaration, {global.spelling, "a unit in use"});
}

void restrictUnitName(Context &context, Node name, const Unit &used) {
  const Symbol *global = context.unit.scope.find(used.symbol.name);
  if (context.unit.symbol.declaration && context.unit.symbol.name == used.symbol.name)
    context.report(Diag::NameOfUnit, name, {used.symbol.spelling, "this program"});
  else if (global != nullptr && clashesWithUnitName(context, *global) && !used.isJavaPackage)
    context.report(Diag::NameOfUnit, name,
                   {used.symbol.spelling, "a declaration in the interface"});
}

void restrictPublished(Context &context, const Structure &structure, Node member,
                       bool isClassMember) {
  if (context.unit.isLibrary || structure.hasUnknownAncestor || structure.extendedType != nullptr ||
      !structure.type->is(Class))
    return;
  const Node name = member.is(Syn::Fields)     ? FieldsSyntax(member).getNames().front()
                    : member.is(Syn::Property) ? PropertySyntax(member).getName()
                                               : Node();
  const Symbol *symbol = name ? structure.members.find(name.name()) : nullptr;
  if (const std::string_view obstacle =
          symbol == nullptr ? "" : findPublishingObstacle(context, *symbol, isClassMember);
      !obstacle.empty())
    context.report(Diag::NotPublishable, name, {obstacle});
}

void restrictArrayAssignment(Context &context, const BoundNode *target, const BoundNode *value) {
  const Type *type = target->type;
  if (context.isBorland() && !context.unit.isLibrary && type->is(Array) && !type->isCharArray() &&
      value->type->is(Array) && type->identity() != value->type->identity() &&
      isEquivalent(type, value->type))
    context.report(
        Diag::NotInThisMode, value->syntax(),
        {"an assignment between arrays that are declared separately", "one named type for both"});
}

void restrictSeparators(Context &context, Node list, Tok expected) {
  const std::string_view spelling = expected == Tok::Comma ? "," : ";";
  for (const Node item : ParenthesizedSyntax(list).getItems()) {
    if (item.tokenAfter() == expected || item.tokenAfter() == Tok::RightParen)
      continue;
    const Span separator = item.fragment().span(item.endToken());
    Diagnostic diagnostic(Diag::WrongToken, separator,
                          {item.fragment().text(item.endToken()), spelling});
    diagnostic.fixes.push_back(
        {"Change to '" + std::string(spelling) + "'", separator, std::string(spelling)});
    context.report(std::move(diagnostic));
  }
}

} // namespace pasj
