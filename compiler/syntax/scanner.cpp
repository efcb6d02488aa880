#include "syntax/scanner.h"

#include "support/name.h"

namespace pasj {
namespace {

#include "lexer_table.inc"

[[gnu::always_inline]] inline RawToken matchLongestToken(std::string_view text, Offset offset) {
  RawToken token{Tok::EndOfFile, offset, offset};
  unsigned state = 1;
  while (offset < text.size()) {
    state = transitions[state][byteClass[static_cast<unsigned char>(text[offset++])]];
    if (state == 0)
      break;
    if (accepted[state] != 0) {
      token.kind = static_cast<Tok>(accepted[state]);
      token.end = offset;
    }
  }
  return token;
}

void extendComment(std::string_view text, RawToken &token, std::string_view open,
                   std::string_view close, bool allowsNesting) {
  std::size_t offset = token.end;
  for (int depth = 1; depth > 0; --depth) {
    const std::size_t closer = text.find(close, offset);
    if (closer == std::string_view::npos) {
      token.unclosed = true;
      offset = text.size();
      break;
    }
    const std::string_view content = text.substr(offset, allowsNesting ? closer - offset : 0);
    for (auto opener = content.find(open); opener != std::string_view::npos;
         opener = content.find(open, opener + 1))
      ++depth;
    offset = closer + close.size();
  }
  token.end = static_cast<Offset>(offset);
}

void extendAssembler(std::string_view text, RawToken &token, bool nestedComments) {
  RawToken inner = token;
  do {
    const RawToken next = matchLongestToken(text, inner.end);
    inner = isComment(next.kind) ? scan(text, inner.end, nestedComments) : next;
  } while (inner.kind != Tok::EndOfFile &&
           (inner.kind != Tok::End || text[inner.begin - 1] == '@'));
  token.unclosed = inner.kind == Tok::EndOfFile;
  token.end = inner.end;
}

/// In `1..2`, `(.1.)` and `1.Name` the dot is not part of the number.
bool endsBeforeItsDot(std::string_view text, RawToken token) {
  if (text[token.end - 1] != '.' || token.end == text.size())
    return false;
  const char next = toLower(text[token.end]);
  return next == '.' || next == ')' || (next >= 'a' && next <= 'z');
}

/// Returns true if the `^` at `offset` cannot start a pointer type in any context.
bool startsControlCharacter(std::string_view text, Offset offset) {
  const std::string_view rest = text.substr(offset + 1);
  if (rest.empty() || rest[0] <= ' ' || rest[0] > '~' || isWord(matchLongestToken(rest, 0).kind) ||
      rest.starts_with("(*") || rest.starts_with("//"))
    return false;
  if (rest[0] == '^')
    return rest.size() == 1 || (rest[1] != '^' && !isWord(matchLongestToken(rest, 1).kind));
  // A comment between `^` and a type's name closes on its line.
  const std::size_t stop = rest.find_first_of("};\r\n");
  return rest[0] != '{' || stop == std::string_view::npos || rest[stop] != '}';
}

} // namespace

RawToken extendOverControlCharacters(std::string_view text, RawToken token, Tok previous) {
  const bool followsOperand = (isWord(previous) && !isReservedWord(previous)) ||
                              previous == Tok::RightParen || previous == Tok::RightBracket ||
                              previous == Tok::Caret || previous == Tok::Nil;
  if (token.kind == Tok::Caret && !followsOperand && startsControlCharacter(text, token.begin))
    token = {Tok::String, token.begin, token.begin + 2};
  while (token.kind == Tok::String && token.end + 1 < text.size()) {
    if (text[token.end] == '^' && text[token.end + 1] > ' ')
      token.end += 2;
    else if (text[token.end] != '#' && text[token.end] != '\'')
      break;
    else if (const RawToken next = matchLongestToken(text, token.end); next.kind == Tok::String)
      token.end = next.end;
    else
      break;
  }
  return token;
}

RawToken applyIsoCommentEnd(std::string_view text, RawToken comment) {
  const auto findEnd = [&](RawToken opener) -> std::size_t {
    const std::string_view rest = text.substr(0, comment.end);
    for (std::size_t offset = opener.begin + (opener.kind == Tok::BraceComment ? 1 : 2);
         offset < rest.size(); ++offset)
      if (rest[offset] == '}' || rest.substr(offset).starts_with("*)"))
        return offset + (rest[offset] == '}' ? 1 : 2);
    return comment.end;
  };
  if (comment.kind == Tok::LineComment || findEnd(comment) == comment.end)
    return comment;
  const RawToken shortened{comment.kind, comment.begin, static_cast<Offset>(findEnd(comment))};
  // In a valid ISO program, the closer that Free Pascal finds belongs to a later comment or string.
  for (RawToken token = shortened; !comment.unclosed && token.end < comment.end;) {
    token = matchLongestToken(text, token.end);
    if (token.kind == Tok::BraceComment || token.kind == Tok::ParenComment)
      token.end = static_cast<Offset>(findEnd(token));
    else if (token.end >= comment.end && token.kind != Tok::String)
      return comment;
  }
  return shortened;
}

bool isUtf16(std::string_view text) {
  return text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF") ||
         text.substr(0, 2).contains('\0');
}

RawToken scan(std::string_view text, Offset offset, bool nestedComments) {
  RawToken token = matchLongestToken(text, offset);
  switch (token.kind) {
  case Tok::BraceComment:
    extendComment(text, token, "{", "}", nestedComments);
    break;
  case Tok::ParenComment:
    extendComment(text, token, "(*", "*)", nestedComments);
    break;
  case Tok::Asm:
    extendAssembler(text, token, nestedComments);
    break;
  case Tok::Real:
    if (endsBeforeItsDot(text, token))
      return {Tok::Integer, offset, token.end - 1};
    break;
  case Tok::Stray:
    if (offset == 0 && text.starts_with("\xEF\xBB\xBF"))
      return {Tok::Space, 0, 3};
    break;
  default:
    break;
  }
  return token;
}

RawToken scanPastSpace(std::string_view text, Offset offset, bool nestedComments) {
  for (;;) {
    // Indentation is a third of most files, and needs no automaton.
    while (offset < text.size() && (text[offset] == ' ' || text[offset] == '\n'))
      ++offset;
    const RawToken token = scan(text, offset, nestedComments);
    if (token.kind != Tok::Space)
      return token;
    offset = token.end;
  }
}

RawToken scanToComment(std::string_view text, Offset offset, bool nestedComments) {
  for (;;) {
    const RawToken token = matchLongestToken(text, offset);
    if (token.kind == Tok::EndOfFile || isComment(token.kind))
      return scan(text, offset, nestedComments);
    offset = token.kind == Tok::DoubleQuoted ? offset + 1 : token.end;
  }
}

} // namespace pasj
