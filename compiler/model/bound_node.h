// The bound tree: checked code with its names, overloads and conversions resolved, and its
// constants folded. operations.def lists the operations. A node never changes once it has a parent,
// may have several parents, and lives as long as the arena of the CheckResult that holds it.
#pragma once

#include "model/operation.h"
#include "model/symbol.h"
#include "support/arena.h"

#include <bitset>

namespace pasj {

using SetBits = std::bitset<256>;

struct BoundNode {
  enum Flags : std::uint16_t {
    // A node inherits these three from its operands.
    HasEffect = 1 << 0, // assigns, or calls something whose order matters
    Clobbers = 1 << 1,  // may change a variable that it does not name
    HasError = 1 << 2,  // has the error type

    Inherited = 1 << 3,   // a call of a virtual method that is not dispatched
    IsAddress = 1 << 4,   // an overload set with `@` before it
    IsQualified = 1 << 5, // an overload set named with its unit, or `TDynamicArray.Create`
    IsImplicit = 1 << 6,  // a conversion, or a constant's type, that the source does not state
    IsCast = 1 << 7,      // the source casts the value to this node's type
    IsChecked = 1 << 8,   // needs its run-time check: overflow, range or IOResult
    IsDownward = 1 << 9,  // `downto`

    // Only during lowering
    IsUnrounded = 1 << 10, // Currency that is rounded from an 80-bit value, which operators reuse
    IsUncounted = 1 << 11, // an Assign or ArrayLiteral that changes no reference count
    IsStatementList = 1 << 12, // a Block in which no operand uses the temporaries of another
  };
  static constexpr std::uint16_t propagatedFlags = HasEffect | Clobbers | HasError;

  /// Copies `prototype` into `arena`, followed by `operands`.
  static BoundNode *create(Arena &arena, const BoundNode &prototype,
                           std::span<const BoundNode *const> operands) {
    BoundNode *node =
        new (arena.allocate(sizeof(BoundNode) + operands.size_bytes(), alignof(BoundNode)))
            BoundNode(prototype);
    node->operandCount = static_cast<std::uint32_t>(operands.size());
    std::uninitialized_copy(operands.begin(), operands.end(),
                            reinterpret_cast<const BoundNode **>(node + 1));
    return node;
  }

  [[nodiscard]] bool is(Op expected) const { return op == expected; }
  [[nodiscard]] bool is(ConversionKind kind) const {
    return op == Op::Convert && conversion == kind;
  }
  [[nodiscard]] bool is(IntrinsicKind kind) const {
    return op == Op::Intrinsic && intrinsic == kind;
  }
  [[nodiscard]] bool has(Flags flag) const { return (flags & flag) != 0; }
  [[nodiscard]] bool isError() const { return type->isError(); }
  [[nodiscard]] bool isConstant() const { return op >= Op::Ordinal && op <= Op::Nil; }
  [[nodiscard]] bool isLvalue() const { return op >= Op::Variable && op <= Op::Slice; }
  [[nodiscard]] bool isComparison() const { return op >= Op::Equal && op <= Op::GreaterEqual; }
  [[nodiscard]] std::span<const BoundNode *const> operands() const {
    return {reinterpret_cast<const BoundNode *const *>(this + 1), operandCount};
  }
  [[nodiscard]] const BoundNode *getOperand(std::size_t index) const { return operands()[index]; }
  [[nodiscard]] Node syntax() const { return {fragment, node}; }
  [[nodiscard]] WideInt ordinal() const {
    return type->isSigned ? WideInt{bits} : WideInt{static_cast<std::uint64_t>(bits)};
  }
  [[nodiscard]] const Variable *variable() const { return static_cast<const Variable *>(symbol); }
  [[nodiscard]] const Routine *routine() const { return static_cast<const Routine *>(symbol); }

  Op op = Op::Error;
  std::uint16_t flags = 0;
  std::uint32_t operandCount = 0;
  NodeIndex node = 0;
  const Fragment *fragment = nullptr;
  const Type *type = &builtin.error;

  union {
    std::int64_t bits = 0;
    const long double *real;
    const std::u16string_view *text;
    const SetBits *set;
    const Symbol *symbol;
    const Type *typeOperand;
    ConversionKind conversion;
    IntrinsicKind intrinsic;
  };
};

/// The range of the ordinal expression `value`, for any contents of its variables.
Interval computeValueRange(const BoundNode *value);
/// Returns true if both lvalues have no side effects and certainly denote the same storage.
bool isSameLvalue(const BoundNode *left, const BoundNode *right);
/// A constant as a Pascal literal.
std::string formatConstant(const BoundNode *constant);

/// How a Let or a similar node evaluates the value for its variable. It is the variable's role.
struct LetKind {
  /// The value is evaluated once. For an aggregate, the variable refers to it.
  static constexpr Variable::Role value = Variable::Role::Temporary;
  /// The variable stands for the lvalue, whose side effects occur once.
  static constexpr Variable::Role reference = Variable::Role::Alias;
  /// The variable keeps a counted reference.
  static constexpr Variable::Role owner = Variable::Role::Local;
};

/// Returns the node that decides whether `lvalue` may change; null if a reference leads to it.
const BoundNode *findLvalueRoot(const BoundNode *lvalue);
bool isWritable(const BoundNode *value);
/// Returns true if the statement or call `node` assigns its operand `index` without reading it.
bool overwritesOperand(const BoundNode *node, std::size_t index);

/// Returns the parameter that receives operand `index` of the call `node`; null for Self, and if
/// `node` is no call.
const Variable *findParameter(const BoundNode *node, std::size_t index);

} // namespace pasj
