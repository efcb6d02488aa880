// The bound tree or the IR as text, for `pasj dump` and for tests.
#pragma once

#include "model/bound_node.h"

namespace pasj {

/// The heading of `routine`, and its `code`. Temporaries are `%N` and labels
/// `@N`, numbered in the order of the text.
std::string printRoutine(const Routine &routine, const BoundNode *code);

} // namespace pasj
