#include "server/lsp/save_builder.h"

#include "server/support/platform.h"

#include "support/large_stack.h"

namespace pasj {
namespace {

/// An editor writes a file before it sends `didSave`; that change must not be built twice.
constexpr std::chrono::milliseconds saveNotificationTimeout(100);

} // namespace

void SaveBuilder::buildAfterSave(const std::filesystem::path &saved) {
  Analysis &analysis = connection.analysis;
  SaveRequest save{analysis.documents.getUri(saved), saved};
  for (const std::filesystem::path &program : analysis.findDependentPrograms(saved))
    save.programUris[program] = analysis.documents.getUri(program);
  if (const std::optional<Snapshot> snapshot = analysis.findSnapshot(saved))
    save.unitPath = snapshot->unit.file().path();
  schedule({std::move(save), analysis.getEditCount()});
}

void SaveBuilder::rebuildChanged() {
  // Without a worker, no file has been saved.
  if (scheduling == Scheduling::Inline || (worker.valid() && !isBusy()))
    schedule({std::nullopt, connection.analysis.getEditCount()});
}

void SaveBuilder::finish() {
  if (worker.valid())
    worker.wait();
}

std::vector<SaveBuilder::Result> SaveBuilder::popResults() {
  const std::lock_guard lock(mutex);
  return std::exchange(results, {});
}

bool SaveBuilder::isBusy() {
  const std::lock_guard lock(mutex);
  return isWorking || !results.empty();
}

void SaveBuilder::schedule(Job job) {
  if (scheduling == Scheduling::Inline)
    return runJob(job);
  const std::lock_guard lock(mutex);
  // A save also repeats the builds whose inputs have changed.
  std::erase_if(pendingJobs, [&](const Job &earlier) {
    return !earlier.save || (job.save && earlier.save->uri == job.save->uri);
  });
  pendingJobs.push_back(std::move(job));
  jobAdded.notify_one();
  if (!isWorking)
    worker = std::async(std::launch::async, &SaveBuilder::runPendingJobs, this);
  isWorking = true;
}

std::optional<SaveBuilder::Job> SaveBuilder::popNextJob() {
  const std::lock_guard lock(mutex);
  isWorking = !pendingJobs.empty();
  if (!isWorking)
    return std::nullopt;
  Job next = std::move(pendingJobs.front());
  pendingJobs.pop_front();
  return next;
}

void SaveBuilder::runPendingJobs() {
  while (const std::optional<Job> job = popNextJob())
    connection.client.runGuarded("compiling", [&] { runJob(*job); });
}

void SaveBuilder::runJob(const Job &job) {
  if (!job.save && (!tracker.detectChange() || waitForSave()))
    return;
  std::vector<BuildReport> reports;
  runOnLargeStack([&] { reports = tracker.update(job.save ? &*job.save : nullptr); });
  platform::releaseFreeMemory();
  const std::lock_guard lock(mutex);
  for (BuildReport &report : reports)
    results.push_back({std::move(report), job.editCount});
}

/// Returns true if a save is scheduled within `saveNotificationTimeout`.
bool SaveBuilder::waitForSave() {
  std::unique_lock lock(mutex);
  return scheduling == Scheduling::Background &&
         jobAdded.wait_for(lock, saveNotificationTimeout, [&] { return !pendingJobs.empty(); });
}

} // namespace pasj
