#include "tests/random/expander.h"

#include "tests/random/patterns.h"

#include <algorithm>
#include <utility>

namespace pasj::random {
namespace {

constexpr int maxExpressionDepth = 3;
constexpr int maxBlockDepth = 3;
constexpr int maxCallCost = 1500;

} // namespace

std::string Expander::expand(std::string_view pattern) {
  std::string text;
  for (std::size_t open = 0; (open = pattern.find('{')) != std::string_view::npos;) {
    const std::size_t close = pattern.find('}', open);
    text += pattern.substr(0, open);
    text += expandPlaceholder(pattern.substr(open + 1, close - open - 1));
    pattern.remove_prefix(close + 1);
  }
  return text.append(pattern);
}

std::string Expander::getValuePattern(const Type &type) {
  const std::string kind(type.kind);
  return "{" + kind + (findPatterns(kind + " value").empty() ? "}" : " value}");
}

std::string Expander::expandPlaceholder(std::string_view placeholder) {
  if (const auto dots = placeholder.find(".."); dots != std::string_view::npos)
    return std::to_string(pickBetween(std::stoi(std::string(placeholder)),
                                      std::stoi(std::string(placeholder.substr(dots + 2)))));
  if (placeholder == "block")
    return generateBlock();
  if (placeholder == "alias")
    return lastTarget;
  if (std::ranges::contains(getValueTypes(), placeholder, &Type::kind))
    return generateExpression(placeholder);
  if (const auto patterns = findPatterns(placeholder); !patterns.empty())
    return expand(pick(patterns));
  std::string text = placeholder == "call"
                         ? generateCall("")
                         : generateLvalue(placeholder.front(), placeholder.substr(1));
  hasFailed = hasFailed || text.empty();
  if (placeholder.front() == '=')
    lastTarget = text;
  return text;
}

std::string Expander::generateExpression(std::string_view kind) {
  const auto patterns = findPatterns(kind);
  std::string text;
  if (++expressionDepth <= maxExpressionDepth && !oneIn(5))
    text = patterns.empty() || oneIn(5) ? generateCall(kind) : expand(pick(patterns));
  if (text.empty())
    text = generateLvalue('?', kind);
  --expressionDepth;
  return text;
}

std::string Expander::generateLvalue(char access, std::string_view kind) {
  // Selectors hold expressions, so the innermost lvalues must have none.
  const bool forbidsSelectors = expressionDepth > maxExpressionDepth + 1;
  std::vector<const Variable *> candidates;
  for (const Variable &candidate : scope.variables)
    if ((forbidsSelectors ? candidate.type->is(kind) : candidate.type->contains(kind)) &&
        (access != '=' || candidate.isWritable) && (access != '@' || candidate.isStatic))
      candidates.push_back(&candidate);
  if (candidates.empty())
    return "";
  // Of two draws the later wins, which favours locals and parameters.
  const Variable *first = pick(candidates);
  const Variable &variable = *std::max(first, pick(candidates));
  std::string text = variable.name;
  ++expressionDepth;
  for (const Type *type = variable.type; !type->is(kind);) {
    const Type::Part &part = pick(type->parts);
    if (getType(part.type).contains(kind)) {
      text += expand(part.selector);
      type = &getType(part.type);
    }
  }
  --expressionDepth;
  return text;
}

std::string Expander::generateCall(std::string_view resultKind) {
  std::vector<const Routine *> candidates;
  for (const Routine &candidate : scope.routines)
    if ((candidate.result == nullptr ? "" : candidate.result->kind) == resultKind &&
        candidate.cost * getIterationCount() <= maxCallCost)
      candidates.push_back(&candidate);
  if (candidates.empty())
    return "";
  const Routine &routine = *pick(candidates);
  scope.cost += routine.cost * getIterationCount();
  return expand(routine.call);
}

std::string Expander::generateBlock() {
  ++blockDepth;
  std::string text = "begin\n";
  for (int count = pickBetween(1, 3); count > 0; --count)
    text += generateStatement();
  --blockDepth;
  return text + "end";
}

std::string Expander::generateLoop() {
  const std::string counter = scope.counterPrefix + std::to_string(loopDepth);
  std::string pattern(pick(findPatterns("repetition")));
  const bool isFor = pattern.starts_with("for");
  for (std::size_t offset = 0; (offset = pattern.find('#')) != std::string::npos;)
    pattern.replace(offset, 1, counter);
  // A for loop's counter has no value in its bounds, so it is in scope for the body alone.
  const std::size_t body = isFor ? pattern.find("{block}") : 0;
  std::string text = expand(pattern.substr(0, body));
  ++loopDepth;
  scope.variables.push_back({counter, &getType("LongInt"), false});
  text += expand(pattern.substr(body));
  scope.variables.pop_back();
  --loopDepth;
  return text;
}

std::string Expander::generateStatement() {
  scope.cost += getIterationCount();
  for (;;) {
    const bool mayNest = blockDepth < maxBlockDepth;
    std::string text;
    if (mayNest && oneIn(9))
      text = expand("{branch}");
    else if (mayNest && loopDepth < maxLoopDepth && oneIn(9))
      text = generateLoop();
    else if (loopDepth > 0 && oneIn(12))
      text = expand("{jump}");
    else
      text = expand(scope.isFunction ? "{quiet}" : "{loud}");
    if (!std::exchange(hasFailed, false))
      return text + ";\n";
  }
}

} // namespace pasj::random
