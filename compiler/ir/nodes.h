// Queries on IR nodes, and the construction of new ones, for analyses, passes and code generation.
#pragma once

#include "ir/ir.h"
#include "support/small_vector.h"

namespace pasj {

using CallParameters = SmallVector<const Variable *, 8>;

/// A `case` label with a longer range is tested by comparisons, not by a switch table.
inline constexpr int maxSwitchRange = 64;

/// Returns a copy of `model`, with its position and flags, that has `op`, `type` and `operands`.
Ir *deriveNode(Arena &arena, const Ir *model, Op op, const Type *type,
               std::span<const Ir *const> operands);

/// Returns `node` with each operand replaced by `rewrite(operand, index)`. That is `node` itself if
/// no operand changes, and else a copy in `arena`.
template <class Rewrite> const Ir *mapOperands(Arena &arena, const Ir *node, Rewrite rewrite) {
  const auto operands = node->operands();
  for (std::size_t index = 0; index < operands.size(); ++index) {
    const Ir *replacement = rewrite(operands[index], index);
    if (replacement == operands[index])
      continue;
    std::vector<const Ir *> replacements(operands.begin(), operands.end());
    replacements[index] = replacement;
    while (++index < operands.size())
      replacements[index] = rewrite(operands[index], index);
    return Ir::create(arena, *node, replacements);
  }
  return node;
}

/// Returns true if `node` is binary arithmetic in Single or Double, for which the JVM has opcodes.
bool isFloatArithmetic(const Ir *node);
/// Returns true if `reinterpret` only converts a value, and accesses no bytes.
bool isPlainReinterpretation(const Ir *reinterpret);
/// Returns the parameter for each operand of `call`; null for the callee of a CallValue.
CallParameters getCallParameters(const Ir *call);
/// Returns true if no variable refers to the object that `value` yields, or if it is immutable.
bool isFreshValue(const Ir *value);
/// Skips the Blocks around `node`, and returns the node that yields the value.
const Ir *getValueNode(const Ir *node);
/// Returns true if `node` selects from a record, short string or array without an indirection.
bool isAggregateComponent(const Ir *node);
/// Returns true if a jump from `routine` to `label` leaves the routine.
bool isNonLocalJump(const Label &label, const Routine &routine);
/// Returns the labels that `code` jumps to but does not contain, in order of first use.
std::vector<const Label *> findExitLabels(const Ir *code);

} // namespace pasj
