#include "lowering/native_arguments.h"

#include "model/managed_types.h"
#include "model/symbol.h"

#include <algorithm>

namespace pasj {
namespace {

constexpr std::int64_t maxRegisterBytes = 16;

bool isReturnedByAddress(const Type *type) {
  return computeManagement(type) != Management::None || type->is(TypeKind::ShortString) ||
         type->is(TypeKind::Array) || (type->isAggregate() && type->size > maxRegisterBytes);
}

/// Returns, for each operand of `call`, whether the System V ABI passes it on the stack.
std::vector<bool> findStackArguments(const BoundNode *call) {
  int freeIntegerCount = 6;
  int freeFloatCount = 8;
  // A constructor also receives the class.
  if (isReturnedByAddress(call->type) || call->is(Op::Construct) || call->is(Op::ConstructorCall))
    --freeIntegerCount;
  std::vector<bool> isOnStack(call->operandCount);
  for (std::size_t index = call->is(Op::CallValue) ? 1 : 0; index < call->operandCount; ++index) {
    const Variable *parameter = findParameter(call, index);
    const Type *type = parameter == nullptr || (parameter->isReference() &&
                                                !parameter->type->is(TypeKind::OpenArray))
                           ? &builtin.pointer
                           : parameter->type;
    const bool isFloat = type->is(RealKind::Single) || type->is(RealKind::Double);
    const bool isPair =
        type->is(TypeKind::OpenArray) ||
        (type->size == maxRegisterBytes && !type->is(TypeKind::ShortString) && !type->isArray());
    int &freeCount = isFloat ? freeFloatCount : freeIntegerCount;
    const int neededCount = isPair ? 2 : 1;
    isOnStack[index] = isCopiedToStack(parameter) || (type->is(TypeKind::Real) && type->size > 8) ||
                       freeCount < neededCount;
    if (!isOnStack[index])
      freeCount -= neededCount;
  }
  return isOnStack;
}

/// Returns true if `node` contains a call that passes an argument on the stack.
bool usesStack(const BoundNode *node) {
  if (!node->has(BoundNode::HasEffect))
    return false;
  return ((node->is(Op::Call) || node->is(Op::CallValue)) && !isFloatInstruction(node) &&
          std::ranges::contains(findStackArguments(node), true)) ||
         std::ranges::any_of(node->operands(), usesStack);
}

} // namespace

bool isCopiedToStack(const Variable *parameter) {
  return parameter != nullptr && parameter->passing == Passing::Value &&
         parameter->type->is(TypeKind::Record) && parameter->type->size > maxRegisterBytes;
}

std::vector<std::size_t> orderArguments(const BoundNode *call, NativeCosts &costs) {
  enum class Rank : std::uint8_t { SimpleOnStack, ComplexOnStack, Complex, Simple };
  // These arguments are assigned to temporaries, whatever they are.
  const bool isInlined =
      call->is(Op::Call)
          ? static_cast<bool>(findDirective(*call->routine(), "inline"_name))
          : call->is(IntrinsicKind::SetLength) && call->getOperand(0)->type->is(TypeKind::DynArray);
  // Copy treats a computed dynamic array like a receiver.
  const bool hasReceiver =
      call->is(IntrinsicKind::Copy)
          ? call->type->is(TypeKind::DynArray) && !call->getOperand(0)->isLvalue()
          : call->op >= Op::Call && call->op <= Op::Destroy && !call->is(Op::CallValue) &&
                findParameter(call, 0) == nullptr;
  const std::vector<bool> isOnStack = findStackArguments(call);
  const auto getRank = [&](std::size_t index) {
    const bool isComplex = costs.get(call->getOperand(index)).isComplex;
    if (isOnStack[index] && !isInlined)
      return isComplex ? Rank::ComplexOnStack : Rank::SimpleOnStack;
    return isComplex || isInlined ? Rank::Complex : Rank::Simple;
  };
  // From the right, each argument goes before the first one of a later rank. A complex receiver
  // goes to the front, and so does an argument that would overwrite those on the stack.
  std::vector<std::size_t> order;
  for (std::size_t index = call->operandCount; index-- > 0;) {
    const bool isFirst = (hasReceiver && index == 0 && costs.get(call->getOperand(0)).isComplex) ||
                         (!isInlined && usesStack(call->getOperand(index)));
    order.insert(
        std::ranges::find_if(
            order, [&](std::size_t other) { return isFirst || getRank(other) > getRank(index); }),
        index);
  }
  return order;
}

} // namespace pasj
