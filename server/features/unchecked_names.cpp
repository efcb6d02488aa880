#include "server/features/unchecked_names.h"

#include "server/features/inactive_ranges.h"
#include "server/features/raw_tokens.h"
#include "server/support/text.h"

namespace pasj {
namespace {

/// False outside the routine that the symbol is local to.
bool isInOwnerScope(const Symbol &symbol, Span word) {
  const Node definition = symbol.owner ? symbol.owner->definition : Node();
  if (!definition)
    return true;
  Span routine;
  for (const Node node : definition.fragment().findPathTo(definition.beginToken()))
    if (node.is(Syn::Routine))
      routine = node.span();
  const bool isInOneFile = routine.file == word.file && routine.end > definition.span().end;
  return !isInOneFile || overlaps(routine, word) ||
         (symbol.owner->heading && overlaps(symbol.owner->heading.span(), word));
}

std::optional<Span> findWord(const Symbol &symbol, Span within, Mode mode) {
  const std::string_view text = getSpanText(within);
  if (!containsIgnoringCase(text, symbol.spelling))
    return std::nullopt;
  for (const RawToken token : scanRawTokens(text, mode)) {
    std::string_view word = getTokenText(text, token);
    word.remove_prefix(word.starts_with('&') ? 1 : 0);
    const Span span{within.file, within.begin + token.begin, within.begin + token.end};
    if (equalsIgnoringCase(word, symbol.spelling) && isInOwnerScope(symbol, span))
      return span;
  }
  return std::nullopt;
}

/// Returns the conditions of `{$if}` and `{$elseif}` in `file`, which can name declarations.
std::vector<Span> findConditions(const SourceFile &file, Mode mode) {
  std::vector<Span> conditions;
  for (const RawToken token : scanRawTokens(file.text(), mode)) {
    const auto [name, argument] = parseRawDirective(getTokenText(file.text(), token));
    if (name == "if"_name || name == "elseif"_name)
      conditions.push_back(
          {&file, static_cast<Offset>(argument.data() - file.text().data()), token.end});
  }
  return conditions;
}

} // namespace

std::optional<UncheckedName> findUncheckedName(const Symbol &symbol, const Snapshot &snapshot,
                                               std::span<const Snapshot> allSnapshots) {
  const Mode mode = snapshot.unit.tree.dialect.mode;
  for (const Fragment *fragment : snapshot.getAllFragments()) {
    for (NodeIndex index = 1; index < fragment->nodes.size(); ++index)
      if (const Node node(fragment, index);
          node.is(Syn::Name) && node.name() == hashName(symbol.spelling) &&
          !findReferent(snapshot.unit, *fragment, node.beginToken()) &&
          isInOwnerScope(symbol, node.span()))
        return UncheckedName{node.span(),
                             "after a generic's parameter, or in other code that is not resolved"};
  }
  for (const auto &file : snapshot.unit.tree.files) {
    if (!containsIgnoringCase(file->text(), symbol.spelling))
      continue;
    const bool isIncluded = file.get() != &snapshot.unit.file();
    for (const Span branch :
         findInactiveRanges(*file, isIncluded ? allSnapshots : std::span(&snapshot, 1)))
      if (const std::optional<Span> word = findWord(symbol, branch, mode))
        return UncheckedName{*word, "in a branch that is not compiled"};
    for (const Span condition : findConditions(*file, mode))
      if (const std::optional<Span> word = findWord(symbol, condition, mode))
        return UncheckedName{*word, "in the condition of a directive"};
  }
  return std::nullopt;
}

} // namespace pasj
