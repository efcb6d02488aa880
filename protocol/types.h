// The structures of LSP 3.17 that the server uses, with the specification's names.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace lsp {

/// No parameters, or a null result.
struct Null {};

struct Position {
  std::uint32_t line = 0;
  std::uint32_t character = 0;
};

struct Range {
  Position start;
  Position end;
};

struct Location {
  std::string uri;
  Range range;
};

struct TextEdit {
  Range range;
  std::string newText;
};

struct WorkspaceEdit {
  std::map<std::string, std::vector<TextEdit>> changes;
};

struct TextDocumentIdentifier {
  std::string uri;
};

/// Of any request or notification that needs no more than the document.
struct TextDocumentParams {
  TextDocumentIdentifier textDocument;
};

struct TextDocumentPositionParams {
  TextDocumentIdentifier textDocument;
  Position position;
};

struct TextDocumentRangeParams {
  TextDocumentIdentifier textDocument;
  Range range;
};

// Life cycle

/// The capabilities that affect the server's responses, flattened from the specification's tree.
struct ClientCapabilities {
  bool utf8Positions = false;
  bool markdownHover = false;
  bool snippets = false;
  bool hierarchicalSymbols = false;
  bool allCompletionKinds = false;
  bool allDocumentSymbolKinds = false;
  bool allWorkspaceSymbolKinds = false;
  bool prepareRename = false;
  bool codeActionsAsCommands = false; // it supports applyEdit, but no CodeAction literals
  bool workDoneProgress = false;
  bool semanticTokensRefresh = false;
  bool inlayHintRefresh = false;
  bool codeLensRefresh = false;
};

/// The server's own, from `initializationOptions` or from a change of configuration.
struct Settings {
  bool compileOnSave = true;
  bool parameterHints = true;
  bool descriptorHints = false;
  bool runLens = false; // the client has a command that runs a program
};

struct WorkspaceFolder {
  std::string uri;
};

struct ClientInfo {
  std::string name;
};

struct InitializeParams {
  std::optional<int> processId;
  std::optional<std::string> rootPath;
  std::optional<std::string> rootUri;
  std::optional<std::vector<WorkspaceFolder>> workspaceFolders;
  ClientCapabilities capabilities;
  std::optional<Settings> initializationOptions;
  std::optional<ClientInfo> clientInfo;
};

/// The variable part of the response to `initialize`. A provider is named by its capability's key.
struct InitializeResult {
  std::string name;
  std::string version;
  std::string positionEncoding;
  std::vector<std::string> plainProviders;
  bool supportsPrepareRename = false;
  std::vector<std::string> completionTriggers;
  std::vector<std::string> signatureTriggers;
  std::vector<std::string> formattingTriggers; // at least one
  std::vector<std::string> tokenTypes;
  std::vector<std::string> tokenModifiers;
  std::vector<std::string> commands;
};

// Synchronisation

struct TextDocumentItem {
  std::string uri;
  int version = 0;
  std::string text;
};

struct DidOpenTextDocumentParams {
  TextDocumentItem textDocument;
};

struct VersionedTextDocumentIdentifier {
  std::string uri;
  int version = 0;
};

struct TextDocumentContentChangeEvent {
  std::optional<Range> range;
  std::string text;
};

struct DidChangeTextDocumentParams {
  VersionedTextDocumentIdentifier textDocument;
  std::vector<TextDocumentContentChangeEvent> contentChanges;
};

struct DidChangeConfigurationParams {
  std::map<std::string, Settings> settings; // by section
};

struct WorkspaceFoldersChangeEvent {
  std::vector<WorkspaceFolder> added;
  std::vector<WorkspaceFolder> removed;
};

struct DidChangeWorkspaceFoldersParams {
  WorkspaceFoldersChangeEvent event;
};

// From the server

enum class DiagnosticSeverity { Error = 1, Warning };
enum class DiagnosticTag { Unnecessary = 1 };

struct Diagnostic {
  Range range;
  DiagnosticSeverity severity = DiagnosticSeverity::Error;
  std::string code;
  std::string source;
  std::string message;
  std::optional<std::vector<DiagnosticTag>> tags;
};

struct PublishDiagnosticsParams {
  std::string uri;
  std::optional<int> version;
  std::vector<Diagnostic> diagnostics;
};

enum class MessageType { Error = 1, Warning, Info };

struct MessageParams {
  MessageType type = MessageType::Info;
  std::string message;
};

struct WorkDoneProgressCreateParams {
  std::string token;
};

struct WorkDoneProgress {
  std::string kind; // begin, report or end
  std::optional<std::string> title;
  std::optional<unsigned> percentage;
};

struct ProgressParams {
  std::string token;
  WorkDoneProgress value;
};

/// The parameters of `pasj/buildStatus`: the result of the build after a save.
struct BuildStatusParams {
  std::string uri;
  bool succeeded = false;
  std::string message;
};

// Language features

struct MarkupContent {
  std::string kind;
  std::string value;
};

struct Hover {
  MarkupContent contents;
  Range range;
};

enum class CompletionItemKind {
  Method = 2,
  Function = 3,
  Field = 5,
  Variable = 6,
  Class = 7,
  Module = 9,
  Property = 10,
  Value = 12,
  Keyword = 14,
  Snippet = 15,
  EnumMember = 20,
  Constant = 21,
  Struct = 22,
};

enum class InsertTextFormat { PlainText = 1, Snippet };

struct CompletionItem {
  std::string label;
  CompletionItemKind kind = CompletionItemKind::Keyword;
  std::optional<std::string> detail;
  std::string sortText;
  std::optional<std::string> insertText;
  std::optional<InsertTextFormat> insertTextFormat;
};

struct CompletionList {
  bool isIncomplete = false;
  std::vector<CompletionItem> items;
};

struct ParameterInformation {
  std::string label;
};

struct SignatureInformation {
  std::string label;
  std::optional<std::string> documentation;
  std::vector<ParameterInformation> parameters;
};

struct SignatureHelp {
  std::vector<SignatureInformation> signatures;
  unsigned activeSignature = 0;
  unsigned activeParameter = 0;
};

struct ReferenceContext {
  bool includeDeclaration = true;
};

struct ReferenceParams {
  TextDocumentIdentifier textDocument;
  Position position;
  ReferenceContext context;
};

enum class DocumentHighlightKind { Text = 1, Read, Write };

struct DocumentHighlight {
  Range range;
  DocumentHighlightKind kind = DocumentHighlightKind::Text;
};

struct RenameParams {
  TextDocumentIdentifier textDocument;
  Position position;
  std::string newName;
};

enum class SymbolKind {
  Module = 2,
  Class = 5,
  Method = 6,
  Property = 7,
  Field = 8,
  Enum = 10,
  Interface = 11,
  Function = 12,
  Variable = 13,
  Constant = 14,
  EnumMember = 22,
  Struct = 23,
};

struct DocumentSymbol {
  std::string name;
  std::string detail;
  SymbolKind kind = SymbolKind::Variable;
  Range range;
  Range selectionRange;
  std::vector<DocumentSymbol> children;
};

struct SymbolInformation {
  std::string name;
  SymbolKind kind = SymbolKind::Variable;
  Location location;
  std::string containerName;
};

/// `flat` is for clients without hierarchical symbols.
struct DocumentSymbols {
  std::optional<std::vector<DocumentSymbol>> tree;
  std::vector<SymbolInformation> flat;
};

struct WorkspaceSymbolParams {
  std::string query;
};

struct CallHierarchyItem {
  std::string name;
  SymbolKind kind = SymbolKind::Function;
  std::string uri;
  Range range;
  Range selectionRange;
};

struct CallHierarchyCallsParams {
  CallHierarchyItem item;
};

struct CallHierarchyIncomingCall {
  CallHierarchyItem from;
  std::vector<Range> fromRanges;
};

struct CallHierarchyOutgoingCall {
  CallHierarchyItem to;
  std::vector<Range> fromRanges;
};

// The fields that we use are the same in both hierarchies.
using TypeHierarchyItem = CallHierarchyItem;
using TypeHierarchyParams = CallHierarchyCallsParams;

struct FoldingRange {
  std::uint32_t startLine = 0;
  std::uint32_t endLine = 0;
  std::optional<std::string> kind;
};

struct SelectionRangeParams {
  TextDocumentIdentifier textDocument;
  std::vector<Position> positions;
};

/// Sent as a chain of parents.
struct SelectionRange {
  std::vector<Range> outermostFirst;
};

struct SemanticTokens {
  std::vector<std::uint32_t> data;
};

enum class InlayHintKind { Type = 1, Parameter };

struct InlayHint {
  Position position;
  std::string label;
  InlayHintKind kind = InlayHintKind::Type;
  bool paddingLeft = false;
  bool paddingRight = false;
};

struct CodeActionContext {
  std::optional<std::vector<std::string>> only;
};

struct CodeActionParams {
  TextDocumentIdentifier textDocument;
  Range range;
  CodeActionContext context;
};

struct CodeAction {
  std::string title;
  std::string kind;
  std::vector<Diagnostic> diagnostics;
  bool isPreferred = false;
  WorkspaceEdit edit;
};

struct CodeActions {
  std::vector<CodeAction> actions;
  std::string command; // if there is one, each action is sent as a call of it with the edit
};

struct ApplyWorkspaceEditParams {
  WorkspaceEdit edit;
};

struct Command {
  std::string title;
  std::string command;
  std::vector<std::string> arguments;
};

struct CodeLens {
  Range range;
  Command command;
};

/// The argument of the server's commands; each uses a subset of the fields.
struct CommandArgument {
  std::optional<TextDocumentIdentifier> textDocument;
  std::optional<Position> position;
  std::optional<WorkspaceEdit> edit;
};

struct ExecuteCommandParams {
  std::string command;
  std::vector<CommandArgument> arguments;
};

/// Null, a text, or a list of URIs.
struct CommandResult {
  std::variant<Null, std::string, std::vector<std::string>> value;
};

struct FormattingOptions {
  std::uint32_t tabSize = 2;
  bool insertSpaces = true;
};

/// With a range or, for the whole document, without.
struct FormattingParams {
  TextDocumentIdentifier textDocument;
  std::optional<Range> range;
  FormattingOptions options;
};

struct DocumentOnTypeFormattingParams {
  TextDocumentIdentifier textDocument;
  Position position;
  std::string ch;
  FormattingOptions options;
};

} // namespace lsp
