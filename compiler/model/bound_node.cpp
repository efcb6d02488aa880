#include "model/bound_node.h"

#include <algorithm>
#include <bit>

namespace pasj {
namespace {

Interval computeEnclosingRange(std::initializer_list<WideInt> values) {
  return {std::min(values), std::max(values)};
}

/// The range of `op` applied without overflow to values in the two ranges; empty if unknown.
std::optional<Interval> computeExactRange(Op op, Interval left, Interval right) {
  const auto int64Range = Interval::of<std::int64_t>();
  if (!int64Range.contains(left) || !int64Range.contains(right))
    return std::nullopt;
  const WideInt maxMagnitude = std::max(-left.low, left.high);
  switch (op) {
  case Op::Add:
    return Interval{left.low + right.low, left.high + right.high};
  case Op::Subtract:
    return Interval{left.low - right.high, left.high - right.low};
  case Op::Multiply:
    return computeEnclosingRange({left.low * right.low, left.low * right.high,
                                  left.high * right.low, left.high * right.high});
  case Op::Divide:
    if (right.low > 0)
      return computeEnclosingRange({left.low / right.low, left.high / right.low, 0});
    return Interval{left.low >= 0 && right.low >= 0 ? 0 : -maxMagnitude, maxMagnitude};
  case Op::Remainder: {
    const WideInt bound =
        std::min(maxMagnitude, std::max({-right.low, right.high, WideInt{1}}) - 1);
    return Interval{left.low < 0 ? -bound : 0, bound};
  }
  case Op::And:
    if (left.low >= 0 || right.low >= 0)
      return Interval{0, std::min(left.low >= 0 ? left.high : int64Range.high,
                                  right.low >= 0 ? right.high : int64Range.high)};
    [[fallthrough]];
  case Op::Or:
  case Op::Xor: {
    const auto magnitude =
        static_cast<std::uint64_t>(std::max({left.high, right.high, ~left.low, ~right.low}));
    const bool isSigned = left.low < 0 || right.low < 0;
    return Interval::ofBits(static_cast<int>(std::bit_width(magnitude)) + (isSigned ? 1 : 0),
                            isSigned);
  }
  case Op::ShiftRight:
    return left.low >= 0 ? std::optional(Interval{0, left.high}) : std::nullopt;
  default:
    return std::nullopt;
  }
}

/// Looks only `depth` levels down, so that a long chain of operators costs linear time.
Interval computeRangeToDepth(const BoundNode *value, int depth) {
  if (value->is(Op::Ordinal))
    return {value->ordinal(), value->ordinal()};
  const Type *type = value->type;
  if (!type->isOrdinal())
    return Interval::ofBits(type->isSmallSet() ? 32 : 64, true);
  const Interval storageRange = type->is(TypeKind::Boolean) && type->size == 1 && !type->isSigned
                                    ? type->range
                                    : type->getStorageRange();
  std::optional<Interval> exact;
  if (depth == 0 || value->has(BoundNode::IsChecked) || value->operandCount == 0 ||
      !value->getOperand(0)->type->isOrdinal())
    return storageRange;
  if (value->is(ConversionKind::Primitive)) {
    exact = computeRangeToDepth(value->getOperand(0), depth);
  } else if (value->is(Op::Negate)) {
    exact =
        computeExactRange(Op::Subtract, {}, computeRangeToDepth(value->getOperand(0), depth - 1));
  } else if (value->op >= Op::Add && value->op <= Op::ShiftRight) {
    exact = computeExactRange(value->op, computeRangeToDepth(value->getOperand(0), depth - 1),
                              computeRangeToDepth(value->getOperand(1), depth - 1));
  }
  return exact && storageRange.contains(*exact) ? *exact : storageRange;
}

} // namespace

Interval computeValueRange(const BoundNode *value) { return computeRangeToDepth(value, 6); }

bool isSameLvalue(const BoundNode *left, const BoundNode *right) {
  return left->op == right->op && !left->has(BoundNode::HasEffect) && left->bits == right->bits &&
         left->type->size == right->type->size &&
         std::ranges::equal(left->operands(), right->operands(), isSameLvalue);
}

const BoundNode *findLvalueRoot(const BoundNode *lvalue) {
  while (lvalue->is(Op::Field) || lvalue->is(Op::Element) || lvalue->is(Op::Slice) ||
         lvalue->is(Op::Reinterpret)) {
    const Type *base = lvalue->getOperand(0)->type;
    if (!lvalue->is(Op::Reinterpret) && (base->is(TypeKind::Class) || base->is(TypeKind::DynArray)))
      return nullptr;
    lvalue = lvalue->getOperand(0);
  }
  return lvalue->is(Op::Dereference) ? nullptr : lvalue;
}

bool isWritable(const BoundNode *value) {
  const BoundNode *root = findLvalueRoot(value);
  return root == nullptr || (root->is(Op::Variable) && !root->variable()->isReadOnly);
}

bool overwritesOperand(const BoundNode *node, std::size_t index) {
  using enum IntrinsicKind;
  if (node->is(Read) || node->is(ReadLn) || node->is(ReadStr) || node->is(Val))
    return index > 0;
  return index == 0 && (node->is(Op::Assign) || node->is(Op::Initialize) || node->is(Op::For) ||
                        node->is(WriteStr));
}

const Variable *findParameter(const BoundNode *node, std::size_t index) {
  if (node->op < Op::Call || node->op > Op::Destroy)
    return nullptr;
  const auto parameters =
      (node->is(Op::CallValue) ? *node->getOperand(0)->type->signature : node->routine()->signature)
          .parameters;
  const std::size_t receiverCount = node->operandCount - parameters.size();
  return index < receiverCount ? nullptr : parameters[index - receiverCount];
}

} // namespace pasj
