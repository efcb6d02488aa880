#include "server/project/rebuild.h"

#include "model/unit.h"
#include "server/project/config.h"
#include "server/project/disk_snapshot.h"
#include "server/project/output_directory.h"
#include "source/file_and_line.h"

#include <algorithm>
#include <format>

namespace pasj {
namespace {

namespace fs = std::filesystem;

constexpr int maxAttemptCount = 3;

/// `errors` is not empty.
RebuildResult createFailure(std::vector<RebuildResult::Error> errors) {
  std::string message = std::format("{}: {}", formatFileAndLine(errors[0].span), errors[0].message);
  return {false, std::move(message), std::move(errors)};
}

} // namespace

class Rebuilder::Program {
public:
  explicit Program(const fs::path &source)
      : source(source), config(loadConfig(disk, source.parent_path())),
        workspace(disk, config.options, Purpose::Compile) {}

  /// Returns false if the program must be reloaded.
  bool applyDiskChanges() {
    const auto changes = disk.computeChanges();
    // The class path is not in the snapshot.
    if (!changes || unit == nullptr || !config.options.classPath.empty())
      return false;
    const std::size_t unitCount = workspace.getUnits().size();
    const auto oldBodies = findSpecializingBodies();
    for (const auto &[file, edit] : *changes) {
      if (file == config.file.get())
        return false;
      file->replace(edit.begin, edit.end, edit.text);
      workspace.applyEdit(*file, edit.begin, edit.end, static_cast<Offset>(edit.text.size()));
    }
    if (workspace.getUnits().size() != unitCount || findSpecializingBodies() != oldBodies)
      return false;
    workspace.computeAllDiagnostics(*unit);
    return findSpecializingBodies() == oldBodies;
  }

  RebuildResult build() {
    std::vector<RebuildResult::Error> errors;
    for (const ConfigError &error : config.errors)
      errors.push_back({error.span, configErrorCode, error.message});
    if (!errors.empty())
      return createFailure(std::move(errors));
    unit = workspace.open(source);
    if (!unit)
      return {false, "cannot read " + source.string()};

    const BuildResult buildResult = unit->isProgram
                                        ? pasj::build(workspace, *unit)
                                        : BuildResult{workspace.computeAllDiagnostics(*unit)};
    for (const Diagnostic &diagnostic : buildResult.diagnostics)
      if (diagnostic.isError())
        errors.push_back({diagnostic.span, getDiagInfo(diagnostic.kind).code, diagnostic.message});
    if (!errors.empty()) {
      RebuildResult result = createFailure(std::move(errors));
      result.isBackEndFailure =
          std::ranges::none_of(workspace.computeAllDiagnostics(*unit), &Diagnostic::isError);
      return result;
    }
    if (!unit->isProgram)
      return {true, "No errors; no program here uses this unit"};
    outputDirectory = computeOutputDirectory(config, source);
    updateOutputDirectory(outputDirectory, source, buildResult.files);
    return {true, "Compiled to " + outputDirectory.string()};
  }

  [[nodiscard]] BuildInputs recordInputs() const {
    BuildInputs inputs = disk.recordInputs();
    for (const fs::path &entry : config.options.classPath)
      // A directory's stamp would change with the output that is written into it.
      if (std::error_code ignored; !fs::is_directory(entry, ignored))
        inputs.addStamp(entry);
    return inputs;
  }

  bool isCurrent() {
    const auto changes = disk.computeChanges();
    return changes && changes->empty();
  }

  const fs::path source;
  fs::path outputDirectory; // empty until a build has classes to write

private:
  /// A specialization is named as in the first body that uses it, so these must keep their order.
  [[nodiscard]] std::vector<const Body *> findSpecializingBodies() const {
    std::vector<const Body *> bodies;
    for (const Unit *loadedUnit : workspace.getUnits())
      for (const auto &body : loadedUnit->bodies)
        if (body->checkResult && !body->checkResult->specializations.empty())
          bodies.push_back(body.get());
    return bodies;
  }

  DiskSnapshot disk;
  const Config config;
  Workspace workspace;
  Unit *unit = nullptr;
};

Rebuilder::Rebuilder() = default;
Rebuilder::~Rebuilder() = default;

RebuildResult Rebuilder::rebuild(const fs::path &source) {
  // Moved to a local, so that a build that throws leaves no partial state.
  std::unique_ptr<Program> program = std::move(lastProgram);
  // A source that changed meanwhile may have been read half written, or another server may have
  // built the newer text first, and these classes have then replaced its own.
  try {
    for (int attemptCount = 1;; ++attemptCount) {
      if (!program || program->source != source || !program->applyDiskChanges()) {
        program.reset();
        program = std::make_unique<Program>(source);
      }
      RebuildResult result = program->build();
      result.inputs = program->recordInputs();
      if (!program->isCurrent()) {
        if (attemptCount < maxAttemptCount)
          continue;
        result.inputs.markChanged();
      }
      lastProgram = std::move(program);
      return result;
    }
  } catch (const std::exception &error) {
    RebuildResult result{
        .message = error.what(), .isBackEndFailure = true, .isSystemFailure = true};
    if (program) {
      result.inputs = program->recordInputs();
      // Removing a file that obstructs the output changes one of these.
      result.inputs.addStamp(program->outputDirectory);
      result.inputs.addStamp(program->outputDirectory.parent_path());
    }
    return result;
  }
}

} // namespace pasj
