// Overflow checks, and the intrinsics on numbers.
#pragma once

#include "lowering/lowerer.h"

namespace pasj {

/// Expands an integer Add, Subtract or Multiply under `{$Q+}`.
/// Returns 1 for any Boolean `value` but 0.
const Ir *buildTruthValue(Lowerer &lowerer, const Ir *value);
/// As in fpc, every Boolean but 0 equals the constant True.
const Ir *expandBooleanComparison(Lowerer &lowerer, const Ir *node);
const Ir *expandOverflowCheck(Lowerer &lowerer, const Ir *node);
/// Expands Inc or Dec, of an ordinal or a pointer.
const Ir *expandIncrement(Lowerer &lowerer, const Ir *node);
/// Expands Abs, Sqr, Sqrt, Trunc or Round. A real operand is a result of `buildFloat`.
const Ir *expandNumericFunction(Lowerer &lowerer, const Ir *node);

} // namespace pasj
