// The operations on a value of a managed type. Each returns IR that counts references explicitly,
// which `insertLifetimes` leaves as it is. An `lvalue` here must have no side effects.
#pragma once

#include "lowering/lowerer.h"

namespace pasj {

enum class LifetimeOperation : std::uint8_t {
  Clear,      // sets each counted reference to nil, without releasing it
  Initialize, // calls the Initialize operators
  Retain,     // counts the references in a bitwise copy
  Release,    // ends the value's lifetime; it must be overwritten before any other use
  Finalize,   // like Release, and leaves each counted reference nil
};

/// Returns the statement that applies `operation` to each managed part of `lvalue`.
const Ir *applyToValue(Lowerer &lowerer, LifetimeOperation operation, const Ir *lvalue);
/// Like `applyToValue`, for `count` elements of `array` from index `first` on.
const Ir *applyToElements(Lowerer &lowerer, LifetimeOperation operation, const Ir *array,
                          const Ir *first, const Ir *count);
/// Returns `value`, which is no aggregate, with a new reference that its consumer must store.
const Ir *retainValue(Lowerer &lowerer, const Ir *value);
/// Stores `value` in `target` without counting it, and releases what `target` held.
const Ir *moveValue(Lowerer &lowerer, const Ir *target, const Ir *value);
/// Assigns `source` to `target`. An aggregate `source` must have no side effects.
const Ir *copyValue(Lowerer &lowerer, const Ir *target, const Ir *source);
/// Stores `value` in `target` bit by bit.
const Ir *storeUncounted(Lowerer &lowerer, const Ir *target, const Ir *value);

/// The intrinsics Initialize and Finalize.
const Ir *expandLifetimeIntrinsic(Lowerer &lowerer, const Ir *node);

} // namespace pasj
