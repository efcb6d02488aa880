// The part of a hover that says how a value is allocated, and what that costs.
#pragma once

#include "server/features/snapshot.h"

namespace pasj {

/// Returns the lines for `symbol`, the referent of `name`: a type, variable, field, `New` or
/// `SetLength`. Empty if it allocates nothing. The bodies of its unit must be checked.
std::vector<std::string> computeHeapLines(const Snapshot &snapshot, const Occurrence &name,
                                          const Symbol &symbol);

} // namespace pasj
