// Conversions between Pascal values and Java types.
#pragma once

#include "model/java/imports.h"
#include "sema/expressions/conversions.h"

namespace pasj {

/// Returns true if a conversion between these types needs the functions of this header.
bool involvesJava(const Type *from, const Type *to);
Cost computeJavaCost(Context &context, const BoundNode *from, const Type *to);
/// Between two classes or interfaces.
Cost computeJavaObjectCost(const Type *from, const Type *to);
/// `from` must be assignable to `to`, or be cast to it.
const BoundNode *coerceJava(Context &context, const BoundNode *from, const Type *to);
/// `Type(value)`; null if no Java type is involved.
const BoundNode *castJava(Context &context, const BoundNode *from, const Type *to);

/// A Java string or boxed number as a Pascal one. Any other value stays as it is.
const BoundNode *unboxJavaValue(Context &context, const BoundNode *value);
/// The same, and any other Java object as the result of its `toString`.
const BoundNode *convertToPrintable(Context &context, const BoundNode *value);
/// The Java object behind a result that was turned into a Pascal value; else `value`.
const BoundNode *getJavaOrigin(const BoundNode *value);
/// The type in which a value is boxed: a sum of Longints is still one.
const Type *getBoxedType(Context &context, const BoundNode *value);

/// The cost, lowest best, of calling a routine with the signature `pascal` through a Java method
/// with the signature `java`; empty if that is impossible.
std::optional<int> computeBridgeCost(const Signature &pascal, const Signature &java);

} // namespace pasj
