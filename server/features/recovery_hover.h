// The part of a hover that describes the rollback set of a routine under {$RECOVERY ON}.
#pragma once

#include "server/features/snapshot.h"

namespace pasj {

/// Returns no lines unless `symbol` is a routine with a recovery point.
std::vector<std::string> computeRecoveryLines(const Snapshot &snapshot, const Symbol &symbol);

} // namespace pasj
