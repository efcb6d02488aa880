// What one build read from the disk, in a form that is small and cheap to poll.
#pragma once

#include "server/project/file_stamp.h"
#include "server/project/source_search.h"
#include "source/source_file.h"
#include "support/name.h"

#include <map>

namespace pasj {

class BuildInputs {
public:
  /// Records that the build read `content` from `path`; null if it could not be read.
  void addFile(const std::filesystem::path &path, const SourceFile *content);
  /// Records which entries match each of `paths` now, in any letter case.
  void addLookups(const PathSet &paths);
  /// Records a file or directory of which only the modification time and size are compared.
  void addStamp(const std::filesystem::path &path);
  void markChanged() { isChanged = true; }

  /// Returns true from the first call that finds a difference. Costs one stamp for each file and
  /// directory; reads only those whose stamp differs.
  bool detectChange();
  /// The canonical paths of the files that were read.
  [[nodiscard]] PathSet resolveFiles() const;

private:
  struct File {
    FileStamp stamp;
    std::optional<std::size_t> contentHash;
  };

  struct Directory {
    FileStamp stamp;
    std::set<Name> searchedNames;
    PathSet matchingEntries;
  };

  std::map<std::filesystem::path, File> files;
  std::map<std::filesystem::path, Directory> directories;
  std::map<std::filesystem::path, FileStamp> stamps;
  bool isChanged = false;
};

} // namespace pasj
