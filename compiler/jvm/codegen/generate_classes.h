// Generates the classes of a checked program or unit, and of all that it uses.
#pragma once

#include "jvm/output/program_output.h"

namespace pasj {

struct GeneratedClasses {
  std::vector<Diagnostic> diagnostics;
  std::vector<ClassFile> classes;
  std::vector<MethodOrigin> origins;
  std::string rootClass;
};

/// `root` and the user's units under it must be checked, and free of errors.
GeneratedClasses generateClasses(ProgramSource &source, Unit &root, const PassOptions &passOptions);

} // namespace pasj
