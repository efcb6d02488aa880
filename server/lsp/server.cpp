#include "server/lsp/server.h"

#include "protocol/uri.h"
#include "server/support/edit.h"
#include "server/support/version.h"

namespace pasj {
namespace {

namespace fs = std::filesystem;

/// Longer than the interval between keystrokes, since loading a program cannot be interrupted.
constexpr std::chrono::milliseconds backgroundIdleDelay(300);

} // namespace

template <class Params>
void Server::registerNotification(const char *method, void (Server::*handler)(Params)) {
  connection.client.onNotification<std::decay_t<Params>>(method, std::bind_front(handler, this));
}

Server::Server(lsp::MessageQueue &queue, lsp::Dispatcher::Send send, Scheduling scheduling)
    : queue(queue), connection(queue, std::move(send)), saves(connection, scheduling),
      idleDelay(scheduling == Scheduling::Background ? backgroundIdleDelay
                                                     : std::chrono::milliseconds(0)) {
  lsp::Dispatcher &client = connection.client;
  client.onRequest<lsp::InitializeParams>("initialize", std::bind_front(&Server::initialize, this));
  client.onRequest<lsp::Null>("shutdown", [this](lsp::Null null) {
    finishSaves(); // the client may end the process once it has the response
    return null;
  });
  client.onNotification<lsp::Null>("workspace/didChangeWatchedFiles",
                                   [this](lsp::Null) { pollDisk(); });
  registerNotification("textDocument/didOpen", &Server::didOpen);
  registerNotification("textDocument/didChange", &Server::didChange);
  registerNotification("textDocument/didSave", &Server::didSave);
  registerNotification("textDocument/didClose", &Server::didClose);
  registerNotification("workspace/didChangeConfiguration", &Server::didChangeConfiguration);
  registerNotification("workspace/didChangeWorkspaceFolders", &Server::didChangeWorkspaceFolders);
  registerNavigationRequests(connection);
  registerHierarchyRequests(connection);
  registerStructureRequests(connection);
  registerEditingRequests(connection);
  registerCommandRequests(connection);
}

bool Server::step() {
  if (hasExited())
    return false;
  if (const std::optional<lsp::Message> message = queue.pop()) {
    connection.client.dispatch(*message);
    return true;
  }
  if (!connection.client.isRunning())
    return false;
  if (diagnostics.publishNext() || publishBuildResults())
    return true;
  if (std::exchange(isBuildCheckRequested, false) && connection.settings.compileOnSave) {
    connection.client.runGuarded("compiling", [&] { saves.rebuildChanged(); });
    return true;
  }
  if (!closedUnits.hasWork() || std::chrono::steady_clock::now() < lastEditTime + idleDelay)
    return false;
  closedUnits.step();
  return true;
}

bool Server::hasDeferredWork() {
  return connection.client.isRunning() && (closedUnits.hasWork() || saves.isBusy());
}

bool Server::publishBuildResults() {
  std::vector<SaveBuilder::Result> results = saves.popResults();
  if (results.empty())
    return false;
  connection.client.runGuarded("publishing build errors", [&] {
    for (SaveBuilder::Result &result : results)
      buildDiagnostics.addResult(std::move(result));
    buildDiagnostics.updateStore();
    diagnosticStore.flush();
  });
  return true;
}

/// `changedDocument` was opened, edited or closed; it is checked first.
void Server::markDiagnosticsStale(const fs::path &changedDocument) {
  if (!changedDocument.empty())
    diagnosticStore.invalidate(changedDocument);
  buildDiagnostics.updateStore();
  diagnostics.markAllStale(changedDocument);
  closedUnits.restart();
}

void Server::pollDisk() {
  if (!connection.client.isRunning())
    return;
  isBuildCheckRequested = true;
  connection.client.runGuarded("looking for changed files", [&] {
    const std::vector<fs::path> changed = connection.analysis.documents.consumeDiskChanges();
    for (const fs::path &file : changed)
      connection.analysis.invalidate(file);
    if (!changed.empty()) {
      closedUnits.invalidatePrograms();
      markDiagnosticsStale();
      requestRefresh();
    }
  });
}

lsp::InitializeResult Server::initialize(const lsp::InitializeParams &params) {
  processId = params.processId.value_or(0);
  connection.clientName = params.clientInfo ? params.clientInfo->name : "";
  connection.capabilities = params.capabilities;
  connection.settings = params.initializationOptions.value_or(lsp::Settings());
  connection.positions.usesUtf8 = params.capabilities.utf8Positions;
  const std::vector<lsp::WorkspaceFolder> root = {
      {params.rootUri.value_or(params.rootPath ? lsp::convertPathToUri(*params.rootPath) : "")}};
  didChangeWorkspaceFolders({{.added = params.workspaceFolders.value_or(root)}});
  return {
      .name = "pasj",
      .version = version,
      .positionEncoding = connection.positions.usesUtf8 ? "utf-8" : "utf-16",
      .plainProviders = {"hoverProvider", "definitionProvider", "declarationProvider",
                         "implementationProvider", "typeDefinitionProvider", "referencesProvider",
                         "documentHighlightProvider", "callHierarchyProvider",
                         "typeHierarchyProvider", "documentSymbolProvider",
                         "workspaceSymbolProvider", "foldingRangeProvider",
                         "selectionRangeProvider", "inlayHintProvider", "codeActionProvider",
                         "documentFormattingProvider", "documentRangeFormattingProvider"},
      .supportsPrepareRename = params.capabilities.prepareRename,
      .completionTriggers = {"."},
      .signatureTriggers = {"(", ","},
      .formattingTriggers = {"\n", ";", " ", "."},
      .tokenTypes = getSemanticTokenTypes(),
      .tokenModifiers = getSemanticTokenModifiers(),
      .commands = listCommands(params.capabilities),
  };
}

void Server::didOpen(lsp::DidOpenTextDocumentParams params) {
  lsp::TextDocumentItem item = std::move(params.textDocument);
  const fs::path path = Documents::getPath(item.uri);
  connection.analysis.documents.open(item.uri, item.version, std::move(item.text));
  connection.analysis.invalidate(path);
  pollDisk();
  markDiagnosticsStale(path);
}

/// Narrows a change to the bytes that differ. Editors send whole lines, or the whole text, and a
/// narrow change is likelier to stay within one routine.
void Server::applyChange(Document &document, Span span, std::string_view text) {
  if (const std::optional<Edit> edit = computeMinimalEdit(getSpanText(span), text)) {
    const Span replaced{span.file, span.begin + edit->begin, span.begin + edit->end};
    buildDiagnostics.applyEdit(replaced, edit->text);
    connection.analysis.applyEdit(document, replaced.begin, replaced.end, edit->text);
  }
}

void Server::didChange(const lsp::DidChangeTextDocumentParams &params) {
  const fs::path path = Documents::getPath(params.textDocument.uri);
  Document *document = connection.analysis.documents.findDocument(path);
  if (!document)
    throw lsp::Error(lsp::ErrorCode::InvalidParams, "the document is not open");
  document->version = params.textDocument.version;
  lastEditTime = std::chrono::steady_clock::now();
  const SourceFile &file = *document->file;
  for (const auto &[range, text] : params.contentChanges)
    applyChange(*document,
                range ? connection.positions.toSpan(file, *range)
                      : Span{&file, 0, static_cast<Offset>(file.text().size())},
                text);
  markDiagnosticsStale(path);
}

void Server::didSave(const lsp::TextDocumentParams &params) {
  const fs::path path = Documents::getPath(params.textDocument.uri);
  Documents &documents = connection.analysis.documents;
  // A save may create the file, or replace a symbolic link by a regular file.
  const fs::path canonicalPath = documents.aliases.getCanonicalPath(path);
  if (Document *document = documents.findDocument(path);
      document && (Documents::detectEncoding(*document) || resolveLinks(path) != canonicalPath)) {
    connection.analysis.invalidate(path);
    documents.aliases.resolve(path);
    connection.analysis.invalidate(path);
    markDiagnosticsStale(path);
  }
  pollDisk();
  if (connection.settings.compileOnSave && Documents::isOnDisk(path) &&
      path.filename() != configFileName)
    saves.buildAfterSave(path);
}

void Server::didClose(const lsp::TextDocumentParams &params) {
  const fs::path path = Documents::getPath(params.textDocument.uri);
  connection.analysis.documents.close(path);
  connection.analysis.invalidate(path);
  diagnostics.clearDocument(path);
  closedUnits.invalidatePrograms();
  markDiagnosticsStale(path);
  diagnosticStore.flush(path);
}

void Server::didChangeConfiguration(const lsp::DidChangeConfigurationParams &params) {
  if (const auto section = params.settings.find("pasj"); section != params.settings.end()) {
    connection.settings = section->second;
    markDiagnosticsStale();
    requestRefresh();
  }
}

void Server::didChangeWorkspaceFolders(const lsp::DidChangeWorkspaceFoldersParams &params) {
  for (const lsp::WorkspaceFolder &directory : params.event.removed)
    if (const std::optional<fs::path> path = lsp::convertUriToPath(directory.uri))
      connection.analysis.documents.roots.erase(*path);
  for (const lsp::WorkspaceFolder &directory : params.event.added)
    if (const std::optional<fs::path> path = lsp::convertUriToPath(directory.uri))
      connection.analysis.documents.roots[*path] = resolveLinks(*path);
}

/// For changes outside the text, after which the client would not repeat its requests.
void Server::requestRefresh() {
  if (connection.capabilities.semanticTokensRefresh)
    connection.client.request("workspace/semanticTokens/refresh", lsp::Null());
  if (connection.capabilities.inlayHintRefresh)
    connection.client.request("workspace/inlayHint/refresh", lsp::Null());
  if (connection.capabilities.codeLensRefresh)
    connection.client.request("workspace/codeLens/refresh", lsp::Null());
}

} // namespace pasj
