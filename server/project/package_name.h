// Validates the Java package name of a program's classes.
#pragma once

#include <string_view>

namespace pasj {

/// Throws a `Failure` that says what is wrong with `name`, if anything is.
void requirePackageName(std::string_view name);

} // namespace pasj
