// Checks the invariants of the IR that the back end relies on.
#pragma once

#include "ir/ir.h"

namespace pasj {

/// Returns a description of each violation in the `code` of `routine`.
std::vector<std::string> verifyRoutine(const Routine &routine, const Ir *code);

} // namespace pasj
