// Analyzes one outermost routine with its nested routines: the variables that they read, write and
// capture, their calls and jumps, and the JVM methods that they become. It depends on no other
// routine. Results live as long as the `RoutineAnalyses`.
#pragma once

#include "analysis/mod_ref.h"
#include "ir/ir.h"
#include "lowering/lowered_program.h"
#include "support/arena.h"

#include <functional>
#include <memory_resource>
#include <unordered_map>

namespace pasj {

/// One JVM method: the code of a routine, or a part that was outlined from it.
struct Method {
  const Routine *routine = nullptr;
  Method *parent = nullptr; // the caller of an outlined method
  const Ir *code = nullptr;
  std::vector<Method *> outlinedMethods;

  std::vector<const Variable *> variables;     // its locals, without the parameters
  std::vector<const Variable *> captures;      // of other methods, received after the parameters
  std::vector<const Variable *> frameCaptures; // of other methods, loaded from a captured frame
  /// An array that identifies this activation, and stores its captured variables if there are many.
  const Variable *frame = nullptr;
  std::vector<const Variable *> frameVariables;

  std::vector<const Label *> entries;         // if outlined: its labels that outer code jumps to
  std::vector<const Label *> exits;           // if outlined: the outer labels that it jumps to
  std::vector<const Label *> nonLocalTargets; // labels that nested routines jump to
  bool hasDeclaredLabels = false;

  /// Its calls, routine values, class values and static variables, and the conversions of
  /// procedural values to Java objects.
  std::vector<const Ir *> references;
  std::vector<const Variable *> globalsAssignedInLoops;
  std::vector<const Variable *> addressedGlobals;
  KindMask writes = 0; // what it modifies outside its routine's variables
};

struct VariableInfo {
  Method *declaringMethod = nullptr;
  bool isModified = false;  // in whole or in part, or perhaps through its address
  bool isAllocated = false; // in the `variables` of `declaringMethod`
  bool isCaptured = false;
  bool isAssignedByCast =
      false;              // a pointer that is assigned the result of arithmetic, or of a cast
  bool isIndexed = false; // with an index that may not be 0
  bool isIndexedInLoop = false;
  bool needsCapacity = false; // it is modified in place, or copied into in a loop
  bool isBoxed = false;       // each of its parts is in a one-element array
  std::uint32_t frameIndex = 0;
};

/// Returns the IR to analyze for `routine`, whose lowered IR is `code`. New nodes go into `arena`.
using IrTransform = std::function<const Ir *(const Routine &routine, const Ir *code, Arena &arena)>;

class RoutineAnalyses {
public:
  RoutineAnalyses(LoweredProgram &lowered, IrTransform transform)
      : lowered(lowered), transform(std::move(transform)) {}

  /// Analyzes `routine` on first use. It must have a body.
  const Method &getMethod(const Routine &routine);
  /// `call` is an OutlinedCall in analyzed code.
  [[nodiscard]] const Method &getOutlinedMethod(const Ir &call) const {
    return *outlinedMethods.at(&call);
  }
  /// The routine of `variable` must be analyzed.
  [[nodiscard]] const VariableInfo &getVariableInfo(const Variable &variable) {
    return variables[&variable];
  }

  LoweredProgram &lowered;
  const IrTransform transform;
  Arena arena;

private:
  class Analyzer;

  std::pmr::monotonic_buffer_resource entries; // for locality of the map nodes
  std::pmr::unordered_map<const Routine *, Method *> routines{&entries};
  std::unordered_map<const Ir *, Method *> outlinedMethods;
  std::pmr::unordered_map<const Variable *, VariableInfo> variables{&entries};
};

} // namespace pasj
