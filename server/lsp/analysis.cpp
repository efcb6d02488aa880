#include "server/lsp/analysis.h"

#include "server/features/inactive_ranges.h"
#include "server/lsp/program_search.h"
#include "server/support/failure.h"
#include "server/support/files.h"
#include "server/support/text.h"

#include <algorithm>
#include <deque>
#include <experimental/scope>
#include <ranges>

namespace pasj {
namespace {

namespace fs = std::filesystem;

bool hasIncludeExtension(const fs::path &file) {
  return equalsIgnoringCase(file.extension().native(), ".inc");
}

/// The first file of `unit` that was read by one of `paths`.
const SourceFile *findFile(const Unit &unit, std::span<const fs::path> paths) {
  for (const auto &file : unit.tree.files)
    for (const fs::path &path : paths)
      if (file->path().native() == path.native())
        return file.get();
  return nullptr;
}

/// The aliases of `file`, without other open documents whose text differs.
std::vector<fs::path> findAliasesWithSameText(Documents &documents, const fs::path &file) {
  std::vector<fs::path> aliases = documents.aliases.getAliases(file);
  if (const Document *document = documents.findAlias(file))
    std::erase_if(aliases, [&](const fs::path &alias) {
      const Document *other = documents.findAlias(alias);
      return other != document && other->file->text() != document->file->text();
    });
  return aliases;
}

} // namespace

const Config &Analysis::getConfig(const Path &file) {
  const auto [entry, isNew] = configs.try_emplace(file.parent_path());
  if (isNew && Documents::isOnDisk(file))
    entry->second = loadConfig(documents, entry->first);
  return entry->second;
}

std::optional<Snapshot> Analysis::findSnapshot(const Path &file) {
  // An edit to an include file unloads its unit, so the unit is remembered by path.
  const auto includer = includers.find(file);
  if (includer != includers.end() && !includer->second.empty())
    if (std::optional<Snapshot> snapshot = findSnapshotInUnit(includer->second, file))
      return snapshot;
  if (std::optional<Snapshot> snapshot = findSnapshotInLoadedUnit(file)) {
    includers[file] = snapshot->unit.file().path();
    return snapshot;
  }
  if (!hasIncludeExtension(file))
    return findSnapshotInUnit(file, file);
  const bool wasSearched = includer != includers.end() && includer->second.empty();
  return wasSearched ? std::nullopt : findSnapshotInIncluder(file);
}

std::optional<Snapshot> Analysis::findSnapshotInUnit(const Path &unitFile, const Path &file) {
  const Options &options = getConfig(unitFile).options;
  auto entry = std::ranges::find(projects, options, &Project::options);
  if (entry == projects.end())
    entry = projects.insert(
        entry, std::make_unique<Project>(Project{
                   options, std::make_unique<Workspace>(documents, options, Purpose::Edit)}));
  Project &project = **entry;
  Unit *unit = project.workspace->open(unitFile);
  const SourceFile *source =
      unit ? findFile(*unit, findAliasesWithSameText(documents, file)) : nullptr;
  if (!source)
    return std::nullopt;
  return Snapshot{*project.workspace, project.options, *unit, *source};
}

std::optional<Snapshot> Analysis::findSnapshotInLoadedUnit(const Path &file) {
  const std::vector<Path> aliases = findAliasesWithSameText(documents, file);
  for (const auto &project : projects)
    for (const Unit *unit : project->workspace->getUnits())
      if (const SourceFile *source = findFile(*unit, aliases); source && source != &unit->file())
        return findSnapshotInUnit(unit->file().path(), file);
  return std::nullopt;
}

std::optional<Snapshot> Analysis::findSnapshotInIncluder(const Path &file) {
  includers[file].clear(); // also ends the search where include files mention each other
  for (const Path &candidate : findRelatedFiles(file)) {
    if (candidate == file || !containsFileName(candidate, file))
      continue;
    if (const std::optional<Snapshot> outer = findSnapshot(candidate))
      if (std::optional<Snapshot> snapshot = findSnapshotInUnit(outer->unit.file().path(), file)) {
        includers[file] = snapshot->unit.file().path();
        return snapshot;
      }
  }
  return std::nullopt;
}

std::vector<Snapshot> Analysis::findIncluders(const Path &file) {
  const auto [entry, isNew] = allIncluders.try_emplace(file);
  PathSet &unitPaths = entry->second;
  if (isNew) {
    PathSet candidates = findRelatedFiles(file);
    for (std::deque included = {file}; !included.empty(); included.pop_front())
      std::erase_if(candidates, [&](const Path &candidate) {
        if (!containsFileName(candidate, included.front()))
          return false;
        if (hasIncludeExtension(candidate))
          included.push_back(candidate);
        else if (const std::optional<Snapshot> snapshot = findSnapshot(candidate))
          unitPaths.insert(snapshot->unit.file().path());
        return true;
      });
  }
  std::vector<Snapshot> snapshots;
  for (const Path &unitPath : unitPaths)
    if (const std::optional<Snapshot> snapshot = findSnapshotInUnit(unitPath, file))
      snapshots.push_back(*snapshot);
  return snapshots;
}

std::vector<Snapshot> Analysis::findCompilingSnapshots(const Snapshot &snapshot) {
  std::vector<Snapshot> snapshots = {snapshot};
  if (&snapshot.file == &snapshot.unit.file() || snapshot.unit.isLibrary)
    return snapshots;
  std::vector<Span> inactiveRanges = findInactiveRanges(snapshot.file, snapshots);
  if (inactiveRanges.empty())
    return snapshots;
  for (const Snapshot &includer : findIncluders(snapshot.file.path())) {
    snapshots.push_back(includer);
    std::vector<Span> remainingRanges = findInactiveRanges(snapshot.file, snapshots);
    if (remainingRanges == inactiveRanges)
      snapshots.pop_back();
    inactiveRanges = std::move(remainingRanges);
  }
  return snapshots;
}

Snapshot Analysis::selectCompilingSnapshot(const Snapshot &snapshot, Offset offset) {
  const auto compilesOffset = [offset](const Snapshot &candidate) {
    return std::ranges::none_of(
        findInactiveRanges(candidate.file, {&candidate, 1}),
        [offset](Span range) { return range.begin <= offset && offset < range.end; });
  };
  if (&snapshot.file != &snapshot.unit.file() && !compilesOffset(snapshot))
    for (const Snapshot &candidate : findCompilingSnapshots(snapshot))
      if (compilesOffset(candidate))
        return candidate;
  return snapshot;
}

void Analysis::applyEdit(Document &document, Offset begin, Offset end, std::string_view text) {
  ++editCount;
  const auto editFile = [&](SourceFile &file) {
    file.replace(begin, end, text);
    if (file.path().filename() == configFileName)
      return invalidate(file.path());
    for (const auto &project : projects)
      project->workspace->applyEdit(file, begin, end, static_cast<Offset>(text.size()));
  };
  editFile(*document.file);
  for (const auto &[path, file] : document.aliasFiles)
    editFile(*file);
}

std::vector<Diag> Analysis::predictDiagnostics(Document &document, const std::vector<Edit> &edits) {
  const std::string text(document.file->text());
  const std::optional<Edit> change = computeMinimalEdit(text, applyEdits(text, edits));
  const Edit trial = change.value_or(Edit());
  const std::uint64_t savedEditCount = editCount;
  applyEdit(document, trial.begin, trial.end, trial.text);
  const std::experimental::scope_exit undo([&] {
    applyEdit(document, trial.begin, static_cast<Offset>(trial.begin + trial.text.size()),
              std::string_view(text).substr(trial.begin, trial.end - trial.begin));
    editCount = savedEditCount;
  });
  std::vector<Diag> kinds;
  if (const std::optional<Snapshot> snapshot = findSnapshot(document.file->path()))
    for (const Diagnostic &diagnostic : snapshot->workspace.computeDiagnostics(snapshot->unit))
      kinds.push_back(diagnostic.kind);
  return kinds;
}

void Analysis::invalidate(const Path &file) {
  std::erase_if(includers, [](const auto &entry) { return entry.second.empty(); });
  allIncluders.clear();
  for (const Path &alias : documents.aliases.getAliases(file)) {
    if (alias.filename() == configFileName || documents.getOpenPaths().empty()) {
      configs.clear();
      projects.clear();
    }
    for (const auto &project : projects)
      project->workspace->invalidate(alias);
  }
}

/// Adds `candidates` to `files`, without aliases that would be analysed alike. A link in another
/// directory is kept, since its units are searched there. `keys` identifies those in `files`.
void Analysis::addDistinctFiles(PathSet &files, std::set<std::pair<Path, Path>> &keys,
                                const PathSet &candidates) {
  std::vector<std::pair<Path, std::pair<Path, Path>>> links;
  std::pair<Path, Path> directory; // as named, and canonical
  for (const Path &candidate : candidates) {
    if (files.contains(candidate))
      continue;
    if (Path parent = candidate.parent_path(); parent != directory.first)
      directory = {parent, resolveLinks(parent)};
    std::pair key(directory.second, documents.aliases.resolve(candidate));
    if (key.first / candidate.filename() != key.second)
      links.emplace_back(candidate, std::move(key));
    else if (keys.insert(std::move(key)).second)
      files.insert(candidate);
  }
  for (const auto &[link, key] : links)
    if (keys.insert(key).second)
      files.insert(link);
}

PathSet Analysis::findRelatedFiles(const Path &file, Truncation truncation) {
  PathSet files;
  std::set<std::pair<Path, Path>> keys;
  addDistinctFiles(files, keys, std::ranges::to<PathSet>(documents.getOpenPaths()));
  if (!Documents::isOnDisk(file))
    return files;
  const auto search = [&](const Path &directory, SearchDepth depth) {
    PathSet candidates;
    if (!addSourceFiles(candidates, directory, depth) && truncation == Truncation::Rejected)
      throw Failure("a use could be missed: {} has more than {} files and directories, so it was "
                    "not searched completely; use a smaller workspace directory",
                    directory.string(), maxSearchedEntries);
    addDistinctFiles(files, keys, candidates);
  };
  const Config &config = getConfig(file);
  search(file.parent_path(), SearchDepth::Shallow);
  for (const Path &directory : config.options.unitPaths)
    search(directory, SearchDepth::Shallow);
  if (config.file)
    search(config.file->path().parent_path(), SearchDepth::Recursive);
  const Path canonicalPath = documents.aliases.getCanonicalPath(file);
  const std::vector<Path> aliases = documents.aliases.getAliases(file);
  for (const auto &[root, canonicalRoot] : documents.roots)
    if (isInside(canonicalPath, canonicalRoot) ||
        std::ranges::any_of(aliases, [&](const Path &alias) { return isInside(alias, root); }))
      search(root, SearchDepth::Recursive);
  if (canonicalPath != file)
    search(canonicalPath.parent_path(), SearchDepth::Shallow);
  return files;
}

PathSet Analysis::findAllFiles() {
  PathSet candidates;
  for (const auto &[root, canonicalRoot] : documents.roots)
    addSourceFiles(candidates, root, SearchDepth::Recursive);
  for (const Path &open : documents.getOpenPaths())
    if (!candidates.contains(open))
      candidates.merge(findRelatedFiles(open));
  PathSet files;
  PathSet canonicalPaths;
  for (const Path &candidate : candidates)
    if (canonicalPaths.insert(documents.aliases.resolve(candidate)).second)
      files.insert(candidate);
  return files;
}

bool Analysis::containsWord(const Path &file, std::string_view word) {
  // Not through `documents`, which would watch each file from then on.
  const Document *document = documents.findAlias(file);
  const std::shared_ptr<SourceFile> source = document ? document->file : FileSystem().read(file);
  return source && containsIgnoringCase(source->text(), word);
}

/// Returns true if `candidate` has the name, without the extension, of any alias of `file`.
bool Analysis::containsFileName(const Path &candidate, const Path &file) {
  std::set<std::string> stems;
  for (const Path &alias : documents.aliases.getAliases(file))
    stems.insert(alias.stem());
  return std::ranges::any_of(
      stems, [&](const std::string &stem) { return containsWord(candidate, stem); });
}

std::vector<Snapshot> Analysis::findUnitsContaining(std::string_view word, const PathSet &files,
                                                    const OnProgress &onProgress) {
  std::vector<Snapshot> snapshots;
  std::set<const Unit *> seenUnits;
  std::size_t completedCount = 0;
  for (const Path &file : files) {
    onProgress(completedCount++, files.size());
    if (containsWord(file, word))
      if (const std::optional<Snapshot> snapshot = findSnapshot(file))
        for (const Snapshot &compilingSnapshot : findCompilingSnapshots(*snapshot))
          if (seenUnits.insert(&compilingSnapshot.unit).second)
            snapshots.push_back(compilingSnapshot);
  }
  return snapshots;
}

PathSet Analysis::findDependentPrograms(const Path &file) {
  ProgramSearch search(*this, file);
  while (!search.isFinished())
    search.step();
  return search.getPrograms();
}

Workspace::Counts Analysis::getWorkCounts() const {
  Workspace::Counts total;
  for (const auto &project : projects) {
    const Workspace::Counts &counts = project->workspace->getWorkCounts();
    total.filesParsed += counts.filesParsed;
    total.bodiesParsed += counts.bodiesParsed;
    total.bodiesChecked += counts.bodiesChecked;
  }
  return total;
}

} // namespace pasj
