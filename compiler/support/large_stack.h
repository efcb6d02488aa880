// The compiler recurses as deep as the source nests, which needs more than a default stack.
#pragma once

#include <functional>

namespace pasj {

/// Runs `function` on a thread with a large stack, waits for it, and rethrows its exception.
void runOnLargeStack(const std::function<void()> &function);

} // namespace pasj
