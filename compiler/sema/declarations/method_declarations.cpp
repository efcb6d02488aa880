// The headings of methods, and the scopes of their bodies.
#include "sema/declarations/classes.h"
#include "sema/declarations/declarations.h"
#include "sema/expressions/expressions.h"
#include "sema/java/subclasses.h"
#include "sema/lookup/members.h"
#include "sema/lookup/unimplemented.h"

#include <algorithm>

namespace pasj {
namespace {

using enum TypeKind;

/// In fpc's own modes, a new method without `overload` hides the inherited ones of its name.
bool isHiddenBetween(const Context &context, const Structure &structure, const Routine &inherited) {
  if (context.isBorland() || inherited.isOverload || structure.isObject)
    return false;
  for (const Type *type = structure.parent; type->structure != inherited.memberOf->structure;
       type = type->structure->parent)
    if (const auto methods = findOverloads(type->structure->members, inherited.name);
        !methods.empty() && std::ranges::none_of(methods, [](const Routine *method) {
          return method->isOverload || method->isOverride || method->unit->isLibrary;
        }))
      return true;
  return false;
}

bool hasConflictingConventions(const Routine &first, const Routine &second) {
  const Node one = findCallingConvention(first);
  const Node other = findCallingConvention(second);
  return one && other && one.name() != other.name() && !first.unit->isLibrary;
}

void findOverridden(Context &context, Structure &structure, Routine &method) {
  const Routine *match = nullptr;
  for (const Type *type = structure.parent;
       type != nullptr && match == nullptr && type->structure->java == nullptr;
       type = type->structure->parent)
    for (const Routine *candidate : findOverloads(type->structure->members, method.name))
      if (candidate->isClassMethod == method.isClassMethod &&
          hasSameParameters(candidate->signature, method.signature))
        match = candidate;
  if (match == nullptr && overrideJava(structure, method))
    return;
  method.overridden =
      match != nullptr && match->isVirtual && !isHiddenBetween(context, structure, *match)
          ? match
          : nullptr;
  const Routine *overridden = method.overridden;
  if (overridden != nullptr &&
      (overridden->form != method.form || hasConflictingConventions(*overridden, method) ||
       !hasSamePassing(*overridden, method) ||
       (!isEquivalent(overridden->type, method.type) &&
        !inheritsFrom(method.type, overridden->type))))
    context.report(Diag::HeadingsDiffer, method.declaration, {formatDeclaration(*overridden)});
  else if (overridden == nullptr && method.isOverride &&
           isUnimplementedMember(structure.parent, method.spelling))
    context.reportUnimplemented(method.declaration);
  else if (overridden == nullptr ? method.isOverride && !structure.hasUnknownAncestor
                                 : overridden->isFinal)
    context.report(Diag::NothingToOverride, method.declaration, {method.spelling});
  method.isOverload = method.isOverload || (overridden != nullptr && overridden->isOverload);
}

const BoundNode *checkMessage(Context &context, const Routine &method, Node directive) {
  const auto parameters = method.signature.parameters;
  if (!method.memberOf->is(Class) || isJava(method.memberOf) || method.isStatic ||
      parameters.size() != 1 || !parameters[0]->isReference()) {
    context.report(Diag::BadDirective, directive, {"message"});
    return nullptr;
  }
  const BoundNode *key = checkConstant(context, DirectiveSyntax(directive).getValue());
  key = key->type->is(Integer) ? coerce(context, key, &builtin.longWord)
                               : convert(context, key, &builtin.shortString);
  // Dispatch passes the message as an untyped variable.
  if (key->is(Op::Text) || parameters[0]->type->isAggregate())
    context.noteByteAccess();
  return key->isError() ? nullptr : key;
}

} // namespace

bool hasSamePassing(const Routine &left, const Routine &right) {
  return std::ranges::equal(left.signature.parameters, right.signature.parameters, {},
                            &Variable::isReference, &Variable::isReference);
}

Routine *declareMethod(Context &context, Structure &structure, Node member, Scope &destination) {
  const ScopedLocation location(context, member);
  Routine *method = checkHeading(context, member, structure.type);
  const Type *self = structure.extendedType != nullptr ? structure.extendedType : structure.type;
  const bool isSpecial =
      method->form == Routine::Form::Constructor || method->form == Routine::Form::Destructor;
  const bool canDispatch = structure.extendedType == nullptr &&
                           (self->is(Class) || structure.isObject) &&
                           (!method->isClassMethod || !isSpecial);
  // Delphi lets a helper's method say `virtual`, to no effect.
  if (structure.extendedType != nullptr && context.getMode() == Mode::Delphi &&
      !method->isAbstract && (!method->isOverride || structure.parent != nullptr))
    method->isVirtual = method->isOverride = false;
  if ((method->isVirtual && (!canDispatch || method->isStatic)) ||
      (method->isAbstract && !method->isVirtual))
    context.report(Diag::BadDirective, method->declaration,
                   {method->isVirtual ? "virtual" : "abstract"});
  else if (method->isClassMethod && !self->is(Class) && !structure.isObject && !method->isStatic &&
           !isSpecial)
    context.report(Diag::ClassMethodNeedsStatic, method->declaration, {method->spelling});
  method->isStatic = method->isStatic || (method->isClassMethod && (!self->is(Class) || isSpecial));
  if (structure.type->is(Interface))
    method->isVirtual = method->isAbstract = true;
  if (!method->isStatic) {
    Variable *variable = method->self = context.createSymbol<Variable>({});
    variable->spelling = "Self";
    variable->name = "self"_name;
    variable->owner = method;
    variable->role = Variable::Role::Parameter;
    variable->type = method->isClassMethod ? context.createClassReferenceType(self) : self;
    variable->passing = self->isObject() ? Passing::Value : Passing::Var;
    method->signature.ofObject = true;
  }
  for (const Node directive : MethodSyntax(member).getDirectives())
    if (directive.name() == "message"_name && DirectiveSyntax(directive).getValue())
      method->message = checkMessage(context, *method, directive);
  if (method->isOverride || (structure.isObject && method->isVirtual))
    findOverridden(context, structure, *method);
  if (method->isClassMethod && isSpecial && !method->signature.parameters.empty())
    context.report(Diag::UnexpectedToken, HeadingSyntax(method->heading).getParameters(), {"("});
  if (method->isClassMethod && isSpecial)
    (method->form == Routine::Form::Constructor ? context.checkResult.initializers
                                                : context.checkResult.finalizers)
        .push_back(method);
  if (isJava(structure.type))
    restrictJavaMember(context, *method);
  declareRoutine(context, *method, destination);
  return method;
}

void checkMethodsDefined(Context &context) {
  for (const Structure *structure : context.checkResult.structures)
    checkRoutinesDefined(context, structure->members);
}

const Type *resolveMethodType(Context &context, Node heading) {
  const Type *type = nullptr;
  Node previous;
  for (const Node part : getHeadingNames(heading)) {
    const Node name = std::exchange(previous, part);
    if (!name)
      continue;
    if (context.current.routine != nullptr)
      return context.report(Diag::MethodOutsideType, part)->type;
    const Symbol *symbol = type == nullptr ? context.lookup(name.name()).symbol
                                           : type->structure->members.find(name.name());
    if (symbol == nullptr)
      return reportUnknown(context, name)->type;
    context.recordUse(name, *symbol);
    type = symbol->type;
    if (symbol->kind != SymbolKind::Type || type->structure == nullptr || type->is(Enum))
      return type->isError() ? type
                             : context.report(Diag::NotARecord, name, {formatType(type)})->type;
  }
  return type;
}

Scope *createTypeScope(Context &context, const Type *type, Node range) {
  const Type *outer = type->symbol == nullptr ? nullptr : type->symbol->memberOf;
  const ScopedValue outerScope(context.scope, outer == nullptr || context.enclosingType != nullptr
                                                  ? context.scope
                                                  : createTypeScope(context, outer, range));
  Scope *scope = context.createScope(range.beginToken(), range.endToken());
  scope->receiver = context.createNode(Op::TypeName, type);
  scope->isForDeclarations = true;
  return scope;
}

Scope *createMethodScope(Context &context, const Routine &method, Node range) {
  const ScopedValue outerScope(context.scope, createTypeScope(context, method.memberOf, range));
  Scope *scope = context.createScope(range.beginToken(), range.endToken());
  const Type *extendedType = method.memberOf->structure->extendedType;
  scope->receiver =
      method.self != nullptr
          ? context.createVariableReference(method.self)
          : context.createNode(Op::TypeName,
                               extendedType != nullptr ? extendedType : method.memberOf);
  return scope;
}

} // namespace pasj
