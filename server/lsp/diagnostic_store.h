// The diagnostics that the client shows. Several producers may report on one file; the client gets
// their union, and only when it changes.
#pragma once

#include "server/lsp/connection.h"

namespace pasj {

lsp::Diagnostic convertDiagnostic(const Diagnostic &diagnostic, const PositionConverter &positions);

/// The keys are results of `Documents::getClientPath`.
using DiagnosticsByFile = std::map<std::filesystem::path, std::vector<lsp::Diagnostic>>;

class DiagnosticStore {
public:
  using Path = std::filesystem::path;

  struct Producer {
    enum class Kind : std::uint8_t { OpenDocument, ClosedUnit, Build };

    Kind kind;
    Path path;
    const Workspace *workspace = nullptr; // only compared: a unit may be loaded in several
    auto operator<=>(const Producer &) const = default;
  };

  explicit DiagnosticStore(Connection &connection) : connection(connection) {}

  /// Replaces all diagnostics of `producer`.
  void replace(const Producer &producer, DiagnosticsByFile diagnostics);
  /// Removes the diagnostics of `file`, under any alias, whose ranges no longer match its text.
  void invalidate(const Path &file);
  /// Publishes the files that were changed by the calls above, starting with `firstFile`.
  void flush(const Path &firstFile = {});

private:
  struct Publication {
    std::string uri;
    std::string encodedParams;
    bool isEmpty = true;
  };

  [[nodiscard]] std::vector<lsp::Diagnostic> merge(const Path &file) const;
  void publish(const Path &file);

  Connection &connection;
  std::map<Producer, DiagnosticsByFile> diagnosticsByProducer;
  PathSet changedFiles;
  std::map<Path, Publication> publications;
};

} // namespace pasj
