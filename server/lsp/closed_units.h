// Publishes the errors of the closed units and programs that the open documents belong with. A pass
// runs in steps of one unit, so that messages are handled between them.
#pragma once

#include "server/lsp/diagnostic_store.h"
#include "server/lsp/program_search.h"

namespace pasj {

class ClosedUnitChecker {
public:
  using Path = std::filesystem::path;

  ClosedUnitChecker(Connection &connection, DiagnosticStore &store)
      : connection(connection), store(store) {}

  /// Starts a new pass. Must be called after each change to the analysis.
  void restart() { stage = Stage::Requested; }
  /// Repeats the search for the programs of the open documents in the next pass.
  void invalidatePrograms() { searchesByDocument.clear(); }
  [[nodiscard]] bool hasWork() const { return stage != Stage::Finished; }
  /// Requires `hasWork`.
  void step();

private:
  using Producer = DiagnosticStore::Producer;

  enum class Stage : std::uint8_t { Requested, Running, Finished };

  struct PendingUnit {
    Path rootPath;
    Path unitPath;
  };

  void startPass();
  void searchPrograms(const Path &document);
  void addRoot(const Path &rootPath);
  void checkUnit(const PendingUnit &pending);
  void finishPass();

  Connection &connection;
  DiagnosticStore &store;
  std::map<Path, ProgramSearch> searchesByDocument;
  /// The main file of each checked unit. A closed file is read again when its unit is reloaded,
  /// so the published errors are current until the pointer expires.
  std::map<Producer, std::weak_ptr<SourceFile>> checkedUnits;

  // The state of the current pass.
  Stage stage = Stage::Finished;
  std::deque<Path> pendingRoots;
  std::deque<Path> pendingDocuments;
  std::deque<PendingUnit> pendingUnits;
  std::set<Producer> reachedUnits;
  PathSet programFiles; // canonical; of all units of the programs among the roots
};

} // namespace pasj
