// Runs the enabled passes on one program, and owns the analyses of the transformed IR. It must not
// outlive a change to the workspace. One thread at a time may use it.
#pragma once

#include "transforms/pass.h"
#include "transforms/pass_table.h"

namespace pasj {

class PassManager {
public:
  explicit PassManager(const Unit &root, const PassOptions &options = {});

  /// Returns the lowered `code` of `routine` after the IR passes; with `lastPass`, only up to that.
  const Ir *transformIr(const Routine &routine, const Ir *code, Arena &arena,
                        const Pass *lastPass = nullptr) const;
  /// Runs the decision passes for the method in `context`; with `onlyPass`, only that one.
  [[nodiscard]] MethodDecisions computeDecisions(const MethodContext &context,
                                                 const Pass *onlyPass = nullptr) const;

  AnalysisCache analyses;

private:
  void verifyIr(const Routine &routine, const Ir *code, std::string_view stage) const;

  std::vector<const Pass *> enabledPasses;
  bool verifiesIr;
};

} // namespace pasj
