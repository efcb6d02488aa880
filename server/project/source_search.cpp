#include "server/project/source_search.h"

#include "server/project/path_aliases.h"
#include "server/support/files.h"
#include "support/name.h"

#include <deque>

namespace pasj {
namespace {

namespace fs = std::filesystem;

bool hasPascalExtension(const fs::path &path) {
  static const std::set<std::string> extensions = {".pas", ".pp", ".p", ".lpr", ".dpr", ".inc"};
  return extensions.contains(toLowerCase(path.extension().native()));
}

} // namespace

bool addSourceFiles(PathSet &files, const fs::path &directory, SearchDepth depth) {
  struct Directory {
    fs::path path;
    fs::path canonicalPath;
  };
  const fs::path canonicalRoot = resolveLinks(directory);
  // Breadth first, so that the deepest are omitted; links last, so that real paths are preferred.
  std::deque<Directory> directories = {{directory, canonicalRoot}};
  std::deque<Directory> linkedDirectories;
  PathSet visited;
  int entryCount = 0;
  std::error_code error;
  while (!directories.empty() || !linkedDirectories.empty()) {
    std::deque<Directory> &queue = directories.empty() ? linkedDirectories : directories;
    const Directory directory = std::move(queue.front());
    queue.pop_front();
    if (!visited.insert(directory.canonicalPath).second)
      continue;
    for (fs::directory_iterator entry(directory.path, error), end; entry != end;
         entry.increment(error)) {
      const std::string name = entry->path().filename();
      if (++entryCount > maxSearchedEntries)
        return false;
      if (name.starts_with('.') || name == "node_modules")
        continue;
      if (!entry->is_directory(error)) {
        if (hasPascalExtension(entry->path()))
          files.insert(entry->path());
      } else if (depth == SearchDepth::Shallow) {
        continue;
      } else if (!entry->is_symlink(error)) {
        directories.push_back({entry->path(), directory.canonicalPath / name});
      } else if (fs::path target = resolveLinks(entry->path()); !isInside(canonicalRoot, target)) {
        linkedDirectories.push_back({entry->path(), std::move(target)});
      }
    }
  }
  return true;
}

} // namespace pasj
