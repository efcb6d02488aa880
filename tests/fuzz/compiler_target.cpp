// A Pascal project, through to class files: it gives errors, or classes that the JVM accepts.
#include "driver/listing.h"
#include "tests/compiler/project.h"
#include "tests/fuzz/pascal_inputs.h"
#include "tests/fuzz/verifier.h"

#include <algorithm>
#include <unordered_set>

namespace pasj::fuzz {
namespace {

/// Inputs that compiled. Coverage alone favours broken code, which never reaches the back end.
std::vector<std::string> accepted;

void addAccepted(std::string_view input) {
  constexpr std::size_t maxCount = 2000;
  if (accepted.size() < maxCount)
    accepted.emplace_back(input);
  else
    accepted[std::hash<std::string_view>()(input) % maxCount] = input;
}

/// Many changes, such as those in a comment, leave the classes as they were.
bool areNew(const std::vector<OutputFile> &files) {
  static std::unordered_set<std::size_t> seen;
  std::size_t hash = 0;
  for (const OutputFile &file : files)
    hash = hash * 31 + std::hash<std::string>()(file.bytes);
  return seen.insert(hash).second;
}

/// One workspace serves every input, as in an editor, so that the library is checked only once.
BuildResult buildProject(std::string_view input) {
  static std::optional<test::Project> project;
  if (!project) {
    project.emplace("");
    for (const char *name : fileNames)
      project->add(name, "");
  }
  try {
    const auto files = splitFiles(input);
    for (std::size_t index = 0; index < files.size(); ++index)
      if (const std::string old = project->text(fileNames[index]); old != files[index])
        project->edit(0, old.size(), files[index], fileNames[index]);
    BuildResult result = project->build();
    if (!result.files.empty())
      listStage(project->workspace, project->root(), nullptr, "ir"); // throws for invalid IR
    return result;
  } catch (...) {
    project.reset(); // so that one finding does not cause more
    throw;
  }
}

} // namespace

void tryInput(std::string_view input) {
  static Verifier verifier;
  const BuildResult result = buildProject(input);
  for (const Diagnostic &diagnostic : result.diagnostics)
    expect(diagnostic.span.file != nullptr && diagnostic.span.begin <= diagnostic.span.end &&
               diagnostic.span.end <= diagnostic.span.file->text().size(),
           "this has an invalid span: " + diagnostic.message);
  expect(result.files.empty() == std::ranges::any_of(result.diagnostics, &Diagnostic::isError),
         "there must be errors or classes, and not both");
  if (!result.files.empty() && areNew(result.files)) {
    const std::string error = verifier.findError(result.files);
    expect(error.empty(), error);
    addAccepted(input);
  }
}

std::vector<std::string> getSeeds() { return getPascalSeeds(); }

std::string mutateInput(std::string input, Random &random) {
  if (!accepted.empty() && random() % 4 != 0)
    input = pickRandom(accepted, random);
  return mutateTokens(std::move(input), random);
}

} // namespace pasj::fuzz
