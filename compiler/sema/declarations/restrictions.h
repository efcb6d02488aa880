// Declarations that fpc rejects, though they could be translated. A program that pasj accepts
// should also compile natively.
#pragma once

#include "sema/context.h"

namespace pasj {

/// `declaration` has the heading and its directives.
void restrictRoutine(Context &context, const Routine &routine, Node declaration);
/// Checks the position of `member` after `previous`, before it is declared.
void restrictMember(Context &context, const Structure &structure, Node member, Node previous);
/// Checks the `declaration` of a generic as far as that needs no type arguments.
void restrictTemplate(Context &context, Node declaration);
void restrictHints(Context &context, Node declaration);
void restrictHelper(Context &context, const Structure &helper);
/// In fpc's own modes, a name may not repeat that of a field or property that it would hide.
void restrictHiding(Context &context, const Symbol &symbol, const Type *type);
/// In those modes, a parameter or `local` of a function may not repeat the function's name.
void restrictFunctionName(Context &context, const Routine &routine, const Symbol &local);
/// A global may not repeat the name of its own unit or of a used one, except in Delphi and ISO.
void restrictGlobalName(Context &context, const Symbol &global);
/// The same rule at the `name` of a unit in `uses`.
void restrictUnitName(Context &context, Node name, const Unit &used);
/// A `member` of a published section, or the word `published` itself, after it is declared.
void restrictPublished(Context &context, const Structure &structure, Node member,
                       bool isClassMember);
/// Turbo Pascal and Delphi assign a static array only to a variable of the very same type.
void restrictArrayAssignment(Context &context, const BoundNode *target, const BoundNode *value);
/// The grammar accepts either separator between the items of a parenthesized `list`.
void restrictSeparators(Context &context, Node list, Tok expected);

} // namespace pasj
