// FIRST and FOLLOW sets of a grammar's elements.
#pragma once

#include "grammar.h"

namespace pasj::grammar {

enum class Direction : std::uint8_t { Forward, Backward };
/// In fragments, a `@body` rule is the token Body in its parent, and has EOF on both sides itself.
enum class Input : std::uint8_t { File, Fragments };

/// Refers to the elements of `grammar` by address. With `Direction::Backward` the sets are those of
/// the mirrored grammar: an element's last tokens, and the tokens that may precede it.
class TokenSets {
public:
  TokenSets(const Grammar &grammar, Direction direction, Input input);

  /// Returns true if `element` can match no tokens.
  [[nodiscard]] bool isNullable(const Element &element) const;
  [[nodiscard]] SymbolSet computeFirst(const Element &element) const;
  [[nodiscard]] SymbolSet getFollow(const Element &element) const { return follow.at(&element); }

private:
  struct RuleSets {
    bool operator==(const RuleSets &) const = default;

    bool isNullable = false;
    SymbolSet first;
    SymbolSet follow;
  };

  [[nodiscard]] const Element &getChild(const Element &sequence, std::size_t index) const;
  void propagateFollow(const Element &element, SymbolSet tokens);

  Direction direction;
  std::vector<RuleSets> ruleSets;
  std::map<const Element *, SymbolSet> follow;
};

} // namespace pasj::grammar
