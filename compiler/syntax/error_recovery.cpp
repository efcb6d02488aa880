#include "syntax/error_recovery.h"

#include "support/edit_distance.h"
#include "syntax/scanner.h"

#include <algorithm>
#include <array>

namespace pasj {
namespace {

using enum Tok;

/// A repair's score is the number of following tokens that parse, up to `maxLookahead`.
constexpr std::size_t maxLookahead = 16;
constexpr std::size_t minConfirmingTokens = 3;
constexpr std::size_t maxClosingTokens = 40;

/// In order of preference among repairs with equal scores.
constexpr std::array insertableTokens{
    Semicolon, RightParen, RightBracket, Then,  Do,  Of,        Colon,       Comma,
    Assign,    Equal,      Identifier,   End,   Dot, Var,       Const,       Type,
    Record,    Program,    Procedure,    Begin, To,  LeftParen, LeftBracket, DotDot};
constexpr auto confusableTokens = std::to_array<std::pair<Tok, Tok>>({{Equal, Assign},
                                                                      {Assign, Equal},
                                                                      {Colon, Assign},
                                                                      {Colon, Equal},
                                                                      {Equal, Colon},
                                                                      {Assign, Colon},
                                                                      {Comma, Semicolon},
                                                                      {Semicolon, Comma},
                                                                      {Colon, Semicolon},
                                                                      {Semicolon, Colon},
                                                                      {Dot, Semicolon},
                                                                      {Semicolon, Dot},
                                                                      {Dot, Comma},
                                                                      {Do, Then},
                                                                      {Then, Do},
                                                                      {Do, Of},
                                                                      {Dot, DotDot},
                                                                      {LeftParen, LeftBracket},
                                                                      {RightParen, RightBracket},
                                                                      {RightBracket, RightParen}});

/// Returns true if parsing may resume at a token of this `kind` even if another error is near.
bool isSynchronizingToken(Tok kind) {
  return kind == Semicolon || kind == End || kind == Until || kind == Begin || kind == Then ||
         kind == Do || kind == Implementation;
}

/// `a, b:` and `a =` would also parse as a labelled statement, or as a mistyped `:=`.
bool startsDeclaration(std::span<const Token> rest) {
  return isName(rest[0]) &&
         (rest[1].kind == Comma || rest[1].kind == Colon || rest[1].kind == Equal);
}

/// Returns true if `rest` justifies inserting a `begin`, which ends the declarations.
bool startsStatements(std::span<const Token> rest) {
  const Tok first = rest[0].kind;
  return first == If || first == For || first == While || first == Repeat || first == With ||
         first == End || first == Dot ||
         ((first == Identifier || rest[0].soft) &&
          (rest[1].kind == Assign || rest[1].kind == LeftParen));
}

} // namespace

std::string_view ErrorRecovery::getText(TokenIndex index) const {
  const Token &token = tokens[index];
  return files[token.file]->text().substr(token.offset, token.length);
}

Tok ErrorRecovery::resolveSoftKeyword(const Configuration &configuration, TokenIndex index) const {
  if (!automaton.accepts(configuration, tokens[index].kind))
    return Identifier;
  const Tok resumeIndex = tokens[index + 1].kind;
  if ((resumeIndex != Colon && resumeIndex != Comma && resumeIndex != Equal &&
       resumeIndex != Assign) ||
      !automaton.accepts(configuration, Identifier))
    return tokens[index].kind;
  Configuration asName = configuration;
  automaton.advance(asName, Identifier);
  return automaton.accepts(asName, resumeIndex) ? Identifier : tokens[index].kind;
}

std::size_t ErrorRecovery::countParsedTokens(Configuration configuration,
                                             std::span<const Tok> inserted, TokenIndex index) {
  for (const Tok kind : inserted) {
    if (!automaton.accepts(configuration, kind) ||
        (kind == Begin && inserted.size() == 1 && startsDeclaration(tokens.subspan(index))))
      return 0;
    automaton.advance(configuration, kind);
  }
  for (std::size_t count = 0; count < maxLookahead; ++count, ++index) {
    lookaheadEnd = std::max(lookaheadEnd, index + 1);
    const Tok kind = resolveKind(configuration, index);
    if (!automaton.accepts(configuration, kind))
      return count;
    if (kind == EndOfFile)
      break;
    automaton.advance(configuration, kind);
  }
  return maxLookahead;
}

std::optional<Tok> ErrorRecovery::findIntendedKeyword(const Configuration &configuration,
                                                      TokenIndex index) {
  for (auto kind = static_cast<unsigned>(And); isReservedWord(static_cast<Tok>(kind)); ++kind)
    if (const auto keyword = static_cast<Tok>(kind);
        automaton.accepts(configuration, keyword) &&
        computeEditDistance(getText(index), tokenSpellings[kind]) &&
        countParsedTokens(configuration, {&keyword, 1}, index + 1) >= minConfirmingTokens)
      return keyword;
  return std::nullopt;
}

std::optional<Repair> ErrorRecovery::findEarlyRepair(const Configuration &configuration,
                                                     TokenIndex index) {
  const std::array actual{resolveKind(configuration, index)};
  Configuration after = configuration;
  automaton.advance(after, actual[0]);
  if (automaton.accepts(after, resolveKind(after, index + 1)))
    return std::nullopt;
  if (actual[0] == Semicolon)
    return automaton.accepts(configuration, Else) ? std::optional(Repair{1, {}, true})
                                                  : std::nullopt;
  if (constexpr std::array var{Var}; countParsedTokens(configuration, var, index) == maxLookahead)
    return Repair{0, {Var}};
  const auto keyword = findIntendedKeyword(configuration, index);
  return keyword ? std::optional(Repair{1, {*keyword}}) : std::nullopt;
}

bool ErrorRecovery::closesBlockEarly(const Configuration &configuration, TokenIndex index,
                                     bool isIndented) {
  const auto following = tokens.subspan(index + 2);
  const bool mayBeStatement = following[0].kind == End || following[0].kind == Case ||
                              following[0].kind == Try || following[0].kind == Identifier ||
                              startsStatements(following);
  if (!mayBeStatement)
    return false;
  // Valid code must not extend the lookahead range.
  const TokenIndex savedLookaheadEnd = lookaheadEnd;
  const std::size_t parsedCount = countParsedTokens(configuration, {}, index);
  if (parsedCount > minConfirmingTokens) {
    lookaheadEnd = savedLookaheadEnd;
    return false;
  }
  const bool isRepeated = following[0].kind == End && following[1].kind == Semicolon;
  return (isIndented || isRepeated || parsedCount == 1) &&
         countParsedTokens(configuration, {}, index + 1) >= minConfirmingTokens + 1;
}

std::optional<Repair> ErrorRecovery::findSingleTokenRepair(const Configuration &configuration,
                                                           TokenIndex index) {
  std::optional<Repair> best;
  std::size_t bestScore = 0;
  const auto considerRepair = [&](Repair repair, std::size_t minParsedCount = minConfirmingTokens) {
    const std::size_t parsedCount = countParsedTokens(
        configuration, repair.inserted, index + static_cast<TokenIndex>(repair.skipped));
    const std::size_t score = std::min(parsedCount + repair.skipped, maxLookahead);
    if (parsedCount >= minParsedCount && score > bestScore) {
      best = std::move(repair);
      bestScore = score;
    }
  };
  const Tok actualKind = resolveKind(configuration, index);
  for (const auto &[actual, expected] : confusableTokens)
    if (actualKind == actual)
      considerRepair({1, {expected}},
                     expected == Assign && actual == Equal ? 1 : minConfirmingTokens);
  if (const auto keyword =
          actualKind == Identifier ? findIntendedKeyword(configuration, index) : std::nullopt)
    considerRepair({1, {*keyword}});
  const bool isDoubled =
      index > 0 && tokens[index - 1].kind == actualKind && actualKind != Identifier;
  if (isDoubled)
    considerRepair({1, {}});
  for (const Tok kind : insertableTokens)
    considerRepair({0, {kind}});
  // The construct before a routine's heading is incomplete; the heading itself is correct.
  const bool startsRoutine = (actualKind == Procedure || actualKind == Function ||
                              actualKind == Constructor || actualKind == Destructor) &&
                             tokens[index + 1].kind == Identifier;
  if (isReservedWord(actualKind))
    considerRepair({1, {Identifier}});
  if (actualKind != EndOfFile && !startsRoutine)
    considerRepair({1, {}});
  return best;
}

Repair ErrorRecovery::findRepair(const Configuration &configuration, TokenIndex index) {
  if (auto singleTokenRepair = findSingleTokenRepair(configuration, index))
    return *singleTokenRepair;

  // Skip as few tokens as possible, and for those close as few open constructs as possible.
  std::vector<Tok> closingTokens;
  std::vector<Configuration> stages{configuration};
  while (closingTokens.size() < maxClosingTokens &&
         automaton.findClosingToken(stages.back()) != EndOfFile) {
    closingTokens.push_back(automaton.findClosingToken(stages.back()));
    stages.push_back(stages.back());
    automaton.advance(stages.back(), closingTokens.back());
  }
  for (TokenIndex resumeIndex = index; tokens[resumeIndex].kind != EndOfFile; ++resumeIndex) {
    lookaheadEnd = std::max(lookaheadEnd, resumeIndex + 1);
    bool closedBlock = false;
    for (std::size_t stage = 0; stage < stages.size(); ++stage) {
      closedBlock = closedBlock || (stage > 0 && closingTokens[stage - 1] == End);
      if (stage > 0 && closingTokens[stage - 1] == Begin &&
          !startsStatements(tokens.subspan(resumeIndex)))
        break;
      const std::size_t minParsedCount =
          isSynchronizingToken(tokens[resumeIndex].kind) && !closedBlock ? 1 : minConfirmingTokens;
      if (automaton.accepts(stages[stage], resolveKind(stages[stage], resumeIndex)) &&
          countParsedTokens(stages[stage], {}, resumeIndex) >= minParsedCount) {
        closingTokens.resize(stage);
        return {resumeIndex - index, closingTokens};
      }
    }
  }
  return skipToEndOfFile(configuration, index);
}

Repair ErrorRecovery::skipToEndOfFile(Configuration configuration, TokenIndex index) {
  lookaheadEnd = static_cast<TokenIndex>(tokens.size());
  Repair repair{tokens.size() - 1 - index, {}};
  const std::size_t maxInsertedCount = (configuration.returns.size() + 1) * maxClosingTokens;
  while (!automaton.accepts(configuration, EndOfFile)) {
    if (repair.inserted.size() > maxInsertedCount)
      throw std::logic_error("the shortest completion of the open rules does not terminate");
    repair.inserted.push_back(automaton.findClosingToken(configuration));
    automaton.advance(configuration, repair.inserted.back());
  }
  return repair;
}

} // namespace pasj
