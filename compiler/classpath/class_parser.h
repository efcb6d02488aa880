// Reads the declarations in one class file. The input is untrusted: these functions throw
// `MalformedInput` if it is malformed or exceeds the limits in input_limits.h.
#pragma once

#include "classpath/input_limits.h"
#include "classpath/java_class.h"

namespace pasj::java {

JavaClass parseClass(std::string_view bytes);

/// The packages that a `module-info` class exports to every module.
std::vector<std::string> parseExports(std::string_view bytes);

} // namespace pasj::java
