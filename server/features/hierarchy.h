// The inheritance of classes, objects and interfaces in the loaded units. A type is identified by
// its declaring symbol, and a generic represents its specializations.
#pragma once

#include "server/features/snapshot.h"

namespace pasj {

/// Returns the class, object or interface named at `cursor`, through any alias, or null.
const Symbol *findHierarchyType(const Snapshot &snapshot, Offset cursor);

/// Returns the parent of `type`, and then the interfaces that it lists.
std::vector<const Symbol *> findSupertypes(Workspace &workspace, const Symbol &type);
/// Returns the types that list `type` as their parent or as an interface.
std::vector<const Symbol *> findSubtypes(Workspace &workspace, const Symbol &type);
/// Returns the transitive subtypes of `type`. `beforeSearch` is called with each type before the
/// search for its subtypes, and may load more units.
std::vector<const Symbol *>
findDescendants(Workspace &workspace, const Symbol &type,
                const std::function<void(const Symbol &)> &beforeSearch = {});

/// Returns `method`, its implementations if it belongs to an interface, and their overrides.
std::vector<const Symbol *> findMethodImplementations(Workspace &workspace, const Routine &method);

} // namespace pasj
