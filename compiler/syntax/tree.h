// The syntax tree. Node kinds are the rules of grammar/PascalParser.g4, and children are in the
// order of the rule; syntax/views.h has named accessors. Error recovery gives each node every child
// that its rule requires; an inserted token is `missing` and has no text.
//
// A file is split into fragments: one for each outermost routine body and main block, and the
// declaration fragment with all other declarations. An edit inside a body replaces only that
// fragment.
#pragma once

#include "source/diagnostic.h"
#include "source/dialect.h"
#include "support/maybe_owned.h"
#include "support/name.h"
#include "syntax_kinds.h"

namespace pasj {

using TokenIndex = std::uint32_t;
using NodeIndex = std::uint32_t;

struct Token {
  Tok kind = Tok::EndOfFile;
  bool missing : 1 = false;
  bool soft : 1 = false;  // a keyword only where the parser expects it
  std::uint16_t file = 0; // in the SourceSet
  Offset offset = 0;      // before the fragment's shift
  Offset length = 0;
  Switches switches;
};

inline bool isName(const Token &token) { return token.kind == Tok::Identifier || token.soft; }

/// The main file first, then the files that it includes.
using SourceSet = std::vector<std::shared_ptr<SourceFile>>;

struct NodeData {
  Syn kind{};
  TokenIndex begin = 0;
  TokenIndex end = 0;       // one past the last token
  NodeIndex firstChild = 0; // 0 is no node
  NodeIndex next = 0;
};

class Node;

struct Fragment {
  [[nodiscard]] Node root() const;
  [[nodiscard]] Span span(TokenIndex index) const {
    const Token &token = tokens[index];
    const Offset begin = token.offset + (token.file == 0 ? shift : 0);
    return {(*files)[token.file].get(), begin, begin + token.length};
  }
  [[nodiscard]] std::string_view text(TokenIndex index) const {
    const Span tokenSpan = span(index);
    return {tokenSpan.file->text().data() + tokenSpan.begin, tokenSpan.end - tokenSpan.begin};
  }
  /// Returns the token that contains `offset` of `file`, or else the last one before it, if any.
  [[nodiscard]] std::optional<TokenIndex> findToken(const SourceFile &file, Offset offset) const;
  /// Returns the nodes that contain the token at `index`, outermost first.
  [[nodiscard]] std::vector<Node> findPathTo(TokenIndex index) const;

  const SourceSet *files = nullptr;
  MaybeOwned<Token> tokens; // the library's are borrowed from the executable
  MaybeOwned<NodeData> nodes;
  NodeIndex rootIndex = 0;
  Offset shift = 0; // the size change of edits before it, modulo 2^32
  std::vector<Diagnostic> diagnostics;
  std::vector<Span> inactive; // branches that are not compiled
  bool hasSyntaxErrors = false;
};

/// A handle to a node, or null. On null, only the members that return nodes may be used.
class Node {
public:
  Node() = default;
  Node(const Fragment *fragment, NodeIndex index) : owner(fragment), nodeIndex(index) {}

  explicit operator bool() const { return nodeIndex != 0; }
  bool operator==(const Node &) const = default;
  [[nodiscard]] const Fragment &fragment() const { return *owner; }
  [[nodiscard]] NodeIndex index() const { return nodeIndex; }
  [[nodiscard]] Syn kind() const { return data().kind; }
  [[nodiscard]] bool is(Syn expected) const { return nodeIndex != 0 && kind() == expected; }

  [[nodiscard]] Node first() const {
    return nodeIndex == 0 ? Node() : Node(owner, data().firstChild);
  }
  [[nodiscard]] Node next() const { return nodeIndex == 0 ? Node() : Node(owner, data().next); }
  [[nodiscard]] Node second() const { return first().next(); }
  [[nodiscard]] Node last() const;
  /// Returns the first child of the kind `expected`, or null.
  [[nodiscard]] Node find(Syn expected) const;

  /// A node is the range of itself and its later siblings: `for (Node child : node.first())`.
  [[nodiscard]] Node begin() const { return *this; }
  [[nodiscard]] static std::default_sentinel_t end() { return {}; }
  bool operator==(std::default_sentinel_t /*end*/) const { return nodeIndex == 0; }
  Node operator*() const { return *this; }
  Node &operator++() { return *this = next(); }
  /// Returns the size of that range.
  [[nodiscard]] std::size_t count() const;

  [[nodiscard]] TokenIndex beginToken() const { return data().begin; }
  [[nodiscard]] TokenIndex endToken() const { return data().end; }
  [[nodiscard]] const Token &token() const { return owner->tokens[data().begin]; }
  /// The kinds of the tokens just outside the node, such as an operator or `downto`.
  [[nodiscard]] Tok tokenBefore() const;
  [[nodiscard]] Tok tokenAfter() const;
  /// Returns true if a token of the kind `expected` is in this node and in none of its children.
  [[nodiscard]] bool has(Tok expected) const;
  [[nodiscard]] bool isMissing() const { return token().missing; }
  [[nodiscard]] bool isSwitchOn(Switch option) const { return token().switches.has(option); }
  /// The first token's text, without the `&` of an escaped name.
  [[nodiscard]] std::string_view text() const {
    const std::string_view spelling = owner->text(data().begin);
    return kind() == Syn::Name && spelling.starts_with('&') ? spelling.substr(1) : spelling;
  }
  [[nodiscard]] Name name() const { return hashName(text()); }
  /// Covers only the first token if the node ends in another file.
  [[nodiscard]] Span span() const;

private:
  [[nodiscard]] const NodeData &data() const { return owner->nodes[nodeIndex]; }

  const Fragment *owner = nullptr;
  NodeIndex nodeIndex = 0;
};

inline Node Fragment::root() const { return {this, rootIndex}; }

/// The tree as nested parentheses, for tests.
std::string dump(Node node);

} // namespace pasj
