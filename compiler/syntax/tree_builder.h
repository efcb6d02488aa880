// Builds a fragment's nodes as the parser enters and leaves rules.
#pragma once

#include "syntax/tree.h"

namespace pasj {

inline constexpr std::size_t maxNesting = 25'000;

class TreeBuilder {
public:
  explicit TreeBuilder(const Dialect &dialect) : dialect(dialect) {}

  /// Starts building `target`. A builder is reused, so that its vectors grow only once.
  void startFragment(Fragment &target);
  /// Returns the fragment as parsed so far. Valid until the next token or node is added.
  const Fragment &getPartialFragment();
  /// Copies the tokens and nodes into the fragment.
  void finishFragment();

  void addToken(const Token &token) { tokens.push_back(token); }
  [[nodiscard]] TokenIndex getTokenCount() const { return static_cast<TokenIndex>(tokens.size()); }

  void openNode(Syn rule) {
    frames.push_back({rule, getTokenCount(), static_cast<std::uint32_t>(pending.size())});
  }
  void closeNode();
  /// Adds a node of the given `kind` that consists of `token`.
  void addLeaf(Syn kind, const Token &token);
  [[nodiscard]] bool isFinished() const { return frames.empty(); }
  /// Returns true if a node exceeds `maxNesting`. Operator chains nest without any open rule.
  [[nodiscard]] bool isTooDeep() const { return tooDeep; }
  /// Returns the first token of the innermost open rule that ends with `end`.
  [[nodiscard]] std::optional<TokenIndex> findOpenBlock() const;
  /// Returns true if no statement is open in the block of the innermost routine or main block.
  [[nodiscard]] bool isInOutermostBlock() const;

  Fragment *fragment = nullptr;

private:
  struct Frame {
    Syn rule;
    TokenIndex begin;
    std::uint32_t firstPending;
  };
  /// A node that has no parent yet.
  struct PendingNode {
    NodeIndex node;
    std::uint32_t height;
  };

  PendingNode createNode(Syn kind, TokenIndex begin, TokenIndex end,
                         std::span<const PendingNode> children);
  PendingNode applyPrecedence(std::size_t &position, int minPrecedence);
  PendingNode createBinary(PendingNode left, Tok op, PendingNode right);

  Dialect dialect;
  std::vector<Token> tokens;
  std::vector<NodeData> nodes;
  std::vector<Frame> frames;
  std::vector<PendingNode> pending;
  bool tooDeep = false;
};

} // namespace pasj
