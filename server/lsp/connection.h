// The state that the handlers of one connection share.
#pragma once

#include "protocol/dispatcher.h"
#include "server/lsp/analysis.h"
#include "server/lsp/positions.h"
#include "server/support/failure.h"

namespace pasj {

struct Connection {
  Connection(lsp::MessageQueue &queue, lsp::Dispatcher::Send send)
      : client(queue, std::move(send)) {}

  /// Registers a feature as a function of the document's snapshot and the parameters. A document
  /// that cannot be analysed gets the empty result, and a `Failure` becomes the error
  /// RequestFailed.
  template <class Params, class Feature> void onDocument(const char *method, Feature feature) {
    client.onRequest<Params>(method, [this, feature](const Params &params) {
      try {
        const std::optional<Snapshot> snapshot = findSnapshot(params.textDocument.uri);
        if (!snapshot)
          return decltype(feature(*snapshot, params))();
        if constexpr (requires { positions.toOffset(snapshot->file, params.position); })
          return feature(analysis.selectCompilingSnapshot(
                             *snapshot, positions.toOffset(snapshot->file, params.position)),
                         params);
        else
          return feature(*snapshot, params);
      } catch (const Failure &failure) {
        throw lsp::Error(lsp::ErrorCode::RequestFailed, failure.what());
      }
    });
  }

  /// The same for a function of the snapshot and the cursor's offset.
  template <class Feature> void onCursor(const char *method, Feature feature) {
    onDocument<lsp::TextDocumentPositionParams>(
        method,
        [this, feature](const Snapshot &snapshot, const lsp::TextDocumentPositionParams &params) {
          return feature(snapshot, positions.toOffset(snapshot.file, params.position));
        });
  }

  /// A handler that has this connection as its first argument.
  template <class Handler> auto bind(Handler handler) {
    return std::bind_front(handler, std::ref(*this));
  }

  std::optional<Snapshot> findSnapshot(std::string_view uri) {
    return analysis.findSnapshot(Documents::getPath(uri));
  }
  [[nodiscard]] std::string getUri(Span span) const {
    return analysis.documents.getUri(span.file->path());
  }
  [[nodiscard]] lsp::Location getLocation(Span span) const {
    return {getUri(span), positions.toRange(span)};
  }

  lsp::Dispatcher client;
  std::string clientName; // empty if the client sent none
  lsp::ClientCapabilities capabilities;
  lsp::Settings settings;
  PositionConverter positions;
  Analysis analysis;
};

// Each registers one group of requests.
void registerNavigationRequests(Connection &connection);
void registerHierarchyRequests(Connection &connection);
void registerStructureRequests(Connection &connection);
void registerEditingRequests(Connection &connection);
void registerCommandRequests(Connection &connection);

/// The legend of semantic tokens, indexed by `SemanticTokenType` and by the modifier's bit number.
std::vector<std::string> getSemanticTokenTypes();
std::vector<std::string> getSemanticTokenModifiers();

/// The names that `workspace/executeCommand` accepts from a client with `capabilities`.
std::vector<std::string> listCommands(const lsp::ClientCapabilities &capabilities);

inline constexpr const char *applyEditCommand = "pasj.applyEdit";

} // namespace pasj
