#include "sema/expressions/calls.h"

#include "sema/expressions/arrays.h"
#include "sema/expressions/comparison_arguments.h"
#include "sema/expressions/expressions.h"
#include "sema/expressions/sets.h"
#include "sema/flow/rollback_warnings.h"
#include "sema/intrinsics/heap.h"
#include "sema/intrinsics/intrinsics.h"
#include "sema/intrinsics/io.h"
#include "sema/java/calls.h"
#include "sema/lookup/members.h"
#include "support/join.h"

#include <algorithm>
#include <format>

namespace pasj {
namespace {

using enum TypeKind;

/// A number, an address or the result of an operator, for which fpc creates no temporary variable.
bool isComputedScalar(const BoundNode *value) {
  while (value->is(ConversionKind::Primitive))
    value = value->getOperand(0);
  return (value->is(Op::Ordinal) && !value->type->is(Char) && !value->syntax().is(Syn::Call)) ||
         value->is(Op::Real) || value->is(Op::Nil) || value->is(Op::AddressOf) ||
         value->is(Op::RoutineValue) || value->is(IntrinsicKind::Sqr) ||
         (value->is(ConversionKind::Real) && value->getOperand(0)->type->is(Integer) &&
          isFixedPoint(value->type)) ||
         (value->op >= Op::Negate && value->op <= Op::GreaterEqual && !value->type->is(Set));
}

const BoundNode *bindUntyped(Context &context, const Variable &parameter,
                             const BoundNode *argument) {
  const bool mayChange = parameter.passing == Passing::Var || parameter.passing == Passing::Out;
  if (argument->is(Op::OverloadSet) && !argument->has(BoundNode::IsAddress) &&
      context.isBorland() && argument->routine()->signature.result->is(Void))
    return context.reportUnsupported(argument->syntax(), "the machine code of a routine");
  argument = resolveListAsSet(context, resolveValue(context, argument, argument->type));
  const BoundNode *lvalue =
      mayChange ? requireVariable(context, argument) : findLvalue(context, argument);
  if (containsType(argument->type,
                   [](const Type *type) { return type->is(Record) || type->is(Boolean); }))
    context.noteByteAccess();
  if (lvalue != nullptr)
    return hasNativeBytes(context, lvalue) ? requireAddress(context, lvalue)
                                           : context.createError();
  if (argument->is(Op::Text))
    return dereference(
        context, coerce(context, argument,
                        argument->type->element->size == 1 ? &builtin.pchar : &builtin.pwideChar));
  if (context.unit.isLibrary ? argument->is(Op::Ordinal) && argument->has(BoundNode::IsImplicit)
                             : isComputedScalar(argument))
    return context.report(Diag::VariableExpected, argument->syntax());
  return createTemporaryCopy(context, argument);
}

const BoundNode *bindReference(Context &context, const Variable &parameter,
                               const BoundNode *argument) {
  const Type *expectedType = parameter.type;
  // The elements of a dynamic array are variables even when the array is a function's result.
  if (expectedType->is(OpenArray) &&
      (argument->is(Op::OverloadSet) || argument->type->is(DynArray)))
    if (argument = resolveValue(context, argument);
        argument->type->is(DynArray) && !argument->isLvalue())
      return convert(context, argument, expectedType);
  const BoundNode *lvalue = requireAddress(context, requireVariable(context, argument));
  if (lvalue->isError())
    return lvalue;
  const bool needsExactString = expectedType->is(ShortString) && !expectedType->isOpen &&
                                context.isSwitchOn(Switch::StrictVarStrings) &&
                                expectedType->size != lvalue->type->size;
  if (computeArgumentCost(context, parameter, lvalue).rank == Rank::None || needsExactString)
    return context.report(Diag::VarArgumentType, argument->syntax(),
                          {parameter.spelling, formatType(expectedType), formatType(lvalue->type)});
  if (expectedType->is(OpenArray)) {
    const BoundNode *array = coerce(context, lvalue, expectedType);
    return array->is(Op::ArrayLiteral)
               ? context.reportUnsupported(argument->syntax(), "one variable as a var open array")
               : array;
  }
  return expectedType->is(Pointer) ? reinterpret(context, lvalue, expectedType) : lvalue;
}

const BoundNode *bindValue(Context &context, const Variable &parameter, const BoundNode *value) {
  const bool needsLvalue =
      parameter.isReference() && !value->isLvalue() && !value->type->isAggregate();
  return needsLvalue && !value->isError() ? createTemporaryCopy(context, value) : value;
}

const BoundNode *bindArgument(Context &context, const Variable &parameter,
                              const BoundNode *argument) {
  const ScopedLocation location(context, argument->syntax());
  if (parameter.type->is(Untyped))
    return bindUntyped(context, parameter, argument);
  if (parameter.passing == Passing::Var || parameter.passing == Passing::Out)
    return bindReference(context, parameter, argument);
  return bindValue(context, parameter, convert(context, argument, parameter.type));
}

std::string formatCount(std::size_t count, std::string_view noun) {
  return std::format("{} {}{}", count == 0 ? "no" : std::to_string(count), noun,
                     count == 1 ? "" : "s");
}

const BoundNode *reportOverloads(Context &context, const Routine &named, bool isAmbiguous,
                                 NodeSpan arguments) {
  std::vector<std::string> types;
  for (const BoundNode *argument : arguments) {
    if (argument->isError())
      return argument;
    types.push_back(formatType(argument->is(Op::OverloadSet) ? argument->routine()->signature.result
                                                             : argument->type));
  }
  return context.report(isAmbiguous ? Diag::AmbiguousCall : Diag::NoMatchingOverload,
                        context.location, {named.spelling, join(types, ", ")});
}

const BoundNode *callOverloads(Context &context, const BoundNode *routines, NodeSpan arguments) {
  auto candidates = collectOverloads(context, routines);
  context.recordReferenceKind(routines, ReferenceKind::Call);
  context.recordOverloads(routines, candidates);
  candidates = adaptJavaOverloads(context, std::move(candidates), arguments);
  const auto intrinsic = std::ranges::find_if(candidates, &Routine::isIntrinsic);
  const Routine *fallback = intrinsic == candidates.end() ? nullptr : *intrinsic;
  std::erase(candidates, fallback);
  if (candidates.size() > 1 || fallback != nullptr) {
    candidates = selectBestOverloads(context, candidates, arguments);
    if (candidates.empty() && fallback != nullptr)
      return callIntrinsic(context, *fallback, arguments);
    // Library overloads that tie return the same result.
    if (candidates.empty() || (candidates.size() > 1 && !candidates.front()->unit->isLibrary))
      return reportOverloads(context, *routines->routine(), !candidates.empty(), arguments);
  }
  recordSelectedOverload(context, routines, *candidates.back());
  const BoundNode *receiver = routines->operandCount == 0 ? nullptr : routines->getOperand(0);
  return candidates.back()->memberOf != nullptr
             ? callMethod(context, *candidates.back(), receiver, arguments,
                          routines->has(BoundNode::Inherited))
             : callRoutine(context, *candidates.back(), nullptr, arguments);
}

} // namespace

void recordSelectedOverload(Context &context, const BoundNode *routines, const Routine &selected) {
  if (const Node name = getReferencedName(routines->syntax());
      name.is(Syn::Name) && &selected != routines->symbol)
    context.recordUse(name, selected);
}

const BoundNode *reportArgumentCount(Context &context, std::string_view callee,
                                     std::size_t minCount, std::size_t maxCount,
                                     NodeSpan arguments) {
  const std::string expected =
      maxCount == unlimitedArgumentCount
          ? "at least " + formatCount(minCount, "argument")
          : (minCount == maxCount ? "" : std::to_string(minCount) + " to ") +
                formatCount(maxCount, "argument");
  return context.report(Diag::ArgumentCount,
                        arguments.size() > maxCount ? arguments[maxCount]->syntax()
                                                    : context.location,
                        {callee, expected, std::to_string(arguments.size())});
}

std::optional<NodeList> bindArguments(Context &context, std::span<Variable *const> parameters,
                                      NodeSpan arguments, std::string_view callee) {
  const auto written =
      static_cast<std::size_t>(std::ranges::count(parameters, false, &Variable::isHidden));
  const auto required =
      static_cast<std::size_t>(std::ranges::count_if(parameters, [](const Variable *parameter) {
        return !parameter->isHidden && parameter->initializer == nullptr;
      }));
  if (arguments.size() < required || arguments.size() > written) {
    reportArgumentCount(context, callee, required, written, arguments);
    return std::nullopt;
  }
  NodeList bound;
  bound.reserve(parameters.size());
  for (std::size_t next = 0; bound.size() < parameters.size(); ++next) {
    const Variable &parameter = *parameters[bound.size()];
    // A default is missing only after another default, which was reported at the heading.
    if (next >= arguments.size() && parameter.initializer == nullptr && !parameter.isHidden)
      return std::nullopt;
    bound.push_back(next < arguments.size() ? bindArgument(context, parameter, arguments[next])
                                            : bindValue(context, parameter, parameter.initializer));
    if (bound.size() < parameters.size() && parameters[bound.size()]->isHidden)
      appendBounds(context, bound.back(), parameter.type, bound);
  }
  return bound;
}

const BoundNode *callRoutine(Context &context, const Routine &routine, const BoundNode *receiver,
                             NodeSpan arguments, int flags) {
  auto operands = bindArguments(context, routine.signature.parameters, arguments, routine.spelling);
  if (!operands)
    return context.createError();
  if (const BoundNode *constant = foldSystemCall(context, routine, *operands))
    return constant;
  warnOfIrreversibleCall(context, routine);
  if (receiver != nullptr)
    operands->insert(operands->begin(), receiver);
  return buildCall(context, routine, *operands, static_cast<unsigned>(flags));
}

const BoundNode *callWithArguments(Context &context, const BoundNode *callee, NodeSpan arguments) {
  if (callee->is(Op::OverloadSet) && !callee->has(BoundNode::IsAddress))
    return callOverloads(context, callee, arguments);
  callee = resolveValue(context, callee, callee->type);
  if (callee->isError())
    return callee;
  if (!callee->type->is(Procedure))
    return context.report(Diag::NotCallable, callee->syntax(), {describeType(callee)});
  const Signature &signature = *callee->type->signature;
  auto operands = bindArguments(context, signature.parameters, arguments,
                                getReferencedName(callee->syntax()).text());
  if (!operands)
    return context.createError();

  operands->insert(operands->begin(), callee);
  BoundNode *call = context.createNode(Op::CallValue, signature.result, *operands);
  call->flags |= BoundNode::HasEffect | BoundNode::Clobbers;
  return call;
}

const BoundNode *checkCall(Context &context, Node call) {
  const CallSyntax syntax(call);
  const BoundNode *callee = checkExpression(context, syntax.getCallee());
  const bool isIntrinsic = callee->is(Op::OverloadSet) && callee->routine()->isIntrinsic;
  if (isIntrinsic && !syntax.getArguments().dropFront().empty() &&
      (callee->symbol->name == "new"_name || callee->symbol->name == "dispose"_name))
    return checkExtendedAllocation(context, callee->symbol->name == "new"_name,
                                   syntax.getArguments());
  const ScopedValue operand(context.inOperand, context.inOperand || !callee->is(Op::TypeName));
  const Name name = isIntrinsic ? callee->symbol->name : Name{};
  const ScopedValue typeOnly(context.needsTypeOnly, name == "sizeof"_name ||
                                                        name == "bitsizeof"_name ||
                                                        name == "high"_name || name == "low"_name);
  NodeList arguments;
  for (const Node argument : syntax.getArguments())
    if (!appendComparisons(context, argument, arguments))
      arguments.push_back(
          argument.is(Syn::Formatted) &&
                  (callee->isError() || (isIntrinsic && acceptsWidths(*callee->routine())))
              ? checkFormatted(context, argument)
              : checkExpression(context, argument));
  if (!callee->is(Op::TypeName) || callee->isError())
    return callWithArguments(context, callee, arguments);
  if (callee->has(BoundNode::IsQualified))
    return convert(context, context.createNode(Op::List, &builtin.list, arguments), callee->type);
  return arguments.size() == 1
             ? cast(context, arguments[0], callee->type)
             : context.report(Diag::CastTakesOneValue, call, {formatType(callee->type)});
}

} // namespace pasj
