#include "sema/java/calls.h"

#include "sema/expressions/expressions.h"
#include "sema/flow/rollback_warnings.h"
#include "sema/java/conversions.h"
#include "sema/lookup/members.h"
#include "sema/statements/statements.h"

#include <algorithm>

namespace pasj {
namespace {

using enum TypeKind;
using Kind = java::TypeRef::Kind;

/// Finds a generic method's type variables from the types of its arguments.
class Inference {
public:
  Inference(Context &context, const java::Member &method)
      : context(context), imports(context.workspace.getJavaImports()), method(method) {}

  void inferFrom(const java::TypeRef &declared, const BoundNode *argument) {
    if (argument->is(Op::List) && declared.kind == Kind::Array) {
      for (const BoundNode *item : argument->operands())
        inferFrom(declared.arguments[0], item);
    } else if (isFunctional(declared) &&
               (argument->is(Op::OverloadSet) || argument->type->is(Procedure))) {
      inferFrom(declared, argument->is(Op::OverloadSet) ? argument->routine()->signature
                                                        : *argument->type->signature);
    } else {
      const ScopedValue discardedDiagnostics(context.checkResult.diagnostics, {});
      const BoundNode *value = resolveValue(context, argument);
      inferFrom(declared, value->type->isArray() && declared.kind == Kind::Array
                              ? value->type
                              : getBoxedType(context, value));
    }
  }

  TypeSubstitution substitution;

private:
  bool isFunctional(const java::TypeRef &declared) {
    const Type *unresolved =
        declared.kind == Kind::Class ? imports.findClass(declared.name) : nullptr;
    return unresolved != nullptr && findFunctionalMethod(unresolved) != nullptr;
  }

  void inferFrom(const java::TypeRef &declared, const Signature &routine) {
    const JavaMember &functional =
        *findFunctionalMethod(imports.findClass(declared.name))->java.imported;
    const auto &variables = functional.declaringType->source.typeParameters;
    const auto match = [&](const java::TypeRef &functionalType, const Type *type) {
      for (std::size_t index = 0; index < std::min(variables.size(), declared.arguments.size());
           ++index)
        if (functionalType.kind == Kind::Variable && functionalType.name == variables[index].name)
          inferFrom(declared.arguments[index], imports.toTypeArgument(type));
    };
    for (std::size_t index = 0;
         index < std::min(routine.parameters.size(), functional.source->parameters.size()); ++index)
      match(functional.source->parameters[index], routine.parameters[index]->type);
    match(functional.source->type, routine.result);
  }

  void inferFrom(const java::TypeRef &declared, const Type *type) {
    if (type == nullptr)
      return;
    if (declared.kind == Kind::Variable) {
      bindVariable(declared.name, type);
    } else if (declared.kind == Kind::Wildcard && !declared.arguments.empty()) {
      inferFrom(declared.arguments[0], type);
    } else if (declared.kind == Kind::Array && type->isArray()) {
      inferFrom(declared.arguments[0], imports.toTypeArgument(type->element));
    } else if (const Type *ancestor =
                   declared.kind == Kind::Class ? findJavaAncestor(type, declared.name) : nullptr) {
      const auto &arguments = getJavaType(ancestor)->arguments;
      for (std::size_t index = 0; index < std::min(arguments.size(), declared.arguments.size());
           ++index)
        inferFrom(declared.arguments[index], arguments[index]);
    }
  }

  void bindVariable(std::string_view name, const Type *type) {
    if (!std::ranges::contains(method.typeParameters, name, &java::TypeParameter::name))
      return;
    const auto known = std::ranges::find(substitution, name, &TypeSubstitution::value_type::first);
    const Type *object = imports.getLangClass("Object");
    if (known == substitution.end())
      substitution.emplace_back(name, type);
    else if (known->second == object && type != object)
      known->second = isMixed ? object : type;
    else if (type != object &&
             computeConversionCost(context, context.createNode(Op::Error, type), known->second)
                     .rank > Rank::Near) {
      known->second = object;
      isMixed = true;
    }
  }

  Context &context;
  JavaImports &imports;
  const java::Member &method;
  bool isMixed = false; // the arguments have no type in common
};

const Routine *instantiate(Context &context, const Routine &declared, NodeSpan arguments,
                           bool isSpread) {
  const JavaMember &member = *declared.java.imported;
  const java::Member &source = *member.source;
  if (source.typeParameters.empty() && !isSpread)
    return &declared;
  const std::size_t fixed = source.parameters.size() - (isSpread ? 1 : 0);
  Inference inference(context, source);
  for (std::size_t index = 0; index < arguments.size() && !source.typeParameters.empty(); ++index)
    if (index < fixed || isSpread)
      inference.inferFrom(index < fixed ? source.parameters[index]
                                        : source.parameters.back().arguments[0],
                          arguments[index]);
  inference.substitution.append_range(member.declaringType->bindings);
  auto *routine = context.checkResult.arena.create<Routine>(declared);
  context.workspace.getJavaImports().setSignature(*routine, inference.substitution,
                                                  context.checkResult.arena);
  if (!isSpread)
    return routine;
  std::vector<Variable *> parameters(routine->signature.parameters.begin(),
                                     routine->signature.parameters.end() - 1);
  auto *item = context.checkResult.arena.create<Variable>(*routine->signature.parameters.back());
  item->type = item->type->element;
  parameters.resize(arguments.size(), item);
  auto *spread = context.checkResult.arena.create<Routine>(*routine);
  spread->signature.parameters =
      context.checkResult.arena.copy(std::span<Variable *const>(parameters));
  spread->java.imported = context.checkResult.arena.create<JavaMember>(
      member.use, &source, member.declaringType, routine);
  return spread;
}

const BoundNode *createJavaCall(Context &context, const Routine &method, const Type *type,
                                const BoundNode *first, NodeSpan arguments, int flags) {
  const Routine *varargsMethod = method.java.imported->varargsMethod;
  const Routine &declared = varargsMethod != nullptr ? *varargsMethod : method;
  NodeList actual(arguments.begin(), arguments.end());
  if (&declared != &method) {
    const std::size_t fixed = declared.signature.parameters.size() - 1;
    actual.resize(fixed);
    actual.push_back(context.createNode(Op::List, &builtin.list, arguments.subspan(fixed)));
  }
  auto operands = bindArguments(context, declared.signature.parameters, actual, method.spelling);
  if (!operands)
    return context.createError();
  if (first != nullptr)
    operands->insert(operands->begin(), first);
  BoundNode *call = context.createNode(Op::JavaCall, type, *operands);
  call->symbol = &declared;
  call->flags |= static_cast<unsigned>(flags) | BoundNode::HasEffect | BoundNode::Clobbers;
  if (method.java.imported->use != JavaMember::Use::Read)
    warnOfJavaCall(context);
  return call;
}

const BoundNode *callJavaMethod(Context &context, const BoundNode *receiver, Name name) {
  return callWithArguments(
      context, bindSymbol(context, *findVisibleMember(context, receiver, name, false), receiver),
      {});
}

/// Drops the Java methods that are `worse`, if another candidate takes the arguments.
void removeWorseCandidates(Context &context, std::vector<const Routine *> &candidates,
                           NodeSpan arguments, const std::function<bool(const Routine &)> &worse) {
  std::vector<const Routine *> others = candidates;
  std::erase_if(others, [&](const Routine *candidate) {
    return candidate->java.imported != nullptr && worse(*candidate);
  });
  if (!selectBestOverloads(context, others, arguments).empty())
    candidates = std::move(others);
}

/// No Java integer contains a QWord, so the distance alone could select `int` and truncate it.
void removeTruncatingCandidates(Context &context, std::vector<const Routine *> &candidates,
                                NodeSpan arguments) {
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    const Type *actualType = arguments[index]->type;
    if (!actualType->is(Integer) || builtin.int64.range.contains(actualType->range))
      continue;
    removeWorseCandidates(context, candidates, arguments, [&](const Routine &candidate) {
      const auto parameters = candidate.signature.parameters;
      return index < parameters.size() && parameters[index]->type->is(Integer) &&
             parameters[index]->type->size < actualType->size;
    });
  }
}

/// `T[]` takes no array of primitives in Java, so `int[]` is meant where both are offered.
void preferPrimitiveArrays(Context &context, std::vector<const Routine *> &candidates,
                           NodeSpan arguments) {
  if (std::ranges::none_of(arguments, [](const BoundNode *operand) {
        return operand->type->isArray() && operand->type->element->isNumber();
      }))
    return;
  removeWorseCandidates(context, candidates, arguments, [](const Routine &candidate) {
    return !candidate.java.imported->source->typeParameters.empty();
  });
}

} // namespace

std::vector<const Routine *>
adaptJavaOverloads(Context &context, std::vector<const Routine *> candidates, NodeSpan arguments) {
  std::vector<const Routine *> spread;
  for (const Routine *&candidate : candidates) {
    const JavaMember *member = candidate->java.imported;
    if (member == nullptr)
      continue;
    const auto &declared = member->source->parameters;
    if (member->has(java::flag::isVarargs) && !declared.empty() &&
        declared.back().kind == Kind::Array && arguments.size() + 1 >= declared.size())
      spread.push_back(instantiate(context, *candidate, arguments, true));
    candidate = instantiate(context, *candidate, arguments, false);
  }
  if (std::ranges::any_of(candidates, [](const Routine *candidate) {
        return candidate->java.imported != nullptr;
      })) {
    removeTruncatingCandidates(context, candidates, arguments);
    preferPrimitiveArrays(context, candidates, arguments);
  }
  return spread.empty() || !selectBestOverloads(context, candidates, arguments).empty() ? candidates
                                                                                        : spread;
}

const BoundNode *callJava(Context &context, const Routine &method, const BoundNode *receiver,
                          NodeSpan arguments, bool isInherited) {
  const JavaMember &member = *method.java.imported;
  if (!method.isStatic && (receiver == nullptr || receiver->is(Op::TypeName)))
    return context.report(Diag::NeedsInstance, context.location, {method.spelling});
  if (isInherited && member.has(java::flag::isAbstract))
    return context.report(Diag::AbstractCall, context.location, {method.spelling});
  // A result whose type is a type variable is boxed.
  const Type *view = method.signature.result;
  const bool isBoxed = member.source->type.kind != Kind::Primitive &&
                       member.use != JavaMember::Use::Write &&
                       (view->isOrdinal() || view->is(Real) || view->isString());
  const BoundNode *call = createJavaCall(
      context, method, isBoxed ? context.workspace.getJavaImports().getBoxType(view) : view,
      method.isStatic ? nullptr : receiver, arguments, isInherited ? BoundNode::Inherited : 0);
  return isBoxed || member.source->type.kind == Kind::Class
             ? coerce(context, unboxJavaValue(context, call), getUnboxedType(view))
             : call;
}

const BoundNode *constructJava(Context &context, const Routine &constructor,
                               const Type *instanceType, const BoundNode *exactClass,
                               NodeSpan arguments) {
  const Type *ancestor = instanceType;
  while (getJavaType(ancestor) == nullptr)
    ancestor = ancestor->structure->parent;
  const bool isAbstract = (getJavaType(ancestor)->source.flags & java::flag::isAbstract) != 0;
  if (constructor.memberOf->structure != ancestor->structure ||
      (ancestor == instanceType && (isAbstract || constructor.visibility != Visibility::Public)))
    return context.report(Diag::NoJavaConstructor, context.location, {formatType(ancestor)});
  return createJavaCall(context, constructor, instanceType,
                        ancestor == instanceType ? nullptr : exactClass, arguments, 0);
}

const BoundNode *createJavaClassValue(Context &context, const Type *type) {
  const Type *argument = context.workspace.getJavaImports().toTypeArgument(type);
  BoundNode *value = context.createNode(
      Op::ClassValue, context.workspace.getJavaImports().findClass("java/lang/Class", {argument}));
  value->typeOperand = type;
  return value;
}

const BoundNode *iterateJava(Context &context, const BoundNode *variable, const BoundNode *source,
                             Node body) {
  const Type *iterable = findJavaAncestor(source->type, "java/lang/Iterable");
  if (iterable == nullptr)
    return nullptr;
  const BoundNode *value =
      callJavaMethod(context, context.createImplicitConversion(source, iterable), "iterator"_name);
  const Variable *iterator = context.createTemporary(value->type, LetKind::value);
  return context.createNode(
      Op::ForEnumerator, &builtin.voidType, iterator,
      {value, callJavaMethod(context, context.createVariableReference(iterator), "hasnext"_name),
       bindAssignment(
           context, variable,
           callJavaMethod(context, context.createVariableReference(iterator), "next"_name)),
       checkLoopBody(context, body)});
}

} // namespace pasj
