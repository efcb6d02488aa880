// Finding and selecting members.
#include "sema/lookup/members.h"

#include "sema/declarations/classes.h"
#include "sema/expressions/expressions.h"
#include "sema/java/conversions.h"
#include "sema/java/names.h"

#include <algorithm>
#include <ranges>

namespace pasj {
namespace {

using enum TypeKind;

/// The type whose members a dot after `receiver` selects.
const Type *getReceiverType(const BoundNode *receiver) {
  const Type *type = receiver->type;
  if (type->isLiteral)
    return type->is(AnsiString) ? &builtin.ansiString : &builtin.unicodeString;
  return type->is(ClassRef) && !receiver->is(Op::TypeName) ? type->element : type;
}

/// The last helper for `type` that is visible here. Inside a helper, that is the helper itself.
const Structure *findHelper(const Context &context, const Type *type) {
  const Name key = getHelperKey(type);
  if (const Type *inside = context.getCurrentType();
      inside != nullptr && inside->structure->extendedType != nullptr &&
      getHelperKey(inside->structure->extendedType) == key)
    return inside->structure;
  const Symbol *symbol = context.lookupInUnit(context.unit, key);
  for (const Unit *used : std::views::reverse(context.getUsedUnits()))
    symbol = symbol != nullptr ? symbol : context.lookupInUnit(*used, key);
  return symbol == nullptr ? nullptr : symbol->type->structure;
}

} // namespace

const Structure *findMemberStructure(const BoundNode *receiver) {
  const Type *type = getReceiverType(receiver);
  return type->is(Enum) && !receiver->is(Op::TypeName) ? nullptr : type->structure;
}

Symbol *findVisibleMember(const Context &context, const BoundNode *receiver, Name name,
                          bool withHelpers) {
  const Type *baseType = getReceiverType(receiver);
  for (const Type *type = baseType; type != nullptr;
       type = type->structure == nullptr ? nullptr : type->structure->parent) {
    const Structure *helper = withHelpers ? findHelper(context, type) : nullptr;
    for (Symbol *member :
         {helper == nullptr ? nullptr : helper->findMember(name),
          findMemberStructure(receiver) == nullptr ? nullptr : type->structure->members.find(name)})
      for (const Symbol *candidate = member; candidate != nullptr;
           candidate = candidate->kind == SymbolKind::Routine
                           ? candidate->as<Routine>()->previousOverload
                           : nullptr)
        if (isAccessible(context, *candidate, baseType))
          return member;
  }
  return nullptr;
}

const Property *findDefaultProperty(const Context &context, const BoundNode *receiver) {
  const Structure *ownStructure = findMemberStructure(receiver);
  const Structure *helper =
      ownStructure == nullptr ? nullptr : findHelper(context, ownStructure->type);
  return helper != nullptr && helper->defaultProperty != nullptr ? helper->defaultProperty
         : ownStructure == nullptr                               ? nullptr
                                                                 : ownStructure->defaultProperty;
}

const BoundNode *resolveReceiver(Context &context, const BoundNode *unresolved) {
  if (unresolved->is(Op::TypeName))
    return unresolved->type->is(ClassRef) ? context.retype(unresolved, unresolved->type->element)
                                          : unresolved;
  const BoundNode *receiver = resolveValue(context, unresolved);
  const bool skipsCaret = receiver->type->is(Pointer) && context.hasFeature(Feature::AutoDeref) &&
                          receiver->type->element->structure != nullptr;
  return skipsCaret ? dereference(context, receiver) : receiver;
}

const BoundNode *selectMember(Context &context, const BoundNode *receiver, Node name) {
  receiver = resolveReceiver(context, receiver);
  if (receiver->isError())
    return receiver;
  const Name key = name.name();
  if (getJavaOrigin(receiver) != receiver && findVisibleMember(context, receiver, key) == nullptr)
    receiver = getJavaOrigin(receiver);
  if (Symbol *member = chooseBySpelling(findVisibleMember(context, receiver, key), name.text())) {
    context.recordUse(name, *member);
    return bindSymbol(context, *member, receiver);
  }
  if (receiver->is(Op::TypeName) && receiver->type->is(DynArray) && key == "create"_name &&
      name.tokenAfter() == Tok::LeftParen) {
    BoundNode *constructor = context.createNode(Op::TypeName, receiver->type);
    constructor->flags |= BoundNode::IsQualified;
    return constructor;
  }
  const Structure *members = findMemberStructure(receiver);
  if (members == nullptr)
    return context.report(receiver->type->is(Pointer) ? Diag::MissingCaret : Diag::NotARecord,
                          receiver->syntax(), {formatType(receiver->type)});
  if (const Symbol *hidden = members->findMember(key))
    return context.report(Diag::MemberNotVisible, name,
                          {hidden->spelling, formatType(hidden->memberOf)});
  return members->hasUnknownAncestor ? context.createError()
                                     : reportUnknown(context, name, receiver);
}

const BoundNode *bindMember(Context &context, const Symbol &member, const BoundNode *receiver) {
  const Property *property = member.as<Property>();
  const bool lacksInstance =
      receiver != nullptr && (receiver->is(Op::TypeName) || receiver->type->is(ClassRef));
  if (lacksInstance && (property == nullptr || !property->isClassProperty) &&
      !context.needsTypeOnly)
    return context.report(Diag::NeedsInstance, context.location, {member.spelling});
  if (property != nullptr)
    return bindProperty(context, *property, receiver);
  return receiver->isError() ? receiver
                             : context.createNode(Op::Field, member.type, &member, {receiver});
}

Cost computeObjectCost(const Type *from, const Type *to) {
  if (getJavaType(to) != nullptr)
    return computeJavaObjectCost(from, to);
  if (from->is(ClassRef) && to->is(ClassRef))
    return from->element->isError() || to->element->isError()
               ? Cost{Rank::Exact}
               : computeObjectCost(from->element, to->element);
  WideInt distance = 0;
  for (const Type *type = from; type != nullptr && type->structure != nullptr && !type->is(Enum);
       type = type->structure->parent, ++distance) {
    if (type->structure == to->structure || type->structure->hasUnknownAncestor)
      return {Rank::Near, distance};
    if (std::ranges::any_of(type->structure->interfaces,
                            [&](const Type *listed) { return inheritsFrom(listed, to); }))
      return {Rank::Second, distance};
  }
  return from->is(Pointer) && from->element->is(Untyped) && (to->is(Class) || to->is(ClassRef))
             ? Cost{Rank::Fifth}
             : Cost{};
}

std::vector<const Symbol *> collectAccessibleMembers(const Context &context,
                                                     const BoundNode *receiver) {
  std::vector<const Symbol *> members;
  const Type *baseType = getReceiverType(receiver);
  const auto addMembers = [&](const Structure &structure) {
    std::ranges::copy_if(
        structure.members.symbols(), std::back_inserter(members),
        [&](const Symbol *member) { return isAccessible(context, *member, baseType); });
  };
  // A Java class has its inherited members as its own.
  for (const Type *type = baseType; type != nullptr;
       type = type->structure == nullptr || type->structure->java != nullptr
                  ? nullptr
                  : type->structure->parent) {
    for (const Structure *helper = findHelper(context, type); helper != nullptr;
         helper = helper->parent == nullptr ? nullptr : helper->parent->structure)
      addMembers(*helper);
    if (findMemberStructure(receiver) != nullptr)
      addMembers(*type->structure);
  }
  return members;
}

bool isAccessible(const Context &context, const Symbol &member, const Type *receiverType) {
  // No code can name a class constructor or destructor.
  if (const Routine *method = member.as<Routine>();
      method != nullptr && method->isClassMethod &&
      (method->form == Routine::Form::Constructor || method->form == Routine::Form::Destructor))
    return false;
  if (member.visibility == Visibility::Public ||
      (member.visibility <= Visibility::Private && member.unit == &context.unit))
    return true;
  const bool isProtected = member.visibility == Visibility::Protected ||
                           member.visibility == Visibility::StrictProtected;
  for (const Type *inside = context.getCurrentType(); inside != nullptr;
       inside = inside->symbol == nullptr ? nullptr : inside->symbol->memberOf) {
    const Type *extendedType = inside->structure->extendedType;
    if (inside == member.memberOf ||
        (isProtected && (inheritsFrom(inside, member.memberOf) ||
                         (extendedType != nullptr && inheritsFrom(extendedType, member.memberOf)))))
      return true;
  }
  return member.visibility == Visibility::Protected && receiverType->structure != nullptr &&
         receiverType->structure->unit == &context.unit;
}

} // namespace pasj
