// Routines as the values of procedural types.
#include "sema/java/subclasses.h"
#include "sema/lookup/members.h"

#include <algorithm>

namespace pasj {
namespace {

using enum TypeKind;

const Routine *findMatchingRoutine(Context &context, const BoundNode *routines,
                                   const Type *expectedType) {
  const auto candidates = collectOverloads(context, routines);
  if (expectedType == nullptr || !expectedType->is(Procedure))
    return candidates.back();
  for (const Routine *candidate : candidates)
    if (acceptsRoutine(*expectedType->signature, candidate->signature) && !candidate->isIntrinsic)
      return candidate;
  return context.isBorland() && routines->has(BoundNode::IsAddress) ? candidates.back() : nullptr;
}

} // namespace

bool acceptsRoutine(const Signature &expected, const Signature &actual) {
  return expected.ofObject == actual.ofObject && (expected.isNested || !actual.isNested) &&
         isEquivalent(expected.result, actual.result) &&
         std::ranges::equal(expected.parameters, actual.parameters,
                            [](const Variable *left, const Variable *right) {
                              return left->passing == right->passing &&
                                     isEquivalent(left->type, right->type);
                            });
}

Cost computeRoutineValueCost(Context &context, const BoundNode *routines, const Type *to) {
  if (!to->is(Procedure))
    return to->is(Pointer) && (to->element->is(Untyped) || context.isBorland()) ? Cost{Rank::Near}
                                                                                : Cost{};
  const bool isValue =
      routines->has(BoundNode::IsAddress) || context.hasFeature(Feature::ClassicProcVars);
  return isValue && findMatchingRoutine(context, routines, to) != nullptr ? Cost{Rank::Equal}
                                                                          : Cost{};
}

const BoundNode *reportRoutineMismatch(Context &context, const BoundNode *routines,
                                       const Type *expectedType) {
  const Routine &routine = *routines->routine();
  if (findMatchingRoutine(context, routines, expectedType) == nullptr)
    return context.report(routine.signature.isNested && !expectedType->signature->isNested
                              ? Diag::NestedRoutineAsValue
                              : Diag::RoutineMismatch,
                          context.location, {routine.spelling, formatType(expectedType, true)});
  Diagnostic diagnostic(Diag::MissingAddressSign, context.location.span(), {routine.spelling});
  diagnostic.fixes.push_back(
      {"Insert '@'", {diagnostic.span.file, diagnostic.span.begin, diagnostic.span.begin}, "@"});
  return context.report(std::move(diagnostic));
}

const BoundNode *createRoutineValue(Context &context, const BoundNode *routines,
                                    const Type *expectedType) {
  const Routine *routine = findMatchingRoutine(context, routines, expectedType);
  if (routine == nullptr)
    return reportRoutineMismatch(context, routines, expectedType);
  if (routine->java.imported != nullptr || isJavaConstructor(*routine))
    return context.reportUnsupported(context.location,
                                     "a Java method as a value; wrap it in a routine");
  if (routine->isIntrinsic)
    return context.report(Diag::IntrinsicAsValue, context.location, {routine->spelling});
  if (findDirective(*routine, "local"_name))
    return context.report(Diag::BadDirective, context.location, {"@"});
  recordSelectedOverload(context, routines, *routine);
  context.recordReferenceKind(routines, ReferenceKind::Address);
  const Type *type = context.createType({.kind = Procedure,
                                         .align = 8,
                                         .size = routine->signature.ofObject ? 16 : 8,
                                         .signature = &routine->signature});
  const BoundNode *value =
      routine->signature.ofObject
          ? createMethodValue(context, *routine,
                              routines->operandCount == 0 ? nullptr : routines->getOperand(0), type)
          : context.createNode(Op::RoutineValue, type, routine);
  const bool isUntyped =
      context.isBorland() && routines->has(BoundNode::IsAddress) && !routine->signature.ofObject;
  return isUntyped ? context.createNode(Op::Convert, &builtin.pointer, {value}) : value;
}

} // namespace pasj
