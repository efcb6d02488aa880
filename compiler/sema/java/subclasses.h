// Pascal classes that extend Java's classes or implement its interfaces. The JVM allocates an
// object and runs its ancestor's constructor in one step. So a constructor of such a class starts
// with no Self, receives it from `inherited Create`, and returns it. A hidden last parameter names
// the class to instantiate.
#pragma once

#include "sema/expressions/calls.h"

namespace pasj {

/// For a `method` with `override`: returns true if a Java ancestor has a matching one.
bool overrideJava(Structure &structure, const Routine &method);
/// Pairs the methods of Java's interfaces and abstract classes with those of a complete class.
void implementJava(Context &context, Structure &structure);
/// Reports what a class that extends a Java class cannot have.
void restrictJavaMember(Context &context, const Routine &method);

/// Adds the hidden parameter and the result to a constructor's heading.
void adaptJavaConstructor(Context &context, Routine &constructor);
/// A constructor of Java's or of such a class, called on a class or on Self.
const BoundNode *callJavaConstructor(Context &context, const Routine &constructor,
                                     const BoundNode *receiver, NodeSpan arguments);

/// Starts the `code` of such a `constructor` with a call of its ancestor's, if it has none.
void addInheritedConstructorCall(Context &context, const Routine &constructor, NodeList &code);

} // namespace pasj
