#include "syntax/directives/directive.h"

#include "support/whitespace.h"
#include "syntax/directives/definitions.h"
#include "syntax/directives/switches.h"

#include <algorithm>

namespace pasj {

std::string_view getFirstWord(std::string_view text) {
  const auto *end = std::ranges::find_if(text, [](unsigned char character) {
    return std::isalnum(character) == 0 && character != '_';
  });
  return {text.begin(), end};
}

std::string_view unquote(std::string_view text) {
  const bool quoted = text.starts_with('\'') || text.starts_with('"');
  return quoted ? text.substr(1, text.find(text.front(), 1) - 1)
                : text.substr(0, text.find_first_of(blanks));
}

std::optional<Directive> parseDirective(PreprocessorContext &context, RawToken raw) {
  const std::string_view text = context.getText(raw);
  if (raw.unclosed)
    context.reportFatalError(Diag::UnclosedComment, context.getSpan(text.substr(0, 1)));
  if (raw.unclosed || !isDirective(text))
    return std::nullopt;
  const std::size_t bracket = raw.kind == Tok::BraceComment ? 1 : 2;
  const std::string_view content = text.substr(bracket + 1, text.size() - 2 * bracket - 1);
  const std::string_view word = getFirstWord(content);
  return Directive{hashName(word), content, trim(content.substr(word.size())),
                   context.getSpan(raw)};
}

void applyDirective(PreprocessorContext &context, const Directive &directive) {
  if (applyConditional(context, directive))
    return;
  const std::string_view argument = directive.argument;
  const bool isSigned = argument.starts_with('+') || argument.starts_with('-');
  switch (directive.name) {
  case "define"_name:
    return defineSymbol(context, argument);
  case "undef"_name:
    return undefineSymbol(context.state, getFirstWord(argument));
  case "mode"_name:
    if (const auto mode = parseMode(getFirstWord(argument)))
      return setMode(context.state, *mode);
    if (hashName(argument) != "delphiunicode"_name)
      return context.report({Diag::UnsupportedMode, directive.span, {argument}});
    setMode(context.state, Mode::Delphi);
    return context.state.dialect.set(Feature::UnicodeStrings);
  case "modeswitch"_name:
    return applyModeSwitch(argument, context.state.dialect, context.state.switches);
  case "excessprecision"_name:
    if (hashName(argument) == "on"_name || argument.starts_with('+'))
      context.report(
          {Diag::Unsupported, directive.span, {"arithmetic on Single with excess precision"}});
    return;
  case "codealign"_name:
    if (toLowerCase(argument).contains("recordm"))
      context.report({Diag::Unsupported, directive.span, {"a limit on the alignment of fields"}});
    return;
  case "setpeflags"_name:
  case "setpeoptflags"_name:
    return checkIntegerArgument(context, directive);
  case "push"_name:
    if (context.state.switchStack.size() >= maxConditionalDepth)
      return context.reportFatalError(Diag::NestedTooDeeply, directive.span);
    return context.state.switchStack.push_back(context.state.switches);
  case "pop"_name:
    if (context.state.switchStack.empty())
      return context.report({Diag::PopWithoutPush, directive.span});
    context.state.switches = context.state.switchStack.back();
    return context.state.switchStack.pop_back();
  case "error"_name:
  case "fatal"_name:
  case "stop"_name:
    return context.report({Diag::UserError, directive.span, {argument}});
  case "warning"_name:
    return context.report({Diag::UserWarning, directive.span, {argument}});
  case "message"_name:
    if (const Name level = hashName(getFirstWord(argument));
        level == "error"_name || level == "fatal"_name)
      context.report({Diag::UserError, directive.span, {trim(argument.substr(5))}});
    return;
  case "includepath"_name:
    return context.includePaths.push_back(directive.getDirectory() / unquote(argument));
  case "i"_name:
  case "include"_name:
    return isSigned ? applyShortSwitches(directive.content, context.state.switches)
                    : applyInclude(context, directive);
  default:
    const std::string_view word = getFirstWord(directive.content);
    if ((word.size() == 1 && isSigned) || (word.size() > 1 && std::isdigit(word[1]) != 0))
      return applyShortSwitches(directive.content, context.state.switches);
    if (isMalformedSwitch(directive.name, argument))
      return context.report({Diag::BadDirectiveArgument, directive.span, {word, "'on' or 'off'"}});
    return applySwitch(directive.name, argument, context.state.switches);
  }
}

} // namespace pasj
