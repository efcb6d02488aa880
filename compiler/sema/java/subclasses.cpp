#include "sema/java/subclasses.h"

#include "sema/expressions/expressions.h"
#include "sema/java/calls.h"
#include "sema/java/conversions.h"

#include <algorithm>

namespace pasj {
namespace {

bool isSameMethod(const Routine &left, const Routine &right) {
  const java::Member &x = *left.java.imported->source;
  const java::Member &y = *right.java.imported->source;
  return x.name == y.name &&
         (x.descriptor == y.descriptor || hasSameParameters(left.signature, right.signature));
}

bool canBeOverridden(const Symbol *member) {
  const Routine *method = member->as<Routine>();
  return method != nullptr && method->form == Routine::Form::Plain &&
         !method->java.imported->has(java::flag::isStatic | java::flag::isFinal);
}

const Type *findNearestJavaAncestor(const Structure &structure) {
  const Type *type = structure.parent;
  while (type != nullptr && getJavaType(type) == nullptr)
    type = type->structure->parent;
  return type;
}

/// Java's interfaces among those that a class lists, and among their ancestors.
void collectInterfaces(const Type *interface, std::vector<const Type *> &result) {
  if (getJavaType(interface) != nullptr)
    result.push_back(interface);
  else if (interface->structure->parent != nullptr)
    collectInterfaces(interface->structure->parent, result);
}

std::vector<const Type *> collectJavaSupertypes(const Structure &structure) {
  std::vector<const Type *> result;
  if (const Type *ancestor = findNearestJavaAncestor(structure))
    result.push_back(ancestor);
  for (const Type *type = structure.type; type != nullptr && getJavaType(type) == nullptr;
       type = type->structure->parent)
    for (const Type *interface : type->structure->interfaces)
      collectInterfaces(interface, result);
  return result;
}

bool isImplemented(const Structure &structure, const Routine &declared) {
  for (const Type *type = structure.type; type != nullptr; type = type->structure->parent) {
    if (getJavaType(type) != nullptr)
      return std::ranges::any_of(
          findOverloads(type->structure->members, declared.name), [&](const Routine *candidate) {
            return declared.memberOf != type && isSameMethod(*candidate, declared) &&
                   !candidate->java.imported->has(java::flag::isAbstract);
          });
    for (const auto &[known, method] : type->structure->javaOverrides)
      if (known->java.imported->source->descriptor == declared.java.imported->source->descriptor &&
          isSameMethod(*known, declared))
        return true;
  }
  return false;
}

/// The Pascal method that matches `declared` best, in `type` or else in its ancestors.
const Routine *findImplementation(const Type *type, const Routine &declared,
                                  bool searchesAncestors) {
  const Routine *best = nullptr;
  int bestCost = INT32_MAX;
  for (; type != nullptr && getJavaType(type) == nullptr && best == nullptr;
       type = searchesAncestors ? type->structure->parent : nullptr)
    for (const Routine *candidate : findOverloads(type->structure->members, declared.name))
      if (const auto cost = computeBridgeCost(candidate->signature, declared.signature);
          cost && *cost < bestCost && candidate->self != nullptr && !candidate->isClassMethod) {
        best = candidate;
        bestCost = *cost;
      }
  return best;
}

const BoundNode *callConstructorOf(Context &context, const Routine &constructor,
                                   const Type *instanceType, const BoundNode *exactClass,
                                   NodeSpan arguments) {
  if (constructor.java.imported != nullptr)
    return constructJava(context, constructor, instanceType, exactClass, arguments);
  auto operands =
      bindArguments(context, constructor.signature.parameters, arguments, constructor.spelling);
  if (!operands)
    return context.createError();
  operands->back() = exactClass;
  operands->insert(operands->begin(), context.createNode(Op::Nil, constructor.memberOf));
  return coerce(context, buildCall(context, constructor, *operands), instanceType);
}

} // namespace

bool overrideJava(Structure &structure, const Routine &method) {
  const Routine *best = nullptr;
  int bestCost = INT32_MAX;
  for (const Type *supertype : collectJavaSupertypes(structure))
    for (const Symbol *member : supertype->structure->members.symbols())
      if (const auto cost =
              member->name == method.name && canBeOverridden(member)
                  ? computeBridgeCost(method.signature, member->as<Routine>()->signature)
                  : std::nullopt;
          cost && *cost < bestCost) {
        best = member->as<Routine>();
        bestCost = *cost;
      }
  if (best == nullptr || method.isClassMethod)
    return false;
  structure.javaOverrides.emplace_back(best, &method);
  return true;
}

void implementJava(Context &context, Structure &structure) {
  for (const Type *supertype : structure.type->is(TypeKind::Class)
                                   ? collectJavaSupertypes(structure)
                                   : std::vector<const Type *>())
    for (const Symbol *member : supertype->structure->members.symbols()) {
      if (!canBeOverridden(member))
        continue;
      const Routine &declared = *member->as<Routine>();
      const bool isAbstract = declared.java.imported->has(java::flag::isAbstract);
      const bool isOptional = !isAbstract && supertype->is(TypeKind::Interface) &&
                              declared.visibility == Visibility::Public;
      if ((!isAbstract && !isOptional) || isImplemented(structure, declared))
        continue;
      if (const Routine *method = findImplementation(structure.type, declared, isAbstract))
        structure.javaOverrides.emplace_back(&declared, method);
      else if (isAbstract && !structure.syntax.has(Tok::Abstract) && !structure.hasUnknownAncestor)
        context.report(Diag::InterfaceMethodMissing,
                       MemberContainerSyntax(structure.syntax).getHeritage(),
                       {formatType(structure.type), formatDeclaration(declared)});
    }
}

void restrictJavaMember(Context &context, const Routine &method) {
  const bool isConstructor = method.form == Routine::Form::Constructor;
  if (method.isClassMethod
          ? !method.isStatic
          : method.form == Routine::Form::Destructor || (isConstructor && method.isVirtual))
    context.reportUnsupported(method.declaration,
                              "a destructor, a virtual constructor or a class method "
                              "without 'static' in a class that extends a Java class");
}

void adaptJavaConstructor(Context &context, Routine &constructor) {
  Variable *exactClass = context.createTemporary(&builtin.pointer);
  exactClass->role = Variable::Role::Parameter;
  exactClass->owner = &constructor;
  exactClass->isHidden = true;
  std::vector parameters(std::from_range, constructor.signature.parameters);
  parameters.push_back(exactClass);
  constructor.signature = {context.checkResult.arena.copy(std::span<Variable *const>(parameters)),
                           constructor.memberOf};
}

void addInheritedConstructorCall(Context &context, const Routine &constructor, NodeList &code) {
  constructor.result->isUsed = true;
  if (context.current.hasCalledConstructor)
    return;
  const ScopedLocation location(context, RoutineBodySyntax(context.location).getStatement());
  Symbol *inherited = constructor.memberOf->structure->parent->structure->findMember("create"_name);
  code.insert(code.begin(),
              callWithArguments(context,
                                bindSymbol(context, *inherited,
                                           context.createVariableReference(constructor.self)),
                                {}));
}

const BoundNode *callJavaConstructor(Context &context, const Routine &constructor,
                                     const BoundNode *receiver, NodeSpan arguments) {
  if (receiver->is(Op::TypeName))
    return callConstructorOf(context, constructor, receiver->type,
                             context.createNode(Op::Convert, &builtin.pointer,
                                                {createJavaClassValue(context, receiver->type)}),
                             arguments);
  const Routine *caller = context.current.routine;
  if (caller == nullptr || !isJavaConstructor(*caller) || !receiver->is(Op::Variable) ||
      receiver->symbol != caller->self)
    return context.reportUnsupported(context.location,
                                     "a Java constructor on an object that exists");
  context.current.hasCalledConstructor = true;
  const BoundNode *node = callConstructorOf(
      context, constructor, caller->memberOf,
      context.createVariableReference(caller->signature.parameters.back()), arguments);
  return node->isError() ? node : context.createAssignment(receiver, node);
}

} // namespace pasj
