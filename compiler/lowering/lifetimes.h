// The pass that makes the lifetimes of managed values explicit: it counts the references that
// assignments copy, keeps function results in hidden locals, and finalizes a routine's variables.
// docs/runtime.md has the rules, which are fpc's.
#pragma once

#include "lowering/lowerer.h"

namespace pasj {

/// Returns `code` with counted assignments and temporaries. The temporaries are never finalized.
const Ir *insertLifetimes(Lowerer &lowerer, const Ir *code);
/// Like `insertLifetimes`, and also initializes and finalizes the variables of the routine whose
/// `body` this is.
const Ir *insertRoutineLifetimes(Lowerer &lowerer, const Ir *body);

} // namespace pasj
