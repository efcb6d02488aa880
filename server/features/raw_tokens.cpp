#include "server/features/raw_tokens.h"

#include "server/support/text.h"
#include "support/whitespace.h"
#include "syntax/directives/directive.h"

namespace pasj {
namespace {

bool allowsNestedComments(Mode mode) {
  Switches switches;
  return enterMode(mode, switches).has(Feature::NestedComments);
}

void applyModeDirective(RawDirective directive, Mode &mode, bool &commentsNest) {
  const std::string_view word = getFirstWord(directive.argument);
  const std::string_view rest = trim(directive.argument.substr(word.size()));
  if (directive.name == "mode"_name && parseMode(word)) {
    mode = *parseMode(word);
    commentsNest = allowsNestedComments(mode);
  }
  if (directive.name == "modeswitch"_name && hashName(word) == "nestedcomments"_name)
    commentsNest = !rest.starts_with('-') && hashName(getFirstWord(rest)) != "off"_name;
}

} // namespace

std::vector<RawToken> scanRawTokens(std::string_view text, Mode mode) {
  std::vector<RawToken> tokens;
  bool commentsNest = allowsNestedComments(mode);
  Tok previous = Tok::EndOfFile;
  RawToken token;
  do {
    token = scan(text, token.end, commentsNest);
    token = isComment(token.kind) && mode == Mode::Iso
                ? applyIsoCommentEnd(text, token)
                : extendOverControlCharacters(text, token, previous);
    if (token.kind != Tok::Space)
      tokens.push_back(token);
    if (isComment(token.kind))
      applyModeDirective(parseRawDirective(getTokenText(text, token)), mode, commentsNest);
    else if (token.kind != Tok::Space)
      previous = token.kind;
  } while (token.kind != Tok::EndOfFile);
  return tokens;
}

RawDirective parseRawDirective(std::string_view comment) {
  if (!isDirective(comment))
    return {};
  const std::string_view closing = comment.starts_with('{') ? "}" : "*)";
  comment.remove_prefix(comment.find('$') + 1);
  comment.remove_suffix(comment.ends_with(closing) ? closing.size() : 0);
  const std::string_view word = getFirstWord(comment);
  return {hashName(word), trim(comment.substr(word.size()))};
}

Conditional classifyConditional(std::string_view comment) {
  switch (parseRawDirective(comment).name) {
  case "if"_name:
  case "ifdef"_name:
  case "ifndef"_name:
  case "ifopt"_name:
    return Conditional::If;
  case "else"_name:
  case "elseif"_name:
    return Conditional::Else;
  case "endif"_name:
  case "ifend"_name:
    return Conditional::EndIf;
  default:
    return Conditional::None;
  }
}

} // namespace pasj
