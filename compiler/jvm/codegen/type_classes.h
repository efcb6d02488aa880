// Writes the class of a record, class or interface, except for its declared methods.
#pragma once

#include "jvm/output/program_output.h"

namespace pasj {

void writeTypeClass(ProgramOutput &output, const Structure &structure);

} // namespace pasj
