// Navigation from a name to its definition, declaration, implementations or type.
#pragma once

#include "server/features/snapshot.h"

namespace pasj {

/// For a routine, returns the heading with the body; at that heading, the earlier one. For `{$I}`,
/// returns the file.
std::vector<Span> findDefinitions(const Snapshot &snapshot, Offset cursor);
std::vector<Span> findDeclarations(const Snapshot &snapshot, Offset cursor);
/// A routine's body and those that override it; the descendants of a class or interface.
std::vector<Span> findImplementations(const Snapshot &snapshot, Offset cursor);
/// The nearest type with a name, looking through pointers, arrays, sets and files that have none.
std::vector<Span> findTypeDefinitions(const Snapshot &snapshot, Offset cursor);

/// Returns nothing if `symbol` is synthetic, such as `Self`, or imported from Java.
std::optional<Span> findDeclarationSpan(const Symbol &symbol);
/// Returns a routine's name in the heading with the body, a label's definition, or else the
/// declaration of `symbol`.
std::optional<Span> findDefinitionSpan(const Symbol &symbol);

} // namespace pasj
