// Chooses the form of each reference parameter. A *wide* one is a `Ptr`, or an array with a start
// index, and can refer to any lvalue. A *narrow* one is a one-element array or a whole array, and
// suffices if every argument is such a variable.
#pragma once

#include "analysis/analysis_cache.h"

namespace pasj {

/// Queries are valid after `propagate`.
class ReferenceAnalysis {
public:
  explicit ReferenceAnalysis(AnalysisCache &analyses) : analyses(analyses) {}

  /// Records that a call passes `argument` for the reference `parameter`.
  void addArgument(const Variable &parameter, const Ir *argument);
  /// Records that `routine` has callers which are not known.
  void widenParameters(const Routine &routine);
  /// Widens each parameter that receives a wide one, transitively.
  void propagate();

  [[nodiscard]] bool isWide(const Variable &variable) const;
  /// Returns true if `variable` is a reference that is stored as a `Ptr`.
  [[nodiscard]] bool isPtr(const Variable &variable) const;
  /// Returns true if `lvalue` is accessed through a `Ptr`, whatever storage that refers to.
  [[nodiscard]] bool isInMemory(const Ir *lvalue) const;

private:
  AnalysisCache &analyses;
  std::unordered_set<const Variable *> wideParameters;
  /// A reference, and a parameter that it is passed for.
  std::vector<std::pair<const Variable *, const Variable *>> forwardings;
};

} // namespace pasj
