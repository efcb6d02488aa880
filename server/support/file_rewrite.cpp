// Replaces the content of a user's file, and keeps its links, owner, permissions and attributes.
#include "server/support/failure.h"
#include "server/support/files.h"

#include <cstring>

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

namespace pasj {
namespace {

namespace fs = std::filesystem;

class FileDescriptor {
public:
  /// A file that `flags` creates is private until `fchmod`.
  FileDescriptor(const fs::path &path, int flags)
      : value(open(path.c_str(), flags | O_CLOEXEC, S_IRUSR | S_IWUSR)) {}
  FileDescriptor(const FileDescriptor &) = delete;
  ~FileDescriptor() {
    if (value >= 0)
      close(value);
  }

  const int value;
};

/// Throws a `Failure` for `errno` unless `succeeded`.
void requireSuccess(bool succeeded, const fs::path &path) {
  if (!succeeded)
    throw Failure("cannot write {}: {}", path.string(), std::strerror(errno));
}

bool writeAt(const FileDescriptor &file, std::size_t offset, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count =
        pwrite(file.value, bytes.data(), bytes.size(), static_cast<off_t>(offset));
    if (count < 0)
      return false;
    offset += count;
    bytes.remove_prefix(count);
  }
  return true;
}

/// Access control lists are extended attributes too.
bool hasExtendedAttributes(const FileDescriptor &file) {
  return flistxattr(file.value, nullptr, 0) > 0;
}

/// Renames a new file over `path`, which is atomic. Returns false, with nothing changed, if the new
/// file cannot have the metadata in `status`.
bool replaceByRename(const fs::path &path, const struct stat &status, std::string_view bytes) {
  Replacement replacement;
  const FileDescriptor staged(replacement.stage(path), O_WRONLY | O_CREAT | O_EXCL);
  requireSuccess(staged.value >= 0, path);
  if (hasExtendedAttributes(staged) || fchown(staged.value, status.st_uid, status.st_gid) != 0)
    return false;
  requireSuccess(writeAt(staged, 0, bytes), path);
  if (fchmod(staged.value, status.st_mode & ALLPERMS) != 0)
    return false;
  requireSuccess(fsync(staged.value) == 0, path);
  replacement.commit();
  return true;
}

/// Extends the file first, so that a full disk fails before any of its `oldSize` bytes change.
bool overwrite(const FileDescriptor &file, std::size_t oldSize, std::string_view bytes) {
  const std::size_t commonSize = std::min(oldSize, bytes.size());
  return writeAt(file, commonSize, bytes.substr(commonSize)) &&
         writeAt(file, 0, bytes.substr(0, commonSize)) &&
         ftruncate(file.value, std::ssize(bytes)) == 0 && fsync(file.value) == 0;
}

/// Overwriting is not atomic, so the old content is in `backupPath` until it has ended.
void replaceInPlace(const FileDescriptor &file, const fs::path &path, const fs::path &backupPath,
                    std::string_view bytes) {
  const std::optional<std::string> oldBytes = readFile(path);
  requireSuccess(oldBytes.has_value(), path);
  Replacement replacement;
  const FileDescriptor backup(replacement.stage(backupPath), O_WRONLY | O_CREAT | O_EXCL);
  requireSuccess(backup.value >= 0 && writeAt(backup, 0, *oldBytes) && fsync(backup.value) == 0,
                 path);
  replacement.commit();

  if (overwrite(file, oldBytes->size(), bytes)) {
    fs::remove(backupPath);
    return;
  }
  const std::string reason = std::strerror(errno);
  if (!overwrite(file, oldBytes->size(), *oldBytes))
    throw Failure("cannot write {}: {}; its previous content is in {}", path.string(), reason,
                  backupPath.string());
  fs::remove(backupPath);
  throw Failure("cannot write {}: {}", path.string(), reason);
}

} // namespace

void rewriteFile(const fs::path &path, std::string_view bytes) {
  const fs::path target = fs::canonical(path);
  // By the mode, since root could open the file for writing.
  if ((fs::status(target).permissions() & fs::perms::owner_write) == fs::perms::none)
    throw Failure("cannot write {}: the file is read-only", path.string());
  const fs::path backupPath = target.native() + ".pasj-backup";
  if (fs::exists(backupPath))
    throw Failure("cannot write {}: an interrupted run left its previous content in {}; restore or "
                  "delete that file",
                  path.string(), backupPath.string());
  const FileDescriptor file(target, O_WRONLY);
  struct stat status = {};
  requireSuccess(file.value >= 0 && fstat(file.value, &status) == 0, path);
  if (status.st_nlink > 1 || hasExtendedAttributes(file) || !replaceByRename(target, status, bytes))
    replaceInPlace(file, target, backupPath, bytes);
}

} // namespace pasj
