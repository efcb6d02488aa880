// The operations that strings and arrays have in common, and those of arrays.
#pragma once

#include "lowering/lowerer.h"

namespace pasj {

/// Selects one of three runtime functions by the kind of the sequence `type`.
Name selectForSequence(const Type *type, Name array, Name ansi, Name unicode);

const Ir *expandElementCount(Lowerer &lowerer, const Ir *node);
const Ir *expandSlice(Lowerer &lowerer, const Ir *node);
const Ir *expandArrayConcatenation(Lowerer &lowerer, const Ir *node);
const Ir *expandSetLength(Lowerer &lowerer, const Ir *node);
const Ir *expandCopy(Lowerer &lowerer, const Ir *node);
const Ir *expandDelete(Lowerer &lowerer, const Ir *node);
const Ir *expandInsert(Lowerer &lowerer, const Ir *node);
const Ir *expandUniqueString(Lowerer &lowerer, const Ir *node);
/// Expands Pack or Unpack.
const Ir *expandPack(Lowerer &lowerer, const Ir *node);

} // namespace pasj
