// `try … except` and `raise`, as JVM exceptions.
#pragma once

#include "lowering/lowerer.h"

namespace pasj {

const Ir *lowerTry(Lowerer &lowerer, const BoundNode *node);
const Ir *expandRaise(Lowerer &lowerer, const Ir *node);
/// A `safecall` routine turns an exception in its `body` into an error code, which its caller
/// raises.
const Ir *addSafeCallHandler(Lowerer &lowerer, const Ir *body);

} // namespace pasj
