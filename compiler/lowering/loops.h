// Loops, as labels and jumps.
#pragma once

#include "lowering/lowerer.h"

#include <functional>

namespace pasj {

const Ir *lowerWhile(Lowerer &lowerer, const BoundNode *node);
const Ir *lowerRepeat(Lowerer &lowerer, const BoundNode *node);
const Ir *lowerFor(Lowerer &lowerer, const BoundNode *node);
const Ir *lowerForIn(Lowerer &lowerer, const BoundNode *node);
const Ir *lowerForEnumerator(Lowerer &lowerer, const BoundNode *node);
/// Runs the statement that `buildBody` returns for an index, for each index from 0 below `count`.
const Ir *buildIndexLoop(Lowerer &lowerer, const Ir *count,
                         const std::function<const Ir *(const Ir *)> &buildBody);

} // namespace pasj
