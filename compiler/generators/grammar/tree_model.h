// What the grammar implies about the syntax tree: which children a node may have, at which indices
// and between which tokens. It mirrors syntax/tree_builder.cpp.
#pragma once

#include "token_sets.h"

#include <array>

namespace pasj::grammar {

struct CountRange {
  static constexpr unsigned unbounded = 1'000'000;

  [[nodiscard]] bool contains(unsigned count) const { return min <= count && count <= max; }
  bool operator==(const CountRange &) const = default;

  unsigned min = 0;
  unsigned max = 0;
};

/// A property of a child that an accessor can test. The values of the first are node kinds, those
/// of the last two are token kinds, and the others are 0 or 1.
enum ChildProperty : std::uint8_t { NodeKind, IsLast, FollowsSibling, TokenBefore, TokenAfter };
inline constexpr std::size_t childPropertyCount = 5;

/// One occurrence of a child or of a token in a rule.
struct Slot {
  const Element *element = nullptr; // null for the operand of a suffix
  std::string label;                // empty for an unlabeled token
  bool isToken = false;
  CountRange index;                                 // how many children precede it
  std::array<SymbolSet, childPropertyCount> values; // the possible values of each property
  SymbolSet parentTokens; // the token itself, or those that a transparent rule has beside its node
};

class TreeModel {
public:
  /// Throws GrammarError if a suffix rule may have no operand.
  explicit TreeModel(const Grammar &source);

  /// Returns the slots of `rule`, in source order.
  [[nodiscard]] std::vector<Slot> collectSlots(std::size_t rule) const;
  /// Returns how many children of a node of `rule` have `label`.
  [[nodiscard]] CountRange countLabel(std::size_t rule, const std::string &label) const;
  [[nodiscard]] std::string getNodeKindName(std::size_t kind) const;

private:
  struct Cursor;

  [[nodiscard]] SymbolSet computeNodeKinds(std::size_t rule) const;
  [[nodiscard]] SymbolSet computeParentTokens(const Element &element) const;
  void visitSlots(const Element &element, Direction direction, Cursor &cursor,
                  std::map<const Element *, Cursor> &cursors) const;

  Grammar
      grammar; // with the rules that do not yield exactly one node inlined, and labels on leaves
  TokenSets forwardSets;
  TokenSets backwardSets;
};

std::string capitalize(std::string name);

} // namespace pasj::grammar
