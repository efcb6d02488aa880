// Declaring classes, objects, interfaces and helpers.
#include "sema/declarations/classes.h"

#include "sema/declarations/declarations.h"
#include "sema/declarations/restrictions.h"
#include "sema/expressions/conversions.h"
#include "sema/expressions/expressions.h"
#include "sema/generics/generics.h"
#include "sema/java/subclasses.h"
#include "sema/lookup/members.h"

#include <algorithm>

namespace pasj {
namespace {

using enum TypeKind;

constexpr std::int64_t pointerSize = 8;

Visibility getVisibility(Node node) {
  const bool isStrict = node.token().kind == Tok::Strict;
  switch (hashName(node.fragment().text(node.endToken() - 1))) {
  case "private"_name:
    return isStrict ? Visibility::StrictPrivate : Visibility::Private;
  case "protected"_name:
    return isStrict ? Visibility::StrictProtected : Visibility::Protected;
  default:
    return Visibility::Public;
  }
}

void checkMember(Context &context, Structure &structure, Node member, bool isClassMember) {
  if (member.is(Syn::Property))
    declareProperty(context, member, structure.type, isClassMember);
  else if (!member.is(Syn::Method))
    checkDeclaration(context, member);
  else if (!HeadingSyntax(MethodSyntax(member).getHeading()).getImplementingMethod() &&
           !deferGenericRoutine(context, member))
    declareMethod(context, structure, member, structure.members);
}

/// Other directives after a field are the calling convention of its procedural type.
bool isDeclaredStatic(Node fields) {
  for (const Node directive : FieldsSyntax(fields).getDirectives())
    if (directive.name() == "static"_name)
      return true;
  return false;
}

bool isForward(Node node) {
  return !ClassTypeSyntax(node).hasEnd() && !ClassTypeSyntax(node).getHeritage();
}

/// Each class visits all its ancestors, and the JVM loads them by recursion.
bool hasLongAncestry(const Type *type) {
  constexpr int maxAncestorCount = 1000;
  int count = 0;
  for (; type != nullptr && type->structure != nullptr; type = type->structure->parent)
    ++count;
  return count > maxAncestorCount;
}

void addAncestor(Context &context, Structure &structure, Node name) {
  const Type *ownType = structure.type;
  const Type *ancestor = resolveTypeName(context, name);
  if (ancestor->isError()) {
    structure.hasUnknownAncestor = true;
  } else if (ancestor->isObject() && !ancestor->structure->isComplete) {
    context.report(Diag::IncompleteType, name, {formatType(ancestor)});
  } else if (isJava(ownType) && isCountedInterface(ancestor)) {
    context.reportUnsupported(name, "a counted interface on a class that extends a Java class");
  } else if (std::ranges::contains(structure.interfaces, ancestor->structure, &Type::structure)) {
    context.report(Diag::DuplicateName, name, {formatType(ancestor)});
  } else if (hasLongAncestry(ancestor)) {
    context.report(Diag::TooManyAncestors, name);
    structure.hasUnknownAncestor = true;
  } else if (ownType->is(Class) && ancestor->is(Interface)) {
    structure.interfaces.push_back(ancestor);
  } else if (ancestor->kind == ownType->kind && name.tokenBefore() == Tok::LeftParen &&
             ancestor->structure->isComplete &&
             ancestor->structure->isObject == structure.isObject &&
             !ancestor->structure->isSealed &&
             (ancestor->structure->extendedType == nullptr) ==
                 (structure.extendedType == nullptr)) {
    structure.parent = ancestor;
  } else {
    context.report(Diag::BadAncestor, name, {formatType(ancestor)});
  }
}

void addAncestors(Context &context, Structure &structure, Node node) {
  for (const Node name : HeritageSyntax(MemberContainerSyntax(node).getHeritage()).getAncestors())
    addAncestor(context, structure, name);
  const Type *type = structure.type;
  const bool isRoot =
      context.unit.uses.empty() && (type->name == "TObject" || type->name == "IUnknown");
  if (structure.parent == nullptr && !isRoot && structure.extendedType == nullptr &&
      (type->is(Class) || (type->is(Interface) && !context.isSwitchOn(Switch::CorbaInterfaces))))
    structure.parent =
        context.getSystemSymbol(type->is(Class) ? "tobject"_name : "iunknown"_name).type;
  const Structure *parent = structure.parent == nullptr ? nullptr : structure.parent->structure;
  structure.isReferenceCounted =
      type->is(Interface) && (isRoot || (parent != nullptr && parent->isReferenceCounted));
  if (parent == nullptr)
    return;
  structure.firstField = parent->firstField + static_cast<std::uint32_t>(parent->fields.size());
  structure.canPublish = structure.canPublish || parent->canPublish;
  structure.defaultProperty = parent->defaultProperty;
  structure.hasUnknownAncestor = structure.hasUnknownAncestor || parent->hasUnknownAncestor;
}

/// An interface without reference counting may have any text as its identifier, which is
/// case-sensitive.
void checkGuid(Context &context, Structure &interface, Node guid) {
  const ScopedLocation location(context, guid);
  const BoundNode *constant = checkConstant(context, GuidSyntax(guid).getValue());
  if (!constant->is(Op::Text)) {
    if (!constant->isError())
      context.report(Diag::BadGuid, guid);
    return;
  }
  const std::string text(constant->text->begin(), constant->text->end());
  interface.guid = context.checkResult.arena.copy(text.starts_with('{') ? toUpperCase(text) : text);
  if (interface.isReferenceCounted && !text.empty())
    checkGuidValue(context, interface.guid);
}

void defineMembers(Context &context, Type &type, Node node) {
  const ClassTypeSyntax classSyntax(node.is(Syn::ClassType) ? node : Node());
  Structure &structure = *type.structure;
  structure.syntax = node;
  structure.canPublish =
      structure.canPublish ||
      (type.is(Class) && structure.extendedType == nullptr && node.isSwitchOn(Switch::TypeInfo));
  structure.isSealed = classSyntax.isSealed();
  if (structure.isSealed && classSyntax.isAbstract())
    context.report(Diag::BadDirective, node, {"abstract"});
  addAncestors(context, structure, node);
  if (structure.extendedType != nullptr)
    restrictHelper(context, structure);
  if (const Node guid = classSyntax.getGuid())
    checkGuid(context, structure, guid);
  Layout layout{
      node.tokenBefore() == Tok::Packed ? 1 : node.token().switches.getPacking(Packing::Record)};
  layout.size = structure.parent != nullptr ? structure.parent->structure->instanceSize
                : type.is(Class)            ? pointerSize
                                            : 0;
  layout.alignment = type.is(Class)                ? pointerSize
                     : structure.parent != nullptr ? structure.parent->align
                                                   : 1;
  checkMembers(context, structure, layout, node);
  if (structure.isObject && hasVirtualTable(&type) && !hasVirtualTable(structure.parent))
    layout.add(&builtin.pointer);
  layout.alignTo(layout.alignment);
  structure.instanceSize = layout.size + pointerSize * (std::ssize(structure.interfaces) -
                                                        std::ssize(structure.delegates));
  if (structure.isObject) {
    type.size = layout.size;
    type.align = static_cast<std::uint8_t>(layout.alignment);
  }
  structure.isComplete = true;
  implementInterfaces(context, structure);
  implementJava(context, structure);
  for (Delegate &delegate : structure.delegates) {
    delegate.self = context.createTemporary(&type);
    delegate.value =
        coerce(context, context.createVariableReference(delegate.self), delegate.interface);
  }
}

} // namespace

void checkMembers(Context &context, Structure &structure, Layout &layout, Node type) {
  const bool isPlainRecord =
      type.is(Syn::RecordType) && !context.hasFeature(Feature::AdvancedRecords);
  const ScopedValue scope(context.scope, isPlainRecord
                                             ? context.scope
                                             : createTypeScope(context, structure.type, type));
  const ScopedValue enclosing(context.enclosingType, isPlainRecord ? nullptr : structure.type);
  const ScopedValue visibility(context.visibility, Visibility::Public);
  bool isClassSection = false;
  bool isThreadSection = false;
  bool isPublished = structure.canPublish;
  Node previous;
  for (const Node node : MemberContainerSyntax(type).getMembers()) {
    const Node member = node.is(Syn::ClassMember) ? ClassMemberSyntax(node).getMember() : node;
    const ScopedLocation location(context, member);

    restrictMember(context, structure, node, std::exchange(previous, node));
    const bool isStaticField =
        member.is(Syn::Fields) && (isClassSection || isDeclaredStatic(member));
    isClassSection =
        member.is(Syn::Fields) ? isClassSection : member.is(Syn::FieldSection) && member != node;
    if (!member.is(Syn::Fields))
      isThreadSection = isClassSection && member.token().kind == Tok::ThreadVar;
    if (isPlainRecord && !member.is(Syn::Fields))
      context.report(Diag::NeedsAdvancedRecords, member);
    else if (isStaticField)
      (isThreadSection ? checkThreadVariables : checkVariables)(context, member);
    else if (member.is(Syn::Fields) &&
             (structure.type->is(Interface) || structure.extendedType != nullptr))
      context.report(Diag::NoFieldsHere, member);
    else if (member.is(Syn::Fields))
      checkFields(context, structure, layout, member, 0);
    else if (member.is(Syn::Visibility))
      context.visibility = getVisibility(member);
    else
      checkMember(context, structure, member, member != node);
    if (member.is(Syn::Visibility))
      isPublished = member.name() == "published"_name;
    if (isPublished)
      restrictPublished(context, structure, member, member != node);
  }
  if (!isPlainRecord)
    checkClassesDefined(context);
}

const Type *resolveClass(Context &context, Node node, Symbol *typeSymbol) {
  const ClassTypeSyntax syntax(node);
  if (syntax.isHelper())
    return resolveHelper(context, node, typeSymbol);
  if (syntax.getReferencedClass() && typeSymbol == nullptr && context.getMode() == Mode::Delphi)
    return context.report(Diag::LocalClass, node)->type;
  if (syntax.getReferencedClass()) {
    Type *reference =
        defineType(context, *context.createClassReferenceType(&builtin.error), typeSymbol);
    resolveTarget(context, *reference, syntax.getReferencedClass());
    return reference;
  }
  const TypeKind kind = syntax.getKeyword() == Tok::Class    ? Class
                        : syntax.getKeyword() == Tok::Object ? Record
                                                             : Interface;
  if (kind != Record ? typeSymbol == nullptr || context.current.routine != nullptr
                     : typeSymbol == nullptr ||
                           (context.current.routine != nullptr &&
                            std::ranges::any_of(syntax.getMembers(), MethodSyntax::matches)))
    return context.report(Diag::LocalClass, node)->type;
  if (kind != Record && !context.hasFeature(Feature::Classes))
    return context
        .report(Diag::NeedsObjectPascal, node, {kind == Class ? "a class" : "an interface"})
        ->type;
  Type *type =
      defineType(context, {.kind = kind, .align = pointerSize, .size = pointerSize}, typeSymbol);
  defineStructure(context, *type, node).isObject = kind == Record;
  type->structure->canPublish = kind == Class && node.isSwitchOn(Switch::TypeInfo);
  if (isForward(node) && kind != Record)
    context.forwardClasses.push_back(type);
  else
    defineMembers(context, *type, node);
  return type;
}

Name getHelperKey(const Type *extendedType) {
  return Name{std::bit_cast<std::uintptr_t>(extendedType->structure != nullptr
                                                ? extendedType->structure->type
                                                : extendedType->identity()) *
              0x9E3779B97F4A7C15};
}

const Type *resolveHelper(Context &context, Node node, Symbol *typeSymbol) {
  const Node target = HelperTargetSyntax(MemberContainerSyntax(node).getHelperTarget()).getType();
  if (!target || typeSymbol == nullptr || context.current.routine != nullptr)
    return context.report(target ? Diag::LocalClass : Diag::TypeExpected, node)->type;
  const Type *extendedType = resolveTypeName(context, target);
  if (extendedType->isError())
    return extendedType;
  const bool isValid = node.is(Syn::ClassType)
                           ? extendedType->is(Class)
                           : node.is(Syn::DistinctType) || extendedType->is(Record) ||
                                 (context.getMode() == Mode::Delphi && !extendedType->isObject());
  if (!isValid ||
      (extendedType->structure != nullptr && extendedType->structure->extendedType != nullptr) ||
      extendedType->isFile() || extendedType->is(Procedure))
    return context.report(Diag::BadAncestor, target, {formatType(extendedType)})->type;
  Type *type =
      defineType(context, {.kind = Class, .align = pointerSize, .size = pointerSize}, typeSymbol);
  defineStructure(context, *type, node).extendedType = extendedType;
  auto *entry = context.createSymbol<Symbol>({});
  entry->spelling = "__helper";
  entry->name = getHelperKey(extendedType);
  entry->type = type;
  entry->order = static_cast<std::uint32_t>(context.unit.scope.symbols().size() + 1);
  entry->shadowed = context.unit.scope.find(entry->name);
  if (context.specialization == nullptr)
    context.unit.scope.add(entry);
  defineMembers(context, *type, node);
  return type;
}

bool completeForwardClass(Context &context, Node declaration) {
  const TypeDeclarationSyntax syntax(declaration);
  const Node definition = syntax.getType();
  const auto match = std::ranges::find_if(context.forwardClasses, [&](const Type *type) {
    return type->symbol->name == syntax.getName().name() &&
           type->symbol->memberOf == context.enclosingType;
  });
  if (match == context.forwardClasses.end() || !definition.is(Syn::ClassType) ||
      isForward(definition))
    return false;
  Type &type = **match;
  context.forwardClasses.erase(match);
  context.recordReferent(syntax.getName(), *type.symbol);
  const ScopedLocation location(context, definition);
  defineMembers(context, type, definition);
  return true;
}

void checkClassesDefined(Context &context) {
  std::erase_if(context.forwardClasses, [&](const Type *type) {
    const bool isDue = type->symbol->memberOf == context.enclosingType;
    if (isDue)
      context.report(Diag::ClassWithoutDefinition, type->symbol->declaration, {type->name});
    return isDue;
  });
}

} // namespace pasj
