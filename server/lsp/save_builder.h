// Compile on save. It reads the disk and not the editor's text, so its output equals that of
// `pasj build`. It shares no state with the analysis, so it can run on another thread.
#pragma once

#include "server/lsp/build_tracker.h"

#include <future>

namespace pasj {

/// With `Inline`, the builds of a save end before its notification handler returns.
enum class Scheduling : bool { Inline, Background };

class SaveBuilder {
public:
  struct Result {
    BuildReport report;
    std::uint64_t editCount = 0; // when the build was requested
  };

  SaveBuilder(Connection &connection, Scheduling scheduling)
      : connection(connection), scheduling(scheduling) {}
  SaveBuilder(const SaveBuilder &) = delete;
  /// An editor may exit immediately after a save.
  ~SaveBuilder() { finish(); }

  /// Builds each program that depends on `saved`, and sends `pasj/buildStatus` for them and for
  /// `saved`. Queued saves of one file are coalesced.
  void buildAfterSave(const std::filesystem::path &saved);
  /// Repeats the builds whose inputs have changed on disk. Does nothing while a build runs.
  void rebuildChanged();
  /// Waits for the scheduled builds.
  void finish();

  /// The results since the last call, oldest first.
  std::vector<Result> popResults();
  /// Returns true while `popResults` has, or may come to have, a result.
  bool isBusy();

private:
  struct Job {
    std::optional<SaveRequest> save; // none for `rebuildChanged`
    std::uint64_t editCount = 0;
  };

  void schedule(Job job);
  std::optional<Job> popNextJob();
  void runPendingJobs();
  void runJob(const Job &job);
  bool waitForSave();

  Connection &connection;
  Scheduling scheduling;
  BuildTracker tracker{connection}; // used by one job at a time
  std::future<void> worker;

  std::mutex mutex; // for these three
  std::deque<Job> pendingJobs;
  std::vector<Result> results;
  bool isWorking = false;
  std::condition_variable jobAdded;
};

} // namespace pasj
