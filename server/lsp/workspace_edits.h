// Decides whether the client can apply an edit exactly. It decodes a closed file with an encoding
// that the server does not know, applies the edit by columns, and encodes the whole file again.
#pragma once

#include "server/lsp/connection.h"

namespace pasj {

/// Returns why applying `edit` could corrupt a file, with the file's name; nothing if it cannot.
std::optional<std::string> findEditHazard(Connection &connection, const lsp::WorkspaceEdit &edit);

} // namespace pasj
