#include "server/lsp/quick_fixes.h"

#include "server/lsp/diagnostic_store.h"

#include <algorithm>

namespace pasj {
namespace {

/// Each trial checks the edited routine, or the unit, again.
constexpr std::size_t maxTrialCount = 16;

/// Holds no `Span`, so it outlives the trials.
struct Candidate {
  Diag kind;
  lsp::CodeAction action;
  std::vector<Edit> edits; // empty if the fix edits another file, such as an includer's uses clause
};

Candidate createCandidate(Connection &connection, const Diagnostic &diagnostic) {
  Candidate candidate{diagnostic.kind,
                      {diagnostic.fixes[0].title,
                       "quickfix",
                       {convertDiagnostic(diagnostic, connection.positions)},
                       true},
                      {}};
  for (const Fix &fix : diagnostic.fixes) {
    candidate.action.edit.changes[connection.getUri(fix.span)].push_back(
        {connection.positions.toRange(fix.span), fix.text});
    candidate.edits.push_back({fix.span.begin, fix.span.end, fix.text});
  }
  if (std::ranges::any_of(diagnostic.fixes,
                          [&](const Fix &fix) { return fix.span.file != diagnostic.span.file; }))
    candidate.edits.clear();
  std::ranges::stable_sort(candidate.edits, {}, &Edit::begin);
  return candidate;
}

bool isImprovement(Diag fixed, std::span<const Diag> before, std::span<const Diag> after) {
  const auto getChange = [&](Diag kind) {
    return std::ranges::count(after, kind) - std::ranges::count(before, kind);
  };
  return getChange(fixed) < 0 && std::ranges::none_of(
                                     std::set(std::from_range, after),
                                     [&](Diag kind) {
                                       return getDiagInfo(kind).severity == Severity::Error &&
                                              getChange(kind) > 0;
                                     });
}

} // namespace

std::vector<lsp::CodeAction> findQuickFixes(Connection &connection, const Snapshot &snapshot,
                                            Span lines) {
  std::vector<Diag> kinds;
  std::vector<Candidate> candidates;
  for (const Diagnostic &diagnostic : snapshot.workspace.computeDiagnostics(snapshot.unit)) {
    kinds.push_back(diagnostic.kind);
    if (!diagnostic.fixes.empty() && overlaps(diagnostic.span, lines) &&
        candidates.size() < maxTrialCount)
      candidates.push_back(createCandidate(connection, diagnostic));
  }
  Document *document = connection.analysis.documents.findAlias(snapshot.file.path());
  std::vector<lsp::CodeAction> actions;
  for (Candidate &candidate : candidates)
    if (document == nullptr || candidate.edits.empty() ||
        isImprovement(candidate.kind, kinds,
                      connection.analysis.predictDiagnostics(*document, candidate.edits)))
      actions.push_back(std::move(candidate.action));
  return actions;
}

} // namespace pasj
