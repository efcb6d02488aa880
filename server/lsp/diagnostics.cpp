#include "server/lsp/diagnostics.h"

#include "source/library.h"

namespace pasj {

using enum DiagnosticStore::Producer::Kind;

void DiagnosticPublisher::markAllStale(const Path &first) {
  stale.clear();
  for (Path &document : connection.analysis.documents.getOpenPaths())
    stale.insert(document == first ? stale.begin() : stale.end(), std::move(document));
}

bool DiagnosticPublisher::publishNext() {
  if (stale.empty())
    return false;
  const Path document = std::move(stale.front());
  stale.pop_front();
  connection.client.runGuarded("checking " + document.string(), [&] {
    store.replace({OpenDocument, document}, collect(document));
    store.flush(document);
  });
  return true;
}

void DiagnosticPublisher::clearDocument(const Path &document) {
  store.replace({OpenDocument, document}, {});
}

DiagnosticsByFile DiagnosticPublisher::collect(const Path &document) {
  DiagnosticsByFile result = {{document, {}}};
  Analysis &analysis = connection.analysis;
  Documents &documents = analysis.documents;
  if (isLibraryPath(document))
    return result;
  for (const ConfigError &error : analysis.getConfig(document).errors)
    result[documents.getClientPath(error.span.file->path())].push_back(
        {connection.positions.toRange(error.span), lsp::DiagnosticSeverity::Error,
         std::string(configErrorCode), "pasj", error.message});
  const std::optional<Snapshot> snapshot =
      document.filename() == configFileName ? std::nullopt : analysis.findSnapshot(document);
  if (!snapshot)
    return result;
  for (const Diagnostic &diagnostic : snapshot->workspace.computeDiagnostics(snapshot->unit)) {
    const Path file = diagnostic.span.file == &snapshot->file
                          ? document
                          : documents.getClientPath(diagnostic.span.file->path());
    // Another open document reports its own warnings. It may not find an error that depends on
    // this unit's defines or generic arguments.
    if (file == document || diagnostic.isError() || !documents.findDocument(file))
      result[file].push_back(convertDiagnostic(diagnostic, connection.positions));
  }
  return result;
}

} // namespace pasj
