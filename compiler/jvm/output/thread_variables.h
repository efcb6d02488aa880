// The storage of a `threadvar` in a program with threads. A getter returns the current thread's
// object for an aggregate, and a one-element array for a scalar.
#pragma once

#include "jvm/output/program_output.h"

namespace pasj {

/// Returns the getter of `variable`. The run-time support provides that of an external one.
jvm::Member getThreadVariableGetter(ProgramOutput &output, const Variable &variable);

/// Adds the getter of `variable` to `owner`.
void writeThreadVariable(ProgramOutput &output, jvm::ClassWriter &owner, const Variable &variable);

} // namespace pasj
