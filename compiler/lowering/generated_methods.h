// The routines that implement a class, and that no source declares.
#pragma once

#include "lowering/lowered_program.h"

namespace pasj {

/// Generates the factory of `constructor`; see `LoweredProgram::getFactory`.
const Routine *generateFactory(LoweredProgram &program, const Routine &constructor);
/// Appends to `methods` the overrides of TObject's internal methods that the class `structure`
/// needs.
void generateOverrides(LoweredProgram &program, const Structure &structure,
                       std::vector<const Routine *> &methods);

} // namespace pasj
