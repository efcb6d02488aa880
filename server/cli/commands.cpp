#include "server/cli/commands.h"

#include "driver/listing.h"
#include "server/cli/input_file.h"
#include "server/features/formatting.h"
#include "server/features/routines.h"
#include "server/lsp/serve.h"
#include "server/project/jar.h"
#include "server/project/java.h"
#include "server/project/output_directory.h"
#include "server/support/failure.h"
#include "server/support/files.h"
#include "server/support/platform.h"

#include <algorithm>
#include <print>
#include <set>

namespace pasj {
namespace {

namespace fs = std::filesystem;

/// Returns nothing if `input` has errors. Prints them, and also warnings unless `hideWarnings`.
std::optional<BuildResult> compileInput(InputFile &input, const PassOptions &passOptions,
                                        bool hideWarnings = false) {
  // Never freed: the process is about to end, and freeing would take a tenth of its time.
  static Workspace *workspace = nullptr;
  workspace = new Workspace(input.disk, input.config.options, Purpose::Compile);
  BuildResult buildResult = build(*workspace, input.open(*workspace), passOptions);
  const bool failed = std::ranges::any_of(buildResult.diagnostics, &Diagnostic::isError);
  if (failed || !hideWarnings)
    std::ranges::for_each(input.createReports(buildResult.diagnostics), printReport);
  return failed ? std::nullopt : std::optional(std::move(buildResult));
}

int executeBuild(const Arguments &arguments) {
  InputFile input(arguments.files[0], arguments);
  const std::optional<BuildResult> buildResult = compileInput(input, arguments.passOptions);
  if (!buildResult)
    return SourceErrors;
  if (!arguments.jar.empty())
    writeJar(arguments.jar, *buildResult, input.config.options.classPath);
  if (!arguments.outputDirectory.empty())
    updateOutputDirectory(arguments.outputDirectory, input.path, buildResult->files);
  else if (arguments.jar.empty())
    updateOutputDirectory(computeOutputDirectory(input.config, input.path), input.path,
                          buildResult->files);
  return Success;
}

int executeRun(const Arguments &arguments) {
  InputFile input(arguments.files[0], arguments);
  // Standard error belongs to the program.
  const std::optional<BuildResult> buildResult =
      compileInput(input, arguments.passOptions, /*hideWarnings=*/true);
  if (!buildResult)
    return SourceErrors;
  if (buildResult->mainClass.empty())
    throw Failure("{} is a unit; run a program that uses it", input.name);

  const platform::TemporaryDirectory directory;
  const fs::path jar = directory.path() / "program.jar";
  writeJar(jar, *buildResult, input.config.options.classPath);
  std::vector<std::string> command = createJavaCommand(jar, input.path);
  command.insert(command.end(), arguments.programArguments.begin(),
                 arguments.programArguments.end());
  return platform::runInForeground(command);
}

int executeCheck(const Arguments &arguments) {
  std::vector<Report> reports;
  std::set<std::string> seenReports; // several of the files may use the same unit
  for (const std::string &file : arguments.files) {
    InputFile input(file, arguments);
    Workspace workspace(input.disk, input.config.options, Purpose::Compile);
    for (Report &report :
         input.createReports(workspace.computeAllDiagnostics(input.open(workspace))))
      if (seenReports.insert(renderText(report, false)).second)
        reports.push_back(std::move(report));
  }
  if (arguments.reportFormat == "json")
    std::print("{}", renderJson(reports));
  else
    std::ranges::for_each(reports, printReport);
  return std::ranges::contains(reports, Severity::Error, &Report::severity) ? SourceErrors
                                                                            : Success;
}

int executeFormat(const Arguments &arguments) {
  ExitCode code = Success;
  for (const std::string &file : arguments.files) {
    const std::optional<std::string> text = readFile(file);
    if (!text)
      throwReadFailure(file);
    if (text->contains('\0'))
      throw Failure("{} has zero bytes, so it is UTF-16 or not text", file);
    const std::vector<Edit> edits =
        computeFormattingEdits(*text, InputFile(file, arguments).config.options.mode,
                               std::string(arguments.indentWidth, ' '));
    if (edits.empty())
      continue;
    if (arguments.checkOnly) {
      std::print("{}\n", file);
      code = SourceErrors;
    } else {
      rewriteFile(file, applyEdits(*text, edits));
    }
  }
  return code;
}

int executeDump(const Arguments &arguments) {
  InputFile input(arguments.files[0], arguments);
  Workspace workspace(input.disk, input.config.options, Purpose::Edit);
  Unit &unit = input.open(workspace);
  const Routine *selectedRoutine = nullptr;
  if (!arguments.routine.empty()) {
    selectedRoutine =
        findRoutineByName({workspace, input.config.options, unit, unit.file()}, arguments.routine);
    if (!selectedRoutine)
      throw Failure("{} has no routine called {}", input.name, arguments.routine);
  }
  const Listing listing =
      listStage(workspace, unit, selectedRoutine, arguments.stage, arguments.passOptions);
  if (std::ranges::any_of(listing.diagnostics, &Diagnostic::isError)) {
    std::ranges::for_each(input.createReports(listing.diagnostics), printReport);
    return SourceErrors;
  }
  std::print("{}", listing.text);
  return Success;
}

} // namespace

int executeCommandLine(const Arguments &arguments) {
  switch (arguments.command) {
  case Command::Build:
    return executeBuild(arguments);
  case Command::Run:
    return executeRun(arguments);
  case Command::Check:
    return executeCheck(arguments);
  case Command::Format:
    return executeFormat(arguments);
  case Command::Dump:
    return executeDump(arguments);
  case Command::Java:
    std::print("{}\n", findJava().string());
    return Success;
  case Command::Lsp:
    return serve({arguments.port, arguments.pipe, arguments.clientProcessId});
  }
  return InternalError;
}

} // namespace pasj
