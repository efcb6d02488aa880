// Finds and configures the Java that runs compiled programs.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace pasj {

/// The first that is new enough, from JAVA_HOME and then the PATH. Throws a `Failure` that says
/// what to install.
std::filesystem::path findJava();

/// The command that runs `jar`. `ParamStr(0)` is then the absolute `sourcePath` without its
/// extension, where fpc puts the executable.
std::vector<std::string> createJavaCommand(const std::filesystem::path &jar,
                                           const std::filesystem::path &sourcePath);

} // namespace pasj
