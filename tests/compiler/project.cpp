#include "tests/compiler/project.h"

#include "support/name.h"

#include <format>

namespace pasj::test {
namespace fs = std::filesystem;
namespace {

fs::path getProjectPath(const std::string &name) { return "/project/" + name; }

} // namespace

Project::Project(std::string program, Purpose purpose) : workspace(*this, {}, purpose) {
  add("main.pas", std::move(program));
}

void Project::add(const std::string &name, std::string text) {
  files[getProjectPath(name)] = std::make_shared<SourceFile>(getProjectPath(name), std::move(text));
}

std::string Project::text(const std::string &name) const {
  return std::string(files.at(getProjectPath(name))->text());
}

void Project::edit(Offset begin, Offset end, std::string_view text, const std::string &name) {
  SourceFile &file = *files.at(getProjectPath(name));
  file.replace(begin, end, text);
  workspace.applyEdit(file, begin, end, text.size());
}

Unit &Project::root() { return *workspace.open(getProjectPath("main.pas")); }

std::shared_ptr<SourceFile> Project::read(const fs::path &path) {
  const auto entry = files.find(path);
  return entry == files.end() ? nullptr : entry->second;
}

std::optional<fs::path> Project::find(const fs::path &directory, std::string_view name) {
  const fs::path path = directory / toLowerCase(name);
  return files.contains(path) ? std::optional(path) : std::nullopt;
}

std::vector<const Fragment *> fragmentsOf(const SyntaxTree &tree) {
  std::vector fragments{&tree.declarationFragment};
  for (const auto &body : tree.bodies)
    fragments.push_back(&body->fragment);
  return fragments;
}

std::string describe(const Span &span) {
  return std::format("{}:{}-{}", span.file->path().filename().string(), span.begin, span.end);
}

std::string describe(const std::vector<Diagnostic> &diagnostics) {
  std::string text;
  for (const Diagnostic &diagnostic : diagnostics) {
    text += describe(diagnostic.span) + " " + std::string(getDiagInfo(diagnostic.kind).name) +
            ": " + diagnostic.message;
    for (const Fix &fix : diagnostic.fixes)
      text += " [" + describe(fix.span) + " " + fix.text + "]";
    text += "\n";
  }
  return text;
}

std::string repeat(std::string_view pattern, int count) {
  std::string text;
  for (int copy = 1; copy <= count; ++copy)
    for (const char letter : pattern)
      text += letter == '#' ? std::to_string(copy) : std::string(1, letter);
  return text;
}

} // namespace pasj::test
