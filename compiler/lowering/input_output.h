// Read, Write, Str and Val, and the buffer variables of files.
#pragma once

#include "lowering/lowerer.h"

namespace pasj {

/// Lowers Read, ReadLn, Write or WriteLn.
const Ir *lowerFileTransfer(Lowerer &lowerer, const BoundNode *node);
const Ir *expandWriteStr(Lowerer &lowerer, const Ir *node);
const Ir *expandReadStr(Lowerer &lowerer, const Ir *node);
const Ir *expandVal(Lowerer &lowerer, const Ir *node);
const Ir *expandFileBuffer(Lowerer &lowerer, const Ir *node);
/// `operation`, followed by the check of IOResult.
const Ir *addIoCheck(Lowerer &lowerer, const Ir *operation);

} // namespace pasj
