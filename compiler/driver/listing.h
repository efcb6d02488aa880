// The code of routines as text, at each stage of compilation.
#pragma once

#include "transforms/pass_table.h"
#include "workspace/workspace.h"

namespace pasj {

struct Routine;

struct Listing {
  std::vector<Diagnostic> diagnostics;
  std::string text; // empty when there is an error
};

/// Returns `bound`, `ir`, the name of each pass, and `bytecode`.
std::vector<std::string> getStageNames();

/// Lists the routine `selectedRoutine` and those nested in it after `stage`, one of
/// `getStageNames`; with null, all the code of `root` itself. `workspace` must have
/// `Purpose::Edit`, which records the origin of each method. Verifies the IR of all reachable
/// routines, as with `PassOptions::verifiesIr`.
Listing listStage(Workspace &workspace, Unit &root, const Routine *selectedRoutine,
                  std::string_view stage, PassOptions passOptions = {});

} // namespace pasj
