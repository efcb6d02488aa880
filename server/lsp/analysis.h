// The compiler's workspaces over the editor's documents: one for each set of options in use.
#pragma once

#include "server/features/snapshot.h"
#include "server/lsp/documents.h"
#include "server/project/config.h"
#include "server/project/source_search.h"
#include "server/support/edit.h"

namespace pasj {

/// What to do when a search stops at `maxSearchedEntries`: go on, or throw `Failure`.
enum class Truncation : bool { Allowed, Rejected };

class Analysis {
public:
  using Path = std::filesystem::path;
  /// Called periodically by long searches. It may throw to cancel the search.
  using OnProgress = std::function<void(std::size_t completedCount, std::size_t total)>;

  const Config &getConfig(const Path &file);
  /// Nothing for a file that cannot be read, or an include file that nothing includes.
  std::optional<Snapshot> findSnapshot(const Path &file);
  /// `snapshot`, followed by snapshots of its file in other units that include it, as far as they
  /// compile branches that the earlier snapshots do not.
  std::vector<Snapshot> findCompilingSnapshots(const Snapshot &snapshot);
  /// The first of `findCompilingSnapshots` that compiles `offset`; else `snapshot`.
  Snapshot selectCompilingSnapshot(const Snapshot &snapshot, Offset offset);

  void applyEdit(Document &document, Offset begin, Offset end, std::string_view text);
  /// The diagnostics that `document` would have after `edits`, which are in the order of the text.
  /// Leaves the text unchanged, but invalidates every `Snapshot`.
  std::vector<Diag> predictDiagnostics(Document &document, const std::vector<Edit> &edits);
  /// Discards what depends on `file`, which was opened, closed or changed on disk.
  void invalidate(const Path &file);

  /// The Pascal files that may belong with `file`: those of its project and the open ones.
  PathSet findRelatedFiles(const Path &file, Truncation truncation = Truncation::Allowed);
  PathSet findAllFiles();
  /// A snapshot of each unit, once, in which one of `files` has the text `word` in any letter case.
  std::vector<Snapshot> findUnitsContaining(std::string_view word, const PathSet &files,
                                            const OnProgress &onProgress);
  /// The programs that are, use or include `file`.
  PathSet findDependentPrograms(const Path &file);

  [[nodiscard]] Workspace::Counts getWorkCounts() const;
  [[nodiscard]] std::uint64_t getEditCount() const { return editCount; }

  Documents documents;

private:
  struct Project {
    Options options;
    std::unique_ptr<Workspace> workspace;
  };

  std::optional<Snapshot> findSnapshotInUnit(const Path &unitFile, const Path &file);
  std::optional<Snapshot> findSnapshotInLoadedUnit(const Path &file);
  std::optional<Snapshot> findSnapshotInIncluder(const Path &file);
  std::vector<Snapshot> findIncluders(const Path &file);
  bool containsWord(const Path &file, std::string_view word);
  bool containsFileName(const Path &candidate, const Path &file);
  void addDistinctFiles(PathSet &files, std::set<std::pair<Path, Path>> &keys,
                        const PathSet &candidates);

  std::map<Path, Config> configs; // by directory
  std::vector<std::unique_ptr<Project>> projects;
  std::map<Path, Path> includers;       // the unit of each include file; empty when none was found
  std::map<Path, PathSet> allIncluders; // the results of `findIncluders`
  std::uint64_t editCount = 0;
};

} // namespace pasj
