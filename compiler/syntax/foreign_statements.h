// Recognizes statements written as in other languages: `n++`, `return x` and `var x := 1`. A
// general repair would name a missing token instead of the cause.
#pragma once

#include "syntax/error_recovery.h"

namespace pasj {

struct DiagnosedRepair {
  Repair repair;
  Diagnostic diagnostic;
};

/// `tokens[index]` cannot come next at `configuration`.
std::optional<DiagnosedRepair> recognizeForeignStatement(const Automaton &automaton,
                                                         const Configuration &configuration,
                                                         std::span<const Token> tokens,
                                                         TokenIndex index, const SourceSet &files);

} // namespace pasj
