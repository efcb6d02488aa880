// Calling Java's methods and constructors.
#pragma once

#include "sema/expressions/calls.h"

namespace pasj {

/// Adapts Java `candidates` to `arguments`: infers type variables, and expands varargs if no
/// fixed-arity overload matches.
std::vector<const Routine *>
adaptJavaOverloads(Context &context, std::vector<const Routine *> candidates, NodeSpan arguments);
/// `receiver` is an object, a class's name, or null.
const BoundNode *callJava(Context &context, const Routine &method, const BoundNode *receiver,
                          NodeSpan arguments, bool isInherited);
/// Instantiates `instanceType` by a `constructor` of its own or of its Java ancestor. For a Pascal
/// class, `exactClass` may name a descendant to instantiate instead.
const BoundNode *constructJava(Context &context, const Routine &constructor,
                               const Type *instanceType, const BoundNode *exactClass,
                               NodeSpan arguments);
/// A class's name as a value: its `java.lang.Class`.
const BoundNode *createJavaClassValue(Context &context, const Type *type);
/// `for variable in source` over an Iterable; null for any other source.
const BoundNode *iterateJava(Context &context, const BoundNode *variable, const BoundNode *source,
                             Node body);

} // namespace pasj
