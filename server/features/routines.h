// Finds a unit's routines by offset or by name, for the bytecode listing and the Run lens.
#pragma once

#include "server/features/snapshot.h"

namespace pasj {

/// The innermost routine or the main block around the cursor; null among global declarations.
const Routine *findEnclosingRoutine(const Snapshot &snapshot, Offset cursor);
/// Returns the first routine, at any depth, that is called `name` and has a body, or null.
const Routine *findRoutineByName(const Snapshot &snapshot, std::string_view name);
/// The `begin` of a program's main block, if it is in the snapshot's file.
std::optional<Span> findProgramStart(const Snapshot &snapshot);

} // namespace pasj
