#include "syntax/syntax_error.h"

#include "support/whitespace.h"
#include "syntax/scanner.h"

#include <algorithm>

namespace pasj {
namespace {

std::string_view getSpanText(Span span) {
  return span.file->text().substr(span.begin, span.end - span.begin);
}

std::string formatToken(Tok kind) {
  switch (kind) {
  case Tok::LeftBracket:
    return "[";
  case Tok::RightBracket:
    return "]";
  case Tok::Interface:
    return "interface";
  default:
    return tokenSpellings[static_cast<int>(kind)];
  }
}

Diagnostic addFix(Diagnostic diagnostic, std::string title, Span span, std::string text) {
  diagnostic.fixes.push_back({std::move(title), span, std::move(text)});
  return diagnostic;
}

/// The block that lacks its `end` has consumed that of the enclosing block, which is indented less.
Diagnostic describeMissingEnd(const Fragment &fragment, TokenIndex open) {
  for (const NodeData &node : fragment.nodes) {
    if ((node.kind != Syn::Compound && node.kind != Syn::CaseStatement &&
         node.kind != Syn::TryStatement) ||
        node.begin <= open)
      continue;
    const Span opener = fragment.span(node.begin);
    const Span endSpan = fragment.span(node.end - 1);
    if (getIndentation(endSpan).size() >= getIndentation(opener).size())
      continue;
    const SourceFile &file = *endSpan.file;
    const Offset line = file.getLineStart(file.locate(endSpan.begin).line);
    const std::string_view lineEnding =
        file.text().substr(0, line).ends_with("\r\n") ? "\r\n" : "\n";
    return addFix({Diag::MissingEnd, opener, {getSpanText(opener)}}, "Insert 'end'",
                  {&file, line, line},
                  std::string(getIndentation(opener)) + "end;" + std::string(lineEnding));
  }
  return {Diag::MissingEnd, fragment.span(open), {fragment.text(open)}};
}

/// An extra inner `end` closes the enclosing block, whose first line is indented less.
Diagnostic describeExtraEnd(const SyntaxError &error) {
  Span extra = error.actualSpan;
  const Fragment &fragment = *error.fragment;
  const auto closesOuterBlock = [&](const NodeData &node) {
    return (node.kind == Syn::Compound || node.kind == Syn::CaseStatement) && error.openBlock &&
           node.begin > *error.openBlock && !fragment.tokens[node.end - 1].missing &&
           getIndentation(fragment.span(node.end - 1)).size() >
               getIndentation(fragment.span(node.begin)).size();
  };
  if (const auto block = std::ranges::find_if(fragment.nodes, closesOuterBlock);
      block != fragment.nodes.end())
    extra = fragment.span(block->end - 1);
  Span removed = extra;
  const std::uint32_t line = extra.file->locate(extra.begin).line;
  if (hashName(trim(extra.file->getLineText(line))) == "end;"_name)
    removed = {extra.file, extra.file->getLineStart(line), extra.file->getLineStart(line + 1)};
  return addFix({Diag::ExtraEnd, extra}, "Remove this 'end'", removed, "");
}

Diagnostic describeReplacement(const SyntaxError &error, Tok expected) {
  const std::string_view actualText = getSpanText(error.actualSpan);
  if (expected == Tok::Identifier)
    return {Diag::ReservedWordAsName, error.actualSpan, {actualText}};
  if (hashName(actualText) == hashName(formatToken(expected)))
    return {Diag::NeedsObjectPascal, error.actualSpan, {"'" + formatToken(expected) + "'"}};
  const Diag kind = error.actualKind == Tok::Equal && expected == Tok::Assign
                        ? Diag::EqualsForAssign
                    : error.actualKind == Tok::Identifier ? Diag::MisspeltKeyword
                                                          : Diag::WrongToken;
  return addFix({kind, error.actualSpan, {actualText, formatToken(expected)}},
                "Change to '" + formatToken(expected) + "'", error.actualSpan,
                formatToken(expected));
}

Diagnostic describeInsertion(const SyntaxError &error) {
  const Tok missing = error.repair.inserted.front();
  const Span after{error.previous.file, error.previous.end, error.previous.end};
  if (missing == Tok::End && error.openBlock)
    return describeMissingEnd(*error.fragment, *error.openBlock);
  if (missing == Tok::Identifier || formatToken(missing).empty()) {
    const std::string_view description = error.expectsType         ? "a type"
                                         : error.expectsExpression ? "a value"
                                                                   : "a name";
    return {Diag::MissingPart, error.previous, {description, getSpanText(error.previous)}};
  }
  // These are inserted before the next token; all others after the previous one.
  const bool startsConstruct = missing == Tok::Begin || missing == Tok::Var;
  const Span before{error.actualSpan.file, error.actualSpan.begin, error.actualSpan.begin};
  Diagnostic diagnostic(missing == Tok::Semicolon ? Diag::MissingSemicolon : Diag::MissingToken,
                        startsConstruct ? error.actualSpan : after, {formatToken(missing)});
  if (error.repair.inserted.size() > 1)
    return diagnostic;
  const std::string separator = isWord(missing) ? " " : "";
  return addFix(
      diagnostic, "Insert '" + formatToken(missing) + "'", startsConstruct ? before : after,
      startsConstruct ? formatToken(missing) + separator : separator + formatToken(missing));
}

} // namespace

std::string_view getIndentation(Span span) {
  const std::string_view line = span.file->getLineText(span.file->locate(span.begin).line);
  return line.substr(0, line.find_first_not_of(" \t"));
}

Diagnostic describeSyntaxError(const SyntaxError &error) {
  const auto &[skipped, inserted, beforeElse] = error.repair;
  const std::string_view actualText = getSpanText(error.actualSpan);
  if (error.actualKind == Tok::EndOfFile && error.previous.end == 0)
    return {Diag::EmptyFile, error.actualSpan};
  if (skipped == 0)
    return describeInsertion(error);
  if (skipped == 1 && inserted.size() == 1 && inserted.front() != Tok::Identifier &&
      !formatToken(inserted.front()).empty())
    return describeReplacement(error, inserted.front());
  if (!inserted.empty() && inserted.front() == Tok::Identifier &&
      isReservedWord(error.actualKind) && !error.expectsExpression)
    return describeReplacement(error, Tok::Identifier);
  if (error.actualKind == Tok::End && skipped <= 2 && inserted.empty())
    return describeExtraEnd(error);
  if (skipped > 1 || !inserted.empty())
    return {Diag::UnexpectedToken, error.actualSpan, {actualText}};
  const Diag kind = beforeElse ? Diag::SemicolonBeforeElse : Diag::UnexpectedToken;
  return addFix({kind, error.actualSpan, {actualText}}, "Remove '" + std::string(actualText) + "'",
                error.actualSpan, "");
}

} // namespace pasj
