#include "syntax/syntax_tree.h"

#include "syntax/library_image.h"
#include "syntax/parse_session.h"

#include <algorithm>

namespace pasj {
namespace {

void moveSpan(Span &span, const SourceFile &file, Offset from, Offset sizeDelta) {
  if (span.file == &file && span.begin >= from)
    span = {&file, span.begin + sizeDelta, span.end + sizeDelta};
}

void moveTrivia(Fragment &fragment, const SourceFile &file, Offset from, Offset sizeDelta) {
  for (Diagnostic &diagnostic : fragment.diagnostics)
    moveDiagnostic(diagnostic, file, from, sizeDelta);
  for (Span &span : fragment.inactive)
    moveSpan(span, file, from, sizeDelta);
}

} // namespace

void moveDiagnostic(Diagnostic &diagnostic, const SourceFile &file, Offset from, Offset sizeDelta) {
  moveSpan(diagnostic.span, file, from, sizeDelta);
  for (Fix &fix : diagnostic.fixes)
    moveSpan(fix.span, file, from, sizeDelta);
}

SyntaxTree::SyntaxTree(std::shared_ptr<SourceFile> file, SourceHost &host)
    : files{std::move(file)} {
  if (!files[0]->isEmbedded() || !loadLibraryTree(*this))
    parse(preprocess(files, host));
}

SyntaxTree::SyntaxTree(SourceSet files, TokenList tokens) : files(std::move(files)) {
  parse(std::move(tokens));
}

void SyntaxTree::parse(TokenList tokens) {
  dialect = tokens.states.back().item.dialect;
  declarationFragment.files = &files;
  ParseSession(std::move(tokens), files, dialect).parseFile(declarationFragment, bodies);
}

std::size_t SyntaxTree::getBodyIndex(Node placeholder) const {
  const auto match =
      std::ranges::lower_bound(bodies, placeholder.beginToken(), {},
                               [](const auto &body) { return body->placeholderToken; });
  return static_cast<std::size_t>(match - bodies.begin());
}

const Fragment &SyntaxTree::findFragment(const SourceFile &file, Offset offset) const {
  for (const auto &body : bodies)
    if (const Span span = declarationFragment.span(body->placeholderToken);
        span.file == &file && span.begin < offset + (span.begin == 0 ? 1 : 0) && offset <= span.end)
      return body->fragment;
  return declarationFragment;
}

std::optional<std::size_t> SyntaxTree::edit(SourceHost &host, Offset begin, Offset end,
                                            Offset inserted) {
  if (files[0]->text().size() > maxSourceBytes)
    return std::nullopt;
  for (std::size_t index = 0; index < bodies.size(); ++index) {
    const BodySyntax &oldBody = *bodies[index];
    const Token placeholder = declarationFragment.tokens[oldBody.placeholderToken];
    const Offset oldEnd = placeholder.offset + placeholder.length;
    if (placeholder.file != 0)
      continue;
    if (oldEnd <= end) {
      if (oldBody.lookaheadLength != 0 && begin <= oldEnd + oldBody.lookaheadLength)
        break;
      continue;
    }
    // The first bytes of a file determine its encoding.
    if (!oldBody.reparseContext || begin < std::max<Offset>(placeholder.offset, 3))
      break;
    const Offset sizeDelta = inserted - (end - begin);
    TokenList tokens = preprocessPart(files, host, oldBody.reparseContext->entry,
                                      placeholder.offset, oldEnd + sizeDelta);
    auto newBody =
        ParseSession(std::move(tokens), files, dialect).parseBody(oldBody, oldEnd + sizeDelta);
    if (!newBody)
      break;
    bodies[index] = std::move(newBody);
    shiftFollowingFragments(index, sizeDelta);
    return index;
  }
  return std::nullopt;
}

void SyntaxTree::shiftFollowingFragments(std::size_t body, Offset sizeDelta) {
  const std::span<Token> tokens = declarationFragment.tokens.getMutableItems();
  Token &placeholder = tokens[bodies[body]->placeholderToken];
  const Offset from = placeholder.offset + placeholder.length;
  placeholder.length += sizeDelta;
  for (Token &token : tokens.subspan(bodies[body]->placeholderToken + 1))
    if (token.file == 0)
      token.offset += sizeDelta;
  moveTrivia(declarationFragment, *files[0], from, sizeDelta);
  for (const auto &later : std::span(bodies).subspan(body + 1)) {
    later->fragment.shift += sizeDelta;
    moveTrivia(later->fragment, *files[0], from, sizeDelta);
  }
}

} // namespace pasj
