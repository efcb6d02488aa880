#include "syntax/tree.h"

namespace pasj {

std::optional<TokenIndex> Fragment::findToken(const SourceFile &file, Offset offset) const {
  std::optional<TokenIndex> result;
  for (TokenIndex index = 0; index < tokens.size(); ++index) {
    const Span tokenSpan = span(index);
    if (tokenSpan.file != &file || tokens[index].missing)
      continue;
    if (tokenSpan.begin > offset && tokens[index].file == 0)
      break;
    // An include file may be read again, with other branches active; use the nearest token.
    const bool isOtherInclusion = result && tokens[*result].file != tokens[index].file;
    if (tokenSpan.begin <= offset && (!isOtherInclusion || tokenSpan.begin > span(*result).begin))
      result = index;
  }
  return result;
}

std::vector<Node> Fragment::findPathTo(TokenIndex index) const {
  std::vector<Node> path;
  for (Node node = root(); node;) {
    const bool containsToken = node.beginToken() <= index && index < node.endToken();
    if (containsToken)
      path.push_back(node);
    node = containsToken ? node.first() : node.next();
  }
  return path;
}

Node Node::last() const {
  Node result;
  for (const Node child : first())
    result = child;
  return result;
}

Node Node::find(Syn expected) const {
  for (const Node child : first())
    if (child.kind() == expected)
      return child;
  return {};
}

std::size_t Node::count() const {
  std::size_t total = 0;
  for (Node node = *this; node; ++node)
    ++total;
  return total;
}

Tok Node::tokenBefore() const {
  return beginToken() == 0 ? Tok::EndOfFile : owner->tokens[beginToken() - 1].kind;
}

Tok Node::tokenAfter() const {
  return endToken() < owner->tokens.size() ? owner->tokens[endToken()].kind : Tok::EndOfFile;
}

bool Node::has(Tok expected) const {
  Node child = first();
  for (TokenIndex index = beginToken(); index < endToken();) {
    if (child && child.beginToken() == index) {
      index = child.endToken();
      ++child;
    } else if (owner->tokens[index++].kind == expected) {
      return true;
    }
  }
  return false;
}

Span Node::span() const {
  if (beginToken() == endToken()) {
    const Span before = owner->span(beginToken() - 1);
    return {before.file, before.end, before.end};
  }
  Span result = owner->span(beginToken());
  const Span end = owner->span(endToken() - 1);
  if (end.file == result.file && end.end > result.end)
    result.end = end.end;
  return result;
}

std::string dump(Node node) {
  if (node.is(Syn::Name) || node.is(Syn::Number) || node.is(Syn::Text))
    return node.isMissing() ? "?" : std::string(node.text());
  std::string text = "(";
  text += node.is(Syn::Binary) ? node.fragment().text(node.first().endToken())
                               : nodeKindNames[static_cast<int>(node.kind())];
  for (const Node child : node.first())
    text.append(" ").append(dump(child));
  return text + ")";
}

} // namespace pasj
