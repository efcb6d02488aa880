// Warnings about valid code that is probably wrong. Each is reported only when it is certain.
#pragma once

#include "sema/context.h"

namespace pasj {

/// Checks `statement` against the `previous` one in its list. `previousCode` may be null.
void warnOfSequence(Context &context, Node previous, const BoundNode *previousCode, Node statement);
/// Unused locals, a result that is never set, and variables read before they have a value.
void warnOfRoutine(Context &context, const Routine &routine, const BoundNode *statements);
/// The diagnostics that need all bodies checked: unused globals, and undefined labels.
std::vector<Diagnostic> diagnoseGlobals(const Unit &unit, bool hasErrors);

} // namespace pasj
