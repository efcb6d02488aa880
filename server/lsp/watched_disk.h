// A file system that records its reads and lookups, so that it can detect changes to them.
#pragma once

#include "server/project/file_stamp.h"
#include "source/source_file.h"
#include "support/name.h"

#include <map>

namespace pasj {

class WatchedDisk : public FileSystem {
public:
  std::shared_ptr<SourceFile> read(const std::filesystem::path &path) override;
  std::optional<std::filesystem::path> find(const std::filesystem::path &directory,
                                            std::string_view name) override;

  /// The files that were created, changed or deleted since they were used.
  std::vector<std::filesystem::path> consumeDiskChanges();

protected:
  void watch(const std::filesystem::path &path) { readFiles.try_emplace(path, path); }
  /// Until it is next read.
  void stopWatching(const std::filesystem::path &path) { readFiles.erase(path); }

private:
  /// Listed once, since most lookups fail: a unit is searched in each directory with each
  /// extension.
  struct SearchedDirectory {
    explicit SearchedDirectory(const std::filesystem::path &path);

    FileStamp stamp;
    std::multimap<Name, std::string> entries;
    std::map<Name, std::string> searchedNames;
  };

  void refresh(const std::filesystem::path &directory, SearchedDirectory &searched);

  std::vector<std::filesystem::path> changedFiles;
  std::map<std::filesystem::path, FileStamp> readFiles;
  std::map<std::filesystem::path, SearchedDirectory> searchedDirectories;
};

} // namespace pasj
