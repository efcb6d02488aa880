// File identity. The compiler reads a file by the path that names it, because fpc searches for
// units and writes its output beside a symbolic link, not beside its target. Paths with the same
// canonical path are aliases of one file.
#pragma once

#include <filesystem>
#include <unordered_map>
#include <vector>

namespace pasj {

/// The canonical form of `path`, which need not exist; `path` itself if it cannot be resolved.
std::filesystem::path resolveLinks(const std::filesystem::path &path);
/// Accesses the disk unless the paths are equal.
bool isSameFile(const std::filesystem::path &left, const std::filesystem::path &right);

/// The canonical path of each path that is in use. Only `resolve` accesses the disk.
class PathAliases {
public:
  using Path = std::filesystem::path;

  /// Records and returns the current canonical form of `path`.
  Path resolve(const Path &path);
  /// The last result of `resolve`; `path` itself if there is none.
  [[nodiscard]] Path getCanonicalPath(const Path &path) const;
  /// The paths that name the same file as `path`, itself included, oldest first.
  [[nodiscard]] std::vector<Path> getAliases(const Path &path) const;

private:
  std::unordered_map<std::string, Path> canonicalPaths;
  std::unordered_map<std::string, std::vector<Path>> aliasesByCanonicalPath;
};

} // namespace pasj
