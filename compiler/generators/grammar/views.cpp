#include "views.h"

#include "tree_model.h"

#include <algorithm>
#include <format>
#include <optional>
#include <span>

namespace pasj::grammar {
namespace {

using Slots = std::vector<const Slot *>;

void appendTerm(std::string &expression, std::string_view separator, const std::string &term) {
  expression.append(expression.empty() ? "" : separator).append(term);
}

std::string formatChild(unsigned index) { return std::format("getChild(*this, {})", index); }

/// Generates the class for the nodes of `rules`.
class ViewGenerator {
public:
  ViewGenerator(const Grammar &grammar, const TreeModel &model, UnionView view)
      : grammar(grammar), model(model), view(std::move(view)) {
    for (const std::size_t rule : this->view.rules)
      slots.append_range(model.collectSlots(rule));
  }

  [[nodiscard]] std::string generateClass() const {
    SymbolSet kinds;
    for (const std::size_t rule : view.rules)
      kinds.set(grammar.rules[rule].nodeKind);
    std::string text = std::format(
        "struct {0}Syntax : SyntaxView {{\n"
        "  explicit {0}Syntax(Node node) : SyntaxView(node) {{ assert(!node || matches(node)); }}\n"
        "  static bool matches(Node child) {{ return child && {1}; }}\n",
        capitalize(view.name), formatTest(NodeKind, kinds, true));
    std::vector<std::string> labels;
    for (const Slot &slot : slots) {
      if (slot.label.empty() || std::ranges::contains(labels, slot.label))
        continue;
      labels.push_back(slot.label);
      if (std::ranges::all_of(view.rules, [&](std::size_t rule) {
            return model.countLabel(rule, slot.label).max > 0;
          }))
        text += slot.isToken ? generateTokenAccessor(slot.label) : generateChildAccessor(slot);
    }
    return text + "};\n\n";
  }

private:
  [[noreturn]] void rejectLabel(const std::string &label, std::string_view defect) const {
    grammar.throwError(view.line, std::format("in '{}', label '{}' {}", view.name, label, defect));
  }

  [[nodiscard]] CountRange countLabel(const std::string &label) const {
    CountRange total{CountRange::unbounded, 0};
    for (const std::size_t rule : view.rules) {
      const CountRange count = model.countLabel(rule, label);
      total = {std::min(total.min, count.min), std::max(total.max, count.max)};
    }
    return total;
  }

  [[nodiscard]] std::string formatToken(std::size_t token) const {
    return "Tok::" + (token == 0 ? "EndOfFile" : grammar.tokenNames[token]);
  }

  /// Returns a condition on `child`: that its `property` is in `values`, or else that it is not.
  [[nodiscard]] std::string formatTest(ChildProperty property, const SymbolSet &values,
                                       bool isMember) const {
    if (property == IsLast || property == FollowsSibling)
      return std::string(values[1] == isMember ? "" : "!") +
             (property == IsLast ? "isLastChild(child)" : "followsSibling(*this, child)");
    const char *getter = property == NodeKind      ? "getNodeKind"
                         : property == TokenBefore ? "getPrecedingToken"
                                                   : "getFollowingToken";
    std::string test;
    for (std::size_t value = 0; value < values.size(); ++value)
      if (values[value])
        appendTerm(test, isMember ? " || " : " && ",
                   std::format("{}(child) {} {}", getter, isMember ? "==" : "!=",
                               property == NodeKind ? "Syn::" + model.getNodeKindName(value)
                                                    : formatToken(value)));
    return "(" + test + ")";
  }

  /// Returns a condition on `properties` that is true for `targets` and false for `rivals`, if any.
  [[nodiscard]] std::optional<std::string>
  buildCondition(const Slots &targets, Slots rivals,
                 std::span<const ChildProperty> properties) const {
    std::string condition;
    for (const ChildProperty property : properties) {
      SymbolSet accepted;
      SymbolSet rejected;
      for (const Slot *target : targets)
        accepted |= target->values[property];
      std::erase_if(rivals, [&](const Slot *rival) {
        const bool isExcluded = (rival->values[property] & accepted).none();
        rejected |= isExcluded ? rival->values[property] : SymbolSet();
        return isExcluded;
      });
      if (rejected.any())
        appendTerm(condition, " && ",
                   accepted.count() <= rejected.count() ? formatTest(property, accepted, true)
                                                        : formatTest(property, rejected, false));
    }
    return rivals.empty() ? std::optional(condition) : std::nullopt;
  }

  /// Returns an expression for the child with `label`, or for the range of them if `isList`.
  [[nodiscard]] std::string buildLookup(const std::string &label, bool isList) const {
    Slots targets;
    Slots rivals;
    CountRange index{CountRange::unbounded, 0};
    for (const Slot &slot : slots)
      if (slot.label == label) {
        targets.push_back(&slot);
        index = {std::min(index.min, slot.index.min), std::max(index.max, slot.index.max)};
      }
    if (targets.empty())
      rejectLabel(label, "is not defined");
    const bool hasFixedIndex = !isList && index.min == index.max;
    for (const Slot &slot : slots)
      if (!slot.isToken && slot.label != label &&
          (hasFixedIndex ? slot.index.contains(index.min) : slot.index.max >= index.min))
        rivals.push_back(&slot);

    // The cheapest first. A range does not store the parent, which FollowsSibling needs.
    static const std::vector<std::vector<ChildProperty>> strategies{
        {NodeKind},
        {IsLast},
        {TokenBefore},
        {TokenAfter},
        {NodeKind, TokenBefore},
        {NodeKind, IsLast, TokenBefore, TokenAfter},
        {NodeKind, FollowsSibling}};
    for (const auto &properties : std::span(strategies).first(strategies.size() - isList)) {
      const std::optional<std::string> condition = buildCondition(targets, rivals, properties);
      if (!condition)
        continue;
      const std::string start = formatChild(index.min);
      if (condition->empty())
        return isList ? std::format("NodeRange({})", start) : start;
      return std::format("{}({}, [{}](Node child) {{ return {}; }})",
                         isList          ? "NodeRange"
                         : hasFixedIndex ? "filterNode"
                                         : "findSibling",
                         start, condition->contains("this") ? "this" : "", *condition);
    }
    rejectLabel(label, "has no index, node kind or adjacent token that identifies its children");
  }

  [[nodiscard]] std::string generateChildAccessor(const Slot &slot) const {
    const std::string &label = slot.label;
    const bool isList = slot.element != nullptr && slot.element->hasListLabel;
    const CountRange count = countLabel(label);
    if (!isList && count.max > 1)
      rejectLabel(label, "can match several children, so it needs '+='");
    std::string lookup = buildLookup(label, isList);
    bool isOptional = count.min == 0;
    const Rule &rule = grammar.rules[view.rules.front()];
    if (label == rule.optionalLabel) {
      lookup = std::format("{} ? {} : Node()", buildLookup(rule.requiredLabel, false), lookup);
      isOptional = true;
    } else if (label == rule.requiredLabel) {
      lookup = std::format("{0} ? {0} : {1}", lookup, buildLookup(rule.optionalLabel, false));
      isOptional = false;
    }
    return std::format("{}  [[nodiscard]] {} get{}() const {{ return {}; }}\n",
                       !isOptional ? ""
                       : isList    ? "  /// May be empty.\n"
                                   : "  /// May be null.\n",
                       isList ? "NodeRange" : "Node", capitalize(label), lookup);
  }

  /// A label `isX` or `hasX` tests for its tokens. Any other returns the rule's first token.
  [[nodiscard]] std::string generateTokenAccessor(const std::string &label) const {
    SymbolSet tokens;
    for (const Slot &slot : slots)
      if (slot.label == label) {
        if (!slot.isToken)
          rejectLabel(label, "is on both a token and a node");
        tokens |= slot.parentTokens;
      }
    if (label.starts_with("is") || label.starts_with("has")) {
      for (const Slot &slot : slots)
        if (slot.label != label && (slot.parentTokens & tokens).any())
          rejectLabel(label, "is missing from another occurrence of its token");
      std::string test;
      for (std::size_t token = 0; token < tokens.size(); ++token)
        if (tokens[token])
          appendTerm(test, " || ", std::format("hasOwnToken(*this, {})", formatToken(token)));
      return std::format("  [[nodiscard]] bool {}() const {{ return {}; }}\n", label, test);
    }
    for (const std::size_t rule : view.rules) {
      const Element &body = grammar.rules[rule].body;
      if (body.children.size() != 1 || body.children[0].children[0].label != label ||
          model.countLabel(rule, label) != CountRange{1, 1})
        rejectLabel(label, "must start with 'is' or 'has', or be on the rule's first token");
    }
    return std::format("  [[nodiscard]] Tok get{}() const {{ return {}; }}\n", capitalize(label),
                       grammar.rules[view.rules.front()].shape == RuleShape::Suffix
                           ? std::format("getFollowingToken({})", formatChild(0))
                           : "getLeadingToken(*this)");
  }

  const Grammar &grammar;
  const TreeModel &model;
  UnionView view;
  std::vector<Slot> slots;
};

} // namespace

std::string generateViews(const Grammar &grammar) {
  const TreeModel model(grammar);
  std::string text;
  for (std::size_t kind = 0; kind < grammar.rules.size(); ++kind) {
    UnionView view{grammar.rules[kind].name, grammar.rules[kind].line};
    for (std::size_t index = 0; index < grammar.rules.size(); ++index)
      if (const Rule &rule = grammar.rules[index];
          rule.nodeKind == kind && !rule.name.ends_with('_'))
        view.rules.push_back(index);
    if (!view.rules.empty())
      text += ViewGenerator(grammar, model, view).generateClass();
  }
  for (const UnionView &view : grammar.unions)
    text += ViewGenerator(grammar, model, view).generateClass();
  return text;
}

std::string generateRuleShapes(const Grammar &grammar) {
  constexpr std::array shapeNames{"Node", "Transparent", "Operators", "Suffix"};
  std::string text;
  for (const Rule &rule : grammar.rules)
    text += std::format("{{RuleShape::{}, Syn::{}}},\n", shapeNames[static_cast<int>(rule.shape)],
                        capitalize(grammar.rules[rule.nodeKind].name));
  return text;
}

} // namespace pasj::grammar
