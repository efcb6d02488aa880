// The lifetimes of a routine's parameters, local variables and result.
#pragma once

#include "lowering/lowerer.h"

#include <unordered_set>

namespace pasj {

struct FrameUsage {
  std::unordered_set<const Variable *> variables; // the managed ones that the body names
  /// Code that could raise an exception follows an assignment of an older value to the result.
  bool mayRaiseWithSharedResult = false;
};

/// Returns `body` with the initialization and finalization of the variables of its routine.
const Ir *addFrameLifetimes(Lowerer &lowerer, const Ir *body, const FrameUsage &usage);

/// fpc's functions assign to a variable of their caller. Returns true if a program can observe that
/// for a result of `type`, so that the caller must use `callWithResultVariable`.
bool sharesResultWithCaller(Lowerer &lowerer, const Type *type);
/// Returns the statement that runs `call` with `variable` as its result variable.
const Ir *callWithResultVariable(Lowerer &lowerer, const Ir *call, const Ir *variable);

} // namespace pasj
