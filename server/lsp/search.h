// Loads the units that a query about a symbol must search.
#pragma once

#include "server/lsp/connection.h"

namespace pasj {

/// The units that can name `symbol`.
std::vector<Snapshot> findSnapshotsToSearch(Connection &connection, const Snapshot &origin,
                                            const Symbol &symbol,
                                            Truncation truncation = Truncation::Allowed);
/// Loads the units that may declare a subtype of `type`.
void loadSubtypeUnits(Connection &connection, const Snapshot &snapshot, const Symbol &type);

} // namespace pasj
