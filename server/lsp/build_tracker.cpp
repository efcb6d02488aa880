#include "server/lsp/build_tracker.h"

#include "server/lsp/progress.h"
#include "server/support/text.h"

#include <algorithm>

namespace pasj {
namespace {

constexpr const char *buildErrorCode = "build";

void showError(lsp::Dispatcher &client, std::string message) {
  // VS Code would turn `[text](target)` in a file's name into a link.
  for (std::size_t offset = 0; (offset = message.find("](", offset)) != std::string::npos;)
    message.insert(++offset, " ");
  client.notify("window/showMessage",
                lsp::MessageParams{lsp::MessageType::Error, "pasj: " + message});
}

/// The build reads a file with its byte order mark, which the client's columns do not count.
lsp::Range convertSpan(Span span, const PositionConverter &positions) {
  lsp::Range range = positions.toRange(span);
  if (span.file->text().starts_with(byteOrderMark))
    for (lsp::Position *position : {&range.start, &range.end})
      if (position->line == 0)
        position->character -= std::min(position->character, positions.countUnits(byteOrderMark));
  return range;
}

std::vector<BuildReport::Error> convertErrors(const RebuildResult &result,
                                              const std::filesystem::path &source,
                                              const PositionConverter &positions) {
  std::vector<BuildReport::Error> errors;
  for (const auto &[span, code, message] : result.errors)
    errors.push_back({span.file->path(),
                      {convertSpan(span, positions), lsp::DiagnosticSeverity::Error,
                       std::string(code), "pasj", message}});
  if (!result.succeeded && errors.empty())
    errors.push_back(
        {source, {{}, lsp::DiagnosticSeverity::Error, buildErrorCode, "pasj", result.message}});
  return errors;
}

} // namespace

bool BuildTracker::detectChange() {
  return std::ranges::any_of(builds,
                             [](auto &entry) { return entry.second.inputs.detectChange(); });
}

std::vector<BuildReport> BuildTracker::update(const SaveRequest *save) {
  Update update{save};
  if (save)
    trackSave(*save);
  Progress progress(connection, "Compiling");
  std::vector<Path> programs;
  for (auto &[source, build] : builds)
    if (!build.programUri.empty() && build.inputs.detectChange())
      programs.push_back(source);
  for (const Path &program : programs) {
    progress.report(update.rebuiltSources.size(), programs.size());
    rebuild(program, update);
  }

  const auto saved = save ? dependencies.find(save->uri) : dependencies.end();
  for (auto entry = dependencies.begin(); entry != dependencies.end(); ++entry)
    if (entry != saved)
      updateDependency(entry->first, entry->second, update);
  if (saved != dependencies.end())
    updateDependency(saved->first, saved->second, update);

  std::erase_if(builds, [&](const auto &entry) {
    const bool isUnused =
        entry.second.programUri.empty() && !update.checkedUnits.contains(entry.first);
    if (isUnused)
      update.reports.push_back({entry.first});
    return isUnused;
  });
  return std::move(update.reports);
}

void BuildTracker::trackSave(const SaveRequest &save) {
  // The file may have been a program until this save.
  if (const auto entry = builds.find(save.path); entry != builds.end())
    entry->second.programUri.clear();
  if (const auto entry = builds.find(save.unitPath); entry != builds.end())
    entry->second.inputs.markChanged();
  for (const auto &[program, uri] : save.programUris) {
    builds[program].programUri = uri;
    builds[program].inputs.markChanged();
  }
  if (save.programUris.contains(save.path))
    dependencies.erase(save.uri);
  else if (!save.unitPath.empty() || dependencies.contains(save.uri))
    dependencies[save.uri] = {save.path, save.unitPath};
}

void BuildTracker::rebuild(const Path &source, Update &update) {
  RebuildResult result = rebuilder.rebuild(source);
  if (result.isSystemFailure && update.save)
    showError(connection.client, result.message);
  Build &build = builds[source];
  build.status = {result.succeeded, result.message};
  if (!build.programUri.empty())
    sendStatus(build.programUri, build.status);
  build.inputs = std::move(result.inputs);
  // The error for a deleted source is shown only while that source is open.
  build.inputFiles = FileSystem().exists(source) ? build.inputs.resolveFiles() : PathSet();
  build.inputFiles.insert(resolveLinks(source));
  update.rebuiltSources.insert(source);
  update.reports.push_back({source, build.inputFiles,
                            convertErrors(result, source, connection.positions),
                            result.isBackEndFailure});
}

/// Returns the programs whose build read `dependency`; else its unit, which is then checked alone.
PathSet BuildTracker::findSources(const Dependency &dependency, Update &update) {
  const Path canonicalPath = resolveLinks(dependency.path);
  PathSet programs;
  for (const auto &[source, build] : builds)
    if (!build.programUri.empty() && build.inputFiles.contains(canonicalPath))
      programs.insert(source);
  const Path &unitPath = dependency.unitPath;
  if (!programs.empty() || unitPath.empty())
    return programs;

  const auto [entry, isNew] = builds.try_emplace(unitPath);
  const Build &build = entry->second;
  if (isNew || entry->second.inputs.detectChange())
    rebuild(unitPath, update);
  update.checkedUnits.insert(unitPath);
  // A failed build may have stopped before it read an include file.
  if (build.inputFiles.contains(canonicalPath) ||
      (!build.status.succeeded && FileSystem().exists(unitPath)))
    return {unitPath};
  return {};
}

void BuildTracker::updateDependency(const std::string &uri, Dependency &dependency,
                                    Update &update) {
  std::optional<Status> worstStatus;
  bool isRebuilt = false;
  for (const Path &source : findSources(dependency, update)) {
    if (!worstStatus || worstStatus->succeeded)
      worstStatus = builds[source].status;
    isRebuilt = isRebuilt || update.rebuiltSources.contains(source);
  }
  const Status status =
      worstStatus.value_or(Status{true, "No program or unit here includes this file"});
  const bool isExpected = update.save ? update.save->uri == uri : isRebuilt;
  if (std::exchange(dependency.status, status) != status || isExpected)
    sendStatus(uri, status);
}

void BuildTracker::sendStatus(const std::string &uri, const Status &status) {
  connection.client.notify("pasj/buildStatus",
                           lsp::BuildStatusParams{uri, status.succeeded, status.message});
}

} // namespace pasj
