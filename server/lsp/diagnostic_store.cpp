#include "server/lsp/diagnostic_store.h"

#include "protocol/uri.h"
#include "source/library.h"

namespace pasj {

lsp::Diagnostic convertDiagnostic(const Diagnostic &diagnostic,
                                  const PositionConverter &positions) {
  const std::string_view code = getDiagInfo(diagnostic.kind).code;
  lsp::Diagnostic converted{positions.toRange(diagnostic.span),
                            diagnostic.isError() ? lsp::DiagnosticSeverity::Error
                                                 : lsp::DiagnosticSeverity::Warning,
                            std::string(code), "pasj", diagnostic.message};
  if (code.starts_with("unused") || code.starts_with("unreachable"))
    converted.tags = {{lsp::DiagnosticTag::Unnecessary}};
  return converted;
}

void DiagnosticStore::replace(const Producer &producer, DiagnosticsByFile diagnostics) {
  if (const auto previous = diagnosticsByProducer.extract(producer))
    for (const auto &[file, list] : previous.mapped())
      changedFiles.insert(file);
  for (const auto &[file, list] : diagnostics)
    changedFiles.insert(file);
  if (!diagnostics.empty())
    diagnosticsByProducer[producer] = std::move(diagnostics);
}

void DiagnosticStore::invalidate(const Path &file) {
  Documents &documents = connection.analysis.documents;
  std::vector<Path> aliases = documents.aliases.getAliases(file);
  aliases.push_back(documents.getClosedPath(file));
  // Another document of the same file has its own text.
  std::erase_if(aliases,
                [&](const Path &alias) { return alias != file && documents.findDocument(alias); });
  for (const Path &alias : aliases)
    for (auto &[producer, diagnostics] : diagnosticsByProducer)
      if (diagnostics.erase(alias) > 0)
        changedFiles.insert(alias);
}

void DiagnosticStore::flush(const Path &firstFile) {
  if (changedFiles.erase(firstFile) > 0)
    publish(firstFile);
  for (const Path &file : std::exchange(changedFiles, {}))
    publish(file);
}

std::vector<lsp::Diagnostic> DiagnosticStore::merge(const Path &file) const {
  std::vector<lsp::Diagnostic> merged;
  std::set<std::tuple<std::uint32_t, std::uint32_t, std::string_view>> keys;
  std::set<std::string_view> analysisMessages;
  for (const auto &[producer, diagnostics] : diagnosticsByProducer) {
    const auto entry = diagnostics.find(file);
    if (entry == diagnostics.end())
      continue;
    for (const lsp::Diagnostic &diagnostic : entry->second) {
      // Builds sort last. They read the saved text, where the same error may have another range.
      if (producer.kind != Producer::Kind::Build)
        analysisMessages.insert(diagnostic.message);
      else if (analysisMessages.contains(diagnostic.message))
        continue;
      const auto [line, column] = diagnostic.range.start;
      if (keys.emplace(line, column, diagnostic.message).second)
        merged.push_back(diagnostic);
    }
  }
  return merged;
}

void DiagnosticStore::publish(const Path &file) {
  constexpr const char *method = "textDocument/publishDiagnostics";
  Documents &documents = connection.analysis.documents;
  const Document *document = documents.findDocument(file);
  if (document) {
    // A document that was invalidated is published after its own check.
    const auto entry = diagnosticsByProducer.find({Producer::Kind::OpenDocument, file});
    if (entry == diagnosticsByProducer.end() || !entry->second.contains(file))
      return;
  }
  const lsp::PublishDiagnosticsParams params{
      document || isLibraryPath(file) ? documents.getUri(file) : lsp::convertPathToUri(file),
      document ? std::optional(document->version) : std::nullopt, merge(file)};
  Publication &previous = publications[file];
  // The client may encode the URI of an open document differently.
  if (previous.uri != params.uri && !std::exchange(previous.isEmpty, true))
    connection.client.notify(method, lsp::PublishDiagnosticsParams{previous.uri});
  if (!document && previous.isEmpty && params.diagnostics.empty()) {
    publications.erase(file);
  } else if (std::string encoded = lsp::encode(params); encoded != previous.encodedParams) {
    previous = {params.uri, std::move(encoded), params.diagnostics.empty()};
    connection.client.notify(method, params);
  }
}

} // namespace pasj
