#include "server/features/recovery_hover.h"

#include "analysis/rollback_analysis.h"
#include "model/generic.h"
#include "support/join.h"
#include "transforms/pass_manager.h"

#include <algorithm>
#include <format>

namespace pasj {
namespace {

std::string formatNameList(std::string_view title, std::vector<std::string> names) {
  constexpr std::size_t maxNameCount = 30;
  if (names.size() > maxNameCount) {
    names[maxNameCount] = std::format("and {} more", names.size() - maxNameCount);
    names.resize(maxNameCount + 1);
  }
  return std::format("  {}: {}", title, names.empty() ? "nothing" : join(names, ", "));
}

} // namespace

std::vector<std::string> computeRecoveryLines(const Snapshot &snapshot, const Symbol &symbol) {
  const auto *routine = symbol.as<Routine>();
  if (!routine || !routine->takesRecoveryPoint)
    return {};
  if (isAbstract(symbol))
    return {"Recovery point"};
  if (std::ranges::any_of(snapshot.workspace.computeAllDiagnostics(snapshot.unit),
                          &Diagnostic::isError))
    return {"Recovery point; its frame is shown once the errors are fixed"};
  PassManager passes(snapshot.unit);
  const ProgramAnalysis program(snapshot.workspace, snapshot.unit, passes.analyses);
  const RollbackSet frame = RollbackAnalysis(program).computeRollbackSet(*routine);
  return {"Recovery point", formatNameList("may be saved", frame.saved),
          formatNameList("only read", frame.onlyRead)};
}

} // namespace pasj
