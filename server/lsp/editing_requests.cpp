// The editing requests: completion, signature help, code actions and formatting.
#include "server/features/completion.h"
#include "server/features/formatting.h"
#include "server/features/missing_code.h"
#include "server/features/on_type_formatting.h"
#include "server/features/signature_help.h"
#include "server/lsp/diagnostic_store.h"
#include "server/lsp/quick_fixes.h"
#include "server/lsp/workspace_edits.h"

#include <algorithm>

namespace pasj {
namespace {

constexpr std::uint32_t maxIndentWidth = 16;

constexpr const char *quickFix = "quickfix";
constexpr const char *rewrite = "refactor.rewrite";

lsp::CodeAction convertAction(Connection &connection, const GenerationAction &generation) {
  const bool isFix = !generation.fixedDiagnostics.empty();
  lsp::CodeAction action{generation.title, isFix ? quickFix : rewrite, {}, isFix};
  for (const Diagnostic &diagnostic : generation.fixedDiagnostics)
    action.diagnostics.push_back(convertDiagnostic(diagnostic, connection.positions));
  for (const Insertion &insertion : generation.insertions)
    action.edit.changes[connection.getUri(insertion.location)].push_back(
        {connection.positions.toRange(insertion.location), insertion.text});
  return action;
}

lsp::CodeActions handleCodeAction(Connection &connection, const Snapshot &snapshot,
                                  const lsp::CodeActionParams &params) {
  // Whole lines, since the cursor is rarely exactly at a missing semicolon.
  const Span lines = connection.positions.toSpan(
      snapshot.file, {{params.range.start.line, 0}, {params.range.end.line, UINT32_MAX}});
  std::vector<lsp::CodeAction> actions;
  for (const GenerationAction &generation : computeGenerationActions(snapshot, lines))
    actions.push_back(convertAction(connection, generation));
  actions.insert_range(actions.begin(), findQuickFixes(connection, snapshot, lines));
  std::erase_if(actions, [&](const lsp::CodeAction &action) {
    return findEditHazard(connection, action.edit).has_value();
  });
  if (const auto &only = params.context.only)
    std::erase_if(actions, [&](const lsp::CodeAction &action) {
      return std::ranges::none_of(*only, [&](const std::string &kind) {
        return kind.empty() || action.kind == kind || action.kind.starts_with(kind + ".");
      });
    });
  return {std::move(actions),
          connection.capabilities.codeActionsAsCommands ? applyEditCommand : ""};
}

/// Unless `supportsAllKinds`, the client knows only the kinds of LSP's first version.
lsp::CompletionItemKind convertCompletionKind(CompletionKind kind, bool supportsAllKinds) {
  using enum lsp::CompletionItemKind;
  switch (kind) {
  case CompletionKind::Unit:
    return Module;
  case CompletionKind::Class:
    return Class;
  case CompletionKind::Variable:
    return Variable;
  case CompletionKind::Field:
    return Field;
  case CompletionKind::Property:
    return Property;
  case CompletionKind::Function:
    return Function;
  case CompletionKind::Method:
    return Method;
  case CompletionKind::Keyword:
    return Keyword;
  case CompletionKind::Snippet:
    return Snippet;
  case CompletionKind::Record:
    return supportsAllKinds ? Struct : Class;
  case CompletionKind::Constant:
    return supportsAllKinds ? Constant : Value;
  case CompletionKind::EnumMember:
    return supportsAllKinds ? EnumMember : Value;
  }
  std::unreachable();
}

lsp::CompletionList handleCompletion(Connection &connection, const Snapshot &snapshot,
                                     Offset cursor) {
  const lsp::ClientCapabilities &capabilities = connection.capabilities;
  CompletionList list = computeCompletions(snapshot, cursor, Snippets{capabilities.snippets});
  lsp::CompletionList result{list.isIncomplete};
  for (auto &[label, kind, detail, snippet] : list.items) {
    result.items.push_back({.label = std::move(label),
                            .kind = convertCompletionKind(kind, capabilities.allCompletionKinds),
                            .detail = std::move(detail),
                            .sortText = std::format("{:03}", result.items.size())});
    if (!snippet.empty()) {
      result.items.back().insertText = snippet;
      result.items.back().insertTextFormat = lsp::InsertTextFormat::Snippet;
    }
  }
  return result;
}

std::optional<lsp::SignatureHelp> handleSignatureHelp(const Snapshot &snapshot, Offset cursor) {
  const std::optional<SignatureHelp> help = computeSignatureHelp(snapshot, cursor);
  if (!help)
    return std::nullopt;
  lsp::SignatureHelp result{{}, help->activeSignature, help->activeParameter};
  for (const auto &[label, documentation, parameterLabels] : help->signatures) {
    result.signatures.push_back({label, documentation});
    for (const std::string &parameterLabel : parameterLabels)
      result.signatures.back().parameters.push_back({parameterLabel});
  }
  return result;
}

std::string getIndentUnit(lsp::FormattingOptions options) {
  return options.insertSpaces ? std::string(std::min(options.tabSize, maxIndentWidth), ' ') : "\t";
}

lsp::TextEdit convertEdit(const PositionConverter &positions, const SourceFile &file,
                          const Edit &edit) {
  return {positions.toRange({&file, edit.begin, edit.end}), edit.text};
}

/// Needs only the text, so it also serves an include file that nothing includes.
std::vector<lsp::TextEdit> handleFormatting(Connection &connection,
                                            const lsp::FormattingParams &params) {
  const std::filesystem::path path = Documents::getPath(params.textDocument.uri);
  const std::shared_ptr<SourceFile> file = connection.analysis.documents.read(path);
  if (!file)
    return {};
  const std::optional<lsp::Range> &range = params.range;
  const Offset begin = range ? file->getLineStart(range->start.line) : 0;
  const Offset end = range ? connection.positions.toOffset(*file, range->end) : UINT32_MAX;

  std::vector<lsp::TextEdit> edits;
  const Mode mode = connection.analysis.getConfig(path).options.mode;
  for (const Edit &edit : computeFormattingEdits(file->text(), mode, getIndentUnit(params.options)))
    if (begin <= edit.begin && edit.begin < end)
      edits.push_back(convertEdit(connection.positions, *file, edit));
  return edits;
}

std::vector<lsp::TextEdit>
handleOnTypeFormatting(Connection &connection, const lsp::DocumentOnTypeFormattingParams &params) {
  const std::filesystem::path path = Documents::getPath(params.textDocument.uri);
  const std::shared_ptr<SourceFile> file = connection.analysis.documents.read(path);
  if (!file || params.ch.size() != 1)
    return {};
  const Keystroke keystroke{params.ch[0], connection.positions.toOffset(*file, params.position)};
  const Mode mode = connection.analysis.getConfig(path).options.mode;
  std::vector<lsp::TextEdit> edits;
  for (const Edit &edit : computeOnTypeEdits(*file, keystroke, mode, getIndentUnit(params.options)))
    edits.push_back(convertEdit(connection.positions, *file, edit));
  return edits;
}

} // namespace

void registerEditingRequests(Connection &connection) {
  connection.onCursor("textDocument/completion", connection.bind(handleCompletion));
  connection.onCursor("textDocument/signatureHelp", handleSignatureHelp);
  connection.onDocument<lsp::CodeActionParams>("textDocument/codeAction",
                                               connection.bind(handleCodeAction));
  connection.client.onRequest<lsp::FormattingParams>("textDocument/formatting",
                                                     connection.bind(handleFormatting));
  connection.client.onRequest<lsp::FormattingParams>("textDocument/rangeFormatting",
                                                     connection.bind(handleFormatting));
  connection.client.onRequest<lsp::DocumentOnTypeFormattingParams>(
      "textDocument/onTypeFormatting", connection.bind(handleOnTypeFormatting));
}

} // namespace pasj
