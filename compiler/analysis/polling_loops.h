// Finds the loops that may wait for another thread's store. The JIT compiler hoists loads out of a
// loop, so these need a fence in each iteration; the others keep their full speed.
#pragma once

#include "ir/ir.h"

#include <functional>
#include <span>
#include <vector>

namespace pasj {

/// Returns true if no other thread can access the scalar variable.
using IsPrivateVariable = std::function<bool(const Variable &)>;

/// Returns the labels among `statements`, the operands of a Block, that a later one of them jumps
/// back to, if shared memory may determine when that loop ends.
std::vector<const Symbol *> findPollingLoops(std::span<const Ir *const> statements,
                                             const IsPrivateVariable &isPrivate);

} // namespace pasj
