#include "syntax/foreign_statements.h"

namespace pasj {
namespace {

using enum Tok;

bool endsStatement(Tok kind) {
  return kind == Semicolon || kind == End || kind == Else || kind == Until || kind == EndOfFile;
}

struct Recognizer {
  /// A longer statement uses the general repair, so the lookahead stays within that of a body.
  static constexpr TokenIndex maxStatementTokens = 30;

  [[nodiscard]] Span getSpan(TokenIndex first, TokenIndex last) const {
    const Token &end = tokens[tokens[last].file == tokens[first].file ? last : first];
    return {files[end.file].get(), tokens[first].offset, end.offset + end.length};
  }
  [[nodiscard]] std::string getText(TokenIndex first, TokenIndex last) const {
    const Span span = getSpan(first, last);
    return std::string(span.file->text().substr(span.begin, span.end - span.begin));
  }
  [[nodiscard]] bool accepts(Tok kind) const { return automaton.accepts(configuration, kind); }

  /// Returns the index of the first token from `first` that ends a statement or has the kind
  /// `stop`.
  [[nodiscard]] std::optional<TokenIndex> findEnd(TokenIndex first, Tok stop = EndOfFile) const {
    for (TokenIndex candidate = first; candidate < first + maxStatementTokens; ++candidate)
      if (endsStatement(tokens[candidate].kind) || tokens[candidate].kind == stop)
        return candidate;
    return std::nullopt;
  }

  [[nodiscard]] std::optional<DiagnosedRepair> recognizeIncrement() const {
    const Tok sign = tokens[index].kind;
    if ((sign != Plus && sign != Minus) || tokens[index + 1].kind != sign || index == 0)
      return std::nullopt;
    const bool isPostfix = accepts(Assign) && endsStatement(tokens[index + 2].kind);
    if (!isPostfix && !(accepts(If) && isName(tokens[index + 2])))
      return std::nullopt;
    const std::string routine = sign == Plus ? "Inc" : "Dec";
    DiagnosedRepair result{
        {2, isPostfix ? std::vector{Assign, Integer} : std::vector{Identifier, Assign}},
        {Diag::ForeignOperator,
         getSpan(index, index + 1),
         {getText(index, index + 1), routine + "(...)"}}};
    // Only an unqualified name is known to be the whole operand.
    const TokenIndex name = isPostfix ? index - 1 : index + 2;
    if (isName(tokens[name]) && (isPostfix ? name > 0 && tokens[name - 1].kind != Dot
                                           : endsStatement(tokens[name + 1].kind))) {
      const std::string call = routine + "(" + getText(name, name) + ")";
      result.diagnostic.fixes.push_back({"Change to '" + call + "'",
                                         getSpan(std::min(name, index), std::max(name, index + 1)),
                                         call});
    }
    return result;
  }

  [[nodiscard]] std::optional<DiagnosedRepair> recognizeReturn() const {
    if (index == 0 || tokens[index - 1].kind != Identifier || !accepts(Assign) ||
        hashName(getText(index - 1, index - 1)) != "return"_name || tokens[index].kind == Equal ||
        endsStatement(tokens[index].kind))
      return std::nullopt;
    DiagnosedRepair result{{0, {Assign}}, {Diag::ReturnStatement, getSpan(index - 1, index - 1)}};
    if (const auto end = findEnd(index); end && tokens[*end - 1].file == tokens[index - 1].file)
      result.diagnostic.fixes.push_back({"Change to 'Exit(...)'", getSpan(index - 1, *end - 1),
                                         "Exit(" + getText(index, *end - 1) + ")"});
    return result;
  }

  [[nodiscard]] std::optional<DiagnosedRepair> recognizeInlineVariable() const {
    const bool isCounter = index > 0 && tokens[index - 1].kind == For;
    if (tokens[index].kind != Var || !isName(tokens[index + 1]) || (!isCounter && !accepts(If)))
      return std::nullopt;
    TokenIndex lastName = index + 1;
    while (tokens[lastName + 1].kind == Comma && isName(tokens[lastName + 2]))
      lastName += 2;
    const auto end =
        isCounter && tokens[lastName + 1].kind == In ? lastName + 1 : findEnd(index, Assign);
    const Span names = getSpan(index, lastName);
    // A `var` that is not indented more likely starts a section after a block that lacks its `end`.
    if (!end || (tokens[*end].kind != Assign && names.file->locate(names.begin).column == 0))
      return std::nullopt;
    return DiagnosedRepair{{*end - index, {Identifier}},
                           {Diag::InlineVariable, names, {getText(index + 1, lastName)}}};
  }

  const Automaton &automaton;
  const Configuration &configuration;
  std::span<const Token> tokens;
  TokenIndex index;
  const SourceSet &files;
};

} // namespace

std::optional<DiagnosedRepair> recognizeForeignStatement(const Automaton &automaton,
                                                         const Configuration &configuration,
                                                         std::span<const Token> tokens,
                                                         TokenIndex index, const SourceSet &files) {
  const Recognizer recognizer{automaton, configuration, tokens, index, files};
  return recognizer.recognizeReturn()
      .or_else([&] { return recognizer.recognizeIncrement(); })
      .or_else([&] { return recognizer.recognizeInlineVariable(); });
}

} // namespace pasj
