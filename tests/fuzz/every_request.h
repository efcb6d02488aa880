// Every request about a document, for the fuzz target and the seeded tests.
#pragma once

#include "protocol/error.h"
#include "tests/server/client.h"

#include <array>

namespace pasj::test {

inline constexpr std::array cursorFeatures{
    "hover",          "completion",           "signatureHelp",
    "definition",     "declaration",          "implementation",
    "typeDefinition", "references",           "prepareRename",
    "rename",         "documentHighlight",    "selectionRange",
    "codeAction",     "prepareCallHierarchy", "prepareTypeHierarchy"};
inline constexpr std::array fileFeatures{"documentSymbol",      "foldingRange",        "codeLens",
                                         "semanticTokens/full", "inlayHint",           "formatting",
                                         "rangeFormatting",     "semanticTokens/range"};

/// The result, or null if the request is declined for a good reason. Throws on any other error.
inline Json requestOrNull(Client &client, const std::string &method, const Json &params) {
  Json reply = client.call(method, params);
  if (reply.contains("error") &&
      reply["error"]["code"] != static_cast<int>(lsp::ErrorCode::RequestFailed))
    throw std::runtime_error(method + ": " + reply["error"].dump());
  return std::move(reply["result"]);
}

/// Requests `textDocument/` + `feature` at `begin` or for `begin..end`, and then the items of a
/// hierarchy. `word` is the new name for a rename.
inline void exerciseFeature(Client &client, const std::string &feature, const std::string &file,
                            Offset begin, Offset end, const std::string &word = "Renamed") {
  const Json start = client.getPosition(file, begin);
  client.moveCursor(file, begin);
  const Json result =
      requestOrNull(client, "textDocument/" + feature,
                    client.createCursorParams(
                        {{"range", {{"start", start}, {"end", client.getPosition(file, end)}}},
                         {"positions", Json::array({start})},
                         {"newName", word},
                         {"options", {{"tabSize", 2}, {"insertSpaces", true}}},
                         {"context", {{"includeDeclaration", true}}}}));
  if (!feature.ends_with("Hierarchy"))
    return;
  for (const Json &item : result)
    for (const char *method :
         feature == "prepareCallHierarchy"
             ? std::array{"callHierarchy/incomingCalls", "callHierarchy/outgoingCalls"}
             : std::array{"typeHierarchy/supertypes", "typeHierarchy/subtypes"})
      client.request(method, {{"item", item}});
}

} // namespace pasj::test
