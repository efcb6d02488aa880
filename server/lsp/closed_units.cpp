#include "server/lsp/closed_units.h"

#include <algorithm>

namespace pasj {
namespace {

namespace fs = std::filesystem;

template <class Element> Element popFront(std::deque<Element> &queue) {
  Element element = std::move(queue.front());
  queue.pop_front();
  return element;
}

/// A unit may use a unit that is beside its program. If a search loaded it before the program,
/// that directory was not searched. Returns the closed units of `root` for which this is possible.
std::vector<fs::path> findUnitsLoadedWithoutRoot(Unit &root, Documents &documents) {
  const fs::path rootDirectory = root.file().path().parent_path();
  std::vector<fs::path> paths;
  for (const Unit *unit : getInitializationOrder(root))
    if (const fs::path &path = unit->file().path();
        unit->hasUnknownUnit && !documents.findAlias(path) && path.parent_path() != rootDirectory &&
        !std::ranges::contains(unit->searchedPaths, rootDirectory, &fs::path::parent_path))
      paths.push_back(path);
  return paths;
}

} // namespace

void ClosedUnitChecker::step() {
  connection.client.runGuarded("checking closed units", [&] {
    if (stage == Stage::Requested)
      startPass();
    else if (!pendingUnits.empty())
      checkUnit(popFront(pendingUnits));
    else if (!pendingRoots.empty())
      addRoot(popFront(pendingRoots));
    else if (!pendingDocuments.empty())
      searchPrograms(popFront(pendingDocuments));
    else
      finishPass();
    store.flush();
  });
}

void ClosedUnitChecker::startPass() {
  stage = Stage::Running;
  pendingRoots.clear();
  pendingDocuments.clear();
  pendingUnits.clear();
  reachedUnits.clear();
  programFiles.clear();
  for (const Path &document : connection.analysis.documents.getOpenPaths())
    if (document.filename() != configFileName) {
      pendingRoots.push_back(document);
      pendingDocuments.push_back(document);
    }
}

/// Does one step of the search for the programs of `document`, and queues them when it has ended.
void ClosedUnitChecker::searchPrograms(const Path &document) {
  Analysis &analysis = connection.analysis;
  if (!Documents::isOnDisk(document) ||
      programFiles.contains(analysis.documents.aliases.getCanonicalPath(document)))
    return;
  ProgramSearch &search =
      searchesByDocument.try_emplace(document, analysis, document).first->second;
  if (search.isFinished()) {
    pendingRoots.append_range(search.getPrograms());
  } else {
    pendingDocuments.push_front(document);
    search.step();
  }
}

/// Queues the units that `rootPath`, an open document or a program, depends on.
void ClosedUnitChecker::addRoot(const Path &rootPath) {
  Analysis &analysis = connection.analysis;
  Documents &documents = analysis.documents;
  if (const std::optional<Snapshot> snapshot = analysis.findSnapshot(rootPath);
      snapshot && snapshot->unit.isProgram)
    for (const Path &path : findUnitsLoadedWithoutRoot(snapshot->unit, documents))
      snapshot->workspace.invalidate(path);
  const std::optional<Snapshot> snapshot = analysis.findSnapshot(rootPath);
  if (!snapshot)
    return;
  for (const Unit *unit : getInitializationOrder(snapshot->unit)) {
    if (unit->isLibrary || unit->isJavaPackage)
      continue;
    if (snapshot->unit.isProgram)
      for (const auto &file : unit->tree.files)
        programFiles.insert(documents.aliases.getCanonicalPath(file->path()));
    const Path &path = unit->file().path();
    // An open unit is checked again only under the options of another pasj.json.
    if (documents.findDocument(path) && analysis.getConfig(path).options == snapshot->options)
      continue;
    const Producer producer{Producer::Kind::ClosedUnit, path, &snapshot->workspace};
    if (reachedUnits.insert(producer).second && checkedUnits[producer].expired())
      pendingUnits.push_back({rootPath, path});
  }
}

void ClosedUnitChecker::checkUnit(const PendingUnit &pending) {
  Documents &documents = connection.analysis.documents;
  const std::optional<Snapshot> root = connection.analysis.findSnapshot(pending.rootPath);
  Unit *unit = root ? root->workspace.open(pending.unitPath) : nullptr;
  if (!unit)
    return;
  DiagnosticsByFile errors;
  bool dependsOnOpenText = documents.findAlias(pending.unitPath) != nullptr;
  for (const Diagnostic &diagnostic : root->workspace.computeDiagnostics(*unit))
    if (diagnostic.isError()) {
      const Path file = documents.getClientPath(diagnostic.span.file->path());
      dependsOnOpenText = dependsOnOpenText || documents.findDocument(file);
      errors[file].push_back(convertDiagnostic(diagnostic, connection.positions));
    }
  const Producer producer{Producer::Kind::ClosedUnit, pending.unitPath, &root->workspace};
  // An edit inside a routine moves errors without reloading the unit.
  checkedUnits[producer] = dependsOnOpenText ? nullptr : unit->tree.files.front();
  store.replace(producer, std::move(errors));
}

void ClosedUnitChecker::finishPass() {
  stage = Stage::Finished;
  std::erase_if(checkedUnits, [&](const auto &entry) {
    const bool isUnused = !reachedUnits.contains(entry.first);
    if (isUnused)
      store.replace(entry.first, {});
    return isUnused;
  });
}

} // namespace pasj
