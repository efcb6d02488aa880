// The tokens of a file before preprocessing: with comments, directives and inactive branches.
#pragma once

#include "source/dialect.h"
#include "support/name.h"
#include "syntax/scanner.h"

#include <algorithm>

namespace pasj {

/// Returns the tokens of `text` without white space, ending with EndOfFile. `mode` applies until a
/// `{$mode}` directive. A string with caret characters, such as `^['[0m'`, is one token.
std::vector<RawToken> scanRawTokens(std::string_view text, Mode mode);

inline std::string_view getTokenText(std::string_view text, RawToken token) {
  return text.substr(token.begin, token.end - token.begin);
}

template <class Kind> bool isOneOf(Kind kind, std::initializer_list<Kind> kinds) {
  return std::ranges::contains(kinds, kind);
}

inline bool endsOperand(Tok kind) {
  return (isWord(kind) && !isReservedWord(kind)) ||
         isOneOf(kind, {Tok::Integer, Tok::Real, Tok::String, Tok::RightParen, Tok::RightBracket,
                        Tok::Caret, Tok::Nil});
}

struct RawDirective {
  Name name{};
  std::string_view argument; // a part of the comment
};

/// Returns an empty result unless `comment` is a directive.
RawDirective parseRawDirective(std::string_view comment);

enum class Conditional : std::uint8_t { None, If, Else, EndIf };

/// Returns the role of `comment` in conditional compilation.
Conditional classifyConditional(std::string_view comment);

} // namespace pasj
