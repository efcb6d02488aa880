// The parsed command line.
#pragma once

#include "source/options.h"
#include "transforms/pass_table.h"

#include <variant>

namespace pasj {

enum ExitCode { Success = 0, SourceErrors = 1, BadUsage = 2, InternalError = 70 };

enum class Command { Build, Run, Check, Format, Dump, Java, Lsp };

struct Arguments {
  Command command = Command::Build;
  std::vector<std::string> files;

  // These override the settings of pasj.json.
  std::optional<Mode> mode;
  Options additionalOptions;

  std::string outputDirectory;
  std::string jar;
  std::vector<std::string> programArguments;
  std::string reportFormat = "text";
  bool checkOnly = false;
  unsigned indentWidth = 2;
  std::string routine;
  std::string stage = "bytecode";
  PassOptions passOptions;

  std::uint16_t port = 0;
  std::string pipe;
  int clientProcessId = 0;
};

/// Returns an exit code if `argv` has been handled: by printing help, the version or an error.
std::variant<Arguments, ExitCode> parseArguments(int argc, const char *const *argv);

} // namespace pasj
