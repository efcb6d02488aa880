// Lookup of Java's classes and members.
#pragma once

#include "sema/context.h"

namespace pasj {

/// The class of that name in the packages in use, whatever Pascal's own units declare; else null.
Symbol *findJavaClass(const Context &context, Name name);
/// Of the members that differ only in case, the one spelled as written; else the first.
Symbol *chooseBySpelling(Symbol *member, std::string_view written);
/// In `Random.Create` or `Integer.parseInt`, the Java class that a Pascal name hides; else null.
const BoundNode *findShadowedJavaClass(Context &context, Node name, Node member);
/// False, with a diagnostic, for a package's class that cannot be read.
bool isReadable(Context &context, const Symbol &symbol);
/// Adds `java.lang` with the first package, and reports errors in the class path.
void importJavaLang(Context &context, Node name, const Unit *used);
/// `Name<arguments>`, whose syntax is `node`.
const BoundNode *specializeJava(Context &context, Node node, Node name, const Type &unresolved,
                                std::span<const Type *const> arguments);

} // namespace pasj
