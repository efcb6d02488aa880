// Pascal files in memory with a workspace over them, for tests of the compiler.
#pragma once

#include "driver/build.h"
#include "syntax/syntax_tree.h"

namespace pasj::test {

/// The program is main.pas. Other files must be added before it is first analysed.
class Project : public FileSystem {
public:
  explicit Project(std::string program, Purpose purpose = Purpose::Edit);

  void add(const std::string &name, std::string text);
  [[nodiscard]] std::string text(const std::string &name = "main.pas") const;
  /// Replaces `begin..end` of the file `name` with `text`, and notifies the workspace.
  void edit(Offset begin, Offset end, std::string_view text, const std::string &name = "main.pas");
  Unit &root();
  std::vector<Diagnostic> diagnostics() { return workspace.computeAllDiagnostics(root()); }
  BuildResult build() { return pasj::build(workspace, root()); }

  std::shared_ptr<SourceFile> read(const std::filesystem::path &path) override;
  std::optional<std::filesystem::path> find(const std::filesystem::path &directory,
                                            std::string_view name) override;

private:
  std::map<std::filesystem::path, std::shared_ptr<SourceFile>> files;

public:
  Workspace workspace;
};

/// Returns the declaration fragment of `tree`, then its bodies.
std::vector<const Fragment *> fragmentsOf(const SyntaxTree &tree);
/// `FILE:BEGIN-END`
std::string describe(const Span &span);
/// Returns a line for each diagnostic, with its span and its fixes.
std::string describe(const std::vector<Diagnostic> &diagnostics);
/// `count` copies of `pattern`, with each `#` replaced by the number of the copy, from 1.
std::string repeat(std::string_view pattern, int count);

} // namespace pasj::test
