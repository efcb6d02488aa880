#include "server/project/build_inputs.h"

#include "server/project/path_aliases.h"

namespace pasj {
namespace {

namespace fs = std::filesystem;

std::optional<std::size_t> hashContent(const SourceFile *content) {
  return content ? std::optional(std::hash<std::string_view>()(content->text())) : std::nullopt;
}

PathSet listMatchingEntries(const fs::path &directory, const std::set<Name> &names) {
  PathSet entries;
  std::error_code error;
  for (fs::directory_iterator entry(directory, error), end; entry != end; entry.increment(error))
    if (names.contains(hashName(entry->path().filename().native())))
      entries.insert(entry->path());
  return entries;
}

} // namespace

void BuildInputs::addFile(const fs::path &path, const SourceFile *content) {
  files.insert_or_assign(path, File{FileStamp(path), hashContent(content)});
}

void BuildInputs::addLookups(const PathSet &paths) {
  for (const fs::path &path : paths) {
    const fs::path parent = path.parent_path();
    auto entry = directories.find(parent);
    if (entry == directories.end())
      entry = directories.emplace(parent, Directory{FileStamp(parent), {}, {}}).first;
    entry->second.searchedNames.insert(hashName(path.filename().native()));
  }
  for (auto &[path, directory] : directories)
    directory.matchingEntries = listMatchingEntries(path, directory.searchedNames);
}

void BuildInputs::addStamp(const fs::path &path) { stamps.insert_or_assign(path, FileStamp(path)); }

bool BuildInputs::detectChange() {
  for (auto &[path, file] : files)
    if (!isChanged && !file.stamp.provesUnchanged(path)) {
      file.stamp = FileStamp(path);
      isChanged = hashContent(FileSystem().read(path).get()) != file.contentHash;
    }
  for (auto &[path, directory] : directories)
    if (!isChanged && !directory.stamp.provesUnchanged(path)) {
      directory.stamp = FileStamp(path);
      isChanged = listMatchingEntries(path, directory.searchedNames) != directory.matchingEntries;
    }
  for (const auto &[path, stamp] : stamps)
    isChanged = isChanged || !stamp.matches(path);
  return isChanged;
}

PathSet BuildInputs::resolveFiles() const {
  PathSet canonicalPaths;
  for (const auto &[path, file] : files)
    if (file.contentHash)
      canonicalPaths.insert(resolveLinks(path));
  return canonicalPaths;
}

} // namespace pasj
