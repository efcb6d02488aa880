// The layout of scalars and static arrays in the IR. A static array of any rank is one flat array
// of its innermost elements. docs/runtime.md has the table of all types.
#pragma once

#include "model/type.h"

namespace pasj {

/// Returns the descriptor letter of `type` if it is a JVM primitive; else 0.
char getPrimitiveCode(const Type *type);
/// Returns the element type of the flat array for `type`; `type` itself if it is no array.
const Type *getInnermostElementType(const Type *type);
/// Returns the length of a value of `type` in a flat array; for an open array, of one element.
std::int32_t countInnermostElements(const Type *type);
/// Returns the address distance in bytes between two flat array elements of `elementType`.
std::int32_t getInnermostElementSize(const Type *elementType);

/// Returns where an `object` with virtual methods has the address of its method table.
std::int32_t getVirtualTableOffset(const Type *object);

} // namespace pasj
