#include "server/cli/input_file.h"

#include "server/support/failure.h"
#include "server/support/files.h"

namespace pasj {
namespace {

namespace fs = std::filesystem;

void applyArguments(Options &options, const Arguments &arguments) {
  const auto prepend = [](auto &list, const auto &added) {
    list.insert(list.begin(), added.begin(), added.end());
  };
  const Options &added = arguments.additionalOptions;
  options.mode = arguments.mode.value_or(options.mode);
  prepend(options.unitPaths, added.unitPaths);
  prepend(options.includePaths, added.includePaths);
  prepend(options.classPath, added.classPath);
  options.defines.insert(options.defines.end(), added.defines.begin(), added.defines.end());
  options.rangeChecks |= added.rangeChecks;
  options.overflowChecks |= added.overflowChecks;
  if (!added.package.empty())
    options.package = added.package;
}

} // namespace

void throwReadFailure(const std::string &file) {
  std::error_code error;
  const bool isDirectory = fs::is_directory(file, error);
  throw Failure("cannot read {}: {}", file,
                error         ? error.message()
                : isDirectory ? "it is a directory"
                              : "it is not a readable file");
}

InputFile::InputFile(const std::string &name, const Arguments &arguments)
    : name(name), path(fs::absolute(name).lexically_normal()),
      config(loadConfig(disk, path.parent_path())) {
  for (const ConfigError &error : config.errors)
    printReport(
        {getDisplayPath(error.span), error.span, Severity::Error, configErrorCode, error.message});
  if (!config.errors.empty())
    throw Failure("fix {} first", getDisplayPath(config.errors[0].span));
  applyArguments(config.options, arguments);
}

std::vector<Report> InputFile::createReports(std::span<const Diagnostic> diagnostics) const {
  std::vector<Report> reports;
  for (const Diagnostic &diagnostic : diagnostics) {
    const DiagInfo &info = getDiagInfo(diagnostic.kind);
    reports.emplace_back(getDisplayPath(diagnostic.span), diagnostic.span, info.severity, info.code,
                         diagnostic.message);
    if (!diagnostic.fixes.empty())
      reports.back().help = diagnostic.fixes[0].title;
  }
  return reports;
}

Unit &InputFile::open(Workspace &workspace) const {
  Unit *unit = workspace.open(path);
  if (!unit)
    throwReadFailure(name);
  return *unit;
}

std::string InputFile::getDisplayPath(Span span) const {
  const fs::path &file = span.file->path();
  if (file == path)
    return name;
  return fs::path(name).is_relative() && isInside(file, fs::current_path())
             ? file.lexically_relative(fs::current_path())
             : file;
}

} // namespace pasj
