#include "driver/build.h"

#include "classfile/class_reader.h"
#include "driver/translate.h"
#include "support/embedded.h"

#include <algorithm>

namespace pasj {
namespace {

/// Adds the run-time classes that `files` reference, transitively.
void addRuntimeClasses(std::vector<OutputFile> &files) {
  constexpr std::string_view package = "pasj/rt/";
  const auto available = getRuntimeClasses();
  std::vector<bool> isAdded(available.size());
  for (std::size_t next = 0; next < files.size(); ++next) {
    std::vector<const EmbeddedFile *> needed;
    for (const std::string_view text : jvm::ClassReader(files[next].bytes).texts())
      for (auto offset = text.find(package); offset != std::string_view::npos;
           offset = text.find(package, offset + 1)) {
        const std::string path =
            std::string(text.substr(offset, text.find_first_of(";<", offset) - offset)) + ".class";
        const auto runtimeClass =
            std::ranges::lower_bound(available, path, {}, &EmbeddedFile::path);
        const auto index = static_cast<std::size_t>(runtimeClass - available.begin());
        if (runtimeClass != available.end() && runtimeClass->path == path && !isAdded[index]) {
          isAdded[index] = true;
          needed.push_back(&*runtimeClass);
        }
      }
    for (const EmbeddedFile *file : needed)
      files.push_back({std::string(file->path), std::string(file->bytes)});
  }
}

} // namespace

GeneratedClasses translate(Workspace &workspace, Unit &root, const PassOptions &passOptions) {
  std::vector<Diagnostic> diagnostics = workspace.computeAllDiagnostics(root);
  GeneratedClasses generated = std::ranges::any_of(diagnostics, &Diagnostic::isError)
                                   ? GeneratedClasses()
                                   : generateClasses(workspace, root, passOptions);
  if (!generated.diagnostics.empty())
    generated.classes.clear();
  generated.diagnostics.insert_range(generated.diagnostics.begin(), diagnostics);
  return generated;
}

BuildResult build(Workspace &workspace, Unit &root, const PassOptions &passOptions) {
  GeneratedClasses generated = translate(workspace, root, passOptions);
  BuildResult result{
      std::move(generated.diagnostics), {}, root.isProgram ? generated.rootClass : ""};
  for (ClassFile &classFile : generated.classes)
    result.files.push_back({classFile.name + ".class", std::move(classFile.bytes)});
  addRuntimeClasses(result.files);
  return result;
}

} // namespace pasj
