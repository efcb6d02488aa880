// Generic types and routines. Each specialization is checked anew from the generic's syntax.
#pragma once

#include "model/generic.h"
#include "sema/context.h"

namespace pasj {

void declareGenericType(Context &context, Node declaration);
/// Returns true, and defers `declaration`, if it is a generic routine or a method of a generic
/// type.
bool deferGenericRoutine(Context &context, Node declaration);
/// `Name<arguments>`.
const BoundNode *checkSpecialization(Context &context, Node node);
/// In mode delphi, a generic type's own name without arguments means another type of that name, or
/// is an error. Null for any other `node`.
const Type *resolveBareGenericName(Context &context, Node node);
/// Checks the parts that were added to the generic of `specialization` after its creation.
void checkPendingParts(UnitLoader &workspace, Specialization &specialization);

/// Checks the text of each generic of a unit once, with placeholders for its parameters.
void checkTemplates(Context &context);
/// Returns true if a diagnostic of `kind` in a generic's own text is valid for all type arguments.
bool isValidForAnyArguments(Diag kind);

} // namespace pasj
