// The methods that a unit's jar exports to Java callers.
#pragma once

#include "jvm/output/program_output.h"

namespace pasj {

/// Records the parameter names of the public methods. Call it before they are written.
void registerExports(ProgramOutput &output);
/// Writes the overloads with Java's strings, and a static `create` for each constructor.
void writeExports(ProgramOutput &output);

} // namespace pasj
