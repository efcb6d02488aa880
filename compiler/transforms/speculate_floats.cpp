// Evaluates a tree of floating-point operations with plain JVM instructions, and tests only its
// result. If that is not finite, the tree is evaluated again with a check after each operation, to
// trap as fpc does.
//
// Precondition: the tree has at least two operations and no side effects, so it can be evaluated
// twice.
#include "transforms/pass.h"

namespace pasj {
namespace {

/// `isCovered` is true if an infinity or a NaN from `node` propagates to an enclosing test.
const Ir *wrapFloatTrees(const Ir *node, bool isCovered, Arena &arena) {
  const bool isArithmetic = isFloatArithmetic(node);
  const bool isRoot = isArithmetic && !isCovered && !node->has(Ir::HasEffect) &&
                      std::ranges::any_of(node->operands(), isFloatArithmetic);
  const Ir *result = mapOperands(arena, node, [&](const Ir *operand, std::size_t index) {
    // Division by an infinity has a finite result.
    const bool isDivisor = node->is(Op::Divide) && index == 1;
    return operand->operandCount == 0
               ? operand
               : wrapFloatTrees(operand, isArithmetic && (isRoot || isCovered) && !isDivisor,
                                arena);
  });
  return isRoot ? deriveNode(arena, result, Op::SpeculativeFloat, node->type, {&result, 1})
                : result;
}

} // namespace

const Ir *speculateFloats(const Ir *code, Arena &arena) {
  return wrapFloatTrees(code, false, arena);
}

} // namespace pasj
