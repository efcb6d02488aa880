// Updates the diagnostics of the open documents. It runs when the message queue is empty, so a
// burst of edits is checked once, and a single edit immediately.
#pragma once

#include "server/lsp/diagnostic_store.h"

namespace pasj {

class DiagnosticPublisher {
public:
  using Path = std::filesystem::path;

  DiagnosticPublisher(Connection &connection, DiagnosticStore &store)
      : connection(connection), store(store) {}

  /// A change may affect any open document; `first` is checked first.
  void markAllStale(const Path &first = {});
  /// Brings one document up to date. False when none was stale.
  bool publishNext();
  /// Clears the diagnostics of `document`, which was closed.
  void clearDocument(const Path &document);

private:
  DiagnosticsByFile collect(const Path &document);

  Connection &connection;
  DiagnosticStore &store;
  std::deque<Path> stale;
};

} // namespace pasj
