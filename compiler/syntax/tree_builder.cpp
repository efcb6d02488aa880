#include "syntax/tree_builder.h"

#include "syntax/operators.h"

#include <algorithm>
#include <array>
#include <ranges>

namespace pasj {
namespace {

enum class RuleShape : std::uint8_t { Node, Transparent, Operators, Suffix };

struct RuleInfo {
  RuleShape shape;
  Syn nodeKind;
};

/// Indexed by rule, from the grammar's annotations. The last two are the kinds that have no rule.
constexpr auto ruleInfos = std::to_array<RuleInfo>({
#include "rule_shapes.inc"
    {RuleShape::Node, Syn::Binary},
    {RuleShape::Node, Syn::BodyPlaceholder},
});
static_assert(ruleInfos.size() == std::size(nodeKindNames));

} // namespace

void TreeBuilder::startFragment(Fragment &target) {
  fragment = &target;
  tokens.clear();
  nodes.assign(1, {});
  pending.clear();
}

const Fragment &TreeBuilder::getPartialFragment() {
  fragment->tokens = MaybeOwned<Token>::borrow(tokens);
  fragment->nodes = MaybeOwned<NodeData>::borrow(nodes);
  return *fragment;
}

void TreeBuilder::finishFragment() {
  fragment->tokens = MaybeOwned<Token>::copy(tokens);
  fragment->nodes = MaybeOwned<NodeData>::copy(nodes);
  fragment->rootIndex = pending.back().node;
}

TreeBuilder::PendingNode TreeBuilder::createNode(Syn kind, TokenIndex begin, TokenIndex end,
                                                 std::span<const PendingNode> children) {
  NodeIndex first = 0;
  std::uint32_t height = 0;
  for (const PendingNode &child : std::views::reverse(children)) {
    nodes[child.node].next = std::exchange(first, child.node);
    height = std::max(height, child.height + 1);
  }
  tooDeep = tooDeep || height > maxNesting;
  nodes.push_back({kind, begin, end, first, 0});
  return {static_cast<NodeIndex>(nodes.size() - 1), height};
}

TreeBuilder::PendingNode TreeBuilder::createBinary(PendingNode left, Tok op, PendingNode right) {
  const NodeData first = nodes[left.node];
  const TokenIndex end = nodes[right.node].end;
  // `-a ** b` is `-(a ** b)`, and in ISO Pascal `-a mod b` is `-(a mod b)`.
  const bool signAppliesLast = first.kind == Syn::Unary && tokens[first.begin].kind == Tok::Minus &&
                               (op == Tok::Power || (dialect.has(Feature::IsoUnaryMinus) &&
                                                     getPrecedence(op) == multiplyingPrecedence));
  if (!signAppliesLast)
    return createNode(Syn::Binary, first.begin, end, std::array{left, right});
  const PendingNode operand{first.firstChild, left.height};
  const PendingNode inner =
      createNode(Syn::Binary, first.begin + 1, end, std::array{operand, right});
  return createNode(Syn::Unary, first.begin, end, std::array{inner});
}

TreeBuilder::PendingNode TreeBuilder::applyPrecedence(std::size_t &position, int minPrecedence) {
  PendingNode left = pending[position++];
  while (position < pending.size()) {
    const Tok op = tokens[nodes[left.node].end].kind;
    if (getPrecedence(op) < minPrecedence)
      break;
    left = createBinary(left, op, applyPrecedence(position, getPrecedence(op) + 1));
  }
  return left;
}

void TreeBuilder::closeNode() {
  Frame frame = frames.back();
  frames.pop_back();
  const auto [shape, nodeKind] = ruleInfos[static_cast<std::size_t>(frame.rule)];
  if (shape == RuleShape::Suffix)
    frame.begin = nodes[pending[--frame.firstPending].node].begin;
  if (shape == RuleShape::Node || shape == RuleShape::Suffix ||
      (shape == RuleShape::Operators && pending.size() > frame.firstPending + 1)) {
    std::size_t position = frame.firstPending;
    const PendingNode result = shape == RuleShape::Operators
                                   ? applyPrecedence(position, 1)
                                   : createNode(nodeKind, frame.begin, getTokenCount(),
                                                std::span(pending).subspan(position));
    pending.erase(pending.begin() + frame.firstPending, pending.end());
    pending.push_back(result);
  }
}

void TreeBuilder::addLeaf(Syn kind, const Token &token) {
  openNode(kind);
  tokens.push_back(token);
  closeNode();
}

std::optional<TokenIndex> TreeBuilder::findOpenBlock() const {
  for (const Frame &frame : std::views::reverse(frames))
    if (frame.begin < getTokenCount() && !tokens[frame.begin].missing &&
        (frame.rule == Syn::Compound || frame.rule == Syn::CaseStatement ||
         frame.rule == Syn::TryStatement || frame.rule == Syn::RecordType ||
         frame.rule == Syn::ClassType))
      return frame.begin;
  return std::nullopt;
}

bool TreeBuilder::isInOutermostBlock() const {
  const auto block = std::find_if(frames.rbegin(), frames.rend(), [](const Frame &frame) {
    return frame.rule == Syn::Compound || frame.rule == Syn::CaseStatement ||
           frame.rule == Syn::TryStatement || frame.rule == Syn::RepeatStatement ||
           frame.rule == Syn::RoutineBody;
  });
  return frames.rend() - block > 1 && block->rule == Syn::Compound &&
         (block[1].rule == Syn::RoutineBody || block[1].rule == Syn::MainBlock);
}

} // namespace pasj
