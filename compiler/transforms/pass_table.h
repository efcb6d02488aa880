// The names of the passes in passes.def, and the options that control them.
#pragma once

#include <span>
#include <string>
#include <vector>

namespace pasj {

class Arena;
struct BoundNode;
struct MethodContext;
struct MethodDecisions;

/// One row of passes.def. Exactly one of its functions is not null.
struct Pass {
  std::string_view name;
  bool isRequired = false; // for valid class files, so it cannot be disabled
  const BoundNode *(*transform)(const BoundNode *code, Arena &arena) = nullptr;
  void (*decide)(const MethodContext &context, MethodDecisions &decisions) = nullptr;
};

struct PassOptions {
  std::vector<std::string> disabledPasses; // required and unknown names have no effect
  /// Verifies the IR after lowering and after each pass; a violation throws `std::logic_error`.
  bool verifiesIr = false;
};

/// Returns all passes, in the order in which they run.
std::span<const Pass> getPasses();

} // namespace pasj
