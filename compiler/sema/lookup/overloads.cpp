// Choosing among routines and operators of one name.
#include "sema/expressions/calls.h"
#include "sema/expressions/expressions.h"
#include "sema/expressions/operators.h"
#include "sema/lookup/members.h"
#include "syntax/operators.h"

#include <algorithm>
#include <array>

namespace pasj {
namespace {

using enum TypeKind;

/// The least is the best.
struct Score {
  auto operator<=>(const Score &) const = default;

  std::array<int, static_cast<std::size_t>(Rank::None)> rankCounts{}; // worst rank first
  WideInt distance = 0;
  /// Decides where fpc finds the call ambiguous, for overloads that are not the program's own.
  WideInt tieBreaker = 0;
};

/// In fpc, all conversions of an integer that may lose digits have the same cost.
void addIntegerCost(Score &score, Cost &cost, const Type *from, const Type *to) {
  constexpr WideInt realPenalty = WideInt{1} << 80;
  const bool isNarrowing = to->is(Integer) && !to->range.contains(from->range);
  if (!isNarrowing && !to->is(Real))
    return;
  score.tieBreaker += std::exchange(cost.distance, 0) + (isNarrowing ? 0 : realPenalty);
  cost.rank = isNarrowing ? Rank::Third : cost.rank;
}

std::optional<Score> computeScore(Context &context, const Routine &routine, NodeSpan arguments) {
  Score score;
  std::size_t next = 0;
  for (const Variable *parameter : routine.signature.parameters) {
    if (parameter->isHidden || (next >= arguments.size() && parameter->initializer != nullptr))
      continue;
    if (next >= arguments.size())
      return std::nullopt;
    const BoundNode *argument = arguments[next++];
    Cost cost = computeArgumentCost(context, *parameter, argument);
    if (cost.rank == Rank::None)
      return std::nullopt;
    const Type *type =
        argument->is(Op::OverloadSet) ? argument->routine()->signature.result : argument->type;
    if (type->is(Integer) && routine.java.imported == nullptr)
      addIntegerCost(score, cost, type, parameter->type);
    // A string needs no terminator, so it is the safer of two equal choices.
    score.tieBreaker += parameter->type->isCharPointer() ? 1 : 0;
    ++score.rankCounts[score.rankCounts.size() - 1 - static_cast<std::size_t>(cost.rank)];
    score.distance += cost.distance;
  }
  if (!routine.unit->isLibrary && routine.form != Routine::Form::Operator)
    score.tieBreaker = 0;
  return next == arguments.size() ? std::optional(score) : std::nullopt;
}

/// Adds one scope's overloads, less those that an inner one hides. True if the search ends here.
bool addOverloads(const Context &context, const Symbol *last,
                  std::vector<const Routine *> &overloads) {
  const std::size_t inner = overloads.size();
  bool continues = false;
  for (const Routine *candidate = last->as<Routine>(); candidate != nullptr;
       candidate = candidate->previousOverload) {
    if (!context.canSee(*candidate) ||
        (candidate->isClassMethod && (candidate->form == Routine::Form::Constructor ||
                                      candidate->form == Routine::Form::Destructor)))
      continue;
    continues = continues || candidate->isOverload;
    const auto parameters = candidate->signature.parameters;
    const bool hasDefault = !parameters.empty() && parameters.back()->initializer != nullptr;
    const bool isHidden =
        candidate->form != Routine::Form::Operator && !hasDefault &&
        std::ranges::any_of(std::span(overloads).first(inner), [&](const Routine *other) {
          return hasSameParameters(candidate->signature, other->signature);
        });
    if (!isHidden && !std::ranges::contains(std::span(overloads).first(inner), candidate))
      overloads.push_back(candidate);
  }
  return !continues;
}

/// Adds those of the scopes around a routine, or of the ancestors of a method's type.
void addOuterOverloads(const Context &context, const Routine &first,
                       std::vector<const Routine *> &overloads) {
  if (first.memberOf == nullptr)
    return context.visitSymbols(first.name, [&](LookupResult lookupResult) {
      return lookupResult.symbol->memberOf == nullptr &&
             lookupResult.symbol->kind == SymbolKind::Routine &&
             addOverloads(context, lookupResult.symbol, overloads);
    });
  const Structure &ownStructure = *first.memberOf->structure;
  for (const Type *ancestor = ownStructure.parent != nullptr ? ownStructure.parent
                                                             : ownStructure.extendedType;
       ancestor != nullptr && ancestor->structure != nullptr;
       ancestor = ancestor->structure->parent)
    if (const Symbol *member = ancestor->structure->members.find(first.name);
        member != nullptr && addOverloads(context, member, overloads))
      return;
}

std::vector<const Routine *> collectOperators(const Context &context, std::string_view written,
                                              std::initializer_list<const Type *> involved) {
  std::vector<const Routine *> overloads;
  const Name name = hashName(getOperatorName(written));
  for (const Type *type : involved)
    if (const Symbol *member = type->is(Record) ? type->structure->members.find(name) : nullptr)
      addOverloads(context, member, overloads);
  context.visitSymbols(name, [&](LookupResult lookupResult) {
    addOverloads(context, lookupResult.symbol, overloads);
    return false;
  });
  return overloads;
}

Cost computeReferenceCost(const Type *actualType, const Type *expectedType) {
  if (actualType->identity() == expectedType->identity() || actualType->isError() ||
      expectedType->isError())
    return {Rank::Exact};
  if (isEquivalent(actualType, expectedType))
    return {Rank::Equal};
  if (actualType->kind != expectedType->kind)
    return {};
  bool isValid = false;
  if (actualType->isOrdinal())
    isValid = actualType->structure == expectedType->structure &&
              actualType->size == expectedType->size &&
              actualType->isSigned == expectedType->isSigned &&
              (expectedType->range.contains(actualType->range) || !actualType->is(Integer));
  else if (actualType->is(Pointer))
    isValid = actualType->element->is(Untyped) || expectedType->element->is(Untyped);
  else if (actualType->is(File))
    isValid = expectedType->isOpen ? !actualType->element->is(Untyped)
                                   : expectedType->element->is(Untyped);
  else if (actualType->is(Record))
    isValid = inheritsFrom(actualType, expectedType);
  else if (actualType->is(Procedure))
    isValid = acceptsRoutine(*expectedType->signature, *actualType->signature);
  else
    isValid = actualType->is(ShortString);
  return {!isValid ? Rank::None : expectedType->isOpen ? Rank::Equal : Rank::Near};
}

} // namespace

Cost computeArgumentCost(Context &context, const Variable &parameter, const BoundNode *argument) {
  const Type *expectedType = parameter.type;
  if (expectedType->is(Untyped))
    return {Rank::Fifth};
  if (parameter.passing != Passing::Var && parameter.passing != Passing::Out)
    return computeConversionCost(context, argument, expectedType);
  if (argument->isConstant() || argument->is(Op::List))
    return {};
  return expectedType->is(OpenArray) ? computeConversionCost(context, argument, expectedType)
                                     : computeReferenceCost(argument->type, expectedType);
}

std::vector<const Routine *> collectOverloads(const Context &context, const BoundNode *routines) {
  std::vector<const Routine *> overloads;
  const Routine &first = *routines->routine();
  const bool isComplete = (addOverloads(context, &first, overloads) && !overloads.empty()) ||
                          routines->has(BoundNode::IsQualified) ||
                          (first.specialization != nullptr && first.memberOf == nullptr);
  if (!isComplete)
    addOuterOverloads(context, first, overloads);
  return overloads.empty() ? std::vector{&first} : overloads;
}

std::vector<const Routine *> selectBestOverloads(Context &context,
                                                 std::span<const Routine *const> candidates,
                                                 NodeSpan arguments) {
  std::vector<const Routine *> best;
  Score bestScore{};
  for (const Routine *candidate : candidates) {
    const auto score = computeScore(context, *candidate, arguments);
    if (!score || (!best.empty() && *score > bestScore))
      continue;
    // Of two that tie, the one from the inner scope, which comes first, is selected.
    if (*score < bestScore)
      best.clear();
    else if (!best.empty() &&
             (best[0]->memberOf != candidate->memberOf || best[0]->unit != candidate->unit))
      continue;
    best.push_back(candidate);
    bestScore = *score;
  }
  return best;
}

const BoundNode *callNamedOperator(Context &context, std::string_view written, NodeSpan operands) {
  const auto best = selectBestOverloads(
      context, collectOperators(context, written, {operands.front()->type, operands.back()->type}),
      operands);
  return best.empty() ? nullptr : callRoutine(context, *best.front(), nullptr, operands);
}

const BoundNode *callOperator(Context &context, Tok op, NodeSpan operands) {
  if (const BoundNode *call = callNamedOperator(
          context, op == Tok::Shl ? "shl" : tokenSpellings[static_cast<int>(op)], operands))
    return call;
  if (isBitwise(op))
    return callNamedOperator(context, std::string("bitwise") + tokenSpellings[static_cast<int>(op)],
                             operands);
  const BoundNode *equal =
      op == Tok::NotEqual ? callOperator(context, Tok::Equal, operands) : nullptr;
  if (equal == nullptr || equal->isError())
    return equal;
  return equal->type->is(Boolean) || equal->type->is(Integer)
             ? checkUnaryOperation(context, Tok::Not, equal)
             : callOperator(context, Tok::Not, {&equal, 1});
}

const Routine *findConversion(Context &context, const BoundNode *from, const Type *to,
                              bool isExplicit) {
  if (context.isConverting || from->type->identity() == to->identity())
    return nullptr;
  const ScopedValue once(context.isConverting, true);
  auto candidates = collectOperators(context, isExplicit ? "explicit" : ":=", {from->type, to});
  // Without a cast, the conversion to ShortString serves every length, and comes first.
  const auto givesFullString = [](const Routine *candidate) {
    return isEquivalent(candidate->signature.result, &builtin.shortString);
  };
  const bool takesFullString =
      to->is(ShortString) && !isExplicit && std::ranges::any_of(candidates, givesFullString);
  std::erase_if(candidates, [&](const Routine *candidate) {
    return takesFullString ? !givesFullString(candidate)
                           : !isEquivalent(candidate->signature.result, to);
  });
  const auto best = selectBestOverloads(context, candidates, {&from, 1});
  if (!best.empty() || !isExplicit || computeConversionCost(context, from, to).rank != Rank::None)
    return best.empty() ? nullptr : best.front();
  context.isConverting = false;
  return findConversion(context, from, to, false);
}

} // namespace pasj
