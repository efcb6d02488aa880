#include "syntax/angle_brackets.h"

#include "syntax/operators.h"
#include "syntax/scanner.h"

#include <algorithm>

namespace pasj {
namespace {

using enum Tok;

/// Returns the kind of the token before the possibly qualified name that precedes `openIndex`.
Tok getTokenBeforeName(std::span<const Token> tokens, std::size_t openIndex) {
  std::size_t first = openIndex - 1;
  while (first >= 2 && tokens[first - 1].kind == Dot && isName(tokens[first - 2]))
    first -= 2;
  if (first >= 2 && tokens[first - 1].kind == Dot && tokens[first - 2].kind == CloseAngle)
    return CloseAngle; // a member of another generic
  return first == 0 ? EndOfFile : tokens[first - 1].kind;
}

bool precedesGenericName(Tok before) {
  return before == Specialize || before == Generic || before == Function || before == Procedure;
}

/// Returns true if the `>` or `>=` at `closeIndex` is that of `f(a < b, c > d)`. A declaration may
/// continue with `=` or a word such as `read`, but no token that precedes an operand precedes its
/// type.
bool comparesArguments(std::span<const Token> tokens, Tok before, std::size_t closeIndex) {
  const bool isOperand = before == LeftParen || before == LeftBracket || before == Comma ||
                         before == Dot || getPrecedence(before) > 1;
  if (tokens[closeIndex].kind == GreaterEqual)
    return isOperand;
  const Token &next = tokens[closeIndex + 1];
  return next.kind == Identifier || next.kind == Integer || next.kind == Not || next.kind == Nil ||
         next.kind == AddressOf ||
         (isOperand &&
          (next.soft || next.kind == Real || next.kind == String || next.kind == Minus));
}

/// Returns the index of the `>` or `>=` that closes type arguments opened at `openIndex`, or 0.
std::size_t findClosingAngle(std::span<const Token> tokens, std::size_t openIndex) {
  constexpr std::size_t maxTokenCount = 200;
  int depth = 0;
  bool isList = false;
  for (std::size_t index = openIndex;
       index < std::min(openIndex + maxTokenCount, tokens.size() - 1); ++index) {
    const Tok kind = tokens[index].kind;
    if (kind == Less) {
      ++depth;
    } else if (kind == Greater || kind == GreaterEqual) {
      if (--depth == 0)
        return isList && comparesArguments(tokens, getTokenBeforeName(tokens, openIndex), index)
                   ? 0
                   : index;
    } else if (kind == Comma || kind == Semicolon) {
      isList = true;
    } else if (!isName(tokens[index]) && kind != Dot && kind != Colon && kind != Class &&
               kind != Record && kind != Constructor) {
      return 0;
    }
  }
  return 0;
}

/// Returns true if the token after `closeIndex` rules out a comparison. Java's generics need no
/// `specialize`.
bool endsType(std::span<const Token> tokens, std::size_t closeIndex) {
  const Tok next = tokens[closeIndex + 1].kind;
  return tokens[closeIndex].kind == Greater &&
         (next == Dot || next == Semicolon || next == RightParen || next == Comma ||
          next == Equal || next == End);
}

/// Updates the token indices of trivia after the `changes`: an insertion (1) or a removal (-1).
void adjustTriviaIndices(TokenList &list, std::span<const std::pair<TokenIndex, int>> changes) {
  const auto adjustIndices = [&](auto &entries) {
    auto change = changes.begin();
    int totalDelta = 0;
    for (auto &entry : entries) {
      for (; change != changes.end() && change->first < entry.nextToken; ++change)
        totalDelta += change->second;
      entry.nextToken += static_cast<TokenIndex>(totalDelta);
    }
  };
  adjustIndices(list.states);
  adjustIndices(list.diagnostics);
  adjustIndices(list.inactive);
}

/// Splits each `>=` that closes type arguments, and merges each `>>` that closes none.
void resizeTokens(TokenList &list) {
  std::vector<Token> resized;
  std::vector<std::pair<TokenIndex, int>> changes;
  for (TokenIndex index = 0; index < list.tokens.size(); ++index) {
    Token token = list.tokens[index];
    if (token.kind == CloseAngle && token.length == 2) {
      token.length = 1;
      resized.push_back(token);
      token.kind = Equal;
      ++token.offset;
      changes.emplace_back(index, 1);
    } else if (token.kind == Greater && list.tokens[index + 1].kind == Greater &&
               list.tokens[index + 1].offset == token.offset + 1) {
      token.kind = Shr;
      token.length = 2;
      changes.emplace_back(index++, -1);
    }
    resized.push_back(token);
  }
  list.tokens = std::move(resized);
  adjustTriviaIndices(list, changes);
}

} // namespace

void markAngleBrackets(TokenList &list, const Dialect &dialect) {
  auto &tokens = list.tokens;
  bool needsResize = false;
  for (std::size_t index = 0; index + 1 < tokens.size(); ++index) {
    const Tok kind = tokens[index].kind;
    const Tok next = tokens[index + 1].kind;
    if (kind == Generic && (next == Procedure || next == Function || next == Class)) {
      tokens[index].kind = GenericRoutine;
      tokens[index].soft = false;
    } else if (kind == Less && index > 0 && isName(tokens[index - 1])) {
      const std::size_t closeIndex = findClosingAngle(tokens, index);
      if (closeIndex == 0 || (dialect.mode != Mode::Delphi &&
                              !precedesGenericName(getTokenBeforeName(tokens, index)) &&
                              !endsType(tokens, closeIndex)))
        continue;
      for (std::size_t innerIndex = index; innerIndex <= closeIndex; ++innerIndex) {
        Tok &innerKind = tokens[innerIndex].kind;
        needsResize = needsResize || innerKind == GreaterEqual;
        innerKind = innerKind == Less                                   ? OpenAngle
                    : innerKind == Greater || innerKind == GreaterEqual ? CloseAngle
                                                                        : innerKind;
      }
    }
    needsResize = needsResize || (kind == Greater && next == Greater);
  }
  if (needsResize)
    resizeTokens(list);
}

} // namespace pasj
