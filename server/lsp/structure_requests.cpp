// The requests that describe a file: symbols, folds, selections, colours, hints and lenses.
#include "server/features/folding.h"
#include "server/features/inlay_hints.h"
#include "server/features/routines.h"
#include "server/features/selection.h"
#include "server/features/semantic_tokens.h"
#include "server/features/symbols.h"
#include "server/lsp/progress.h"
#include "server/support/text.h"

#include <algorithm>

namespace pasj {
namespace {

constexpr std::size_t maxWorkspaceSymbolCount = 500;

/// Unless `supportsAllKinds`, the client knows only the kinds of LSP's first version.
lsp::SymbolKind convertOutlineKind(OutlineKind kind, bool supportsAllKinds) {
  using enum lsp::SymbolKind;
  switch (kind) {
  case OutlineKind::Class:
    return Class;
  case OutlineKind::Interface:
    return Interface;
  case OutlineKind::Enum:
    return Enum;
  case OutlineKind::Constant:
    return Constant;
  case OutlineKind::Variable:
    return Variable;
  case OutlineKind::Field:
    return Field;
  case OutlineKind::Property:
    return Property;
  case OutlineKind::Function:
    return Function;
  case OutlineKind::Method:
    return Method;
  case OutlineKind::Record:
    return supportsAllKinds ? Struct : Class;
  case OutlineKind::EnumMember:
    return supportsAllKinds ? EnumMember : Constant;
  }
  std::unreachable();
}

std::vector<lsp::DocumentSymbol> convertOutline(const Connection &connection,
                                                const std::vector<OutlineItem> &items) {
  const PositionConverter &positions = connection.positions;
  std::vector<lsp::DocumentSymbol> symbols;
  for (const OutlineItem &item : items)
    symbols.push_back(
        {item.name, item.detail,
         convertOutlineKind(item.kind, connection.capabilities.allDocumentSymbolKinds),
         positions.toRange(item.span), positions.toRange(item.nameSpan),
         convertOutline(connection, item.children)});
  return symbols;
}

/// The symbols of a document include locals; those of the workspace do not.
enum class SymbolScope : bool { Workspace, Document };

void flattenOutline(Connection &connection, const std::vector<OutlineItem> &items,
                    const std::string &container, std::string_view query, SymbolScope scope,
                    std::vector<lsp::SymbolInformation> &symbols) {
  const bool supportsAllKinds = scope == SymbolScope::Document
                                    ? connection.capabilities.allDocumentSymbolKinds
                                    : connection.capabilities.allWorkspaceSymbolKinds;
  for (const OutlineItem &item : items) {
    if (matchesFuzzily(item.name, query))
      symbols.push_back({item.name, convertOutlineKind(item.kind, supportsAllKinds),
                         connection.getLocation(item.nameSpan), container});
    if (scope == SymbolScope::Document ||
        (item.kind != OutlineKind::Function && item.kind != OutlineKind::Method))
      flattenOutline(connection, item.children, item.name, query, scope, symbols);
  }
}

/// Merges the results of `collect` for each unit that compiles a part of the file of `snapshot`.
/// `getKey` orders them, and identifies those that several inclusions produce.
auto collectFromInclusions(Connection &connection, const Snapshot &snapshot, auto collect,
                           auto getKey) {
  auto items = collect(snapshot);
  if (&snapshot.file == &snapshot.unit.file())
    return items;
  for (const Snapshot &other : connection.analysis.findCompilingSnapshots(snapshot))
    if (&other.unit != &snapshot.unit)
      items.append_range(collect(other));
  std::ranges::stable_sort(items, {}, getKey);
  items.erase(std::ranges::unique(items, {}, getKey).begin(), items.end());
  return items;
}

lsp::DocumentSymbols handleDocumentSymbol(Connection &connection, const Snapshot &snapshot,
                                          const lsp::TextDocumentParams & /*params*/) {
  const std::vector<OutlineItem> outline =
      collectFromInclusions(connection, snapshot, computeOutline,
                            [](const OutlineItem &item) { return item.nameSpan.begin; });
  lsp::DocumentSymbols symbols;
  if (connection.capabilities.hierarchicalSymbols)
    symbols.tree = convertOutline(connection, outline);
  else
    flattenOutline(connection, outline, "", "", SymbolScope::Document, symbols.flat);
  return symbols;
}

std::vector<lsp::SymbolInformation>
handleWorkspaceSymbol(Connection &connection, const lsp::WorkspaceSymbolParams &params) {
  std::vector<lsp::SymbolInformation> symbols;
  Progress progress(connection, "Listing symbols");
  const PathSet files = connection.analysis.findAllFiles();
  std::size_t completedCount = 0;
  for (const std::filesystem::path &file : files) {
    progress(completedCount++, files.size());
    if (const std::optional<Snapshot> snapshot = connection.analysis.findSnapshot(file))
      flattenOutline(connection, computeOutline(*snapshot),
                     std::string(snapshot->unit.symbol.spelling), params.query,
                     SymbolScope::Workspace, symbols);
  }
  std::ranges::stable_sort(symbols, {}, [&](const lsp::SymbolInformation &symbol) {
    return std::pair(!containsIgnoringCase(symbol.name, params.query), symbol.name.size());
  });
  symbols.resize(std::min(symbols.size(), maxWorkspaceSymbolCount));
  return symbols;
}

std::optional<std::string> convertFoldKind(FoldKind kind) {
  switch (kind) {
  case FoldKind::Code:
    return std::nullopt;
  case FoldKind::UsesClause:
    return "imports";
  case FoldKind::Comment:
    return "comment";
  case FoldKind::ConditionalBranch:
    return "region";
  }
  std::unreachable();
}

std::vector<lsp::FoldingRange> handleFoldingRange(Connection &connection, const Snapshot &snapshot,
                                                  const lsp::TextDocumentParams & /*params*/) {
  std::vector<lsp::FoldingRange> ranges;
  for (const Fold &fold :
       collectFromInclusions(connection, snapshot, computeFolds, &Fold::startLine))
    ranges.push_back({fold.startLine, fold.endLine, convertFoldKind(fold.kind)});
  return ranges;
}

std::vector<lsp::SelectionRange> handleSelectionRange(Connection &connection,
                                                      const Snapshot &snapshot,
                                                      const lsp::SelectionRangeParams &params) {
  std::vector<lsp::SelectionRange> chains;
  for (const lsp::Position position : params.positions) {
    std::vector<lsp::Range> &chain = chains.emplace_back().outermostFirst;
    for (const Span span :
         computeSelectionSpans(snapshot, connection.positions.toOffset(snapshot.file, position)))
      chain.push_back(connection.positions.toRange(span));
  }
  return chains;
}

/// Encodes five integers for each token, with its position relative to the previous token.
lsp::SemanticTokens encodeTokens(Connection &connection, const Snapshot &snapshot, Span range) {
  const PositionConverter &positions = connection.positions;
  lsp::SemanticTokens encoded;
  lsp::Position last;
  for (const auto &[span, type, modifiers] :
       computeSemanticTokens(connection.analysis.findCompilingSnapshots(snapshot), range)) {
    const lsp::Position start = positions.toPosition(snapshot.file, span.begin);
    encoded.data.insert(
        encoded.data.end(),
        {start.line - last.line, start.character - (start.line == last.line ? last.character : 0),
         positions.countUnits(getSpanText(span)), std::to_underlying(type), modifiers});
    last = start;
  }
  return encoded;
}

std::vector<lsp::InlayHint> handleInlayHint(Connection &connection, const Snapshot &snapshot,
                                            const lsp::TextDocumentRangeParams &params) {
  const PositionConverter &positions = connection.positions;
  const Span range = positions.toSpan(snapshot.file, params.range);
  const auto collectHints = [&](auto computeHints) {
    return collectFromInclusions(
        connection, snapshot,
        [&](const Snapshot &inclusion) {
          return computeHints(inclusion, Span{&inclusion.file, range.begin, range.end});
        },
        [](const InlineHint &hint) { return hint.offset; });
  };
  std::vector<lsp::InlayHint> hints;
  if (connection.settings.parameterHints)
    for (const auto &[offset, label] : collectHints(computeParameterHints))
      hints.push_back({positions.toPosition(snapshot.file, offset), label,
                       lsp::InlayHintKind::Parameter, false, true});
  if (connection.settings.descriptorHints)
    for (const auto &[offset, label] : collectHints(computeDescriptorHints))
      hints.push_back({positions.toPosition(snapshot.file, offset), label, lsp::InlayHintKind::Type,
                       true, false});
  return hints;
}

std::vector<lsp::CodeLens> handleCodeLens(Connection &connection, const Snapshot &snapshot,
                                          const lsp::TextDocumentParams &params) {
  const std::optional<Span> start = findProgramStart(snapshot);
  if (!start || !connection.settings.runLens)
    return {};
  return {{connection.positions.toRange(*start), {"Run", "pasj.run", {params.textDocument.uri}}}};
}

} // namespace

std::vector<std::string> getSemanticTokenTypes() {
  return {"namespace", "type",       "class",    "enum",   "struct", "parameter", "variable",
          "property",  "enumMember", "function", "method", "label",  "comment"};
}

std::vector<std::string> getSemanticTokenModifiers() {
  return {"declaration", "readonly", "defaultLibrary"};
}

void registerStructureRequests(Connection &connection) {
  const PositionConverter &positions = connection.positions;
  connection.onDocument<lsp::TextDocumentParams>("textDocument/documentSymbol",
                                                 connection.bind(handleDocumentSymbol));
  connection.client.onRequest<lsp::WorkspaceSymbolParams>("workspace/symbol",
                                                          connection.bind(handleWorkspaceSymbol));
  connection.onDocument<lsp::TextDocumentParams>("textDocument/foldingRange",
                                                 connection.bind(handleFoldingRange));
  connection.onDocument<lsp::SelectionRangeParams>("textDocument/selectionRange",
                                                   connection.bind(handleSelectionRange));
  connection.onDocument<lsp::TextDocumentParams>(
      "textDocument/semanticTokens/full", [&](const Snapshot &snapshot, auto &) {
        return encodeTokens(connection, snapshot, snapshot.getFileSpan());
      });
  connection.onDocument<lsp::TextDocumentRangeParams>(
      "textDocument/semanticTokens/range", [&](const Snapshot &snapshot, auto &params) {
        return encodeTokens(connection, snapshot, positions.toSpan(snapshot.file, params.range));
      });
  connection.onDocument<lsp::TextDocumentRangeParams>("textDocument/inlayHint",
                                                      connection.bind(handleInlayHint));
  connection.onDocument<lsp::TextDocumentParams>("textDocument/codeLens",
                                                 connection.bind(handleCodeLens));
}

} // namespace pasj
