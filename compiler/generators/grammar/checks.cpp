#include "checks.h"

#include "token_sets.h"

#include <algorithm>
#include <format>
#include <sstream>

namespace pasj::grammar {
namespace {

/// Returns true if `element` matches some input, given that `productiveRules` do.
bool isProductive(const Element &element, const SymbolSet &productiveRules) {
  const auto isChildProductive = [&](const Element &child) {
    return isProductive(child, productiveRules);
  };
  if (element.kind == Element::Kind::RuleCall)
    return productiveRules[element.symbol];
  return element.kind == Element::Kind::Choice
             ? std::ranges::any_of(element.children, isChildProductive)
             : element.isSkippable() || std::ranges::all_of(element.children, isChildProductive);
}

class GrammarChecker {
public:
  explicit GrammarChecker(const Grammar &grammar)
      : grammar(grammar), tokenSets(grammar, Direction::Forward, Input::File) {}

  void checkRules() const {
    SymbolSet productiveRules;
    for (SymbolSet previous = ~productiveRules; previous != productiveRules;) {
      previous = productiveRules;
      for (std::size_t index = 0; index < grammar.rules.size(); ++index)
        productiveRules[index] = isProductive(grammar.rules[index].body, productiveRules);
    }
    SymbolSet reachableRules(1);
    collectCalls(grammar.rules.front().body, false, reachableRules);
    for (std::size_t index = 0; index < grammar.rules.size(); ++index) {
      const Rule &rule = grammar.rules[index];
      SymbolSet leftmostRules;
      collectCalls(rule.body, true, leftmostRules);
      const char *defect = leftmostRules[index]      ? "is left-recursive"
                           : !productiveRules[index] ? "matches no finite input"
                           : !reachableRules[index]  ? "is unreachable from the start rule"
                                                     : nullptr;
      if (defect != nullptr)
        grammar.throwError(rule.line, std::format("rule '{}' {}", rule.name, defect));
    }
  }

  void checkConflicts(const std::string &conflictsPath) {
    std::istringstream lines(readFile(conflictsPath));
    std::string declaration;
    for (int line = 1; std::getline(lines, declaration); ++line)
      if (!declaration.empty() && !declaration.starts_with('#'))
        unusedDeclarations.emplace(declaration, line);
    for (const Rule &rule : grammar.rules)
      checkDecisions(rule, rule.body);
    for (const auto &[text, line] : unusedDeclarations)
      errors +=
          formatError(conflictsPath, line, std::format("no decision has conflict '{}'", text));
    if (!errors.empty())
      throw GrammarError(errors);
  }

private:
  /// Adds to `rules` those that `element` calls, transitively. With `leftmostOnly`, only calls that
  /// precede the first token count.
  void collectCalls(const Element &element, bool leftmostOnly, SymbolSet &rules) const {
    if (element.kind == Element::Kind::RuleCall && !rules[element.symbol]) {
      rules.set(element.symbol);
      collectCalls(grammar.rules[element.symbol].body, leftmostOnly, rules);
    }
    for (const Element &child : element.children) {
      collectCalls(child, leftmostOnly, rules);
      if (leftmostOnly && element.kind == Element::Kind::Sequence && !tokenSets.isNullable(child))
        break;
    }
  }

  /// Returns the tokens that select each branch of `decision`, in order of priority.
  [[nodiscard]] std::vector<SymbolSet> computeLookaheads(const Rule &rule,
                                                         const Element &decision) const {
    const auto reject = [&](const Element &element, std::string_view defect) {
      grammar.throwError(element.line, std::format("in rule '{}', {}", rule.name, defect));
    };
    std::vector<SymbolSet> lookaheads;
    SymbolSet earlierTokens;
    for (const Element &branch : decision.children) {
      const SymbolSet first = tokenSets.computeFirst(branch);
      const bool isNullable = tokenSets.isNullable(branch);
      if (isNullable && decision.kind != Element::Kind::Choice)
        reject(branch, "the operand of '?', '*' or '+' can be empty");
      // Automaton::choose sees only the tokens that follow within the rule, so an earlier empty
      // alternative would have priority for some tokens and not for others.
      if (isNullable && &branch != &decision.children.back())
        reject(branch, "an alternative that can be empty is not the last");
      if (!isNullable && (first & ~earlierTokens).none())
        reject(branch, "an alternative is unreachable: earlier ones start with the same tokens");
      earlierTokens |= first;
      lookaheads.push_back(isNullable ? first | tokenSets.getFollow(decision) : first);
    }
    if (decision.kind != Element::Kind::Choice)
      lookaheads.push_back(tokenSets.getFollow(decision));
    return lookaheads;
  }

  void checkDecisions(const Rule &rule, const Element &element) {
    for (const Element &child : element.children)
      checkDecisions(rule, child);
    if (element.kind == Element::Kind::Sequence || element.children.empty())
      return;
    const std::size_t identifier = grammar.getTokenIndex("Identifier");
    SymbolSet allTokens;
    SymbolSet sharedTokens;
    SymbolSet keywordsBesideIdentifier;
    const std::vector<SymbolSet> lookaheads = computeLookaheads(rule, element);
    for (const SymbolSet &lookahead : lookaheads) {
      sharedTokens |= allTokens & lookahead;
      allTokens |= lookahead;
    }
    for (const SymbolSet &lookahead : lookaheads)
      if (lookahead[identifier])
        keywordsBesideIdentifier |= allTokens & grammar.softKeywords & ~lookahead;
    requireDeclaration("overlap", rule, element, sharedTokens);
    requireDeclaration("keyword", rule, element, keywordsBesideIdentifier);
  }

  /// Consumes one declaration, so that a second decision with the same conflict needs its own.
  void requireDeclaration(std::string_view category, const Rule &rule, const Element &decision,
                          const SymbolSet &tokens) {
    if (tokens.none())
      return;
    std::string declaration = std::format("{} {}:", category, rule.name);
    for (std::size_t token = 0; token < grammar.tokenNames.size(); ++token)
      if (tokens[token])
        declaration += " " + grammar.tokenNames[token];
    if (const auto match = unusedDeclarations.find(declaration); match != unusedDeclarations.end())
      unusedDeclarations.erase(match);
    else
      errors += formatError(
          grammar.path, decision.line,
          std::format("undeclared LL(1) conflict '{}'; see docs/grammar.md", declaration));
  }

  const Grammar &grammar;
  TokenSets tokenSets;
  std::multimap<std::string, int> unusedDeclarations; // with their lines
  std::string errors;
};

} // namespace

void checkGrammar(const Grammar &grammar, const std::string &conflictsPath) {
  GrammarChecker checker(grammar);
  checker.checkRules();
  checker.checkConflicts(conflictsPath);
}

} // namespace pasj::grammar
