// Which parameters are copies of their arguments in Free Pascal, although the JVM passes an object.
#pragma once

#include "model/symbol.h"

namespace pasj {

/// Returns true if `routine` must behave as if it had its own copy of the object for `parameter`.
bool hasValueSemantics(const Variable &parameter, const Routine &routine);

} // namespace pasj
