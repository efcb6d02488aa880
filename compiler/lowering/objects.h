// Constructing and destroying objects, and `is` and `as`.
#pragma once

#include "lowering/lowerer.h"

namespace pasj {

const Ir *expandConstruct(Lowerer &lowerer, const Ir *node);
const Ir *expandConstructorCall(Lowerer &lowerer, const Ir *node);
/// `address` points to an `object`, or is an untyped pointer for a class.
const Ir *expandTypeOf(Lowerer &lowerer, const Ir *address);
const Ir *expandDestroy(Lowerer &lowerer, const Ir *node);
/// Calls the parameterless method `name` of TObject on `receiver`.
const Ir *callRootMethod(Lowerer &lowerer, Name name, const Ir *receiver);
/// Expands Is or As.
const Ir *expandTypeTest(Lowerer &lowerer, const Ir *node);
/// The TGuid for `text`, which is in braces.
const Ir *buildGuid(Lowerer &lowerer, std::string_view text);

} // namespace pasj
