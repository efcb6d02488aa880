// The programs and units read under one set of options, kept up to date as their files change.
// One thread at a time may use a workspace, and it needs the stack that `runOnLargeStack` gives.
#pragma once

#include "sema/unit_loader.h"
#include "source/diagnostic.h"

#include <map>
#include <set>

namespace pasj {

struct CheckResult;

class Workspace final : public UnitLoader {
public:
  /// Work done so far, for tests of what an edit costs.
  struct Counts {
    std::size_t filesParsed = 0;
    std::size_t bodiesParsed = 0; // alone, after an edit
    std::size_t bodiesChecked = 0;
  };

  Workspace(FileSystem &files, Options options, Purpose purpose);
  ~Workspace() override;

  /// The program or unit in `path`, with its declarations checked; null when it cannot be read. The
  /// pointer is valid until the next `applyEdit` or `invalidate`.
  Unit *open(const std::filesystem::path &path);
  /// Checks the bodies that are not yet checked. Covers the unit's include files too.
  std::vector<Diagnostic> computeDiagnostics(Unit &unit);
  /// The same for `root` and all the user's units that it needs.
  std::vector<Diagnostic> computeAllDiagnostics(Unit &root);
  /// Does nothing if it is checked already.
  void check(Body &body) override;
  /// Applies a change that `file` already has: `inserted` bytes replaced the range `begin..end`. A
  /// change inside one routine parses that routine alone.
  void applyEdit(const SourceFile &file, Offset begin, Offset end, Offset inserted);
  /// Evicts the units that read `path` or searched for it, and all that depend on them.
  void invalidate(const std::filesystem::path &path);

  /// Every unit that is loaded, the library's too, by path.
  [[nodiscard]] std::vector<Unit *> getUnits() const;
  [[nodiscard]] const Counts &getWorkCounts() const { return workCounts; }
  [[nodiscard]] Purpose getPurpose() const override { return purpose; }

  Unit *requireUnit(Unit &user, std::string_view name, std::string_view path) override;
  Unit *requireLibrary(std::string_view name) override;
  JavaImports &getJavaImports() override;
  [[nodiscard]] const Options &getOptions() const override { return options; }
  Specializations &getSpecializations() override { return specializations; }

private:
  class Host;

  Unit *load(const std::filesystem::path &path);
  std::optional<std::filesystem::path> findUnit(Unit &user, std::string_view name,
                                                std::string_view path);
  void checkImplementations();
  void checkSpecializations(const CheckResult &checkResult,
                            std::set<const Specialization *> &visited,
                            std::vector<Diagnostic> &result);
  void evict(std::vector<const Unit *> stale);

  FileSystem &files;
  Options options;
  Purpose purpose;
  Counts workCounts;
  std::filesystem::path rootDirectory; // of the file being opened
  std::vector<std::filesystem::path>
      pathsBeingParsed; // more than one while `{$if}` queries a used unit
  bool requiredUnparsedUnit = false;
  std::unique_ptr<JavaImports> imports; // null until first use
  std::map<std::filesystem::path, std::unique_ptr<Unit>> unitsByPath;
  Specializations specializations;
};

} // namespace pasj
