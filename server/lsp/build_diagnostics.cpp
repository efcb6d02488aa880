#include "server/lsp/build_diagnostics.h"

#include <algorithm>

namespace pasj {

void BuildDiagnostics::addResult(SaveBuilder::Result result) {
  BuildReport &report = result.report;
  if (!report.isBackEndFailure && result.editCount != connection.analysis.getEditCount())
    report.errors.clear();
  for (const BuildReport::Error &error : report.errors)
    connection.analysis.documents.aliases.resolve(error.file);
  const Path source = report.source;
  reports[source] = std::move(report);
}

void BuildDiagnostics::applyEdit(Span replaced, std::string_view text) {
  if (reports.empty())
    return;
  const std::uint32_t firstLine = replaced.file->locate(replaced.begin).line;
  const std::uint32_t lastLine = replaced.file->locate(replaced.end).line;
  const std::uint32_t newLastLine = firstLine + SourceFile({}, std::string(text)).lineCount() - 1;
  for (auto &[source, report] : reports) {
    std::vector<BuildReport::Error> errors = std::exchange(report.errors, {});
    if (!report.isBackEndFailure)
      continue;
    for (BuildReport::Error &error : errors) {
      auto &[start, end] = error.diagnostic.range;
      if (connection.analysis.documents.getClientPath(error.file) == replaced.file->path()) {
        if (start.line <= lastLine && end.line >= firstLine)
          continue;
        if (start.line > lastLine) {
          start.line = start.line - lastLine + newLastLine;
          end.line = end.line - lastLine + newLastLine;
        }
      }
      report.errors.push_back(std::move(error));
    }
  }
}

void BuildDiagnostics::updateStore() {
  const Documents &documents = connection.analysis.documents;
  for (const auto &[source, report] : reports) {
    const auto isInput = [&](const Path &document) {
      return report.inputFiles.contains(documents.aliases.getCanonicalPath(document));
    };
    DiagnosticsByFile errors;
    if (connection.settings.compileOnSave && std::ranges::any_of(documents.getOpenPaths(), isInput))
      for (const auto &[file, diagnostic] : report.errors)
        errors[documents.getClientPath(file)].push_back(diagnostic);
    store.replace({DiagnosticStore::Producer::Kind::Build, source}, std::move(errors));
  }
  std::erase_if(reports, [](const auto &entry) { return entry.second.errors.empty(); });
}

} // namespace pasj
