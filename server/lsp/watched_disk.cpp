#include "server/lsp/watched_disk.h"

#include <utility>

namespace pasj {

namespace fs = std::filesystem;

WatchedDisk::SearchedDirectory::SearchedDirectory(const fs::path &path) : stamp(path) {
  std::error_code error;
  for (fs::directory_iterator entry(path, error), end; entry != end; entry.increment(error))
    entries.emplace(hashName(entry->path().filename().native()), entry->path().filename());
}

std::shared_ptr<SourceFile> WatchedDisk::read(const fs::path &path) {
  watch(path);
  return FileSystem::read(path);
}

std::optional<fs::path> WatchedDisk::find(const fs::path &directory, std::string_view name) {
  const fs::path target = (directory / name).lexically_normal();
  const fs::path parent = target.parent_path();
  SearchedDirectory &searched = searchedDirectories.try_emplace(parent, parent).first->second;
  refresh(parent, searched);
  const Name key = hashName(target.filename().native());
  searched.searchedNames.try_emplace(key, target.filename());
  // With no entries, `name` may have spelled a directory in another letter case.
  const std::size_t matchCount = searched.entries.count(key);
  if (matchCount == 0 && !searched.entries.empty())
    return std::nullopt;
  return matchCount == 1 ? FileSystem::find(parent, searched.entries.find(key)->second)
                         : FileSystem::find(directory, name);
}

void WatchedDisk::refresh(const fs::path &directory, SearchedDirectory &searched) {
  if (searched.stamp.provesUnchanged(directory))
    return;
  SearchedDirectory current(directory);
  for (const auto &[key, name] : searched.searchedNames)
    if (current.entries.contains(key) != searched.entries.contains(key))
      changedFiles.push_back(directory / name);
  current.searchedNames = std::move(searched.searchedNames);
  searched = std::move(current);
}

std::vector<fs::path> WatchedDisk::consumeDiskChanges() {
  std::erase_if(readFiles, [&](const auto &entry) {
    const bool differs = !entry.second.provesUnchanged(entry.first);
    if (differs)
      changedFiles.push_back(entry.first);
    return differs;
  });
  for (auto &[directory, searched] : searchedDirectories)
    refresh(directory, searched);
  return std::exchange(changedFiles, {});
}

} // namespace pasj
