// Routine bodies, assignments and other statements that are no loops.
#pragma once

#include "lowering/lowerer.h"

namespace pasj {

/// Lowers the bound code of `lowerer.routine`, with what happens on entry and on exit.
const Ir *lowerRoutineBody(Lowerer &lowerer);
const Ir *lowerAssignment(Lowerer &lowerer, const BoundNode *node);
/// `target := value`, where `value` has the type of the lvalue `target`.
const Ir *buildAssignment(Lowerer &lowerer, const Ir *target, const Ir *value);
/// Lowers a Let or a With.
const Ir *lowerLet(Lowerer &lowerer, const BoundNode *node);
/// Lowers Break, Continue or Exit.
const Ir *lowerJump(Lowerer &lowerer, const BoundNode *node);
const Ir *expandCase(Lowerer &lowerer, const Ir *node);
const Ir *expandAssert(Lowerer &lowerer, const Ir *node);

} // namespace pasj
