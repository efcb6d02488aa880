#include "server/project/file_stamp.h"

namespace pasj {
namespace {

namespace fs = std::filesystem;

constexpr std::chrono::milliseconds clockTick(20);

} // namespace

FileStamp::FileStamp(const fs::path &path) {
  std::error_code ignored; // both calls then return a value that no file has
  modificationTime = fs::last_write_time(path, ignored);
  size = fs::file_size(path, ignored);
  const auto now = fs::file_time_type::clock::now();
  isRecent = modificationTime > now - clockTick && modificationTime <= now;
}

bool FileStamp::matches(const fs::path &path) const {
  const FileStamp current(path);
  return modificationTime == current.modificationTime && size == current.size;
}

bool FileStamp::provesUnchanged(const fs::path &path) const { return !isRecent && matches(path); }

} // namespace pasj
