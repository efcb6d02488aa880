#include "server/features/references.h"

#include "server/features/definition.h"
#include "server/project/path_aliases.h"

#include <algorithm>

namespace pasj {
namespace {

const Symbol &findBaseDeclaration(const Symbol &symbol) {
  const auto *routine = symbol.as<Routine>();
  return routine && routine->overridden ? findBaseDeclaration(*routine->overridden) : symbol;
}

/// Sorts `occurrences` by file and offset, and keeps one for each location, through any alias.
void removeDuplicates(std::vector<Occurrence> &occurrences) {
  std::map<const SourceFile *, std::string> pathsByFile;
  for (const Occurrence &occurrence : occurrences)
    pathsByFile.try_emplace(occurrence.span().file);
  if (pathsByFile.size() > 1)
    for (auto &[file, path] : pathsByFile)
      path = resolveLinks(file->path());
  const auto getLocation = [&](const Occurrence &occurrence) {
    const Span span = occurrence.span();
    return std::pair<std::string_view, Offset>(pathsByFile.at(span.file), span.begin);
  };
  std::ranges::stable_sort(occurrences, {}, getLocation);
  occurrences.erase(std::ranges::unique(occurrences, {}, getLocation).begin(), occurrences.end());
}

} // namespace

bool isSameSymbol(const Symbol &left, const Symbol &right) {
  if (&left == &right || left.name != right.name || left.kind != right.kind)
    return &left == &right;
  const std::optional<Span> leftSpan = findDeclarationSpan(findBaseDeclaration(left));
  const std::optional<Span> rightSpan = findDeclarationSpan(findBaseDeclaration(right));
  return leftSpan && rightSpan && leftSpan->begin == rightSpan->begin &&
         isSameFile(leftSpan->file->path(), rightSpan->file->path());
}

bool isVisibleElsewhere(const Symbol &symbol) {
  if (symbol.owner || !symbol.unit)
    return false;
  const bool isIncluded =
      symbol.declaration && symbol.declaration.span().file != &symbol.unit->file();
  return isIncluded || &findBaseDeclaration(symbol) != &symbol ||
         (!symbol.unit->isProgram && symbol.order <= symbol.unit->interfaceEnd);
}

std::vector<Occurrence> findOccurrences(const Symbol &symbol, const Snapshot &snapshot) {
  return findOccurrences(symbol, std::span(&snapshot, 1));
}

std::vector<Occurrence> findOccurrences(const Symbol &symbol, std::span<const Snapshot> snapshots) {
  std::vector<Occurrence> occurrences;
  for (const Snapshot &snapshot : snapshots)
    for (const Fragment *fragment : snapshot.getAllFragments())
      for (TokenIndex token = 0; token < fragment->tokens.size(); ++token)
        if (const Symbol *referent = findTokenSymbol(snapshot.unit, *fragment, token);
            referent && isSameSymbol(*referent, symbol))
          occurrences.push_back({referent, fragment, token});
  removeDuplicates(occurrences);
  return occurrences;
}

} // namespace pasj
