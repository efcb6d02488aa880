#include "server/features/completion_context.h"

#include "server/features/raw_tokens.h"
#include "server/support/text.h"

#include <utility>

namespace pasj {
namespace {

/// The token before the word, read from the text, since the parser may have dropped it.
struct PrecedingToken {
  RawToken token;
  bool isInCommentOrString = false; // the word is part of a comment or a string
};

PrecedingToken scanPrecedingToken(const Snapshot &snapshot, Offset from, Offset wordStart) {
  const bool commentsNest = snapshot.unit.tree.dialect.has(Feature::NestedComments);
  // Truncated at the word, so that `f(x.)` ends in a dot and not in the bracket `.)`.
  const std::string_view text = snapshot.file.text().substr(0, wordStart);
  PrecedingToken preceding;
  for (RawToken token{.end = from}; token.end < wordStart;) {
    token = scan(text, token.end, commentsNest);
    preceding.isInCommentOrString =
        token.unclosed || isOneOf(token.kind, {Tok::LineComment, Tok::UnclosedString});
    if (token.kind != Tok::Space && !isComment(token.kind))
      preceding.token = token;
  }
  return preceding;
}

/// The last written token that starts before `offset`, in whichever fragment it is.
std::optional<Occurrence> findLastTokenBefore(const Snapshot &snapshot, Offset offset) {
  if (offset == 0)
    return std::nullopt;
  for (const Fragment *fragment :
       {&snapshot.findFragment(offset), &std::as_const(snapshot.unit.tree.declarationFragment)}) {
    const std::optional<TokenIndex> token = fragment->findToken(snapshot.file, offset - 1);
    if (!token)
      continue;
    if (fragment->tokens[*token].kind != Tok::Body)
      return Occurrence{nullptr, fragment, *token};
    const Span body = fragment->span(*token);
    return findLastTokenBefore(snapshot, body.end < offset ? body.end : body.begin);
  }
  return std::nullopt;
}

bool isWithin(std::span<const Node> path, std::initializer_list<Syn> kinds) {
  return std::ranges::any_of(path, [&](Node node) { return isOneOf(node.kind(), kinds); });
}

ContextKind classifyStatementContext(Tok previous, Node owner, bool startsLine) {
  if (isOneOf(previous, {Tok::Begin, Tok::Semicolon, Tok::Then, Tok::Do, Tok::Else, Tok::Otherwise,
                         Tok::Repeat, Tok::Try, Tok::Except, Tok::Finally, Tok::Initialization,
                         Tok::Finalization}) ||
      (previous == Tok::Colon && !owner.is(Syn::Formatted)))
    return AtStatement;
  if (previous == Tok::Goto)
    return AtLabel;
  if (endsOperand(previous) || previous == Tok::End)
    return startsLine ? AtStatement : AfterOperand;
  return AtExpression;
}

ContextKind classifyDeclarationContext(Tok previous, std::span<const Node> path) {
  if (previous == Tok::Uses || (previous == Tok::Comma && isWithin(path, {Syn::Uses})))
    return AtUnitName;
  if (isOneOf(previous, {Tok::Colon, Tok::Of, Tok::Caret, Tok::Packed}) ||
      (previous == Tok::Equal && path.back().is(Syn::TypeDeclaration)))
    return AtType;
  if (isOneOf(previous, {Tok::Semicolon, Tok::Interface, Tok::Implementation}))
    return path.back().is(Syn::Parameters) ? NoCompletion : AtDeclaration;
  const bool declaresName =
      (isReservedWord(previous) && previous != Tok::Not) ||
      (isOneOf(previous, {Tok::Comma, Tok::LeftParen}) &&
       isOneOf(path.back().kind(), {Syn::Variable, Syn::Fields, Syn::Parameters,
                                    Syn::ParameterGroup, Syn::LabelSection}));
  return declaresName || endsOperand(previous) ? NoCompletion : AtExpression;
}

} // namespace

CompletionContext computeCompletionContext(const Snapshot &snapshot, Offset cursor) {
  const std::string_view text = snapshot.file.text();
  Offset start = cursor;
  while (start > 0 && isWordCharacter(text[start - 1]))
    --start;
  CompletionContext result{.prefix = text.substr(start, cursor - start)};
  if (!result.prefix.empty() && !isWord(scan(result.prefix, 0, false).kind))
    return result;

  const std::optional<Occurrence> before = findLastTokenBefore(snapshot, start);
  const PrecedingToken preceding =
      scanPrecedingToken(snapshot, before ? before->span().begin : 0, start);
  const Tok previous = preceding.token.kind;
  if (preceding.isInCommentOrString || (previous == Tok::Real && preceding.token.end == start))
    return result;
  if (!before)
    return {AtFileStart, result.prefix};
  if (previous == Tok::Dot) {
    const std::optional<Occurrence> receiver = findLastTokenBefore(snapshot, preceding.token.begin);
    return receiver
               ? CompletionContext{AtMember, result.prefix, receiver->fragment, receiver->token}
               : result;
  }

  const std::vector<Node> path = before->fragment->findPathTo(before->token);
  result.fragment = before->fragment;
  result.token = std::min<TokenIndex>(before->token + 1, before->fragment->tokens.size() - 1);
  if (previous == Tok::Do && !path.empty() && path.back().is(Syn::WithStatement))
    result.withStatement = path.back();
  const bool startsLine =
      snapshot.file.locate(preceding.token.end).line < snapshot.file.locate(start).line;
  if (isWithin(path, {Syn::Compound, Syn::Initialization, Syn::Finalization}))
    result.kind = classifyStatementContext(previous, path.back(), startsLine);
  else if (!path.empty())
    result.kind = classifyDeclarationContext(previous, path);
  return result;
}

} // namespace pasj
