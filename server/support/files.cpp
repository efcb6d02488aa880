#include "server/support/files.h"

#include "server/support/failure.h"
#include "server/support/platform.h"

#include <fstream>

namespace pasj {
namespace {

namespace fs = std::filesystem;

void throwIfWriteFailed(const fs::path &target, std::error_code error) {
  if (error)
    throw Failure("cannot write {}: {}", target.string(), error.message());
}

} // namespace

fs::path getStagingPath(const fs::path &target) {
  return target.parent_path() / ("." + target.filename().string() + ".pasj-new");
}

std::optional<std::string> readFile(const fs::path &path) {
  std::error_code error;
  const std::uintmax_t size = fs::file_size(path, error);
  if (error)
    return std::nullopt;
  std::string bytes(size, '\0');
  if (!std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes)))
    return std::nullopt;
  return bytes;
}

bool isInside(const fs::path &path, const fs::path &directory) {
  const fs::path relative = path.lexically_relative(directory);
  return !relative.empty() && *relative.begin() != "..";
}

Replacement::~Replacement() {
  std::error_code ignored;
  for (const fs::path &target : targets)
    fs::remove_all(getStagingPath(target), ignored);
}

fs::path Replacement::stage(const fs::path &target) {
  fs::path staged = getStagingPath(target);
  std::error_code ignored; // writing there will fail too, and say why
  fs::remove_all(staged, ignored);
  targets.push_back(target);
  return staged;
}

void Replacement::stage(const fs::path &target, std::string_view bytes) {
  throwIfWriteFailed(target, platform::writeNewFile(stage(target), bytes));
}

void Replacement::stageWithin(const fs::path &directory, const fs::path &relativePath,
                              std::string_view bytes) {
  const fs::path staged =
      (directories.insert(directory).second ? stage(directory) : getStagingPath(directory)) /
      relativePath;
  std::error_code error;
  if (directories.insert(staged.parent_path()).second)
    fs::create_directories(staged.parent_path(), error);
  if (error || (error = platform::writeNewFile(staged, bytes)))
    throwIfWriteFailed(directory / relativePath, error);
}

void Replacement::commit() {
  for (const fs::path &target : targets) {
    std::error_code error;
    fs::rename(getStagingPath(target), target, error);
    throwIfWriteFailed(target, error);
  }
  targets.clear();
}

void replaceFile(const fs::path &path, std::string_view bytes) {
  Replacement replacement;
  replacement.stage(path, bytes);
  replacement.commit();
}

} // namespace pasj
