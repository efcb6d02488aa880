// Warnings about effects that {$RECOVERY ON} cannot roll back.
#pragma once

#include "sema/context.h"

namespace pasj {

/// Each warns at the current syntax, if the current routine takes a recovery point.
void warnOfInputOutput(Context &context);
void warnOfJavaCall(Context &context);
void warnOfIrreversibleCall(Context &context, const Routine &callee);

} // namespace pasj
