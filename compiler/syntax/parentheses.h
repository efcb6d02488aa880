// Comparisons that lack their parentheses: `a < b and c < d` is read as `a < (b and c) < d`.
#pragma once

#include "syntax/tree.h"

namespace pasj {

/// `binary` has operands of the wrong types. Returns a diagnostic with a fix if missing parentheses
/// are the cause.
std::optional<Diagnostic> diagnoseMissingParentheses(Node binary);

} // namespace pasj
