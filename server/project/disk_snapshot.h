// The state of the disk during a build, and the changes since.
#pragma once

#include "server/project/build_inputs.h"
#include "server/support/edit.h"

#include <map>

namespace pasj {

/// Caches the result of each file system query.
class DiskSnapshot : public FileSystem {
public:
  struct Change {
    SourceFile *file;
    Edit edit;
  };

  std::shared_ptr<SourceFile> read(const std::filesystem::path &path) override;
  bool exists(const std::filesystem::path &path) override;
  std::optional<std::filesystem::path> find(const std::filesystem::path &directory,
                                            std::string_view name) override;

  /// Returns a change for each modified file; nothing if a file was created or deleted.
  std::optional<std::vector<Change>> computeChanges();
  /// Describes the snapshot only if `changes` finds none afterwards.
  [[nodiscard]] BuildInputs recordInputs() const;

private:
  std::map<std::filesystem::path, std::shared_ptr<SourceFile>> files;
  std::map<std::filesystem::path, bool> existsResults;
  std::map<std::pair<std::filesystem::path, std::string>, std::optional<std::filesystem::path>>
      findResults;
};

} // namespace pasj
