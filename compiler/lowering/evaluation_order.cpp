#include "lowering/evaluation_order.h"

#include "ir/nodes.h"
#include "lowering/native_arguments.h"
#include "lowering/native_cost.h"
#include "model/managed_types.h"

#include <algorithm>
#include <array>
#include <ranges>

namespace pasj {
namespace {

bool isBinaryOperator(const BoundNode *node) {
  return (node->op >= Op::Add && node->op <= Op::IsoModulo && !node->is(Op::AndThen) &&
          !node->is(Op::OrElse)) ||
         node->is(Op::PointerOffset) || node->is(Op::PointerDifference);
}

bool isShift(const BoundNode *node) { return node->is(Op::ShiftLeft) || node->is(Op::ShiftRight); }

bool isIntegerDivision(const BoundNode *node) {
  return node->is(Op::Remainder) || node->is(Op::IsoModulo) ||
         (node->is(Op::Divide) && node->type->isOrdinal());
}

/// Returns true if native code has `node` in memory, from where an operator reads it.
bool isInMemory(const BoundNode *node) {
  if (node->is(Op::Property))
    return isInMemory(node->getOperand(0));
  if (node->is(ConversionKind::Primitive))
    return node->type->size <= node->getOperand(0)->type->size &&
           node->type->is(TypeKind::Real) == node->getOperand(0)->type->is(TypeKind::Real) &&
           isInMemory(node->getOperand(0));
  return node->isLvalue() || node->is(Op::Character);
}

/// Returns the size in bytes in which fpc computes the operator `node` on ordinals.
std::int64_t computeOperationSize(const BoundNode *node, bool isNarrowed) {
  const Type *left = skipPromotions(node->getOperand(0))->type;
  const Type *right = skipPromotions(node->getOperand(1))->type;
  const std::int64_t largerSize = std::max(left->size, right->size);
  if (isShift(node))
    return std::max<std::int64_t>(left->size, 4);
  const bool isBitwise = node->op >= Op::And && node->op <= Op::Xor;
  if ((isBitwise || node->isComparison()) && left->isSigned == right->isSigned)
    return largerSize;
  if (node->is(Op::And))
    return left->isSigned && left->size > right->size ? left->size
                                                      : std::max<std::int64_t>(largerSize, 4);
  return isNarrowed ? 4 : 8;
}

/// Returns true if native code has the Boolean `node` in the processor's flags, or as a jump.
bool isCondition(const BoundNode *node) {
  if (startsWithName(node, "odd"_name) && node->is(Op::NotEqual))
    return false;
  if (node->is(Op::Not))
    return node->type->is(TypeKind::Boolean);
  return node->isComparison() || node->is(Op::In) || node->is(Op::AndThen) || node->is(Op::OrElse);
}

/// Appends the operands of the chain of concatenations `node` to `parts`.
void collectConcatenated(const BoundNode *node, NodeList &parts) {
  node->getOperand(0)->is(Op::Concatenate) ? collectConcatenated(node->getOperand(0), parts)
                                           : parts.push_back(node->getOperand(0));
  parts.push_back(node->getOperand(1));
}

class EvaluationOrder {
public:
  explicit EvaluationOrder(Lowerer &lowerer) : lowerer(lowerer), costs(*lowerer.routine) {}

  /// `isNarrowed` is true if only the low 32 bits of `node` are used.
  const BoundNode *rewrite(const BoundNode *node, bool isNarrowed = false) {
    if (!node->has(BoundNode::HasEffect))
      return node;
    const ScopedLocation location(lowerer, node->syntax());
    Bindings bindings;
    const BoundNode *result = reorder(node, isNarrowed, bindings);
    for (const auto &[temporary, value] : std::views::reverse(bindings))
      result = lowerer.createNode(Op::Let, result->type, temporary, {value, result});
    return result;
  }

private:
  /// Temporaries with their values, in the order of evaluation.
  using Bindings = std::vector<std::pair<const Variable *, const BoundNode *>>;

  const BoundNode *reorder(const BoundNode *node, bool isNarrowed, Bindings &bindings) {
    if (node->is(Op::Assign))
      return reorderAssignment(node, bindings);
    if (node->is(Op::Concatenate))
      return reorderConcatenation(node, bindings);
    const bool isOperator = isBinaryOperator(node) && !isLibraryOperator(node);
    if (node->is(ConversionKind::Primitive))
      isNarrowed |= node->type->isOrdinal() && node->type->size <= 4;
    else
      isNarrowed = isNarrowed && isOperator && !isShift(node) && !node->isComparison() &&
                   costs.get(node).isNarrowable;
    // The other operands of a Property repeat parts of the first, and are not lowered.
    const BoundNode *result =
        mapOperands(lowerer.arena, node, [&](const BoundNode *operand, std::size_t index) {
          return node->is(Op::Property) && index > 0 ? operand : rewrite(operand, isNarrowed);
        });
    if (node->is(Op::SetLiteral))
      return isOrderObservable(node->operands()) ||
                     std::ranges::any_of(node->operands(),
                                         [&](const BoundNode *item) {
                                           return item->is(Op::Range) &&
                                                  isOrderObservable(item->operands());
                                         })
                 ? spillFromRight(result, bindings)
                 : result;
    if ((node->is(IntrinsicKind::Inc) || node->is(IntrinsicKind::Dec)) &&
        node->getOperand(0)->has(BoundNode::Clobbers)) {
      const BoundNode *amount = result->getOperand(1);
      amount = isInMemory(skipPromotions(amount)) ? spillAddress(amount, bindings)
                                                  : spillValue(amount, bindings);
      const std::array operands{spillAddress(result->getOperand(0), bindings), amount};
      return BoundNode::create(lowerer.arena, *node, operands);
    }
    const bool hasCallOrder =
        node->is(Op::Call) || node->is(Op::CallValue) || node->is(Op::Construct) ||
        node->is(Op::ConstructorCall) || node->is(IntrinsicKind::SetLength) ||
        node->is(IntrinsicKind::Delete) || node->is(IntrinsicKind::Copy) || isLibraryOperator(node);
    const bool isSetUpdate = node->is(IntrinsicKind::Include) || node->is(IntrinsicKind::Exclude);
    if ((!isOperator && !hasCallOrder && !isSetUpdate) || !isOrderObservable(node->operands()))
      return result;
    NodeList operands(std::from_range, result->operands());
    if (isOperator)
      reorderOperands(node, isNarrowed, operands, bindings);
    else if (isSetUpdate)
      operands[0] = spillAddress(operands[0], bindings);
    else
      reorderArguments(node, operands, bindings);
    return bindings.empty() ? result : BoundNode::create(lowerer.arena, *node, operands);
  }

  /// The operand that needs more floating-point registers comes first. If the first operand is in
  /// memory and needs no widening, only its address is computed before the second.
  void reorderOperands(const BoundNode *node, bool isNarrowed, NodeList &operands,
                       Bindings &bindings) {
    const int leftCount = costs.get(node->getOperand(0)).floatRegisterCount;
    const int rightCount = costs.get(node->getOperand(1)).floatRegisterCount;
    // The checker expresses `A >= B` on sets as `B <= A`.
    const Node left = node->getOperand(0)->syntax();
    const Node right = node->getOperand(1)->syntax();
    const bool isSuperset = node->getOperand(0)->type->is(TypeKind::Set) && left && right &&
                            left.beginToken() > right.beginToken();
    const bool isSwapped = isSuperset || (!isShift(node) && !isIntegerDivision(node) &&
                                          rightCount > leftCount && leftCount > 0);
    const std::size_t first = isSwapped ? 1 : 0;
    const BoundNode *source = skipPromotions(node->getOperand(first));
    const bool isOrdinal = std::ranges::all_of(
        node->operands(), [](const BoundNode *operand) { return operand->type->isOrdinal(); });
    if (isInMemory(source) &&
        (!isOrdinal || source->type->size >= computeOperationSize(node, isNarrowed))) {
      operands[first] = spillAddress(operands[first], bindings);
      operands[1 - first] = spillValue(operands[1 - first], bindings);
    } else if (isSwapped || !isOrdinal || node->has(BoundNode::IsChecked) ||
               node->op > Op::GreaterEqual || !source->has(BoundNode::HasEffect) ||
               isInMemory(source)) {
      operands[first] = spillValue(operands[first], bindings);
    }
  }

  void reorderArguments(const BoundNode *call, NodeList &operands, Bindings &bindings) {
    std::vector<std::size_t> order = orderArguments(call, costs);
    const bool clobbers = std::ranges::any_of(call->operands(), [](const BoundNode *operand) {
      return operand->has(BoundNode::Clobbers);
    });
    const auto getCost = [&](std::size_t index) { return costs.get(call->getOperand(index)); };
    std::erase_if(order, [&](std::size_t index) {
      return !getCost(index).hasEffect && !(clobbers && getCost(index).readsExposedState);
    });
    while (!order.empty() && !getCost(order.back()).hasEffect)
      order.pop_back();
    // The IR would evaluate a simple argument early if it calls a function such as Sin.
    const bool hasSimpleCall = std::ranges::any_of(call->operands(), [&](const BoundNode *operand) {
      return operand->has(BoundNode::HasEffect) && !costs.get(operand).isComplex;
    });
    const bool isOrderOfIr =
        !call->is(Op::Intrinsic) && !(clobbers && hasSimpleCall) &&
        std::ranges::is_sorted(order, std::greater()) &&
        std::ranges::all_of(order,
                            [&](std::size_t index) {
                              return call->getOperand(index)->has(BoundNode::HasEffect);
                            }) &&
        std::ranges::none_of(
            order, [&](std::size_t index) { return isCopiedToStack(findParameter(call, index)); });
    if (isOrderOfIr)
      return;
    for (const std::size_t index : order) {
      const Variable *parameter = findParameter(call, index);
      const bool isReference =
          call->is(Op::Intrinsic) ? index == 0 : parameter != nullptr && parameter->isReference();
      if (isCopiedToStack(parameter) && operands[index]->isLvalue())
        operands[index] = spillCopy(operands[index], bindings);
      else
        operands[index] = isReference && operands[index]->isLvalue()
                              ? spillAddress(operands[index], bindings)
                              : spillValue(operands[index], bindings);
    }
  }

  /// Two operands are the arguments of a call. More are evaluated from the left, except that
  /// variables are read last.
  const BoundNode *reorderConcatenation(const BoundNode *node, Bindings &bindings) {
    NodeList originals;
    collectConcatenated(node, originals);
    NodeList parts;
    for (const BoundNode *part : originals)
      parts.push_back(rewrite(part));
    if (isOrderObservable(originals) && parts.size() == 2)
      reorderArguments(node, parts, bindings);
    else if (isOrderObservable(originals) && node->type->isString() &&
             std::ranges::any_of(originals, [&](const BoundNode *part) {
               return costs.get(part).isComplex && !part->has(BoundNode::HasEffect);
             }))
      for (std::size_t index = 0; index < parts.size(); ++index)
        if (costs.get(originals[index]).isComplex)
          parts[index] = spillValue(parts[index], bindings);
    return replaceConcatenated(node, parts);
  }

  const BoundNode *replaceConcatenated(const BoundNode *node, NodeSpan parts) {
    return mapOperands(lowerer.arena, node, [&](const BoundNode *operand, std::size_t index) {
      if (index == 1 || parts.size() == 2)
        return index == 1 ? parts.back() : parts.front();
      return replaceConcatenated(operand, parts.first(parts.size() - 1));
    });
  }

  /// The value comes first if it is managed, or if the target is simple and the value no condition.
  const BoundNode *reorderAssignment(const BoundNode *node, Bindings &bindings) {
    const BoundNode *original = node->getOperand(0);
    const BoundNode *rewrittenTarget = rewrite(original);
    const BoundNode *target = rewrittenTarget;
    const BoundNode *value = node->getOperand(1);
    const bool isValueFirst =
        computeManagement(target->type) != Management::None && !target->type->isAggregate();
    const bool mayReorder = !target->is(Op::Variable) && isOrderObservable(node->operands()) &&
                            costs.get(value).hasEffect;
    if (mayReorder && !isValueFirst &&
        (costs.get(original).isComplex || original->is(Op::Character) || isCondition(value)))
      target = spillAddress(target, bindings);
    // The temporaries stay outside the assignment, which may then append in place.
    value = value->is(Op::Concatenate) && value->has(BoundNode::HasEffect) &&
                    (isValueFirst || target->is(Op::Variable))
                ? reorderConcatenation(value, bindings)
                : rewrite(value);
    if (mayReorder && isValueFirst && target->has(BoundNode::HasEffect))
      value = spillValue(value, bindings);
    // Lowering would move the calls in the target before its other indices.
    if (target == rewrittenTarget && target->has(BoundNode::Clobbers))
      target = spillAddress(target, bindings);
    return mapOperands(lowerer.arena, node, [&](const BoundNode * /*operand*/, std::size_t index) {
      return index == 0 ? target : value;
    });
  }

  /// Returns true if one of `operands` can affect another.
  bool isOrderObservable(NodeSpan operands) {
    if (operands.size() < 2 || std::ranges::none_of(operands, [](const BoundNode *operand) {
          return operand->has(BoundNode::HasEffect);
        }))
      return false;
    int effectCount = 0;
    bool clobbers = false;
    bool hasReader = false;
    for (const BoundNode *operand : operands) {
      const NativeCost &cost = costs.get(operand);
      effectCount += cost.hasEffect ? 1 : 0;
      clobbers |= cost.clobbers;
      hasReader |= !cost.hasEffect && cost.readsExposedState;
    }
    return effectCount > 1 || (clobbers && hasReader);
  }

  /// Evaluates `value` now. Of an aggregate variable, that is only the address.
  const BoundNode *spillValue(const BoundNode *value, Bindings &bindings) {
    const NativeCost &cost = costs.get(value);
    if (!cost.hasEffect && !cost.readsExposedState)
      return value;
    if (value->is(Op::ArrayLiteral) || value->is(Op::Range) || value->is(ConversionKind::OpenArray))
      return mapOperands(lowerer.arena, value, [&](const BoundNode *operand, std::size_t) {
        return spillValue(operand, bindings);
      });
    if (value->isLvalue() && value->type->isAggregate() && !value->type->is(TypeKind::Real))
      return spillAddress(value, bindings);
    return lowerer.createVariableReference(
        bindings.emplace_back(lowerer.createTemporary(value->type), value).first);
  }

  /// Evaluates `node` now if it is complex; of a set or a range, the complex parts, from the right.
  const BoundNode *spillFromRight(const BoundNode *node, Bindings &bindings) {
    if (!node->is(Op::SetLiteral) && !node->is(Op::Range))
      return costs.get(node).isComplex ? spillValue(node, bindings) : node;
    NodeList operands(std::from_range, node->operands());
    for (const BoundNode *&operand : std::views::reverse(operands))
      operand = spillFromRight(operand, bindings);
    return BoundNode::create(lowerer.arena, *node, operands);
  }

  /// Computes the address of `lvalue` now, and leaves only the access for later.
  const BoundNode *spillAddress(const BoundNode *lvalue, Bindings &bindings) {
    if (lvalue->is(Op::Variable))
      return lvalue;
    if (lvalue->is(Op::Property) || lvalue->is(Op::Convert) || lvalue->is(Op::Reinterpret))
      return mapOperands(lowerer.arena, lvalue, [&](const BoundNode *operand, std::size_t index) {
        return index == 0 ? spillAddress(operand, bindings) : operand;
      });
    return mapOperands(lowerer.arena, lvalue, [&](const BoundNode *operand, std::size_t index) {
      // A string may be replaced when one of its characters is assigned.
      return lvalue->is(Op::Character) && index == 0 && operand->isLvalue()
                 ? spillAddress(operand, bindings)
                 : spillValue(operand, bindings);
    });
  }

  const BoundNode *spillCopy(const BoundNode *record, Bindings &bindings) {
    const BoundNode *copy = lowerer.createVariableReference(lowerer.createTemporary(record->type));
    const BoundNode *value = lowerer.createNode(
        Op::Block, record->type, {lowerer.createAssignment(copy, record, Op::Initialize), copy});
    return lowerer.createVariableReference(
        bindings.emplace_back(lowerer.createTemporary(record->type), value).first);
  }

  Lowerer &lowerer;
  NativeCosts costs;
};

} // namespace

const BoundNode *orderEvaluation(Lowerer &lowerer) {
  const BoundNode *code = lowerer.routine->code;
  return code->has(BoundNode::HasError) ? code : EvaluationOrder(lowerer).rewrite(code);
}

} // namespace pasj
