// Reads generic signatures (JVMS 4.7.9.1), and descriptors, which are a subset of them.
// Each function throws `MalformedInput` unless the whole text is well formed.
#pragma once

#include "classpath/input_limits.h"
#include "classpath/java_class.h"

namespace pasj::java {

TypeRef parseFieldType(std::string_view text, MemoryBudget &budget);
/// Sets the type parameters, the parameters and the result.
void parseMethodType(std::string_view text, MemoryBudget &budget, Member &method);
/// Sets the type parameters, the parent and the interfaces.
void parseClassSignature(std::string_view text, MemoryBudget &budget, JavaClass &owner);

} // namespace pasj::java
