// Declaring classes, objects, interfaces, helpers, and the members of these and of records.
#pragma once

#include "sema/declarations/layout.h"

namespace pasj {

Structure &defineStructure(Context &context, Type &type, Node syntax);
void checkFields(Context &context, Structure &structure, Layout &layout, Node fields,
                 std::uint32_t variant);
/// All the members of a type but its variant part.
void checkMembers(Context &context, Structure &structure, Layout &layout, Node type);
Routine *declareMethod(Context &context, Structure &structure, Node member, Scope &destination);
/// Returns true if both methods pass the same parameters by reference.
bool hasSamePassing(const Routine &left, const Routine &right);
void implementInterfaces(Context &context, Structure &structure);
/// `memberOf` is null for a global property.
void declareProperty(Context &context, Node node, const Type *memberOf, bool isClassProperty);

const Type *resolveClass(Context &context, Node node, Symbol *typeSymbol);
const Type *resolveHelper(Context &context, Node node, Symbol *typeSymbol);
/// The name under which a unit's scope stores its last helper for `extendedType`.
Name getHelperKey(const Type *extendedType);
/// Returns true if `declaration` completes a forward class declaration.
bool completeForwardClass(Context &context, Node declaration);
void checkClassesDefined(Context &context);
void checkMethodsDefined(Context &context);

/// The type before the last dot of a heading's name; null if there is no dot.
const Type *resolveMethodType(Context &context, Node heading);
/// A scope with the constants and types of a type, for the tokens of `range`.
Scope *createTypeScope(Context &context, const Type *type, Node range);
/// The same with the members of Self.
Scope *createMethodScope(Context &context, const Routine &method, Node range);

} // namespace pasj
