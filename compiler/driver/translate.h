// Checking followed by code generation, for the driver's own use.
#pragma once

#include "jvm/codegen/generate_classes.h"
#include "workspace/workspace.h"

namespace pasj {

/// Returns the classes of `root` with the diagnostics of all phases; no classes if one is an error.
GeneratedClasses translate(Workspace &workspace, Unit &root, const PassOptions &passOptions);

} // namespace pasj
