// Distinguishes the `<` and `>` of generics from comparisons and shifts, which needs more than one
// token of lookahead.
#pragma once

#include "syntax/preprocessor.h"

namespace pasj {

/// Changes their kinds in `list` to OpenAngle and CloseAngle, marks `generic` before a routine, and
/// merges each remaining `>>` into `shr`.
void markAngleBrackets(TokenList &list, const Dialect &dialect);

} // namespace pasj
