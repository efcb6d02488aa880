// Operators and conversions on the three kinds of string.
#pragma once

#include "lowering/lowerer.h"

namespace pasj {

/// Selects one of three runtime functions by the kind of the string `type`.
Name selectForString(const Type *type, Name shortString, Name ansi, Name unicode);
/// Converts the textual value `from` to the string type `to`, which is of another kind.
const Ir *convertToString(Lowerer &lowerer, const Ir *from, const Type *to);
/// Converts the textual value `from` to the static array type `to`.
const Ir *convertToCharacterArray(Lowerer &lowerer, const Ir *from, const Type *to);
const Ir *expandStringConcatenation(Lowerer &lowerer, const Ir *node);
const Ir *expandStringComparison(Lowerer &lowerer, const Ir *node);
/// If `value` is `target + …`, returns the statement that appends to `target`; else null.
const Ir *buildAppendInPlace(Lowerer &lowerer, const Ir *target, const Ir *value);

const Ir *expandCharacter(Lowerer &lowerer, const Ir *node);
/// Lowers an Assign whose target is a Character.
const Ir *lowerCharacterAssignment(Lowerer &lowerer, const BoundNode *node);
const Ir *lowerCharacterAddress(Lowerer &lowerer, const BoundNode *character);
/// Gives the long string variable `target` a copy that nothing else references.
const Ir *buildUniqueString(Lowerer &lowerer, const Ir *target);

} // namespace pasj
