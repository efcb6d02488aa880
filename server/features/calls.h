// Finds the call sites of a unit, for the call hierarchy.
#pragma once

#include "server/features/snapshot.h"

namespace pasj {

struct CallSite {
  const Symbol *caller; // a routine, or for a main block the program or unit
  const Routine *callee;
  Span span;
};

/// Returns each location in the unit of `snapshot` where a routine is called, also as a property's
/// accessor.
std::vector<CallSite> findCalls(const Snapshot &snapshot);

} // namespace pasj
