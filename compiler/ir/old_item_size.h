// The item size of a typed file from a release in which an Extended had the layout of a Double.
// The run-time support rejects a file whose length fits only that size.
#pragma once

#include "model/type.h"

namespace pasj {

/// Returns the size that `type` has if each Extended in it is declared as Double.
std::int64_t computeOldItemSize(const Type *type);

} // namespace pasj
