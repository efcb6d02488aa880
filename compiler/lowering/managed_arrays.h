// The reference counts of sequences, and the operations on dynamic arrays of managed elements. The
// run-time support copies and removes elements bit by bit, so these add the elements' lifetimes.
#pragma once

#include "lowering/lowerer.h"

namespace pasj {

/// Returns true if `type` is a dynamic array whose elements are managed.
bool hasManagedElements(Lowerer &lowerer, const Type *type);

/// Counts a reference to `sequence`. Yields it unless `resultType` is void; only a type without
/// interfaces and management operators can be yielded.
const Ir *retainSequence(Lowerer &lowerer, const Ir *sequence, const Type *resultType);
/// Drops a reference to `sequence`. The last one finalizes the elements of an array.
const Ir *releaseSequence(Lowerer &lowerer, const Ir *sequence);
/// Yields `newArray`, whose elements are bitwise copies, after counting their references.
const Ir *retainElements(Lowerer &lowerer, const Ir *newArray);

// Each of these consumes the reference of `array`, and yields the array that replaces it.
const Ir *resizeManagedArray(Lowerer &lowerer, const Ir *array, const Ir *length);
const Ir *deleteManagedElements(Lowerer &lowerer, const Ir *array, const Ir *index,
                                const Ir *count);
const Ir *insertManagedElements(Lowerer &lowerer, const Ir *array, const Ir *part, const Ir *index);

} // namespace pasj
