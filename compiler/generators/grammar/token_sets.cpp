#include "token_sets.h"

#include <algorithm>

namespace pasj::grammar {

TokenSets::TokenSets(const Grammar &grammar, Direction direction, Input input)
    : direction(direction), ruleSets(grammar.rules.size()) {
  ruleSets.front().follow.set(grammar.getTokenIndex("EOF"));
  for (std::size_t index = 0; index < ruleSets.size(); ++index)
    if (input == Input::Fragments && grammar.rules[index].isBody) {
      ruleSets[index].first.set(grammar.getTokenIndex("Body"));
      ruleSets[index].follow.set(grammar.getTokenIndex("EOF"));
    }
  for (std::vector<RuleSets> previous; previous != ruleSets;) {
    previous = ruleSets;
    for (std::size_t index = 0; index < ruleSets.size(); ++index) {
      const Element &body = grammar.rules[index].body;
      ruleSets[index].isNullable = isNullable(body);
      ruleSets[index].first |= computeFirst(body);
      propagateFollow(body, ruleSets[index].follow);
    }
  }
}

const Element &TokenSets::getChild(const Element &sequence, std::size_t index) const {
  const auto &children = sequence.children;
  return children[direction == Direction::Forward ? index : children.size() - 1 - index];
}

bool TokenSets::isNullable(const Element &element) const {
  const auto isChildNullable = [this](const Element &child) { return isNullable(child); };
  switch (element.kind) {
  case Element::Kind::Token:
    return false;
  case Element::Kind::RuleCall:
    return ruleSets[element.symbol].isNullable;
  case Element::Kind::Choice:
    return std::ranges::any_of(element.children, isChildNullable);
  default:
    return element.isSkippable() || std::ranges::all_of(element.children, isChildNullable);
  }
}

SymbolSet TokenSets::computeFirst(const Element &element) const {
  if (element.kind == Element::Kind::Token)
    return SymbolSet().set(element.symbol);
  if (element.kind == Element::Kind::RuleCall)
    return ruleSets[element.symbol].first;
  SymbolSet tokens;
  for (std::size_t index = 0; index < element.children.size(); ++index) {
    const Element &child = getChild(element, index);
    tokens |= computeFirst(child);
    if (element.kind == Element::Kind::Sequence && !isNullable(child))
      break;
  }
  return tokens;
}

void TokenSets::propagateFollow(const Element &element, SymbolSet tokens) {
  follow[&element] = tokens;
  if (element.kind == Element::Kind::RuleCall)
    ruleSets[element.symbol].follow |= tokens;
  if (element.isLoop())
    tokens |= computeFirst(element);
  for (std::size_t index = element.children.size(); index-- > 0;) {
    const Element &child = getChild(element, index);
    propagateFollow(child, tokens);
    if (element.kind == Element::Kind::Sequence)
      tokens = computeFirst(child) | (isNullable(child) ? tokens : SymbolSet());
  }
}

} // namespace pasj::grammar
