// Publishes the errors of the builds, so that a failed build status always has a diagnostic. They
// are shown while an input of the build is open.
#pragma once

#include "server/lsp/diagnostic_store.h"
#include "server/lsp/save_builder.h"

namespace pasj {

class BuildDiagnostics {
public:
  using Path = std::filesystem::path;

  BuildDiagnostics(Connection &connection, DiagnosticStore &store)
      : connection(connection), store(store) {}

  void addResult(SaveBuilder::Result result);
  /// Call before `replaced` is replaced by `text`. Drops the errors that the analysis finds
  /// by itself and those on the edited lines, and moves the others.
  void applyEdit(Span replaced, std::string_view text);
  /// Puts the errors that are to be shown into the store.
  void updateStore();

private:
  Connection &connection;
  DiagnosticStore &store;
  std::map<Path, BuildReport> reports; // by source
};

} // namespace pasj
