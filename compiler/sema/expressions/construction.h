// Calls of constructors and destructors.
#pragma once

#include "sema/expressions/calls.h"

namespace pasj {

/// Calls `constructor` on the class or record `type`, not on an instance.
const BoundNode *construct(Context &context, const Routine &constructor, const BoundNode *type,
                           NodeSpan arguments);
/// Calls `method` on `receiver` by `op`, which is Construct, ConstructorCall or Destroy. `type` is
/// that of the result.
const BoundNode *callLifecycleMethod(Context &context, Op op, const Type *type,
                                     const Routine &method, const BoundNode *receiver,
                                     NodeSpan arguments, int flags = 0);

} // namespace pasj
