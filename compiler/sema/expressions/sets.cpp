#include "sema/expressions/sets.h"

#include "sema/expressions/operators.h"

#include <algorithm>

namespace pasj {
namespace {

using enum TypeKind;

constexpr Interval anyElement{0, 255};

const BoundNode *getItemLow(const BoundNode *item) {
  return item->is(Op::Range) ? item->getOperand(0) : item;
}
const BoundNode *getItemHigh(const BoundNode *item) {
  return item->is(Op::Range) ? item->getOperand(1) : item;
}

/// Null for `[]`.
const Type *findSetElementType(const BoundNode *set) {
  if (!set->is(Op::List))
    return set->type->element->isError() ? nullptr : set->type->element;
  return set->operandCount == 0 ? nullptr : getItemLow(set->getOperand(0))->type;
}

bool hasElementsOf(const BoundNode *set, const Type *element) {
  if (!set->is(Op::List))
    return set->type->is(Set) && isSameOrdinalFamily(set->type->element, element);
  return std::ranges::all_of(set->operands(), [&](const BoundNode *item) {
    return isSameOrdinalFamily(getItemLow(item)->type, element) &&
           isSameOrdinalFamily(getItemHigh(item)->type, element);
  });
}

const BoundNode *convertListToSet(Context &context, const BoundNode *list, const Type *type) {
  SetBits constant;
  NodeList operands{nullptr};
  for (const BoundNode *item : list->operands()) {
    const BoundNode *low = getItemLow(item);
    const BoundNode *high = getItemHigh(item);
    if (low->isError() || high->isError())
      return context.createError();
    if (!low->is(Op::Ordinal) || !high->is(Op::Ordinal)) {
      low = checkRange(context, low, type->range, type->element);
      operands.push_back(item->is(Op::Range) ? context.createNode(Op::Range, low->type, {low, high})
                                             : low);
    } else if (low->ordinal() <= high->ordinal()) {
      if (!anyElement.contains({low->ordinal(), high->ordinal()}))
        return context.report(Diag::SetElementOutOfRange, item->syntax());
      for (auto element = low->bits; element <= high->bits; ++element)
        constant.set(static_cast<std::size_t>(element));
    }
  }
  operands[0] = context.createSet(constant, type);
  return operands.size() == 1 ? operands[0] : context.createNode(Op::SetLiteral, type, operands);
}

const BoundNode *foldSets(Context &context, Tok op, const SetBits &left, const SetBits &right,
                          const Type *type) {
  switch (op) {
  case Tok::Plus:
    return context.createSet(left | right, type);
  case Tok::Minus:
    return context.createSet(left & ~right, type);
  case Tok::Star:
    return context.createSet(left & right, type);
  case Tok::SymmetricDifference:
    return context.createSet(left ^ right, type);
  case Tok::Equal:
    return context.createBoolean(left == right);
  default:
    return context.createBoolean((left & ~right).none());
  }
}

} // namespace

const Type *createSetType(Context &context, const Type *element, Interval range) {
  Type *set = context.createType({.kind = Set, .range = range, .element = element});
  const std::int64_t unit = context.location.token().switches.getPacking(Packing::Set);
  const auto unitOf = [&](WideInt value) { return static_cast<std::int64_t>(value) / 8 / unit; };
  set->size = unit == 32 ? (set->isSmallSet() ? 4 : 32)
                         : (unitOf(range.high) - unitOf(range.low) + 1) * unit;
  set->size += set->size == 3 ? 1 : 0;
  set->align = static_cast<std::uint8_t>(
      std::min<std::uint64_t>(std::bit_ceil<std::uint64_t>(set->size), 8));
  set->isBitPacked = unitOf(range.low) != 0; // fpc then leaves out the bytes below
  return set;
}

Cost computeSetCost(const BoundNode *from, const Type *to) {
  return hasElementsOf(from, to->element) ? Cost{Rank::Near} : Cost{};
}

const BoundNode *coerceToSet(Context &context, const BoundNode *from, const Type *to) {
  return from->is(Op::List) ? convertListToSet(context, from, to)
                            : buildConversion(context, from, to);
}

const BoundNode *resolveListAsSet(Context &context, const BoundNode *value) {
  if (!value->is(Op::List))
    return value;
  const Type *element = findSetElementType(value);
  if (element == nullptr)
    return context.createSet({}, createSetType(context, &builtin.error, {0, 0}));
  if (!hasElementsOf(value, element) || !element->isOrdinal())
    return element->isError() ? context.createError()
                              : context.report(Diag::MixedSetElements, value->syntax());
  WideInt highest = 0;
  for (const BoundNode *item : value->operands()) {
    const BoundNode *high = getItemHigh(item);
    highest = std::max(highest, high->is(Op::Ordinal) ? high->ordinal() : high->type->range.high);
  }
  const ScopedLocation location(context, value->syntax());
  return convertListToSet(context, value,
                          createSetType(context, element, {0, std::min(highest, anyElement.high)}));
}

const BoundNode *checkSetOperation(Context &context, Tok op, const BoundNode *left,
                                   const BoundNode *right) {
  if (op == Tok::NotEqual) {
    const BoundNode *equal = checkSetOperation(context, Tok::Equal, left, right);
    return equal == nullptr ? nullptr : buildNot(context, equal);
  }
  if (op == Tok::GreaterEqual)
    return checkSetOperation(context, Tok::LessEqual, right, left);
  const bool compares = op == Tok::Equal || op == Tok::LessEqual;
  if (!compares && op != Tok::Plus && op != Tok::Minus && op != Tok::Star &&
      op != Tok::SymmetricDifference)
    return nullptr;
  const bool shrinksLeft = left->type->isSmallSet() && (op == Tok::Minus || op == Tok::Star);
  right = shrinksLeft && hasElementsOf(right, left->type->element)
              ? coerceToSet(context, right, left->type)
              : resolveListAsSet(context, right);
  left = resolveListAsSet(context, left);
  if (left->isError() || right->isError())
    return context.createError();
  if (!left->type->is(Set) || !hasElementsOf(right, left->type->element))
    return nullptr;
  const Type *element =
      findSetElementType(left) != nullptr ? left->type->element : right->type->element;
  const Type *type = createSetType(context, element,
                                   {0, std::max(left->type->range.high, right->type->range.high)});
  left = coerceToSet(context, left, type);
  right = coerceToSet(context, right, type);
  if (left->is(Op::Set) && right->is(Op::Set))
    return foldSets(context, op, *left->set, *right->set, type);
  return context.createNode(op == Tok::SymmetricDifference ? Op::Xor : getOperation(op),
                            compares ? &builtin.boolean : type, {left, right});
}

const BoundNode *checkMembership(Context &context, const BoundNode *element, const BoundNode *set) {
  if (!element->type->isOrdinal() || !hasElementsOf(set, element->type))
    return nullptr;
  if (element->type->size == 8 && element->isLvalue())
    element = checkRange(context, element, builtin.longInt.range, &builtin.longInt);
  for (const BoundNode *item : set->is(Op::List) && context.isSwitchOn(Switch::RangeChecks)
                                   ? set->operands()
                                   : std::span<const BoundNode *const>())
    if (item->is(Op::Range) && getItemHigh(item)->is(Op::Ordinal) && element->isConstant())
      checkRange(context, getItemHigh(item), anyElement, &builtin.byte);
  // A short list stays one, so its items may lie outside 0..255.
  constexpr std::size_t maxListLength = 4;
  const bool isConstantList =
      set->is(Op::List) && std::ranges::all_of(set->operands(), [](const BoundNode *item) {
        return getItemLow(item)->isConstant() && getItemHigh(item)->isConstant();
      });
  if (isConstantList && set->operandCount > maxListLength)
    set = resolveListAsSet(context, set);
  if (set->isError())
    return set;
  if (element->is(Op::Ordinal) && set->is(Op::Set))
    return context.createBoolean(anyElement.contains(element->ordinal()) &&
                                 set->set->test(static_cast<std::size_t>(element->bits)));
  if (element->is(Op::Ordinal) && isConstantList)
    return context.createBoolean(std::ranges::any_of(set->operands(), [&](const BoundNode *item) {
      return Interval{getItemLow(item)->ordinal(), getItemHigh(item)->ordinal()}.contains(
          element->ordinal());
    }));
  return context.createNode(Op::In, &builtin.boolean, {element, set});
}

} // namespace pasj
