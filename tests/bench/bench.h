// The parts of `./dev bench`. Each prints Markdown tables, and throws if a result is incorrect.
#pragma once

#include "tests/support/process.h"

#include <optional>
#include <set>

namespace pasj::test {

struct Bench {
  std::string pasj;
  std::filesystem::path directory; // tests/bench
  std::filesystem::path scratch;
  std::set<std::string> selectedPrograms; // all, when empty

  /// Runs in the scratch directory, and throws unless the command succeeds.
  [[nodiscard]] ProcessResult runChecked(const CommandLine &command) const;
  /// Writes a file into the scratch directory.
  [[nodiscard]] std::filesystem::path write(const std::string &name, std::string_view text) const;
  /// The median wall time of a command, with the scratch directory's `out` empty before each run.
  [[nodiscard]] double timeBuild(const CommandLine &command, int runs) const;

  // Commands that compile into `out`.
  [[nodiscard]] static CommandLine
  getFpcCommand(const std::filesystem::path &source); // to out/native
  [[nodiscard]] CommandLine getPasjCommand(const std::filesystem::path &source) const;
};

/// The value that `fraction` of the samples do not exceed.
double computePercentile(std::vector<double> samples, double fraction);

void benchCompile(const Bench &bench);
void benchHello(const Bench &bench);
void benchSave(const Bench &bench);
void benchEdit(const Bench &bench);
void benchRun(const Bench &bench);
void benchUntuned(const Bench &bench);
void benchStart(const Bench &bench);
void benchRecovery(const Bench &bench);
void benchThreads(const Bench &bench);

} // namespace pasj::test
