#include "server/features/rename.h"

#include "server/features/references.h"
#include "server/features/unchecked_names.h"
#include "server/project/path_aliases.h"
#include "server/support/edit.h"
#include "server/support/failure.h"
#include "source/file_and_line.h"
#include "source/library.h"
#include "syntax/scanner.h"

#include <algorithm>

namespace pasj {
namespace {

namespace fs = std::filesystem;

/// The files as they would be after the change.
class TrialFiles : public FileSystem {
public:
  TrialFiles(FileSystem &files, std::span<const Span> names, std::string_view newName)
      : files(files) {
    for (const Span name : names)
      edits[resolveLinks(name.file->path())].push_back(
          {name.begin, name.end, std::string(newName)});
  }

  std::shared_ptr<SourceFile> read(const fs::path &path) override {
    const std::shared_ptr<SourceFile> file = files.read(path);
    if (!file)
      return nullptr;
    auto copy =
        std::make_shared<SourceFile>(path, applyEdits(file->text(), edits[resolveLinks(path)]));
    copy->transcoded = file->transcoded;
    return copy;
  }

  std::optional<fs::path> find(const fs::path &directory, std::string_view name) override {
    return files.find(directory, name);
  }

private:
  FileSystem &files;
  std::map<fs::path, std::vector<Edit>> edits; // by canonical path
};

/// Identifies the declaration of `symbol` by what a rename preserves: file, line and token index.
auto computeDeclarationKey(const Symbol *symbol) {
  using Key = std::tuple<std::string_view, std::uint32_t, TokenIndex>;
  if (!symbol || !symbol->declaration)
    return Key("", symbol ? 1 : 0, 0);
  const Span span = symbol->declaration.span();
  return Key(span.file->path().native(), span.file->locate(span.begin).line,
             symbol->declaration.beginToken());
}

void requireNoNewError(const Snapshot &before, const Snapshot &after) {
  std::multiset<Diag> knownKinds;
  for (const Diagnostic &diagnostic : before.workspace.computeDiagnostics(before.unit))
    knownKinds.insert(diagnostic.kind);
  for (const Diagnostic &diagnostic : after.workspace.computeDiagnostics(after.unit))
    if (diagnostic.isError() && knownKinds.extract(diagnostic.kind).empty())
      throw Failure("that name would cause an error at {}: {}", formatFileAndLine(diagnostic.span),
                    diagnostic.message);
}

void requireSameBindings(const Snapshot &before, const Snapshot &after) {
  const std::vector<const Fragment *> oldFragments = before.getAllFragments();
  const std::vector<const Fragment *> newFragments = after.getAllFragments();
  const auto getTokenCount = [](const Fragment *fragment) { return fragment->tokens.size(); };
  if (!std::ranges::equal(oldFragments, newFragments, {}, getTokenCount, getTokenCount))
    throw Failure("that name would change how {} is read", before.file.path().filename().string());
  for (std::size_t index = 0; index < oldFragments.size(); ++index)
    for (TokenIndex token = 0; token < oldFragments[index]->tokens.size(); ++token)
      if (const Symbol *referent = findTokenSymbol(before.unit, *oldFragments[index], token);
          referent &&
          computeDeclarationKey(referent) !=
              computeDeclarationKey(findTokenSymbol(after.unit, *newFragments[index], token)))
        throw Failure("that name would clash: '{}' at {} would then mean something else",
                      oldFragments[index]->text(token),
                      formatFileAndLine(oldFragments[index]->span(token)));
}

void requireIdentifier(std::string_view name) {
  const RawToken token = scan(name, 0, false);
  if (!isWord(token.kind) || token.end != name.size())
    throw Failure("a name has only letters, digits and '_', and does not start with a digit");
  if (isReservedWord(token.kind))
    throw Failure("'{}' is a reserved word", name);
}

} // namespace

std::optional<Occurrence> findRenameTarget(const Snapshot &snapshot, Offset cursor) {
  const std::optional<Occurrence> occurrence = findOccurrence(snapshot, cursor);
  if (!occurrence)
    return std::nullopt;
  const Symbol &symbol = *occurrence->symbol;
  if (symbol.kind == SymbolKind::Unit && !symbol.unit->isProgram && !symbol.unit->isLibrary)
    throw Failure("a unit takes its name from its file; rename the file and its heading");
  if (!symbol.declaration || symbol.declaration.name() != hashName(symbol.spelling) ||
      isLibraryPath(symbol.declaration.span().file->path()))
    throw Failure("'{}' belongs to the language or its library", symbol.spelling);
  return occurrence;
}

std::vector<Span> computeRenameSpans(const Symbol &symbol, std::string_view newName,
                                     std::span<const Snapshot> snapshots, FileSystem &files) {
  requireIdentifier(newName);
  for (const Snapshot &snapshot : snapshots)
    if (const std::optional<UncheckedName> word = findUncheckedName(symbol, snapshot, snapshots))
      throw Failure("a use could be missed: '{}' at {} occurs {}", getSpanText(word->span),
                    formatFileAndLine(word->span), word->reason);
  std::vector<Span> names;
  for (const Occurrence &occurrence : findOccurrences(symbol, snapshots))
    names.push_back(occurrence.span());

  TrialFiles trialFiles(files, names, newName);
  std::map<const Workspace *, Workspace> trials;
  for (const Snapshot &snapshot : snapshots) {
    Workspace &trial =
        trials.try_emplace(&snapshot.workspace, trialFiles, snapshot.options, Purpose::Edit)
            .first->second;
    Unit *unit = trial.open(snapshot.unit.file().path());
    if (!unit)
      throw Failure("{} no longer exists", snapshot.unit.file().path().string());
    const Snapshot after{trial, snapshot.options, *unit, unit->file()};
    requireNoNewError(snapshot, after);
    requireSameBindings(snapshot, after);
  }
  return names;
}

} // namespace pasj
