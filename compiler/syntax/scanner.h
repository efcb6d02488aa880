// Splits bytes into the tokens of grammar/PascalLexer.g4, including white space and comments.
#pragma once

#include "source/source_file.h"
#include "syntax_kinds.h"

namespace pasj {

struct RawToken {
  Tok kind = Tok::EndOfFile;
  Offset begin = 0;
  Offset end = 0;
  bool unclosed = false; // a comment or `asm` block that runs to the end of the text
};

/// Returns the token that starts at `offset`. A comment, a directive (see `isDirective`) and a
/// whole `asm ... end` are one token each; a byte order mark is white space.
RawToken scan(std::string_view text, Offset offset, bool nestedComments);

/// Returns the first token at or after `offset` that is not white space.
RawToken scanPastSpace(std::string_view text, Offset offset, bool nestedComments);

/// Returns the next comment at or after `offset`, skipping string literals. For inactive branches.
RawToken scanToComment(std::string_view text, Offset offset, bool nestedComments);

/// Extends a Caret or a String over control characters such as `^[`, which makes it a String.
/// `previous` is the kind of the token before: after an operand, `^` dereferences.
RawToken extendOverControlCharacters(std::string_view text, RawToken token, Tok previous);

/// ISO 7185 lets `}` and `*)` close either kind of comment. Shortens `comment`, a result of `scan`,
/// unless `text` can be valid only under Free Pascal's rule.
RawToken applyIsoCommentEnd(std::string_view text, RawToken comment);

/// Returns true if `text` is UTF-16, which fpc does not read either.
bool isUtf16(std::string_view text);

constexpr bool isComment(Tok kind) { return kind >= Tok::BraceComment && kind <= Tok::LineComment; }
constexpr bool isReservedWord(Tok kind) { return kind >= Tok::And && kind <= Tok::Xor; }
/// Returns true for a reserved word, a soft keyword or an identifier.
constexpr bool isWord(Tok kind) { return kind >= Tok::And && kind <= Tok::Identifier; }
constexpr bool isDirective(std::string_view comment) {
  return comment.starts_with("{$") || comment.starts_with("(*$");
}

} // namespace pasj
