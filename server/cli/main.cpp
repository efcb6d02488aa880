#include "server/cli/commands.h"
#include "server/support/failure.h"
#include "server/support/platform.h"
#include "server/support/text.h"
#include "support/allocator.h"
#include "support/large_stack.h"

#include <print>

namespace {

using namespace pasj;

int reportError(const std::exception &error, ExitCode code) {
  std::print(stderr, "pasj: {}{}\n", code == InternalError ? "internal error: " : "",
             replaceControlCharacters(error.what()));
  return code;
}

int runCommandLine(int argc, char **argv) try {
  platform::exitOnCrash("pasj: internal error: the compiler crashed\n", InternalError);
  platform::ignoreFileSizeSignal();
  const auto parsed = parseArguments(argc, argv);
  const auto *arguments = std::get_if<Arguments>(&parsed);
  return arguments ? executeCommandLine(*arguments) : std::get<ExitCode>(parsed);
} catch (const Failure &failure) {
  return reportError(failure, BadUsage);
} catch (const std::filesystem::filesystem_error &error) {
  return reportError(Failure(error), BadUsage);
} catch (const std::exception &error) {
  return reportError(error, InternalError);
}

} // namespace

int main(int argc, char **argv) {
  configureAllocator();
  int code = InternalError;
  try {
    runOnLargeStack([&] { code = runCommandLine(argc, argv); });
  } catch (const std::exception &error) {
    reportError(error, InternalError);
  }
  if (std::fflush(stdout) != 0)
    code = reportError(Failure("cannot write to standard output"), BadUsage);
  // Freeing the parser's tables and the checked units would only delay the exit.
  std::_Exit(code);
}
