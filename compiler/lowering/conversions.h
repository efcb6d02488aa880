// Conversions that need the run-time support, and range checks.
#pragma once

#include "lowering/lowerer.h"

namespace pasj {

const Ir *expandConversion(Lowerer &lowerer, const Ir *node);
const Ir *expandRangeCheck(Lowerer &lowerer, const Ir *node);
/// Expands `=` or `<>` on addresses or dynamic arrays.
const Ir *expandAddressComparison(Lowerer &lowerer, const Ir *node);

} // namespace pasj
