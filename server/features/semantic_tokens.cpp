#include "server/features/semantic_tokens.h"

#include "server/features/inactive_ranges.h"

#include <algorithm>

namespace pasj {
namespace {

SemanticTokenType getTokenType(const Symbol &symbol) {
  switch (symbol.kind) {
  case SymbolKind::Unit:
    return SemanticTokenType::Namespace;
  case SymbolKind::Constant:
    return symbol.type->is(TypeKind::Enum) ? SemanticTokenType::EnumMember
                                           : SemanticTokenType::Variable;
  case SymbolKind::Type:
    return symbol.type->isObject()             ? SemanticTokenType::Class
           : symbol.type->is(TypeKind::Record) ? SemanticTokenType::Struct
           : symbol.type->is(TypeKind::Enum)   ? SemanticTokenType::Enum
                                               : SemanticTokenType::Type;
  case SymbolKind::Variable:
    return symbol.as<Variable>()->role == Variable::Role::Parameter ? SemanticTokenType::Parameter
                                                                    : SemanticTokenType::Variable;
  case SymbolKind::Routine:
    return symbol.memberOf ? SemanticTokenType::Method : SemanticTokenType::Function;
  case SymbolKind::Label:
    return SemanticTokenType::Label;
  case SymbolKind::Field:
  case SymbolKind::Property:
    break;
  }
  return SemanticTokenType::Property;
}

std::uint32_t getTokenModifiers(const Occurrence &occurrence) {
  const Symbol &symbol = *occurrence.symbol;
  const auto *variable = symbol.as<Variable>();
  const bool isReadOnly = symbol.kind == SymbolKind::Constant || (variable && variable->isReadOnly);
  return (isDeclaration(occurrence) ? SemanticToken::Declaration : 0) |
         (isReadOnly ? SemanticToken::ReadOnly : 0) |
         (symbol.unit && symbol.unit->isLibrary ? SemanticToken::DefaultLibrary : 0);
}

void addInactiveLines(std::vector<SemanticToken> &tokens, Span branch) {
  const SourceFile &file = *branch.file;
  const std::uint32_t last = file.locate(branch.end).line;
  for (std::uint32_t line = file.locate(branch.begin).line; line <= last; ++line) {
    const Offset start = file.getLineStart(line);
    const Span part{&file, std::max(start, branch.begin),
                    std::min<Offset>(start + file.getLineText(line).size(), branch.end)};
    if (part.begin < part.end)
      tokens.push_back({part, SemanticTokenType::Comment, 0});
  }
}

} // namespace

std::vector<SemanticToken> computeSemanticTokens(std::span<const Snapshot> snapshots, Span range) {
  std::vector<SemanticToken> tokens;
  for (const Snapshot &snapshot : snapshots) {
    const Span snapshotRange{&snapshot.file, range.begin, range.end};
    for (const Fragment *fragment : snapshot.findOverlappingFragments(snapshotRange))
      for (TokenIndex token = 0; token < fragment->tokens.size(); ++token)
        if (const Span span = fragment->span(token); overlaps(span, snapshotRange))
          if (const Symbol *symbol = findTokenSymbol(snapshot.unit, *fragment, token))
            tokens.push_back(
                {span, getTokenType(*symbol), getTokenModifiers({symbol, fragment, token})});
  }
  for (const Span branch : findInactiveRanges(*range.file, snapshots))
    if (overlaps(branch, range))
      addInactiveLines(tokens, branch);
  // A file that is included twice, or a macro's text, gives its tokens more than once.
  std::ranges::stable_sort(tokens, {}, [](const SemanticToken &token) { return token.span.begin; });
  tokens.erase(
      std::unique(tokens.begin(), tokens.end(),
                  [](auto &previous, auto &next) { return next.span.begin < previous.span.end; }),
      tokens.end());
  return tokens;
}

} // namespace pasj
