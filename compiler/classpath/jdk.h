// Finds the installed Java.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace pasj::java {

/// Reads the `release` file in `home`, since running `java` would take as long as a small program.
std::optional<int> getMajorVersion(const std::filesystem::path &home);

struct JdkSearch {
  std::filesystem::path launcher; ///< its `java`; empty if none is usable
  std::filesystem::path home;     ///< with links resolved
  std::string problem;            ///< if none is usable: the cause, and what to install
};

/// Returns the first Java of a supported version, from JAVA_HOME and then the PATH.
JdkSearch findJdk();

} // namespace pasj::java
