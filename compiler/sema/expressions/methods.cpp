// Calling methods.
#include "sema/declarations/classes.h"
#include "sema/expressions/construction.h"
#include "sema/expressions/expressions.h"
#include "sema/java/calls.h"
#include "sema/java/conversions.h"
#include "sema/java/names.h"
#include "sema/java/subclasses.h"
#include "sema/lookup/members.h"
#include "sema/lookup/unimplemented.h"

#include <algorithm>

namespace pasj {
namespace {

using enum TypeKind;

const Routine *findCurrentMethod(const Context &context) {
  const Routine *routine = context.current.routine;
  while (routine != nullptr && routine->memberOf == nullptr)
    routine = routine->owner;
  return routine;
}

bool namesType(const BoundNode *receiver) {
  return receiver->is(Op::TypeName) || receiver->type->is(ClassRef);
}

/// What a method receives as Self.
const BoundNode *bindSelf(Context &context, const Routine &method, const BoundNode *receiver) {
  const Type *expectedType = method.self->type;
  if (receiver == nullptr || (namesType(receiver) && !method.isClassMethod))
    return context.report(Diag::NeedsInstance, context.location, {method.spelling});
  receiver = resolveValue(context, receiver);
  if (method.isClassMethod && receiver->is(Op::Nil))
    return resolveValue(context, context.createNode(Op::TypeName, method.self->type->element));
  if (method.isClassMethod)
    return receiver->type->is(Class)
               ? context.createNode(Op::Convert, context.createClassReferenceType(receiver->type),
                                    {receiver})
               : receiver;
  if (expectedType->isObject() || expectedType->is(Record))
    return receiver;
  const BoundNode *value = coerce(context, receiver, expectedType);
  return value->isLvalue() || value->isError() ? value : createTemporaryCopy(context, value);
}

/// Calls `method` on `self`. The constructor of an `object` returns false if it has called Fail.
const BoundNode *callOnSelf(Context &context, const Routine &method, const BoundNode *self,
                            NodeSpan arguments, int flags) {
  return method.form == Routine::Form::Constructor && method.memberOf->structure->isObject
             ? callLifecycleMethod(context, Op::ConstructorCall, &builtin.boolean, method, self,
                                   arguments, flags)
             : callRoutine(context, method, self, arguments, flags);
}

/// In a message method, `inherited` alone calls the ancestor's method for the same message.
const BoundNode *callInheritedHandler(Context &context, const Routine &method, const Type *ancestor,
                                      const BoundNode *self) {
  const BoundNode *message = context.createVariableReference(method.signature.parameters[0]);
  for (const Type *type = ancestor; type != nullptr; type = type->structure->parent)
    for (const Symbol *member : type->structure->members.symbols())
      if (const Routine *candidate = member->as<Routine>();
          candidate != nullptr && candidate->message != nullptr &&
          formatConstant(candidate->message) == formatConstant(method.message)) {
        message = reinterpret(context, message, candidate->signature.parameters[0]->type);
        return callMethod(context, *candidate, self, {&message, 1}, true);
      }
  const Name fallback =
      method.message->is(Op::Text) ? "defaulthandlerstr"_name : "defaulthandler"_name;
  return callMethod(context, getRootMethod(context.unit, fallback), self, {&message, 1}, false);
}

bool hasMatchingParameters(const Routine &inherited, const Routine &method) {
  if (inherited.java.imported == nullptr)
    return hasSameParameters(inherited.signature, method.signature);
  const auto ownParameters = method.signature.parameters;
  return computeBridgeCost(
             {ownParameters.first(ownParameters.size() - (isJavaConstructor(method) ? 1 : 0)),
              method.type},
             inherited.signature)
      .has_value();
}

/// `inherited` alone calls the ancestor's method with the same parameters, if there is one.
const BoundNode *callInheritedMatch(Context &context, const Routine &method, const Type *ancestor,
                                    const BoundNode *self) {
  for (; ancestor != nullptr && ancestor->structure != nullptr;
       ancestor = ancestor->structure->parent)
    for (const Routine *candidate : findOverloads(ancestor->structure->members, method.name))
      if (hasMatchingParameters(*candidate, method) &&
          (!candidate->isAbstract || context.getMode() != Mode::Delphi)) {
        NodeList arguments;
        for (const Variable *parameter : method.signature.parameters)
          if (!parameter->isHidden)
            arguments.push_back(context.createVariableReference(parameter));
        return callMethod(context, *candidate, self, arguments, true);
      }
  return context.createBlock({});
}

} // namespace

const BoundNode *callMethod(Context &context, const Routine &method, const BoundNode *receiver,
                            NodeSpan arguments, bool isInherited) {
  if (isJavaConstructor(method) && receiver != nullptr)
    return callJavaConstructor(context, method, receiver, arguments);
  if (method.java.imported != nullptr)
    return callJava(context, method, receiver, arguments, isInherited);
  if (method.self == nullptr)
    return callRoutine(context, method, nullptr, arguments);
  // In a method of an object, `Ancestor.Method` is Turbo Pascal's way to say `inherited`.
  const Routine *caller = findCurrentMethod(context);
  if (receiver != nullptr && receiver->is(Op::TypeName) && receiver->type->structure != nullptr &&
      receiver->type->structure->isObject && caller != nullptr && caller->self != nullptr &&
      inheritsFrom(caller->memberOf, receiver->type))
    return callOnSelf(context, method, context.createVariableReference(caller->self), arguments,
                      BoundNode::Inherited);
  if (method.form == Routine::Form::Constructor && receiver != nullptr && !namesType(receiver) &&
      receiver->type->is(Record) && !receiver->type->structure->isObject &&
      (!receiver->is(Op::Variable) || caller == nullptr || receiver->symbol != caller->self))
    return callLifecycleMethod(context, Op::ConstructorCall, receiver->type, method, receiver,
                               arguments);
  if (method.form == Routine::Form::Constructor && receiver != nullptr && namesType(receiver))
    return construct(context, method, receiver, arguments);
  const BoundNode *self = bindSelf(context, method, receiver);
  if (self->isError())
    return self;
  if (method.form == Routine::Form::Destructor && self->type->is(Class) && !isInherited)
    return callLifecycleMethod(context, Op::Destroy, &builtin.voidType, method, self, arguments);
  if (isInherited && method.isAbstract && caller->memberOf->structure->extendedType == nullptr)
    return context.report(Diag::AbstractCall, context.location, {method.spelling});
  const int flags = isInherited && caller->memberOf->structure->extendedType == nullptr
                        ? BoundNode::Inherited
                        : 0;
  if (method.form != Routine::Form::Constructor || !self->type->is(Class))
    return callOnSelf(context, method, self, arguments, flags);
  const bool continuesConstruction =
      isInherited || (caller == context.current.routine && caller != nullptr &&
                      caller->form == Routine::Form::Constructor && self->is(Op::Variable) &&
                      self->symbol == caller->self);
  if (!continuesConstruction && isInstantiatingConstructor(method))
    return callLifecycleMethod(context, Op::Construct, self->type, method, self, arguments);
  return callLifecycleMethod(context, Op::ConstructorCall, self->type, method, self, arguments,
                             flags);
}

const BoundNode *callMethodNamed(Context &context, const BoundNode *receiver, Node call) {
  const ScopedLocation location(context, call);
  const Node name = call.is(Syn::Call) ? CallSyntax(call).getCallee() : call;
  NodeList arguments;
  for (const Node argument : call.is(Syn::Call) ? CallSyntax(call).getArguments() : NodeRange())
    arguments.push_back(checkExpression(context, argument));
  return name.is(Syn::Name)
             ? callWithArguments(context, selectMember(context, receiver, name), arguments)
             : context.report(Diag::NotAStatement, call);
}

const BoundNode *createMethodValue(Context &context, const Routine &method,
                                   const BoundNode *receiver, const Type *type) {
  if (receiver != nullptr && namesType(receiver) && !method.isClassMethod)
    return method.isVirtual
               ? context.reportUnsupported(context.location,
                                           "the address of a virtual method without its object")
               : context.createNode(Op::RoutineValue, type, &method,
                                    {context.createNode(Op::Nil, &builtin.pointer)});
  const BoundNode *self = bindSelf(context, method, receiver);
  if (!self->isError() && !self->type->isAddress() && !self->type->is(Record))
    return context.reportUnsupported(context.location,
                                     "a pointer to a simple type's helper method");
  return self->isError() ? self : context.createNode(Op::RoutineValue, type, &method, {self});
}

const BoundNode *checkInherited(Context &context, Node node) {
  const Routine *method = findCurrentMethod(context);
  if (method == nullptr)
    return context.hasUnknownScope ? context.createError()
                                   : context.report(Diag::InheritedOutsideMethod, node);
  const Structure &ownStructure = *method->memberOf->structure;
  const Type *ancestor =
      ownStructure.extendedType != nullptr ? ownStructure.extendedType : ownStructure.parent;
  const BoundNode *self = method->self != nullptr
                              ? context.createVariableReference(method->self)
                              : context.createNode(Op::TypeName, ownStructure.type);
  const Node name = InheritedSyntax(node).getName();
  if (!name && method->message != nullptr)
    return callInheritedHandler(context, *method, ancestor, self);
  if (!name)
    return callInheritedMatch(context, *method, ancestor, self);
  // A helper's parent comes after the extended class, and before that class's ancestors.
  const bool prefersHelper =
      ownStructure.extendedType != nullptr && ownStructure.parent != nullptr &&
      !ownStructure.extendedType->is(Record) &&
      (ownStructure.extendedType->structure == nullptr ||
       ownStructure.extendedType->structure->members.find(name.name()) == nullptr);
  Symbol *member =
      prefersHelper ? ownStructure.parent->structure->findMember(name.name()) : nullptr;
  if (member == nullptr && ancestor != nullptr)
    member = findVisibleMember(context, context.createNode(Op::TypeName, ancestor), name.name(),
                               ownStructure.extendedType == nullptr);
  if (member == nullptr && ownStructure.parent != nullptr)
    member = ownStructure.parent->structure->findMember(name.name());
  if (member == nullptr && isUnimplementedMember(ancestor, name.text()))
    return context.reportUnimplemented(name);
  if (member != nullptr && member->kind == SymbolKind::Field &&
      ownStructure.extendedType == nullptr)
    return context.report(Diag::InheritedField, name, {member->spelling});
  if (member == nullptr)
    return ownStructure.hasUnknownAncestor
               ? context.createError()
               : context.report(
                     Diag::UnknownMember, name,
                     {formatType(ancestor != nullptr ? ancestor : ownStructure.type), name.text()});
  member = chooseBySpelling(member, name.text());
  context.recordUse(name, *member);
  const BoundNode *meaning = bindSymbol(context, *member, self);
  BoundNode *inherited = context.retype(meaning, meaning->type);
  inherited->flags |= meaning->is(Op::OverloadSet) ? BoundNode::Inherited : 0;
  return inherited;
}

} // namespace pasj
