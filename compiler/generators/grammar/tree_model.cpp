#include "tree_model.h"

#include <algorithm>
#include <format>
#include <functional>

namespace pasj::grammar {
namespace {

using LeafCounter = std::function<CountRange(const Element &)>;

CountRange addCounts(CountRange left, CountRange right) {
  return {left.min + right.min, std::min(left.max + right.max, CountRange::unbounded)};
}

CountRange uniteCounts(CountRange left, CountRange right) {
  return {std::min(left.min, right.min), std::max(left.max, right.max)};
}

/// Returns the range of the sum of `countLeaf` over the tokens and calls in a match of `element`.
CountRange countLeaves(const Element &element, const LeafCounter &countLeaf) {
  if (element.kind == Element::Kind::Token || element.kind == Element::Kind::RuleCall)
    return countLeaf(element);
  CountRange total;
  for (const Element &child : element.children) {
    const CountRange count = countLeaves(child, countLeaf);
    total = element.kind == Element::Kind::Choice && &child != &element.children.front()
                ? uniteCounts(total, count)
                : addCounts(total, count);
  }
  return {element.isSkippable() ? 0 : total.min,
          element.isLoop() && total.max > 0 ? CountRange::unbounded : total.max};
}

void visitLeaves(auto &element, const auto &visit) {
  if (element.kind == Element::Kind::Token || element.kind == Element::Kind::RuleCall)
    visit(element);
  for (auto &child : element.children)
    visitLeaves(child, visit);
}

/// Returns true if each match of `rule` yields one node, or extends one.
/// The transparent rules that `rule` calls must already be inlined.
bool yieldsOneNode(const Grammar &grammar, const Rule &rule) {
  return rule.shape != RuleShape::Transparent ||
         countLeaves(rule.body, [&](const Element &leaf) -> CountRange {
           if (leaf.kind == Element::Kind::Token)
             return {};
           const unsigned count = grammar.rules[leaf.symbol].shape == RuleShape::Suffix ? 0 : 1;
           return {count, count};
         }) == CountRange{1, 1};
}

/// Replaces the calls in `element` that do not yield one node by the bodies of their rules.
/// `callers` are the transparent rules that are being expanded.
void inlineCalls(const Grammar &grammar, Element &element, SymbolSet callers) {
  for (Element &child : element.children)
    inlineCalls(grammar, child, callers);
  if (element.kind != Element::Kind::RuleCall ||
      grammar.rules[element.symbol].shape != RuleShape::Transparent)
    return;
  Rule callee = grammar.rules[element.symbol];
  if (callers[element.symbol])
    grammar.throwError(callee.line, std::format("transparent rule '{}' is recursive", callee.name));
  inlineCalls(grammar, callee.body, callers.set(element.symbol));
  if (!yieldsOneNode(grammar, callee)) {
    element.kind = Element::Kind::Sequence;
    element.children = {callee.body};
  }
}

/// Copies the label of a group to the calls in it, or to its tokens if it has no calls.
void distributeLabels(Element &element) {
  for (Element &child : element.children)
    distributeLabels(child);
  bool hasCalls = false;
  visitLeaves(element, [&](Element &leaf) { hasCalls |= leaf.kind == Element::Kind::RuleCall; });
  visitLeaves(element, [&](Element &leaf) {
    if (leaf.label.empty() && hasCalls == (leaf.kind == Element::Kind::RuleCall)) {
      leaf.label = element.label;
      leaf.hasListLabel = element.hasListLabel;
    }
  });
}

/// Labels the remaining calls in `rule` with the callee's name, in the plural if it can repeat.
void addDefaultLabels(const Grammar &grammar, Rule &rule) {
  const Element original = rule.body;
  visitLeaves(rule.body, [&](Element &call) {
    if (call.kind != Element::Kind::RuleCall || !call.label.empty())
      return;
    const auto countSameCall = [&](const Element &leaf) {
      const bool isSame =
          leaf.kind == call.kind && leaf.symbol == call.symbol && leaf.label.empty();
      return isSame ? CountRange{1, 1} : CountRange{};
    };
    call.label = grammar.rules[call.symbol].name;
    if (call.label.ends_with('_'))
      call.label.pop_back();
    call.hasListLabel = countLeaves(original, countSameCall).max > 1;
    if (call.hasListLabel && !call.label.ends_with('s'))
      call.label += 's';
  });
}

Grammar normalizeGrammar(const Grammar &source) {
  Grammar grammar = source;
  for (Rule &rule : grammar.rules) {
    inlineCalls(source, rule.body, {});
    distributeLabels(rule.body);
    addDefaultLabels(source, rule);
  }
  return grammar;
}

} // namespace

/// What may precede a position in a rule, in the direction of the traversal.
struct TreeModel::Cursor {
  void unite(const Cursor &other) {
    childCount = uniteCounts(childCount, other.childCount);
    followsChild |= other.followsChild;
  }

  CountRange childCount;
  SymbolSet followsChild = SymbolSet().set(0); // the possible values: 0, 1 or both
};

TreeModel::TreeModel(const Grammar &source)
    : grammar(normalizeGrammar(source)), forwardSets(grammar, Direction::Forward, Input::Fragments),
      backwardSets(grammar, Direction::Backward, Input::Fragments) {
  for (const Rule &rule : grammar.rules) {
    if (!yieldsOneNode(grammar, rule))
      continue; // checked where it is inlined
    Cursor cursor;
    std::map<const Element *, Cursor> cursors;
    visitSlots(rule.body, Direction::Forward, cursor, cursors);
    visitLeaves(rule.body, [&](const Element &leaf) {
      if (leaf.kind == Element::Kind::RuleCall &&
          grammar.rules[leaf.symbol].shape == RuleShape::Suffix &&
          (rule.shape != RuleShape::Transparent || cursors[&leaf].childCount.min == 0))
        grammar.throwError(
            leaf.line,
            std::format(
                "suffix '{}' must follow a node, in a transparent rule that yields one node",
                grammar.rules[leaf.symbol].name));
    });
  }
}

/// Advances `cursor` over `element`, and records in `cursors` its value before each leaf.
void TreeModel::visitSlots(const Element &element, Direction direction, Cursor &cursor,
                           std::map<const Element *, Cursor> &cursors) const {
  const Cursor entry = cursor;
  const std::vector<Element> &children = element.children;
  switch (element.kind) {
  case Element::Kind::Token:
  case Element::Kind::RuleCall: {
    cursors[&element] = entry;
    const unsigned count = element.kind == Element::Kind::RuleCall ? 1 : 0;
    cursor = {addCounts(entry.childCount, {count, count}), SymbolSet().set(count)};
    cursor.followsChild[0] = computeParentTokens(element).any();
    break;
  }
  case Element::Kind::Sequence:
    for (std::size_t index = 0; index < children.size(); ++index)
      visitSlots(children[direction == Direction::Forward ? index : children.size() - 1 - index],
                 direction, cursor, cursors);
    break;
  case Element::Kind::Choice:
    for (const Element &alternative : children) {
      Cursor exit = entry;
      visitSlots(alternative, direction, exit, cursors);
      if (&alternative == &children.front())
        cursor = exit;
      cursor.unite(exit);
    }
    break;
  default:
    visitSlots(children.front(), direction, cursor, cursors);
    if (element.isLoop()) {
      if (cursor.childCount != entry.childCount)
        cursor.childCount.max = CountRange::unbounded;
      cursor.unite(entry);
      visitSlots(children.front(), direction, cursor, cursors);
    }
    if (element.isSkippable())
      cursor.unite(entry);
  }
}

/// The two kinds that have no rule are numbered after the rules.
std::string TreeModel::getNodeKindName(std::size_t kind) const {
  const std::size_t ruleCount = grammar.rules.size();
  return kind < ruleCount    ? capitalize(grammar.rules[kind].name)
         : kind == ruleCount ? "Binary"
                             : "BodyPlaceholder";
}

SymbolSet TreeModel::computeNodeKinds(std::size_t rule) const {
  const Rule &definition = grammar.rules[rule];
  SymbolSet kinds;
  kinds[grammar.rules.size()] = definition.shape == RuleShape::Operators;
  kinds[grammar.rules.size() + 1] = definition.isBody;
  if (definition.shape == RuleShape::Node || definition.shape == RuleShape::Suffix)
    return kinds.set(definition.nodeKind);
  visitLeaves(definition.body, [&](const Element &leaf) {
    if (leaf.kind == Element::Kind::RuleCall)
      kinds |= computeNodeKinds(leaf.symbol);
  });
  return kinds;
}

/// Returns the tokens that `element` matches outside any child, such as `packed` before a type.
SymbolSet TreeModel::computeParentTokens(const Element &element) const {
  SymbolSet tokens;
  visitLeaves(element, [&](const Element &leaf) {
    if (leaf.kind == Element::Kind::Token)
      tokens.set(leaf.symbol);
    else if (grammar.rules[leaf.symbol].shape == RuleShape::Transparent)
      tokens |= computeParentTokens(grammar.rules[leaf.symbol].body);
  });
  return tokens;
}

std::vector<Slot> TreeModel::collectSlots(std::size_t rule) const {
  const Rule &definition = grammar.rules[rule];
  std::vector<Slot> slots;
  Cursor forwardCursor;
  if (definition.shape == RuleShape::Suffix) {
    Slot &operand = slots.emplace_back(nullptr, definition.operandLabel);
    operand.values.fill(SymbolSet().set());
    forwardCursor = {{1, 1}, SymbolSet().set(1)};
  }
  Cursor backwardCursor;
  std::map<const Element *, Cursor> before;
  std::map<const Element *, Cursor> after;
  visitSlots(definition.body, Direction::Forward, forwardCursor, before);
  visitSlots(definition.body, Direction::Backward, backwardCursor, after);
  visitLeaves(definition.body, [&](const Element &leaf) {
    const bool isToken = leaf.kind == Element::Kind::Token;
    Slot &slot = slots.emplace_back(&leaf, leaf.label, isToken, before[&leaf].childCount);
    slot.parentTokens = computeParentTokens(leaf);
    if (isToken)
      return;
    slot.values[NodeKind] = computeNodeKinds(leaf.symbol);
    slot.values[IsLast][0] = after[&leaf].childCount.max > 0;
    slot.values[IsLast][1] = after[&leaf].childCount.min == 0;
    slot.values[FollowsSibling] = before[&leaf].followsChild | SymbolSet(slot.parentTokens.any());
    slot.values[TokenBefore] = backwardSets.getFollow(leaf) | slot.parentTokens;
    slot.values[TokenAfter] = forwardSets.getFollow(leaf) | slot.parentTokens;
  });
  return slots;
}

CountRange TreeModel::countLabel(std::size_t rule, const std::string &label) const {
  const Rule &definition = grammar.rules[rule];
  const auto count = [](bool matches) { return matches ? CountRange{1, 1} : CountRange{}; };
  return addCounts(count(definition.operandLabel == label),
                   countLeaves(definition.body,
                               [&](const Element &leaf) { return count(leaf.label == label); }));
}

std::string capitalize(std::string name) {
  name.front() = static_cast<char>(std::toupper(name.front()));
  return name;
}

} // namespace pasj::grammar
