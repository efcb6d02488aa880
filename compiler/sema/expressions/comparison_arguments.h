// In mode delphi, `F(a < b, c > (d))` is parsed as one call of the generic `a<b, c>`. Only name
// lookup shows that these are two comparisons.
#pragma once

#include "sema/context.h"

namespace pasj {

/// If `argument` was parsed in that way, appends its comparisons to `arguments` and returns true.
bool appendComparisons(Context &context, Node argument, NodeList &arguments);

} // namespace pasj
