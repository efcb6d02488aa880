// Reading and replacing whole files.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <unordered_set>
#include <vector>

namespace pasj {

/// Nothing unless `path` is a regular file that can be read.
std::optional<std::string> readFile(const std::filesystem::path &path);
/// Compares `path` and `directory` lexically. A directory is inside itself.
bool isInside(const std::filesystem::path &path, const std::filesystem::path &directory);

/// Returns the temporary path for the new contents of `target`. It is deterministic, so that a run
/// can remove what a killed run left.
std::filesystem::path getStagingPath(const std::filesystem::path &target);

/// New contents for several files, staged beside them and renamed by `commit`. Each file is
/// replaced atomically, and a full disk leaves all of them unchanged.
class Replacement {
public:
  Replacement() = default;
  Replacement(const Replacement &) = delete;
  ~Replacement();

  /// Returns an unused path, to which the caller writes the new contents of `target`.
  std::filesystem::path stage(const std::filesystem::path &target);
  void stage(const std::filesystem::path &target, std::string_view bytes);
  /// Stages `relativePath` in `directory`, which does not exist yet and is created atomically.
  void stageWithin(const std::filesystem::path &directory,
                   const std::filesystem::path &relativePath, std::string_view bytes);
  /// In the order of staging.
  void commit();

private:
  std::vector<std::filesystem::path> targets;
  std::unordered_set<std::string> directories; // that are staged
};

void replaceFile(const std::filesystem::path &path, std::string_view bytes);
/// For a file of the user's: it keeps its hard and symbolic links, owner, permissions and extended
/// attributes. Throws `Failure` if it is read-only.
void rewriteFile(const std::filesystem::path &path, std::string_view bytes);

} // namespace pasj
