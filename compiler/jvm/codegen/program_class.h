// The members of the classes of units and programs, other than their routines.
#pragma once

#include "jvm/output/program_output.h"

namespace pasj {

/// Writes the static fields, their allocation, and the class through which pointers access them.
void writeStatics(ProgramOutput &output);
/// Writes `main`, and the methods that initialize and finalize the units.
void writeEntryPoints(ProgramOutput &output);

} // namespace pasj
