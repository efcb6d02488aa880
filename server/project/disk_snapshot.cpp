#include "server/project/disk_snapshot.h"

namespace pasj {
namespace {

namespace fs = std::filesystem;

template <class Cache, class Compute>
typename Cache::mapped_type getOrCompute(Cache &cache, const typename Cache::key_type &key,
                                         Compute compute) {
  const auto entry = cache.find(key);
  return (entry != cache.end() ? entry : cache.emplace(key, compute()).first)->second;
}

} // namespace

std::shared_ptr<SourceFile> DiskSnapshot::read(const fs::path &path) {
  return getOrCompute(files, path, [&] { return FileSystem::read(path); });
}

bool DiskSnapshot::exists(const fs::path &path) {
  return getOrCompute(existsResults, path, [&] { return FileSystem::exists(path); });
}

std::optional<fs::path> DiskSnapshot::find(const fs::path &directory, std::string_view name) {
  return getOrCompute(findResults, {directory, std::string(name)},
                      [&] { return FileSystem::find(directory, name); });
}

std::optional<std::vector<DiskSnapshot::Change>> DiskSnapshot::computeChanges() {
  for (const auto &[path, cachedResult] : existsResults)
    if (FileSystem::exists(path) != cachedResult)
      return std::nullopt;
  for (const auto &[key, cachedResult] : findResults)
    if (FileSystem::find(key.first, key.second) != cachedResult)
      return std::nullopt;
  std::vector<Change> result;
  for (const auto &[path, file] : files) {
    const std::shared_ptr<SourceFile> current = FileSystem::read(path);
    if (!current != !file)
      return std::nullopt;
    if (auto edit = file ? computeMinimalEdit(file->text(), current->text()) : std::nullopt)
      result.push_back({file.get(), std::move(*edit)});
  }
  return result;
}

BuildInputs DiskSnapshot::recordInputs() const {
  BuildInputs inputs;
  for (const auto &[path, file] : files)
    inputs.addFile(path, file.get());
  PathSet lookups;
  for (const auto &[path, isPresent] : existsResults)
    lookups.insert(path);
  for (const auto &[query, result] : findResults)
    lookups.insert((query.first / query.second).lexically_normal());
  inputs.addLookups(lookups);
  return inputs;
}

} // namespace pasj
