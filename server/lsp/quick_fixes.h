// The fixes of diagnostics, as code actions.
#pragma once

#include "server/lsp/connection.h"

namespace pasj {

/// The fixes for the diagnostics in `lines` that, when tried, remove their diagnostic and add no
/// error. Invalidates `snapshot` and `lines`.
std::vector<lsp::CodeAction> findQuickFixes(Connection &connection, const Snapshot &snapshot,
                                            Span lines);

} // namespace pasj
