// The choices of representation that passes make for one method. Empty decisions are always valid:
// the emitter then generates the general form of each construct.
#pragma once

#include "analysis/ordered_set.h"
#include "ir/ir.h"

namespace pasj {

/// A loop that is emitted twice: with undo logging, and without it for `targets`.
struct VersionedLoop {
  std::span<const Ir *const> statements; // operands of a Block, from the label to the back edge
  std::vector<const Label *> labels;     // that it contains; the first is its header
  std::vector<const Ir *> targets;       // the elements that it assigns in loop-invariant arrays
};

struct MethodDecisions {
  using Variables = OrderedSet<const Variable *>;

  Variables promotedGlobals;    // stored in a local until the method returns
  Variables cachedParameters;   // references whose value is loaded into a local on entry
  Variables uncopiedParameters; // that use the argument's object, despite `hasValueSemantics`
  Variables splitPointers;      // stored as a `Ptr` and a byte offset
  Variables compactStrings;     // that refer to an immutable array as long as their text
  Variables pooledVariables;    // whose object comes from a pool
  std::vector<VersionedLoop> versionedLoops;
  /// Its Extended variables and intermediate results are objects that all its calls share.
  bool hasStaticExtendedObjects = false;
};

/// Returns one indented line for each of the `decisions`. Unnamed variables are `(temporary)`.
std::string printDecisions(const MethodDecisions &decisions);

} // namespace pasj
