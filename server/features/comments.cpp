#include "server/features/comments.h"

#include "server/features/raw_tokens.h"
#include "server/features/snapshot.h"
#include "server/support/text.h"
#include "support/whitespace.h"

namespace pasj {
namespace {

void appendContents(std::string &text, std::string_view comment) {
  const std::size_t openerSize = comment.starts_with('{') ? 1 : 2;
  const std::size_t closerSize = comment.starts_with('/') ? 0 : openerSize;
  if (comment.size() < openerSize + closerSize)
    return;
  comment = trim(comment.substr(openerSize, comment.size() - openerSize - closerSize));
  for (std::string_view line : split(comment, '\n')) {
    line.remove_prefix(std::min(line.find_first_not_of(" \t*/"), line.size()));
    text.append(text.empty() ? "" : "\n").append(trim(line));
  }
}

class CommentFinder {
public:
  CommentFinder(Node name, bool commentsNest)
      : fragment(name.fragment()), file(*name.span().file), commentsNest(commentsNest),
        line(getLine(name.span().begin)), first(name.beginToken()), last(first) {}

  std::string find() {
    for (; first > 0 && isOnLine(first - 1); --first)
      if (isOneOf(fragment.tokens[first - 1].kind,
                  {Tok::LeftParen, Tok::Semicolon, Tok::Equal, Tok::Colon}))
        return {}; // the line's comments are about an earlier declaration
    while (last + 1 < fragment.tokens.size() && isOnLine(last + 1))
      ++last;
    const std::string leading = findLeadingComment();
    return leading.empty() ? findTrailingComment() : leading;
  }

private:
  [[nodiscard]] std::uint32_t getLine(Offset offset) const { return file.locate(offset).line; }

  [[nodiscard]] bool isOnLine(TokenIndex token) const {
    const Span span = fragment.span(token);
    return fragment.tokens[token].kind != Tok::Body && span.file == &file &&
           getLine(span.begin) == line;
  }

  [[nodiscard]] std::string findLeadingComment() const {
    const bool hasPreviousToken = first > 0 && fragment.span(first - 1).file == &file;
    if (first == 0 && fragment.root().is(Syn::RoutineBody))
      return {};
    const Offset begin = hasPreviousToken ? fragment.span(first - 1).end : 0;
    const Offset end = fragment.span(first).begin;
    std::string text;
    std::uint32_t lastLine = 0;
    for (RawToken token{.end = begin}; token.end < end;) {
      token = scan(file.text(), token.end, commentsNest);
      const std::string_view comment = getTokenText(file.text(), token);
      const bool isTrailing = hasPreviousToken && getLine(token.begin) == getLine(begin);
      if (!isComment(token.kind) || isDirective(comment) || isTrailing)
        continue;
      if (getLine(token.begin) > lastLine + 1)
        text.clear();
      appendContents(text, comment);
      lastLine = getLine(token.end);
    }
    return lastLine + 1 >= line ? text : "";
  }

  [[nodiscard]] std::string findTrailingComment() const {
    const RawToken token = scanPastSpace(file.text(), fragment.span(last).end, commentsNest);
    std::string text;
    const std::string_view comment = getTokenText(file.text(), token);
    if (isComment(token.kind) && getLine(token.begin) == line && !isDirective(comment))
      appendContents(text, comment);
    return text;
  }

  const Fragment &fragment;
  const SourceFile &file;
  bool commentsNest;
  std::uint32_t line;
  TokenIndex first; // of the tokens on the name's line
  TokenIndex last;
};

} // namespace

std::string findDocumentation(const Symbol &symbol) {
  const bool commentsNest = symbol.unit && symbol.unit->tree.dialect.has(Feature::NestedComments);
  for (const Node name : {symbol.declaration, findDefiningName(symbol)})
    if (std::string text = name ? CommentFinder(name, commentsNest).find() : ""; !text.empty())
      return text;
  return {};
}

} // namespace pasj
