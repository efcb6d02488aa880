// Gives operands and arguments with side effects the order that they have in fpc's code.
//
// The IR evaluates operands from left to right, with two exceptions: a call first evaluates the
// arguments that have effects, from the right, and an assignment first evaluates a value that has
// effects unless its target has some too. Where fpc's order differs, operands go into temporaries.
#pragma once

#include "lowering/lowerer.h"

namespace pasj {

/// Returns the bound code of the routine of `lowerer`, with a Let for each such temporary.
const BoundNode *orderEvaluation(Lowerer &lowerer);

} // namespace pasj
