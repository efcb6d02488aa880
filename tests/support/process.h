// Child processes, for the tests and benchmarks that use pasj as a user does.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace pasj::test {

using CommandLine = std::vector<std::string>;

/// Talks to a child through its standard input and output. Kills it if it outlives this.
class Process {
public:
  /// An empty `directory` is the current one; with no `errorFile`, standard error is ours.
  explicit Process(const CommandLine &command, const std::filesystem::path &directory = {},
                   const std::filesystem::path &errorFile = {});
  Process(const Process &) = delete;
  ~Process();

  [[nodiscard]] int getProcessId() const { return child; }
  void write(std::string_view bytes) const;
  void closeInput();
  /// Waits for some output; empty at its end. Throws after two minutes of silence.
  [[nodiscard]] std::string read() const;
  /// Returns the exit code, once the output has ended.
  int wait();
  [[nodiscard]] long getPeakKilobytes() const;

private:
  int child = 0;
  int input = -1;
  int output = -1;
};

struct ProcessResult {
  int code = 0;
  std::string out;
  std::string err;
  double seconds = 0;
};

/// `input` must fit in a pipe's buffer.
ProcessResult run(const CommandLine &command, const std::filesystem::path &directory = {},
                  std::string_view input = {});

} // namespace pasj::test
