// The requests about a name: hover, navigation, references and rename.
#include "server/features/definition.h"
#include "server/features/hierarchy.h"
#include "server/features/hover.h"
#include "server/features/references.h"
#include "server/features/rename.h"
#include "server/lsp/progress.h"
#include "server/lsp/search.h"
#include "server/lsp/workspace_edits.h"
#include "server/support/failure.h"

namespace pasj {
namespace {

std::optional<lsp::Hover> handleHover(Connection &connection, const Snapshot &snapshot,
                                      Offset cursor) {
  const std::optional<HoverInfo> info = computeHover(snapshot, cursor);
  if (!info)
    return std::nullopt;
  return lsp::Hover{connection.capabilities.markdownHover
                        ? lsp::MarkupContent{"markdown", formatMarkdown(*info)}
                        : lsp::MarkupContent{"plaintext", formatPlainText(*info)},
                    connection.positions.toRange(info->span)};
}

std::vector<lsp::Location> findLocations(std::vector<Span> (*findTargets)(const Snapshot &, Offset),
                                         Connection &connection, const Snapshot &snapshot,
                                         Offset cursor) {
  std::vector<lsp::Location> locations;
  for (const Span target : findTargets(snapshot, cursor))
    locations.push_back(connection.getLocation(target));
  return locations;
}

std::vector<lsp::Location> handleImplementation(Connection &connection, const Snapshot &snapshot,
                                                Offset cursor) {
  const Symbol *type = findHierarchyType(snapshot, cursor);
  if (const auto origin = findOccurrence(snapshot, cursor);
      !type && origin && origin->symbol->memberOf)
    type = origin->symbol->memberOf->symbol;
  if (type && type->declaration)
    findDescendants(snapshot.workspace, *type,
                    std::bind_front(loadSubtypeUnits, std::ref(connection), std::cref(snapshot)));
  return findLocations(findImplementations, connection, snapshot, cursor);
}

std::vector<lsp::Location> handleReferences(Connection &connection, const Snapshot &snapshot,
                                            const lsp::ReferenceParams &params) {
  std::vector<lsp::Location> locations;
  if (const auto origin =
          findOccurrence(snapshot, connection.positions.toOffset(snapshot.file, params.position)))
    for (const Occurrence &occurrence : findOccurrences(
             *origin->symbol, findSnapshotsToSearch(connection, snapshot, *origin->symbol)))
      if (params.context.includeDeclaration || !isDeclaration(occurrence))
        locations.push_back(connection.getLocation(occurrence.span()));
  return locations;
}

std::vector<lsp::DocumentHighlight>
handleDocumentHighlight(Connection &connection, const Snapshot &snapshot, Offset cursor) {
  using enum lsp::DocumentHighlightKind;
  std::vector<lsp::DocumentHighlight> result;
  if (const auto origin = findOccurrence(snapshot, cursor))
    for (const Occurrence &occurrence : findOccurrences(*origin->symbol, snapshot))
      if (occurrence.span().file == &snapshot.file)
        result.push_back({connection.positions.toRange(occurrence.span()),
                          isDeclaration(occurrence) ? Text
                          : snapshot.getModel().getReferenceKind(
                                *occurrence.fragment, occurrence.token) == ReferenceKind::Write
                              ? Write
                              : Read});
  return result;
}

std::optional<lsp::Range> handlePrepareRename(Connection &connection, const Snapshot &snapshot,
                                              Offset cursor) {
  const std::optional<Occurrence> origin = findRenameTarget(snapshot, cursor);
  return origin ? std::optional(connection.positions.toRange(origin->span())) : std::nullopt;
}

lsp::WorkspaceEdit handleRename(Connection &connection, const Snapshot &snapshot,
                                const lsp::RenameParams &params) {
  const auto origin =
      findRenameTarget(snapshot, connection.positions.toOffset(snapshot.file, params.position));
  if (!origin)
    throw Failure("there is no name here to rename");
  std::vector<Snapshot> snapshots =
      findSnapshotsToSearch(connection, snapshot, *origin->symbol, Truncation::Rejected);
  // A file that never names the symbol may still use the new name for something else.
  if (isVisibleElsewhere(*origin->symbol)) {
    Progress progress(connection, "Looking for clashes");
    const PathSet files = connection.analysis.findRelatedFiles(snapshot.file.path());
    for (const Snapshot &other :
         connection.analysis.findUnitsContaining(params.newName, files, std::ref(progress)))
      snapshots.push_back(other);
  }
  // A file that is open under two paths is edited in one document, preferably the current one.
  Documents &documents = connection.analysis.documents;
  std::map<std::filesystem::path, std::string> urisByFile = {
      {documents.aliases.getCanonicalPath(snapshot.file.path()),
       documents.getUri(Documents::getPath(params.textDocument.uri))}};
  lsp::WorkspaceEdit edit;
  for (const Span name :
       computeRenameSpans(*origin->symbol, params.newName, snapshots, documents)) {
    const auto entry = urisByFile
                           .try_emplace(documents.aliases.getCanonicalPath(name.file->path()),
                                        connection.getUri(name))
                           .first;
    edit.changes[entry->second].push_back({connection.positions.toRange(name), params.newName});
  }
  if (const std::optional<std::string> hazard = findEditHazard(connection, edit))
    throw Failure("{}", *hazard);
  return edit;
}

} // namespace

void registerNavigationRequests(Connection &connection) {
  const auto bindFinder = [&](auto find) {
    return std::bind_front(findLocations, find, std::ref(connection));
  };
  connection.onCursor("textDocument/hover", connection.bind(handleHover));
  connection.onCursor("textDocument/definition", bindFinder(findDefinitions));
  connection.onCursor("textDocument/declaration", bindFinder(findDeclarations));
  connection.onCursor("textDocument/implementation", connection.bind(handleImplementation));
  connection.onCursor("textDocument/typeDefinition", bindFinder(findTypeDefinitions));
  connection.onDocument<lsp::ReferenceParams>("textDocument/references",
                                              connection.bind(handleReferences));
  connection.onCursor("textDocument/documentHighlight", connection.bind(handleDocumentHighlight));
  connection.onCursor("textDocument/prepareRename", connection.bind(handlePrepareRename));
  connection.onDocument<lsp::RenameParams>("textDocument/rename", connection.bind(handleRename));
}

} // namespace pasj
