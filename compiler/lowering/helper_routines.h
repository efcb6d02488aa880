// Routines that lowering generates for one type, so that each use is only a call. They keep the
// code small, and end the recursion of a type that contains an array of itself.
#pragma once

#include "lowering/lowerer.h"

#include <functional>

namespace pasj {

struct HelperArgument {
  const Ir *value;
  Passing passing = Passing::Const;
};

/// Returns the body for a helper's `parameters`: a statement, or the value of its result.
using HelperBuilder = std::function<const Ir *(Lowerer &helper, NodeSpan parameters)>;

/// Calls the routine `name` that the unit of `caller` has for the type of the first of `arguments`.
/// `buildBody` runs at the first call, and must count references itself.
const Ir *callHelper(Lowerer &caller, std::string_view name,
                     std::initializer_list<HelperArgument> arguments, const Type *resultType,
                     const HelperBuilder &buildBody);

} // namespace pasj
