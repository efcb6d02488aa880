// Turns a checked program into class files, in memory.
#pragma once

#include "transforms/pass_table.h"
#include "workspace/workspace.h"

namespace pasj {

struct OutputFile {
  std::string path; // relative, with `/`
  std::string bytes;
};

struct BuildResult {
  std::vector<Diagnostic> diagnostics; // of the root and the units that it uses
  std::vector<OutputFile> files;       // in a fixed order; empty when there is an error
  std::string mainClass;               // empty when the root is a unit
};

/// Returns every class that `root` needs to run, including the run-time support.
BuildResult build(Workspace &workspace, Unit &root, const PassOptions &passOptions = {});

} // namespace pasj
