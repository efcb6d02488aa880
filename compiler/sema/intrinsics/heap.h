// New, Dispose and GetMem.
#pragma once

#include "sema/context.h"

namespace pasj {

/// New or Dispose with more than the pointer: the tags of variants, or a constructor or destructor.
const BoundNode *checkExtendedAllocation(Context &context, bool isNew, NodeRange arguments);

/// A call of GetMem for `size` bytes, whose result has the type `pointer`.
const BoundNode *createGetMem(Context &context, const BoundNode *size, const Type *pointer);

} // namespace pasj
