// GetMem, ReallocMem and Dispose.
#pragma once

#include "lowering/lowerer.h"

namespace pasj {

const Ir *expandGetMem(Lowerer &lowerer, const Ir *node);
const Ir *expandReallocMem(Lowerer &lowerer, const Ir *node);
const Ir *expandDispose(Lowerer &lowerer, const Ir *node);

} // namespace pasj
