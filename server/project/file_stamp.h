// The modification time and size of a file or directory, which detect a change without a read.
#pragma once

#include <filesystem>

namespace pasj {

class FileStamp {
public:
  /// Follows symbolic links. All paths that do not exist have equal stamps.
  explicit FileStamp(const std::filesystem::path &path);

  /// Returns true if `path` has the recorded modification time and size.
  [[nodiscard]] bool matches(const std::filesystem::path &path) const;
  /// Like `matches`, but false if the stamp was taken within one clock tick of the modification:
  /// a second modification could then have the same time.
  [[nodiscard]] bool provesUnchanged(const std::filesystem::path &path) const;

private:
  std::filesystem::file_time_type modificationTime;
  std::uintmax_t size = 0;
  bool isRecent = false;
};

} // namespace pasj
