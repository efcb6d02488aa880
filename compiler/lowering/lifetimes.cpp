#include "lowering/lifetimes.h"

#include "ir/nodes.h"
#include "lowering/lowered_program.h"
#include "lowering/managed_arrays.h"
#include "lowering/managed_values.h"
#include "lowering/routine_frame.h"

#include <algorithm>
#include <ranges>

namespace pasj {
namespace {

/// Who holds the reference that comes with a managed value.
enum class Ownership : std::uint8_t {
  Borrowed, // a variable
  Fresh,    // the consumer; nothing else refers to the value, so dropping it needs no release
  Owned,    // the consumer, which must store or release it
};

/// What the consumer of a managed value does with it.
enum class Use : std::uint8_t {
  Discard,
  Read,     // reads it before any Pascal code runs
  Hold,     // may read it after Pascal code has run
  Lend,     // passes it to Pascal code, or keeps its address
  Receiver, // like Lend, as Self
  Take,     // stores it with a reference of its own
  Move,     // stores it without counting
};

bool isPascalCall(const Ir *node) {
  return node->is(Op::CallValue) || (node->is(Op::Call) && node->routine()->java.owner.empty());
}

bool isHelperCall(const Ir *node) {
  return node->is(Op::Call) && node->routine()->form == Routine::Form::Helper;
}

bool countsItems(const Ir *node) {
  return node->is(Op::ArrayLiteral) && node->type->is(TypeKind::DynArray) &&
         !node->has(Ir::IsUncounted);
}

bool isTemporary(const Ir *node) {
  return node->is(Op::Variable) && node->variable()->role == Variable::Role::Temporary;
}

/// Returns the variable that contains `lvalue` without an indirection; else null.
const Variable *findRootVariable(const Ir *lvalue) {
  while (lvalue->is(Op::Reinterpret) || isAggregateComponent(lvalue))
    lvalue = lvalue->getOperand(0);
  return lvalue->is(Op::Variable) ? lvalue->variable() : nullptr;
}

bool namesVariable(const Ir *node, const Variable *variable) {
  return (node->is(Op::Variable) && node->variable() == variable) ||
         std::ranges::any_of(node->operands(),
                             [&](const Ir *operand) { return namesVariable(operand, variable); });
}

void collectAddressedVariables(const Ir *node, std::unordered_set<const Variable *> &variables) {
  if (node->is(Op::AddressOf))
    variables.insert(findRootVariable(node->getOperand(0)));
  if (isPascalCall(node) && !isHelperCall(node)) {
    const CallParameters parameters = getCallParameters(node);
    for (const auto &[parameter, argument] : std::views::zip(parameters, node->operands()))
      if (parameter != nullptr && parameter->isReference() && !parameter->isReadOnly)
        variables.insert(findRootVariable(argument));
  }
  for (const Ir *operand : node->operands())
    collectAddressedVariables(operand, variables);
}

/// Returns true if the value of `node` cannot refer to the values of its operands.
bool isSelfContained(const Ir *node) {
  if (node->is(Op::BindReference) || (node->is(Op::Assign) && isTemporary(node->getOperand(0))))
    return false;
  const Type *type = node->type;
  if (type->is(TypeKind::Void))
    return !node->is(Op::Block);
  const Ir *value = getValueNode(node);
  return isPascalCall(value) ||
         (!value->isLvalue() && (type->isOrdinal() || type->is(TypeKind::Real)));
}

class LifetimeInserter {
public:
  LifetimeInserter(Lowerer &lowerer, const Ir *code) : lowerer(lowerer), code(code) {}

  const Ir *run() { return visit(code, Use::Discard); }

  FrameUsage usage;

private:
  /// A hidden local that keeps a value until another replaces it, or the routine returns.
  struct Slot {
    const Variable *variable;
    bool isFree = false;
  };

  [[nodiscard]] Management getManagement(const Ir *node) const {
    return lowerer.program.getManagement(node->type);
  }

  /// `node` has a managed type, and is no Block.
  [[nodiscard]] Ownership classify(const Ir *node) const {
    if (isPascalCall(node) || (countsItems(node) && hasManagedElements(lowerer, node->type)))
      return Ownership::Owned;
    if (node->is(Op::Call))
      return node->type->isSequence() && !node->symbol->spelling.starts_with("__AddressTo")
                 ? Ownership::Fresh
                 : Ownership::Borrowed;
    const bool createsArray = node->is(Op::ArrayLiteral) || node->is(Op::Convert);
    return (createsArray && node->type->is(TypeKind::DynArray)) ||
                   (node->is(Op::Marshal) && node->type->isSequence())
               ? Ownership::Fresh
               : Ownership::Borrowed;
  }

  /// As in fpc, reuses the newest free slot of `type`.
  const Ir *acquireSlot(const Type *type) {
    const auto matches = [&](const Slot &slot) {
      const Type *slotType = slot.variable->type;
      return slot.isFree && (type->isLongString() ? slotType->kind == type->kind
                                                  : slotType->identity() == type->identity());
    };
    const auto match = std::ranges::find_last_if(slots, matches).begin();
    const auto index = static_cast<std::size_t>(match - slots.begin());
    if (match == slots.end()) {
      slots.push_back({lowerer.createHiddenLocal(type)->variable()});
      usage.variables.insert(slots.back().variable);
    }
    slots[index].isFree = false;
    busySlots.push_back(index);
    return lowerer.createNode(Op::Variable, type, slots[index].variable);
  }

  void freeSlots(std::size_t keptCount) {
    for (; busySlots.size() > keptCount; busySlots.pop_back())
      slots[busySlots.back()].isFree = true;
  }

  const Ir *visit(const Ir *node, Use use) {
    if (node->isConstant())
      return node;
    usage.mayRaiseWithSharedResult |= isResultShared && !node->is(Op::Label);
    const bool isManaged = getManagement(node) != Management::None;
    if (node->is(Op::Variable) && isManaged)
      usage.variables.insert(node->variable());
    if (node->operandCount == 0 && !isManaged && !node->is(Op::New))
      return node;
    const ScopedLocation location(lowerer, node->syntax());
    if (isManaged && !node->is(Op::Block))
      return visitManaged(node, use);
    const std::size_t busyCount = busySlots.size();
    const Ir *result = node->is(Op::Block)           ? visitBlock(node, use)
                       : node->is(Op::Assign)        ? visitAssignment(node)
                       : node->is(Op::BindReference) ? visitBinding(node)
                       : node->is(Op::New)           ? initializeNewVariable(node)
                                                     : visitOperands(node);
    if (busySlots.size() > busyCount && !isManaged && isSelfContained(node))
      freeSlots(busyCount);
    return result;
  }

  const Ir *visitBlock(const Ir *block, Use use) {
    const bool hasValue = !block->type->is(TypeKind::Void) && use != Use::Discard;
    const std::size_t busyCount = busySlots.size();
    const Ir *result = mapOperands(lowerer.arena, block, [&](const Ir *operand, std::size_t index) {
      if (block->has(Ir::IsStatementList))
        freeSlots(busyCount);
      return visit(operand, hasValue && index + 1 == block->operandCount ? use : Use::Discard);
    });
    return result == block || hasValue ? result : lowerer.retype(result, &builtin.voidType);
  }

  [[nodiscard]] Use selectOperandUse(const Ir *node, std::size_t index) const {
    switch (node->op) {
    case Op::If:
    case Op::Case:
      return index == 0 ? Use::Hold : Use::Discard;
    case Op::Assign:
    case Op::BindReference:
      return node->syntax().is(Syn::WithStatement) && index + 1 == node->operandCount
                 ? Use::Receiver
                 : Use::Hold;
    case Op::CaseArm:
    case Op::TryFinally:
    case Op::TryExcept:
      return Use::Discard;
    case Op::ArrayLiteral:
      return countsItems(node) ? Use::Take : Use::Lend;
    case Op::CallValue:
    case Op::Slice:
      return Use::Lend;
    case Op::Call:
      break;
    default:
      return Use::Hold;
    }
    const Routine &callee = *node->routine();
    if (isHelperCall(node))
      return index == 0 ? Use::Move : Use::Hold;
    if (callee.java.owner.empty())
      return index == 0 && callee.self != nullptr ? Use::Receiver : Use::Lend;
    if (node->type->is(TypeKind::Pointer))
      return Use::Lend;
    const auto mayModify = [&](const Ir *const &operand) {
      return &operand != &node->operands()[index] && operand->has(Ir::Clobbers);
    };
    return std::ranges::any_of(node->operands(), mayModify) ? Use::Hold : Use::Read;
  }

  /// `literal` is a dynamic array of managed records or static arrays.
  const Ir *visitAggregateItems(const Ir *literal) {
    literal = mapOperands(lowerer.arena, literal,
                          [&](const Ir *item, std::size_t) { return visit(item, Use::Hold); });
    if (getManagement(literal) != Management::Operator)
      return retainElements(lowerer, literal);
    NodeList statements;
    const Ir *array = lowerer.spillToTemporary(
        resizeManagedArray(lowerer, lowerer.createNode(Op::Nil, literal->type),
                           lowerer.createInteger(literal->operandCount)),
        statements);
    for (const auto &[index, item] : std::views::enumerate(literal->operands())) {
      const Ir *source = lowerer.spillToTemporary(item, statements);
      const Ir *element = lowerer.createNode(Op::Element, literal->type->element,
                                             {array, lowerer.createInteger(index)});
      statements.push_back(copyValue(lowerer, element, source));
    }
    return lowerer.createBlock(statements, array);
  }

  const Ir *visitOperands(const Ir *node) {
    if (countsItems(node) && node->type->element->isAggregate() &&
        hasManagedElements(lowerer, node->type))
      return visitAggregateItems(node);
    const auto visitOperand = [&](const Ir *operand, std::size_t index) {
      const bool needsUse = operand->is(Op::Block) || getManagement(operand) != Management::None;
      return visit(operand, needsUse ? selectOperandUse(node, index) : Use::Hold);
    };
    if (!isPascalCall(node) || node->operandCount < 2)
      return mapOperands(lowerer.arena, node, visitOperand);
    // Arguments are evaluated from the right, which is the order in which they take slots.
    SmallVector<const Ir *, 8> operands(node->operandCount);
    for (std::size_t index = operands.size(); index-- > 0;)
      operands[index] = visitOperand(node->getOperand(index), index);
    return mapOperands(lowerer.arena, node,
                       [&](const Ir *, std::size_t index) { return operands[index]; });
  }

  /// Visits the operands of `node`, whose value has a reference of its own.
  const Ir *visitProducer(const Ir *node) {
    const std::size_t busyCount = busySlots.size();
    const Ir *result = visitOperands(node);
    // A helper may count the references in a copy of those operands.
    if (isPascalCall(node) || !hasManagedElements(lowerer, node->type))
      freeSlots(busyCount);
    return result;
  }

  [[nodiscard]] bool receivesResultVariable(const Ir *node) const {
    return isPascalCall(node) && !isHelperCall(node) && sharesResultWithCaller(lowerer, node->type);
  }

  const Ir *visitManaged(const Ir *node, Use use) {
    const Ownership ownership = classify(node);
    if (ownership == Ownership::Borrowed) {
      const Ir *value = visitOperands(node);
      return use == Use::Take ? retainValue(lowerer, value) : value;
    }
    if (receivesResultVariable(node))
      return visitCallWithSlot(node, use);
    const bool isLent = use == Use::Lend || use == Use::Receiver;
    if (use >= Use::Take || (ownership == Ownership::Fresh && !isLent))
      return visitProducer(node);
    if (node->type->isSequence() && use == Use::Discard)
      return releaseSequence(lowerer, visitProducer(node));
    // Nothing can modify the value before it is read, so it needs no reference for that time.
    if (node->type->isSequence() && use == Use::Read && !hasManagedElements(lowerer, node->type))
      return lowerer.createNode(Op::Release, node->type, {visitProducer(node)});
    const Ir *slot = acquireSlot(node->type);
    return lowerer.createBlock({moveValue(lowerer, slot, visitProducer(node))}, slot);
  }

  const Ir *visitCallWithSlot(const Ir *call, Use use) {
    const Ir *slot = acquireSlot(call->type);
    const Ir *finalization = applyToValue(lowerer, LifetimeOperation::Finalize, slot);
    const Ir *statement = callWithResultVariable(lowerer, visitProducer(call), slot);
    if (use == Use::Discard)
      return lowerer.createBlock({statement, finalization});
    if (use == Use::Receiver)
      return lowerer.createBlock({finalization, statement}, slot);
    return lowerer.createBlock({statement}, use >= Use::Take ? retainValue(lowerer, slot) : slot);
  }

  /// As in fpc, a function assigns to `target` itself if no other code can observe that.
  bool canBeResultVariable(const Ir *target, const Ir *value) {
    const Variable *variable = target->is(Op::Variable) ? target->variable() : nullptr;
    if (variable == nullptr || variable->role == Variable::Role::Static ||
        variable->isReference() || !isEquivalent(target->type, getValueNode(value)->type) ||
        namesVariable(value, variable))
      return false;
    if (!addressedVariables)
      collectAddressedVariables(code, addressedVariables.emplace());
    return !addressedVariables->contains(variable);
  }

  const Ir *callIntoVariable(const Ir *value, const Ir *variable) {
    if (!value->is(Op::Block))
      return callWithResultVariable(lowerer, visitProducer(value), variable);
    NodeList statements;
    for (const Ir *statement : value->operands().first(value->operandCount - 1))
      statements.push_back(visit(statement, Use::Discard));
    statements.push_back(callIntoVariable(value->operands().back(), variable));
    return lowerer.createBlock(statements);
  }

  const Ir *visitAssignment(const Ir *node) {
    const Ir *value = node->getOperand(1);
    if (getManagement(node->getOperand(0)) == Management::None || isTemporary(node->getOperand(0)))
      return visitOperands(node);
    const Ir *target = visit(node->getOperand(0), Use::Hold);
    if (node->has(Ir::IsUncounted))
      return storeUncounted(lowerer, target, visit(value, Use::Move));
    const Ir *valueNode = getValueNode(value);
    const Ownership ownership = classify(valueNode);
    NodeList statements;
    target = lowerer.hoistSideEffects(target, statements);
    const bool isResult = isPascalCall(valueNode) && !isHelperCall(valueNode);
    const bool isDirect = isResult && canBeResultVariable(target, value);
    if (isDirect && receivesResultVariable(valueNode)) {
      statements.push_back(callIntoVariable(value, target));
    } else if (!target->type->isAggregate()) {
      statements.push_back(moveValue(lowerer, target,
                                     isResult && !isDirect
                                         ? retainValue(lowerer, visit(value, Use::Hold))
                                         : visit(value, Use::Take)));
    } else if (ownership == Ownership::Owned && !receivesResultVariable(valueNode)) {
      statements.push_back(moveValue(lowerer, target, visit(value, Use::Move)));
    } else {
      const std::size_t busyCount = busySlots.size();
      const Ir *source = visit(value, Use::Hold);
      // fpc does not reuse the slot of a record that it has copied.
      if (ownership == Ownership::Owned)
        busySlots.resize(busyCount);
      source = source->isLvalue() ? lowerer.hoistSideEffects(source, statements)
                                  : lowerer.spillToTemporary(source, statements);
      statements.push_back(copyValue(lowerer, target, source));
    }
    isResultShared |= lowerer.routine != nullptr && lowerer.routine->result != nullptr &&
                      findRootVariable(target) == lowerer.routine->result &&
                      ownership != Ownership::Fresh && !valueNode->isConstant();
    return lowerer.createBlock(statements);
  }

  /// A record's constructor assigns to a new variable, which needs a lifetime too.
  const Ir *visitBinding(const Ir *node) {
    const Ir *value = node->getOperand(0);
    if (!value->is(Op::DefaultValue) || getManagement(value) == Management::None)
      return visitOperands(node);
    const Ir *slot = acquireSlot(value->type);
    return lowerer.createBlock(
        {moveValue(lowerer, slot, value),
         applyToValue(lowerer, LifetimeOperation::Initialize, slot),
         lowerer.createNode(Op::BindReference, node->type, node->symbol, {slot})});
  }

  const Ir *initializeNewVariable(const Ir *node) {
    if (!node->type->is(TypeKind::Pointer) ||
        lowerer.program.getManagement(node->type->element) != Management::Operator)
      return node;
    NodeList statements;
    const Ir *pointer = lowerer.spillToTemporary(node, statements);
    statements.push_back(
        applyToValue(lowerer, LifetimeOperation::Initialize,
                     lowerer.createNode(Op::Dereference, node->type->element, {pointer})));
    return lowerer.createBlock(statements, pointer);
  }

  Lowerer &lowerer;
  const Ir *code;
  std::vector<Slot> slots;
  std::vector<std::size_t> busySlots; // indices in `slots`, in order of acquisition
  std::optional<std::unordered_set<const Variable *>> addressedVariables;
  bool isResultShared = false; // earlier code may have given the result a value that others hold
};

} // namespace

const Ir *insertLifetimes(Lowerer &lowerer, const Ir *code) {
  return LifetimeInserter(lowerer, code).run();
}

const Ir *insertRoutineLifetimes(Lowerer &lowerer, const Ir *body) {
  LifetimeInserter inserter(lowerer, body);
  body = inserter.run();
  return addFrameLifetimes(lowerer, body, inserter.usage);
}

} // namespace pasj
