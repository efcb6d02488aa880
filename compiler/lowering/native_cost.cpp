#include "lowering/native_cost.h"

#include "model/builder/calls.h"
#include "model/unit.h"

#include <algorithm>
#include <array>

namespace pasj {
namespace {

constexpr int floatRegisterTotal = 8;

bool callsSystemFunction(const BoundNode *node, std::initializer_list<Name> names) {
  return node->is(Op::Call) && node->symbol->unit->isLibrary && node->symbol->memberOf == nullptr &&
         std::ranges::contains(names, node->symbol->name);
}

bool isCall(const BoundNode *node) { return node->op >= Op::Call && node->op <= Op::Destroy; }

/// A function of the library that takes only values depends on nothing else, except for Random.
bool isPureCall(const BoundNode *call) {
  if (!call->is(Op::Call) || (getCallEffects(*call->routine()) & BoundNode::Clobbers) != 0)
    return false;
  const auto parameters = call->routine()->signature.parameters;
  return !parameters.empty() && std::ranges::none_of(parameters, &Variable::isReference) &&
         !call->symbol->spelling.starts_with("Random");
}

/// High of a dynamic array is a call in native code, and Length is not.
bool isDynamicHigh(const BoundNode *node) {
  return node->is(Op::ElementCount) && node->getOperand(0)->type->is(TypeKind::DynArray) &&
         startsWithName(node, "high"_name);
}

bool isNativeCall(const BoundNode *node) {
  if (isCall(node))
    return !isFloatInstruction(node) &&
           !callsSystemFunction(node, {"lo"_name, "hi"_name, "swap"_name});
  return isLibraryOperator(node) || isDynamicHigh(node) || node->is(Op::Is) || node->is(Op::As) ||
         node->is(IntrinsicKind::Copy) ||
         (node->is(ConversionKind::String) && !(node->type->is(TypeKind::ShortString) &&
                                                node->getOperand(0)->type->is(TypeKind::Char)));
}

bool isCurrencyConversion(const BoundNode *node) {
  return node->is(ConversionKind::Real) &&
         node->type->is(RealKind::Currency) != node->getOperand(0)->type->is(RealKind::Currency);
}

bool isNarrowableOperator(const BoundNode *node) {
  constexpr std::array operators{Op::Add, Op::Subtract, Op::Multiply, Op::And, Op::Or, Op::Xor};
  const auto isUnsigned = [](const BoundNode *operand) {
    operand = skipPromotions(operand);
    return operand->is(Op::Ordinal) ? operand->ordinal() >= 0 : !operand->type->isSigned;
  };
  const Node syntax = node->syntax();
  const bool isChecked = syntax && (syntax.isSwitchOn(Switch::OverflowChecks) ||
                                    syntax.isSwitchOn(Switch::RangeChecks));
  return !isChecked && (std::ranges::contains(operators, node->op) ||
                        ((node->is(Op::Divide) || node->is(Op::Remainder)) &&
                         std::ranges::all_of(node->operands(), isUnsigned)));
}

} // namespace

bool isFloatInstruction(const BoundNode *node) {
  return callsSystemFunction(node, {"sin"_name, "cos"_name, "ln"_name, "arctan"_name});
}

bool startsWithName(const BoundNode *node, Name name) {
  const Node syntax = node->syntax();
  return syntax && hashName(syntax.fragment().text(syntax.beginToken())) == name;
}

bool isLibraryOperator(const BoundNode *node) {
  if (node->is(Op::Concatenate))
    return true;
  if (node->op < Op::Add || node->op > Op::GreaterEqual)
    return false;
  const Type *type = node->getOperand(0)->type;
  const auto isEmptyText = [](const BoundNode *operand) {
    return operand->is(Op::Text) && operand->text->empty();
  };
  return type->isString() ? std::ranges::none_of(node->operands(), isEmptyText)
                          : type->is(TypeKind::Set) && !type->isSmallSet();
}

const BoundNode *skipPromotions(const BoundNode *node) {
  while (node->is(ConversionKind::Primitive) && !node->has(BoundNode::IsCast) &&
         node->type->isOrdinal() && node->getOperand(0)->type->isOrdinal())
    node = node->getOperand(0);
  return node;
}

const NativeCost &NativeCosts::get(const BoundNode *node) {
  if (const auto entry = costs.find(node); entry != costs.end())
    return entry->second;
  const NativeCost cost = compute(node);
  return costs[node] = cost;
}

NativeCost NativeCosts::compute(const BoundNode *node) {
  NativeCost cost;
  bool hasNarrowableOperands = true;
  for (const BoundNode *operand :
       node->operands().first(node->is(Op::Property) ? 1 : node->operandCount)) {
    const NativeCost &part = get(operand);
    cost.hasEffect |= part.hasEffect;
    cost.readsExposedState |= part.readsExposedState;
    cost.isComplex |= part.isComplex;
    cost.floatRegisterCount = std::max(cost.floatRegisterCount, part.floatRegisterCount);
    hasNarrowableOperands &= part.isNarrowable;
  }
  cost.clobbers = node->has(BoundNode::Clobbers);
  cost.hasEffect |= cost.clobbers || (isCall(node) && !isPureCall(node));
  cost.readsExposedState |= node->is(Op::Variable) ? isExposed(*node->variable())
                                                   : node->isLvalue() || node->is(Op::Character);

  const bool isFloat = node->type->is(TypeKind::Real) && !node->type->is(RealKind::Currency);
  const bool isFloatArithmetic = node->type->is(TypeKind::Real) &&
                                 node->op >= (isFloat ? Op::Add : Op::Multiply) &&
                                 node->op <= Op::Divide;
  const bool isOnFloatStack =
      isFloatInstruction(node) || (node->is(Op::Convert) && isFloat && node->type->size > 8);
  if (isNativeCall(node))
    cost.floatRegisterCount = floatRegisterTotal;
  else if (isFloatArithmetic || isCurrencyConversion(node))
    ++cost.floatRegisterCount;
  else if (isOnFloatStack)
    cost.floatRegisterCount = std::max(cost.floatRegisterCount, 1);

  cost.isComplex |= isNativeCall(node) || isCurrencyConversion(node) || node->is(Op::Negate) ||
                    (isFloat && node->is(Op::Divide)) || node->is(Op::In) ||
                    node->is(Op::SetLiteral) || node->is(Op::ArrayLiteral);
  if (node->is(Op::Ordinal))
    cost.isNarrowable = Interval{INT32_MIN, UINT32_MAX}.contains(node->ordinal());
  else if (skipPromotions(node) != node)
    cost.isNarrowable = hasNarrowableOperands;
  else
    cost.isNarrowable =
        node->type->size <= 4 || (hasNarrowableOperands && isNarrowableOperator(node));
  return cost;
}

bool NativeCosts::isExposed(const Variable &variable) {
  if (variable.role == Variable::Role::Temporary)
    return false;
  if (variable.owner != &routine || !routine.nested.empty() || variable.isReference() ||
      variable.role == Variable::Role::Static || variable.role == Variable::Role::Alias)
    return true;
  if (!referenced) {
    referenced.emplace();
    collectReferenced(routine.code);
  }
  return variable.type->isSequence() || referenced->contains(&variable);
}

void NativeCosts::collectReferenced(const BoundNode *node) {
  for (std::size_t index = 0; index < node->operandCount; ++index) {
    const BoundNode *operand = node->getOperand(index);
    const Variable *parameter = findParameter(node, index);
    // The receiver of a method, which has no parameter, is a reference if it is a record.
    const bool isReference =
        parameter != nullptr
            ? parameter->isReference()
            : node->is(Op::AddressOf) || (isCall(node) && operand->type->isAggregate());
    if (const BoundNode *root = isReference ? findLvalueRoot(operand) : nullptr;
        root != nullptr && root->is(Op::Variable))
      referenced->insert(root->symbol);
    collectReferenced(operand);
  }
}

} // namespace pasj
