// Code actions that generate missing bodies, interface methods and overrides.
#pragma once

#include "server/features/code_writer.h"

namespace pasj {

struct GenerationAction {
  std::string title;
  std::vector<Diagnostic> fixedDiagnostics; // none for an override
  std::vector<Insertion> insertions;
};

/// Returns the actions for the declarations that begin on `lines`.
std::vector<GenerationAction> computeGenerationActions(const Snapshot &snapshot, Span lines);

} // namespace pasj
