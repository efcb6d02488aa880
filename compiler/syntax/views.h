// Typed views of syntax nodes: `IfStatementSyntax(node).getCondition()`. There is one for each node
// kind, generated from the labels in grammar/PascalParser.g4; see docs/grammar.md.
//
// A view is a Node with named accessors, and is valid as long as the node's fragment. On a view of
// a null node, accessors of children return null or an empty range, and predicates return false.
#pragma once

#include "syntax/tree.h"

#include <cassert>

namespace pasj {

/// The children of a node that have the same label, in source order. It is its own iterator.
class NodeRange {
public:
  using value_type = Node;
  using difference_type = std::ptrdiff_t;
  using Filter = bool (*)(Node);

  NodeRange() = default;
  /// The range of `start` and its later siblings, restricted by `filter` unless that is null.
  explicit NodeRange(Node start, Filter filter = nullptr) : current(start), filter(filter) {
    skipExcluded();
  }

  [[nodiscard]] bool empty() const { return !current; }
  /// Takes linear time, as `back` does.
  [[nodiscard]] std::size_t size() const {
    std::size_t count = 0;
    for (NodeRange rest = *this; !rest.empty(); ++rest)
      ++count;
    return count;
  }
  /// Null if the range is empty, as `back` is.
  [[nodiscard]] Node front() const { return current; }
  [[nodiscard]] Node back() const {
    Node lastNode;
    for (const Node node : *this)
      lastNode = node;
    return lastNode;
  }
  [[nodiscard]] NodeRange dropFront() const { return NodeRange(current.next(), filter); }

  [[nodiscard]] NodeRange begin() const { return *this; }
  [[nodiscard]] static std::default_sentinel_t end() { return {}; }
  bool operator==(std::default_sentinel_t /*end*/) const { return empty(); }
  Node operator*() const { return current; }
  NodeRange &operator++() { return *this = dropFront(); }
  void operator++(int) { ++*this; }

private:
  void skipExcluded() {
    while (filter != nullptr && current && !filter(current))
      current = current.next();
  }

  Node current;
  Filter filter = nullptr;
};

/// The base of all views, with the operations from which their accessors are generated.
class SyntaxView : public Node {
protected:
  explicit SyntaxView(Node node) : Node(node) {}

  static Node getChild(Node parent, unsigned index) {
    Node child = parent.first();
    for (; index > 0; --index)
      child = child.next();
    return child;
  }
  static Node filterNode(Node node, auto predicate) {
    return node && predicate(node) ? node : Node();
  }
  static Node findSibling(Node start, auto predicate) {
    for (const Node sibling : start)
      if (predicate(sibling))
        return sibling;
    return {};
  }

  static Syn getNodeKind(Node node) { return node.kind(); }
  static Tok getLeadingToken(Node node) { return node.token().kind; }
  static Tok getPrecedingToken(Node node) { return node.tokenBefore(); }
  static Tok getFollowingToken(Node node) { return node.tokenAfter(); }
  static bool hasOwnToken(Node node, Tok kind) { return node && node.has(kind); }
  static bool isLastChild(Node child) { return !child.next(); }
  /// Returns true if `child` has a previous sibling, and no token of `parent` is between them.
  static bool followsSibling(Node parent, Node child) {
    const Node previous =
        findSibling(parent.first(), [child](Node sibling) { return sibling.next() == child; });
    return previous && previous.endToken() == child.beginToken();
  }
};

#include "syntax_views.inc"

/// The tree builder creates these nodes from the operands of an `@operators` rule.
struct BinarySyntax : SyntaxView {
  explicit BinarySyntax(Node node) : SyntaxView(node) { assert(!node || matches(node)); }
  static bool matches(Node node) { return node.is(Syn::Binary); }
  [[nodiscard]] Node getLeft() const { return getChild(*this, 0); }
  [[nodiscard]] Tok getOperator() const { return getFollowingToken(getLeft()); }
  [[nodiscard]] Node getRight() const { return getChild(*this, 1); }
};

/// Returns the type parameters after `name`, one of `QualifiedNameSyntax::getNames()`, or null.
inline Node findTypeParameters(Node name) {
  return name.next().is(Syn::TypeParameters) ? name.next() : Node();
}

/// Returns the parts of the possibly qualified name in the routine `heading`.
inline NodeRange getHeadingNames(Node heading) {
  return QualifiedNameSyntax(HeadingSyntax(heading).getName()).getNames();
}

/// Returns the last name of `expression` if that is a member access, an `inherited` or `specialize`
/// with a name, or one of these after `@`. Otherwise returns `expression`.
inline Node getReferencedName(Node expression) {
  switch (expression ? expression.kind() : Syn::Name) {
  case Syn::Member:
    return MemberSyntax(expression).getName();
  case Syn::Specialized:
    return SpecializedSyntax(expression).getName();
  case Syn::Inherited:
    return InheritedSyntax(expression).getName() ? InheritedSyntax(expression).getName()
                                                 : expression;
  case Syn::Unary:
    return getReferencedName(UnarySyntax(expression).getOperand());
  default:
    return expression;
  }
}

} // namespace pasj
