#include "server/lsp/search.h"

#include "server/features/references.h"
#include "server/lsp/progress.h"

#include <format>

namespace pasj {

std::vector<Snapshot> findSnapshotsToSearch(Connection &connection, const Snapshot &origin,
                                            const Symbol &symbol, Truncation truncation) {
  Analysis &analysis = connection.analysis;
  if (!isVisibleElsewhere(symbol))
    return analysis.findCompilingSnapshots(origin);
  PathSet files = analysis.findRelatedFiles(origin.file.path(), truncation);
  if (Documents::isOnDisk(symbol.unit->file().path()))
    files.merge(analysis.findRelatedFiles(symbol.unit->file().path(), truncation));
  Progress progress(connection, std::format("Searching for {}", symbol.spelling));
  return analysis.findUnitsContaining(symbol.spelling, files, std::ref(progress));
}

void loadSubtypeUnits(Connection &connection, const Snapshot &snapshot, const Symbol &type) {
  // The spelling of a specialization has its arguments, which others may write differently.
  const Span name = type.declaration.span();
  const std::optional<Snapshot> declaringFile = connection.analysis.findSnapshot(name.file->path());
  const std::optional<Occurrence> declared =
      declaringFile ? findOccurrence(*declaringFile, name.begin) : std::nullopt;
  findSnapshotsToSearch(connection, snapshot, declared ? *declared->symbol : type);
}

} // namespace pasj
