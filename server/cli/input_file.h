// One file named on the command line, under its pasj.json and the options.
#pragma once

#include "server/cli/arguments.h"
#include "server/cli/report.h"
#include "server/project/config.h"
#include "workspace/workspace.h"

namespace pasj {

class InputFile {
public:
  /// Prints the errors of an invalid pasj.json, and then throws `Failure`.
  InputFile(const std::string &name, const Arguments &arguments);

  [[nodiscard]] std::vector<Report> createReports(std::span<const Diagnostic> diagnostics) const;
  /// Throws `Failure` when the file cannot be read.
  Unit &open(Workspace &workspace) const;

  FileSystem disk;
  std::string name;
  std::filesystem::path path;
  Config config;

private:
  /// Returns the path of `span`, relative if `name` is relative.
  [[nodiscard]] std::string getDisplayPath(Span span) const;
};

/// Throws a `Failure` with the reason why `file` cannot be read.
[[noreturn]] void throwReadFailure(const std::string &file);

} // namespace pasj
