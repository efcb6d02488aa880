// The language server, without its transport: it acts only when `step` is called.
// Tests call that in line, and `serve` on the analysis thread.
#pragma once

#include "server/lsp/build_diagnostics.h"
#include "server/lsp/closed_units.h"
#include "server/lsp/diagnostics.h"

namespace pasj {

class Server {
public:
  Server(lsp::MessageQueue &queue, lsp::Dispatcher::Send send,
         Scheduling scheduling = Scheduling::Inline);

  /// Handles one message, or else one pending task. Returns false if there is neither.
  bool step();
  /// Returns true if `step` will have work soon even if no message arrives.
  bool hasDeferredWork();
  /// Looks for files that were created, changed or deleted outside the editor.
  void pollDisk();
  void finishSaves() { saves.finish(); }

  [[nodiscard]] bool hasExited() const { return connection.client.hasExited(); }
  [[nodiscard]] int getExitCode() const { return connection.client.getExitCode(); }
  /// 0 unless the client has named its process. For any thread.
  [[nodiscard]] int getClientProcessId() const { return processId; }
  [[nodiscard]] Workspace::Counts getWorkCounts() const {
    return connection.analysis.getWorkCounts();
  }

private:
  template <class Params>
  void registerNotification(const char *method, void (Server::*handler)(Params));

  lsp::InitializeResult initialize(const lsp::InitializeParams &params);
  void didOpen(lsp::DidOpenTextDocumentParams params);
  void didChange(const lsp::DidChangeTextDocumentParams &params);
  void didSave(const lsp::TextDocumentParams &params);
  void didClose(const lsp::TextDocumentParams &params);
  void didChangeConfiguration(const lsp::DidChangeConfigurationParams &params);
  void didChangeWorkspaceFolders(const lsp::DidChangeWorkspaceFoldersParams &params);
  void requestRefresh();
  void applyChange(Document &document, Span span, std::string_view text);
  void markDiagnosticsStale(const std::filesystem::path &changedDocument = {});
  bool publishBuildResults();

  lsp::MessageQueue &queue;
  Connection connection;
  DiagnosticStore diagnosticStore{connection};
  DiagnosticPublisher diagnostics{connection, diagnosticStore};
  ClosedUnitChecker closedUnits{connection, diagnosticStore};
  BuildDiagnostics buildDiagnostics{connection, diagnosticStore};
  SaveBuilder saves;
  bool isBuildCheckRequested = false;
  /// How long after an edit the closed units are checked.
  std::chrono::milliseconds idleDelay;
  std::chrono::steady_clock::time_point lastEditTime;
  std::atomic<int> processId = 0;
};

} // namespace pasj
