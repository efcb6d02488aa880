// Executes a parsed command line.
#pragma once

#include "server/cli/arguments.h"

namespace pasj {

/// Returns the exit code, or throws `Failure`. Must run inside `runOnLargeStack`.
int executeCommandLine(const Arguments &arguments);

} // namespace pasj
