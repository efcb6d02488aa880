// Builds programs, and keeps every `pasj/buildStatus` that was sent consistent with the disk.
// One thread at a time may use it; it does not access the analysis.
#pragma once

#include "server/lsp/connection.h"
#include "server/project/rebuild.h"

namespace pasj {

struct SaveRequest {
  std::string uri;
  std::filesystem::path path;
  /// The program or unit that is or includes the file; empty if there is none.
  std::filesystem::path unitPath;
  std::map<std::filesystem::path, std::string> programUris;
};

/// The errors of the latest build of one program or unit.
struct BuildReport {
  struct Error {
    std::filesystem::path file;
    lsp::Diagnostic diagnostic;
  };

  std::filesystem::path source;
  PathSet inputFiles; // canonical
  std::vector<Error> errors;
  bool isBackEndFailure = false; // the analysis of the same text reports no error
};

class BuildTracker {
public:
  using Path = std::filesystem::path;

  explicit BuildTracker(Connection &connection) : connection(connection) {}

  /// Returns true if an input of a tracked build has changed on disk.
  bool detectChange();
  /// Builds the programs of `save`, which may be null, and those whose inputs have changed, and
  /// sends the statuses. Needs a large stack.
  std::vector<BuildReport> update(const SaveRequest *save);

private:
  struct Status {
    bool succeeded = false;
    std::string message;
    bool operator==(const Status &) const = default;
  };

  struct Build {
    std::string programUri; // empty for a unit that is checked because no program uses it
    Status status;
    BuildInputs inputs;
    PathSet inputFiles; // canonical
  };

  /// A saved unit or include file.
  struct Dependency {
    Path path;
    Path unitPath;
    Status status;
  };

  /// The state of one call of `update`.
  struct Update {
    const SaveRequest *save = nullptr;
    std::vector<BuildReport> reports;
    PathSet rebuiltSources;
    PathSet checkedUnits; // those that determine the status of a dependency
  };

  void trackSave(const SaveRequest &save);
  void rebuild(const Path &source, Update &update);
  PathSet findSources(const Dependency &dependency, Update &update);
  void updateDependency(const std::string &uri, Dependency &dependency, Update &update);
  void sendStatus(const std::string &uri, const Status &status);

  Connection &connection;
  Rebuilder rebuilder;
  std::map<Path, Build> builds;
  std::map<std::string, Dependency> dependencies; // by URI
};

} // namespace pasj
