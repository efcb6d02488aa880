#include "server/lsp/program_search.h"

#include "server/support/text.h"

#include <algorithm>

namespace pasj {
namespace {

/// Removes the first run of word characters from `text` and returns it; empty if there is none.
std::string_view popWord(std::string_view &text) {
  const auto begin = std::ranges::find_if(text, isWordCharacter);
  const auto end = std::find_if_not(begin, text.end(), isWordCharacter);
  text = {end, text.end()};
  return {begin, end};
}

Name hashFirstWord(const std::filesystem::path &file) {
  const std::string stem = file.stem();
  std::string_view text = stem;
  return hashName(popWord(text));
}

} // namespace

ProgramSearch::ProgramSearch(Analysis &analysis, const Path &file)
    : analysis(analysis), file(file), queuedFiles{file} {
  if (const std::optional<Snapshot> snapshot = analysis.findSnapshot(file);
      snapshot && snapshot->unit.isProgram && &snapshot->file == &snapshot->unit.file()) {
    programs.insert(file);
    return;
  }
  PathSet files = analysis.findRelatedFiles(file);
  files.insert(file);
  for (const Path &path : files)
    for (const Path &alias : analysis.documents.aliases.getAliases(path))
      filesByWord.try_emplace(hashFirstWord(alias));
  unindexedFiles.assign_range(files);
}

void ProgramSearch::step() {
  if (unindexedFiles.empty()) {
    const Path candidate = std::move(candidates.front());
    candidates.pop_front();
    checkCandidate(candidate);
  } else {
    const Path path = std::move(unindexedFiles.back());
    unindexedFiles.pop_back();
    indexFile(path);
    if (unindexedFiles.empty())
      queueMentions(file);
  }
  if (isFinished()) {
    filesByWord.clear();
    queuedFiles.clear();
  }
}

void ProgramSearch::indexFile(const Path &path) {
  // Not through `Documents::read`, which would watch each file from then on.
  const Document *document = analysis.documents.findAlias(path);
  const std::shared_ptr<SourceFile> source = document ? document->file : FileSystem().read(path);
  if (!source)
    return;
  // The final, empty word matches the file names that have no word.
  std::string_view text = source->text();
  std::string_view word;
  do {
    word = popWord(text);
    if (const auto entry = filesByWord.find(hashName(word));
        entry != filesByWord.end() &&
        (entry->second.empty() || entry->second.back().native() != path.native()))
      entry->second.push_back(path);
  } while (!word.empty());
}

void ProgramSearch::queueMentions(const Path &path) {
  for (const Path &alias : analysis.documents.aliases.getAliases(path))
    for (const Path &candidate : filesByWord[hashFirstWord(alias)])
      if (queuedFiles.insert(candidate).second)
        candidates.push_back(candidate);
}

void ProgramSearch::checkCandidate(const Path &candidate) {
  const std::optional<Snapshot> snapshot = analysis.findSnapshot(candidate);
  if (!snapshot)
    return;
  const std::vector<Path> aliases = analysis.documents.aliases.getAliases(file);
  const auto readsFile = [&](const Unit *unit) {
    return std::ranges::any_of(unit->tree.files, [&](const auto &source) {
      return std::ranges::contains(aliases, source->path().native(), &Path::native);
    });
  };
  if (!std::ranges::any_of(getInitializationOrder(snapshot->unit), readsFile))
    return;
  if (!snapshot->unit.isProgram)
    queueMentions(candidate);
  else if (Documents::isOnDisk(snapshot->unit.file().path()))
    programs.insert(snapshot->unit.file().path());
}

} // namespace pasj
