// Conditional compilation: `{$if}`, `{$ifdef}` and related directives.
#include "syntax/directives/directive.h"

#include "support/whitespace.h"
#include "syntax/directives/switches.h"
#include "syntax/literals.h"

namespace pasj {
namespace {

bool opensConditional(Name name) {
  return name == "if"_name || name == "ifdef"_name || name == "ifndef"_name || name == "ifopt"_name;
}
bool closesConditional(Name name) { return name == "endif"_name || name == "ifend"_name; }
bool startsBranch(Name name) { return name == "else"_name || name == "elseif"_name; }

bool isDefined(const DirectiveState &state, std::string_view symbol) {
  return state.defined.find(hashName(symbol)).has_value();
}

bool isSwitchEnabled(const DirectiveState &state, std::string_view letter) {
  const auto option = letter.empty() ? std::nullopt : findSwitch(letter[0]);
  return option && state.switches.has(*option);
}

/// Each query about a declaration rechecks all the text before it.
constexpr std::size_t maxTokensReread = 25'000'000;

/// Returns the value of `text` if it is a number.
std::optional<long double> parseMacroNumber(std::string_view text) {
  const std::string_view digits = text.substr(text.starts_with('-') ? 1 : 0);
  const auto integer = parseInteger(digits);
  if (!integer)
    return std::nullopt;
  const long double magnitude =
      std::isdigit(digits.front()) != 0 ? parseReal(digits) : static_cast<long double>(*integer);
  return digits == text ? magnitude : -magnitude;
}

std::optional<ConditionValue> resolveQuery(PreprocessorContext &context, ConditionQuery query,
                                           std::string_view name, std::size_t depth) {
  if (query == ConditionQuery::Defined || query == ConditionQuery::Option)
    return (query == ConditionQuery::Defined ? isDefined(context.state, name)
                                             : isSwitchEnabled(context.state, name))
               ? 1.0L
               : 0.0L;
  const auto macro = context.state.defined.find(hashName(name));
  if (query != ConditionQuery::Declared && macro && macro->file && depth < maxIncludeDepth) {
    const auto &[file, begin, end] = *macro;
    context.list.requiresFullReparse = context.list.requiresFullReparse || *file == 0;
    const std::string_view value = trim(context.files[*file]->text().substr(begin, end - begin));
    if (const auto number = parseMacroNumber(value))
      return *number;
    if (hashName(value) == "true"_name || hashName(value) == "false"_name)
      return hashName(value) == "true"_name ? 1.0L : 0.0L;
    return resolveQuery(context, query, value, depth + 1).value_or(std::string(value));
  }
  context.list.requiresFullReparse = true;
  context.tokensReread += context.list.tokens.size();
  return context.partEnd || context.tokensReread > maxTokensReread
             ? std::nullopt
             : context.host.evaluateQuery(context.list, context.files, query, name);
}

bool evaluateDirective(PreprocessorContext &context, const Directive &directive) {
  if ((directive.name == "ifdef"_name || directive.name == "ifndef"_name) &&
      getFirstWord(directive.argument).empty())
    context.report(
        {Diag::BadDirectiveArgument, directive.span, {getFirstWord(directive.content), "a name"}});
  switch (directive.name) {
  case "else"_name:
    return true;
  case "ifdef"_name:
    return isDefined(context.state, getFirstWord(directive.argument));
  case "ifndef"_name:
    return !isDefined(context.state, getFirstWord(directive.argument));
  case "ifopt"_name:
    return isSwitchEnabled(context.state, directive.argument) == directive.argument.ends_with('+');
  default:
    std::optional<Diagnostic> error;
    const auto resolveName = [&context](ConditionQuery query, std::string_view name) {
      return resolveQuery(context, query, name, 0);
    };
    const bool result = evaluateCondition(context.getSpan(directive.argument), resolveName, error);
    if (context.tokensReread > maxTokensReread) {
      error = Diagnostic(Diag::Unsupported, directive.span,
                         {"so many conditions on declarations in a file of this size"});
      context.isStopped = true;
    }
    if (error)
      context.report(*error);
    return result;
  }
}

/// Returns true if the text after the conditional `directive` is compiled.
bool entersBranch(PreprocessorContext &context, const Directive &directive) {
  if (closesConditional(directive.name)) {
    context.state.conditionals.pop_back();
    return true;
  }
  if (context.state.conditionals.back().hasElse)
    context.report({Diag::UnmatchedConditional, directive.span, {getFirstWord(directive.content)}});
  context.state.conditionals.back().hasElse = directive.name == "else"_name;
  if (context.state.conditionals.back().hasActiveBranch || !evaluateDirective(context, directive))
    return false;
  return context.state.conditionals.back().hasActiveBranch = true;
}

std::optional<Directive> skipBranch(PreprocessorContext &context, const Directive &opening) {
  PreprocessorContext::Input &input = context.inputs.back();
  for (int depth = 0; !context.isStopped;) {
    const RawToken raw =
        scanToComment(input.text, input.offset, context.state.dialect.has(Feature::NestedComments));
    input.offset = raw.end;
    if (raw.kind == Tok::EndOfFile)
      context.reportFatalError(Diag::UnclosedConditional, opening.span);
    auto directive = parseDirective(context, raw);
    if (!directive)
      continue;
    if (depth == 0 && (closesConditional(directive->name) || startsBranch(directive->name))) {
      context.list.inactive.push_back(
          {context.getNextTokenIndex(), {opening.span.file, opening.span.end, raw.begin}});
      return directive;
    }
    depth += opensConditional(directive->name) ? 1 : closesConditional(directive->name) ? -1 : 0;
  }
  return std::nullopt;
}

} // namespace

void checkIntegerArgument(PreprocessorContext &context, const Directive &directive) {
  if (const Name argument = hashName(directive.argument);
      argument == "true"_name || argument == "false"_name)
    context.report({Diag::BadDirectiveArgument,
                    directive.span,
                    {getFirstWord(directive.content), "an integer"}});
  else
    evaluateDirective(context, directive);
}

bool applyConditional(PreprocessorContext &context, const Directive &directive) {
  if (opensConditional(directive.name)) {
    context.state.conditionals.emplace_back();
    if (context.state.conditionals.size() > maxConditionalDepth)
      context.reportFatalError(Diag::NestedTooDeeply, directive.span);
  } else if (!closesConditional(directive.name) && !startsBranch(directive.name)) {
    return false;
  } else if (context.state.conditionals.empty()) {
    context.report({Diag::UnmatchedConditional, directive.span, {getFirstWord(directive.content)}});
    return true;
  }
  for (std::optional next = directive; next && !entersBranch(context, *next);)
    next = skipBranch(context, *next);
  return true;
}

} // namespace pasj
