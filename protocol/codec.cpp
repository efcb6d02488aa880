#include "protocol/codec.h"

#include "protocol/error.h"
#include "protocol/types.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <utility>

namespace lsp {

using Json = nlohmann::json;

namespace {

template <class T> void readValue(const Json &value, const char *key, T &field) {
  // nlohmann::json silently truncates a fraction or an out-of-range number.
  if constexpr (std::is_same_v<T, int> || std::is_same_v<T, std::uint32_t>)
    if (!value.is_number_integer() ||
        !(value.is_number_unsigned() ? std::in_range<T>(value.get<std::uint64_t>())
                                     : std::in_range<T>(value.get<std::int64_t>())))
      throw Error(ErrorCode::InvalidParams,
                  std::string("'") + key + "' must be an integer in its range");
  value.get_to(field);
}

template <class T> void readField(const Json &object, const char *key, T &field) {
  const auto value = object.find(key);
  if (value == object.end())
    throw Error(ErrorCode::InvalidParams, std::string("'") + key + "' is missing");
  readValue(*value, key, field);
}

template <class T> void readField(const Json &object, const char *key, std::optional<T> &field) {
  if (const auto value = object.find(key); value != object.end() && !value->is_null())
    readValue(*value, key, field.emplace());
}

template <class T> void writeField(Json &object, const char *key, const T &field) {
  object[key] = field;
}

template <class T> void writeField(Json &object, const char *key, const std::optional<T> &field) {
  if (field)
    object[key] = *field;
}

/// Returns the value at the JSON pointer `path` in `root`, or null.
const Json &findValue(const Json &root, const char *path) {
  static const Json null;
  const Json::json_pointer pointer(path);
  return root.contains(pointer) ? root.at(pointer) : null;
}

bool containsItem(const Json &array, const char *item) {
  return std::find(array.begin(), array.end(), item) != array.end();
}

/// Returns true if `array` has `item` before any `other`.
bool isPreferred(const Json &array, const char *item, const char *other) {
  const auto end = std::find(array.begin(), array.end(), other);
  return std::find(array.begin(), end, item) != end;
}

template <class T> Json toJson(const T &value) { return value; }

template <class T> Json toJson(const std::optional<T> &value) {
  return value ? Json(*value) : Json();
}

} // namespace

// Like NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE, but an optional field may be absent.
#define READ_FIELD(name) readField(json, #name, value.name);
#define WRITE_FIELD(name) writeField(json, #name, value.name);
#define READS(Type, ...)                                                                           \
  void from_json(const Json &json, Type &value) {                                                  \
    NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(READ_FIELD, __VA_ARGS__))                             \
  }
#define WRITES(Type, ...)                                                                          \
  void to_json(Json &json, const Type &value) {                                                    \
    NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(WRITE_FIELD, __VA_ARGS__))                            \
  }
#define PARAMS(Type, ...)                                                                          \
  READS(Type, __VA_ARGS__)                                                                         \
  template Type decode(const Json &);

template <class Params> Params decode(const Json &params) {
  try {
    return params.get<Params>();
  } catch (const Json::exception &error) {
    throw Error(ErrorCode::InvalidParams, error.what());
  }
}

template <class Value> std::string encode(const Value &value) {
  return toJson(value).dump(-1, ' ', false, Json::error_handler_t::replace);
}

// From the client

template <> Null decode(const Json & /*params*/) { return {}; }

void from_json(const Json &json, ClientCapabilities &value) {
  const auto isTrue = [&](const char *path) { return findValue(json, path) == true; };
  const auto isPresent = [&](const char *path) { return !findValue(json, path).is_null(); };
  value = {
      .utf8Positions = containsItem(findValue(json, "/general/positionEncodings"), "utf-8"),
      .markdownHover = isPreferred(findValue(json, "/textDocument/hover/contentFormat"), "markdown",
                                   "plaintext"),
      .snippets = isTrue("/textDocument/completion/completionItem/snippetSupport"),
      .hierarchicalSymbols =
          isTrue("/textDocument/documentSymbol/hierarchicalDocumentSymbolSupport"),
      .allCompletionKinds = isPresent("/textDocument/completion/completionItemKind/valueSet"),
      .allDocumentSymbolKinds = isPresent("/textDocument/documentSymbol/symbolKind/valueSet"),
      .allWorkspaceSymbolKinds = isPresent("/workspace/symbol/symbolKind/valueSet"),
      .prepareRename = isTrue("/textDocument/rename/prepareSupport"),
      .codeActionsAsCommands = !isPresent("/textDocument/codeAction/codeActionLiteralSupport") &&
                               isTrue("/workspace/applyEdit"),
      .workDoneProgress = isTrue("/window/workDoneProgress"),
      .semanticTokensRefresh = isTrue("/workspace/semanticTokens/refreshSupport"),
      .inlayHintRefresh = isTrue("/workspace/inlayHint/refreshSupport"),
      .codeLensRefresh = isTrue("/workspace/codeLens/refreshSupport"),
  };
}

void from_json(const Json &json, Settings &value) {
  const auto read = [&](const char *path, bool &setting) {
    if (const Json &entry = findValue(json, path); entry.is_boolean())
      setting = entry;
  };
  read("/compileOnSave", value.compileOnSave);
  read("/parameterHints", value.parameterHints);
  read("/descriptorHints", value.descriptorHints);
  read("/runLens", value.runLens);
}

template <> DidChangeConfigurationParams decode(const Json &params) {
  DidChangeConfigurationParams value;
  if (const Json &sections = findValue(params, "/settings"); sections.is_object())
    sections.get_to(value.settings);
  return value;
}

READS(Position, line, character)
READS(Range, start, end)
READS(TextDocumentIdentifier, uri)
READS(VersionedTextDocumentIdentifier, uri, version)
READS(TextDocumentItem, uri, version, text)
READS(TextDocumentContentChangeEvent, range, text)
READS(WorkspaceFolder, uri)
READS(WorkspaceFoldersChangeEvent, added, removed)
READS(ReferenceContext, includeDeclaration)
READS(CallHierarchyItem, name, kind, uri, range, selectionRange)
READS(CodeActionContext, only)
READS(TextEdit, range, newText)
READS(WorkspaceEdit, changes)
READS(CommandArgument, textDocument, position, edit)
READS(ClientInfo, name)
READS(FormattingOptions, tabSize, insertSpaces)

PARAMS(InitializeParams, processId, rootPath, rootUri, workspaceFolders, capabilities,
       initializationOptions, clientInfo)
PARAMS(TextDocumentParams, textDocument)
PARAMS(TextDocumentPositionParams, textDocument, position)
PARAMS(TextDocumentRangeParams, textDocument, range)
PARAMS(DidOpenTextDocumentParams, textDocument)
PARAMS(DidChangeTextDocumentParams, textDocument, contentChanges)
PARAMS(DidChangeWorkspaceFoldersParams, event)
PARAMS(ReferenceParams, textDocument, position, context)
PARAMS(RenameParams, textDocument, position, newName)
PARAMS(WorkspaceSymbolParams, query)
PARAMS(CallHierarchyCallsParams, item)
PARAMS(SelectionRangeParams, textDocument, positions)
PARAMS(CodeActionParams, textDocument, range, context)
PARAMS(ExecuteCommandParams, command, arguments)
PARAMS(FormattingParams, textDocument, range, options)
PARAMS(DocumentOnTypeFormattingParams, textDocument, position, ch, options)

// To the client

WRITES(Position, line, character)
WRITES(Range, start, end)
WRITES(Location, uri, range)
WRITES(TextEdit, range, newText)
WRITES(WorkspaceEdit, changes)
WRITES(Diagnostic, range, severity, code, source, message, tags)
WRITES(PublishDiagnosticsParams, uri, version, diagnostics)
WRITES(MessageParams, type, message)
WRITES(WorkDoneProgressCreateParams, token)
WRITES(WorkDoneProgress, kind, title, percentage)
WRITES(ProgressParams, token, value)
WRITES(BuildStatusParams, uri, succeeded, message)
WRITES(MarkupContent, kind, value)
WRITES(Hover, contents, range)
WRITES(CompletionItem, label, kind, detail, sortText, insertText, insertTextFormat)
WRITES(CompletionList, isIncomplete, items)
WRITES(ParameterInformation, label)
WRITES(SignatureInformation, label, documentation, parameters)
WRITES(SignatureHelp, signatures, activeSignature, activeParameter)
WRITES(DocumentHighlight, range, kind)
WRITES(DocumentSymbol, name, detail, kind, range, selectionRange, children)
WRITES(SymbolInformation, name, kind, location, containerName)
WRITES(CallHierarchyItem, name, kind, uri, range, selectionRange)
WRITES(CallHierarchyIncomingCall, from, fromRanges)
WRITES(CallHierarchyOutgoingCall, to, fromRanges)
WRITES(FoldingRange, startLine, endLine, kind)
WRITES(SemanticTokens, data)
WRITES(InlayHint, position, label, kind, paddingLeft, paddingRight)
WRITES(CodeAction, title, kind, diagnostics, isPreferred, edit)
WRITES(ApplyWorkspaceEditParams, edit)
WRITES(Command, title, command, arguments)
WRITES(CodeLens, range, command)

void to_json(Json &json, const Null & /*value*/) { json = nullptr; }

void to_json(Json &json, const Error &value) {
  json = {{"code", value.code}, {"message", value.what()}};
}

void to_json(Json &json, const CommandResult &value) {
  std::visit([&](const auto &alternative) { json = alternative; }, value.value);
}

void to_json(Json &json, const DocumentSymbols &value) {
  json = value.tree ? Json(*value.tree) : Json(value.flat);
}

void to_json(Json &json, const CodeActions &value) {
  json = value.actions;
  if (!value.command.empty())
    for (Json &action : json)
      action = {{"title", action["title"]},
                {"command", value.command},
                {"arguments", Json::array({{{"edit", action["edit"]}}})}};
}

void to_json(Json &json, const SelectionRange &value) {
  for (const Range &range : value.outermostFirst) {
    Json child = {{"range", range}};
    if (!json.is_null())
      child["parent"] = std::move(json);
    json = std::move(child);
  }
}

void to_json(Json &json, const InitializeResult &value) {
  constexpr int incrementalSync = 2;
  json["serverInfo"] = {{"name", value.name}, {"version", value.version}};
  Json &capabilities = json["capabilities"];
  capabilities["positionEncoding"] = value.positionEncoding;
  capabilities["textDocumentSync"] = {
      {"openClose", true}, {"change", incrementalSync}, {"save", true}};
  capabilities["workspace"]["workspaceFolders"] = {{"supported", true},
                                                   {"changeNotifications", true}};
  for (const std::string &provider : value.plainProviders)
    capabilities[provider] = true;
  capabilities["completionProvider"]["triggerCharacters"] = value.completionTriggers;
  capabilities["signatureHelpProvider"]["triggerCharacters"] = value.signatureTriggers;
  capabilities["documentOnTypeFormattingProvider"] = {
      {"firstTriggerCharacter", value.formattingTriggers.front()},
      {"moreTriggerCharacter",
       std::vector(value.formattingTriggers.begin() + 1, value.formattingTriggers.end())}};
  capabilities["renameProvider"] =
      value.supportsPrepareRename ? Json{{"prepareProvider", true}} : Json(true);
  capabilities["codeLensProvider"]["resolveProvider"] = false;
  capabilities["executeCommandProvider"]["commands"] = value.commands;
  capabilities["semanticTokensProvider"] = {
      {"legend", {{"tokenTypes", value.tokenTypes}, {"tokenModifiers", value.tokenModifiers}}},
      {"full", true},
      {"range", true}};
}

#define SENDS(Type) template std::string encode(const Type &);

SENDS(Null)
SENDS(Error)
SENDS(InitializeResult)
SENDS(PublishDiagnosticsParams)
SENDS(MessageParams)
SENDS(WorkDoneProgressCreateParams)
SENDS(ProgressParams)
SENDS(BuildStatusParams)
SENDS(CompletionList)
SENDS(DocumentSymbols)
SENDS(SemanticTokens)
SENDS(WorkspaceEdit)
SENDS(CodeActions)
SENDS(ApplyWorkspaceEditParams)
SENDS(CommandResult)
SENDS(std::optional<Hover>)
SENDS(std::optional<Range>)
SENDS(std::optional<SignatureHelp>)
SENDS(std::vector<Location>)
SENDS(std::vector<TextEdit>)
SENDS(std::vector<DocumentHighlight>)
SENDS(std::vector<SymbolInformation>)
SENDS(std::vector<CallHierarchyItem>)
SENDS(std::vector<CallHierarchyIncomingCall>)
SENDS(std::vector<CallHierarchyOutgoingCall>)
SENDS(std::vector<FoldingRange>)
SENDS(std::vector<SelectionRange>)
SENDS(std::vector<InlayHint>)
SENDS(std::vector<CodeLens>)

} // namespace lsp
