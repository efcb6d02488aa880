// Finds the cycles of the call graph.
#pragma once

#include "analysis/program_analysis.h"

namespace pasj {

/// Returns the reachable routines of `program` that may call themselves, directly or not. Any
/// indirect call is assumed to reach every virtual method and every routine used as a value.
std::unordered_set<const Routine *> findRecursiveRoutines(const ProgramAnalysis &program);

} // namespace pasj
