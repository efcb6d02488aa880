// Declarations and type denoters.
#pragma once

#include "sema/context.h"

namespace pasj {

/// Checks a section or a routine, and ignores any other `node`.
void checkDeclaration(Context &context, Node node);
/// Declares the names of `node`, a Variable or Fields, as variables.
void checkVariables(Context &context, Node node);
/// The same, in a `threadvar` section.
void checkThreadVariables(Context &context, Node node);
JavaBinding checkExternal(Context &context, Node external);
/// Reports the routines of the current scope that are declared and never defined.
void checkRoutinesDefined(Context &context, const Scope &scope);

/// `typeSymbol` is the symbol of a type declaration; the new type takes its name.
const Type *resolveType(Context &context, Node node, Symbol *typeSymbol = nullptr);
const Type *resolveParameterType(Context &context, Node node, Passing passing);
Type *defineType(Context &context, const Type &prototype, Symbol *typeSymbol);
const Type *resolveRecord(Context &context, Node node, Symbol *typeSymbol);
/// An expression that must be the name of a type.
const Type *resolveTypeName(Context &context, Node node);
/// Sets what a pointer or class reference refers to: now, or at the end of the `type` section.
void resolveTarget(Context &context, Type &pointer, Node target);
const Type *checkTargetType(Context &context, const Type &pointer, const Type *target,
                            Node location);
/// False, with a diagnostic, for a record within its own definition.
bool requireComplete(Context &context, const Type *type, Node location);
void declareBuiltinTypes(Context &context);

/// The parameters and result of a heading or procedural type. They are local to `owner`, if any.
Signature checkSignature(Context &context, Node heading, const Routine *owner);
std::span<Variable *const> checkParameters(Context &context, Node list, const Routine *owner);
/// A routine from its heading and the directives beside it, not yet in any scope.
Routine *checkHeading(Context &context, Node declaration, const Type *memberOf);
/// Adds a routine to a scope, unless it clashes with an overload there.
void declareRoutine(Context &context, Routine &routine, Scope &destination);
void checkRoutine(Context &context, Node declaration);
/// The declarations and statements of a RoutineBody, a MainBlock or a part of a unit.
void checkBlock(Context &context, Routine &routine, Node block);

/// Records the body of `routine` at `placeholder`, to be checked separately.
void deferBlock(Context &context, Routine &routine, Node placeholder);

/// The statements that initialize `target` with the typed constant `value`.
const BoundNode *checkInitializer(Context &context, const BoundNode *lvalue, Node value);

/// Loads the units that the interface uses, and checks the interface. A program has none.
void checkInterface(UnitLoader &workspace, Unit &unit);
/// Checks everything else outside the bodies.
void checkImplementation(UnitLoader &workspace, Unit &unit);
void checkBody(UnitLoader &workspace, Body &body);

} // namespace pasj
