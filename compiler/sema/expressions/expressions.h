// Expressions: names, literals and what follows them.
#pragma once

#include "sema/context.h"

namespace pasj {

/// The result may be a type name, an overload set or a list; see `resolveValue`.
const BoundNode *checkExpression(Context &context, Node node);
/// Calls an overload set without arguments, unless `expected` is a procedural type. Rejects a type
/// name that is no class.
const BoundNode *resolveValue(Context &context, const BoundNode *unresolved,
                              const Type *expectedType = nullptr);
const BoundNode *checkValue(Context &context, Node node);
/// Converted to `type`.
const BoundNode *checkValue(Context &context, Node node, const Type *type);
/// A constant, or an error.
const BoundNode *checkConstant(Context &context, Node node);
const BoundNode *requireConstant(Context &context, const BoundNode *value);

/// The unit that a chain such as `Generics.Defaults` names, if it is in use.
Unit *findNamedUnit(Context &context, Node chain);
/// The expression for `symbol`. `receiver` is the record or object before the dot, if any.
const BoundNode *bindSymbol(Context &context, Symbol &symbol, const BoundNode *receiver);
/// Reports the undeclared `name`, with a suggestion if there is one.
const BoundNode *reportUnknown(Context &context, Node name, const BoundNode *receiver = nullptr);
/// For a `name` of another language, such as `int` or `print`: the error that states Pascal's name.
std::optional<Diagnostic> diagnoseForeignName(Node name);

/// The variable in `PtrUInt(APointer)` or `Pointer(AString)`; else null.
const BoundNode *findCastAddressVariable(const BoundNode *cast);
/// The numeric value of a constant such as `Pointer(1)` or `nil`.
std::optional<WideInt> getConstantAddress(const BoundNode *value);
/// Whether a value is `TMethod(variable)`, whose fields may be assigned.
bool isMethodParts(const BoundNode *value);
/// The lvalue that `value` denotes, or an error if it cannot be changed.
const BoundNode *requireVariable(Context &context, const BoundNode *value);
/// The lvalue that `value` denotes, even a read-only one; null if there is none.
const BoundNode *findLvalue(Context &context, const BoundNode *value);
/// `lvalue`, or an error if it does not start at a byte.
const BoundNode *requireAddress(Context &context, const BoundNode *lvalue);
/// An lvalue with a copy of `value`.
const BoundNode *createTemporaryCopy(Context &context, const BoundNode *value);
const BoundNode *checkAddressOf(Context &context, const BoundNode *unresolved);
const BoundNode *dereference(Context &context, const BoundNode *pointer);
/// `target := value`, for any kind of `target`.
const BoundNode *bindAssignment(Context &context, const BoundNode *target, const BoundNode *value);

} // namespace pasj
