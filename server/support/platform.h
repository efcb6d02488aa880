// All that the command line and the server need from the operating system beyond standard C++.
// Failures are thrown as `Failure`.
#pragma once

#include <cstdio>
#include <filesystem>
#include <string>
#include <vector>

namespace pasj::platform {

bool isTerminal(std::FILE *stream);
bool isProcessAlive(int processId);
/// Returns the user's cache directory.
std::filesystem::path getCacheDirectory();

/// From now on, a crash on this thread prints `message` and exits with `code`.
void exitOnCrash(const char *message, int code);
/// From now on, a write to a closed pipe fails instead of terminating the process.
void ignoreClosedPipeSignal();
/// From now on, a write past the limit on file size fails instead of terminating the process.
void ignoreFileSizeSignal();
/// Returns freed memory to the operating system.
void releaseFreeMemory();

/// Runs `command` on this process's standard streams, and forwards termination signals. Returns its
/// exit code, or 128 plus the number of the fatal signal. The command is killed if this process is.
int runInForeground(const std::vector<std::string> &command);

/// Fails if `path` exists, even as a link.
[[nodiscard]] std::error_code writeNewFile(const std::filesystem::path &path,
                                           std::string_view bytes);

/// A private directory, which the destructor removes with its contents.
class TemporaryDirectory {
public:
  TemporaryDirectory();
  TemporaryDirectory(const TemporaryDirectory &) = delete;
  ~TemporaryDirectory();

  [[nodiscard]] const std::filesystem::path &path() const { return directory; }

private:
  std::filesystem::path directory;
};

/// Creates the directory if necessary, and locks it exclusively. Waits for at most ten seconds.
class DirectoryLock {
public:
  explicit DirectoryLock(const std::filesystem::path &directory);
  DirectoryLock(const DirectoryLock &) = delete;
  ~DirectoryLock();

private:
  bool tryToLock(const std::filesystem::path &directory);

  int descriptor = -1;
};

} // namespace pasj::platform
