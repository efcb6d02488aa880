#include "server/project/path_aliases.h"

namespace pasj {

namespace fs = std::filesystem;

fs::path resolveLinks(const fs::path &path) {
  std::error_code error;
  fs::path canonicalPath = fs::weakly_canonical(path, error);
  return error ? path : canonicalPath;
}

bool isSameFile(const fs::path &left, const fs::path &right) {
  return left.native() == right.native() || resolveLinks(left) == resolveLinks(right);
}

fs::path PathAliases::resolve(const Path &path) {
  Path canonicalPath = resolveLinks(path);
  Path &recordedPath = canonicalPaths[path.native()];
  if (recordedPath != canonicalPath) {
    if (!recordedPath.empty())
      std::erase(aliasesByCanonicalPath[recordedPath.native()], path);
    recordedPath = canonicalPath;
    aliasesByCanonicalPath[canonicalPath.native()].push_back(path);
  }
  return canonicalPath;
}

fs::path PathAliases::getCanonicalPath(const Path &path) const {
  const auto entry = canonicalPaths.find(path.native());
  return entry == canonicalPaths.end() ? path : entry->second;
}

std::vector<fs::path> PathAliases::getAliases(const Path &path) const {
  const auto entry = canonicalPaths.find(path.native());
  return entry == canonicalPaths.end() ? std::vector{path}
                                       : aliasesByCanonicalPath.at(entry->second.native());
}

} // namespace pasj
