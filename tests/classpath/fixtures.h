// Java tools and files for the tests of the class path.
#pragma once

#include "classpath/class_path.h"
#include "server/support/platform.h"
#include "tests/support/process.h"

namespace pasj::test {

constexpr const char *gsonJar = "/usr/share/java/gson.jar";

/// Returns the JDK in use, and the others under /usr/lib/jvm that have a supported version.
std::vector<std::filesystem::path> findInstalledJdks();

/// Runs `command`, a tool of the JDK in use, which must succeed. Returns its output.
std::string runTool(CommandLine command, const std::filesystem::path &directory = {});

/// Returns a directory with `classes/`, compiled from Shapes.java, and the same as `shapes.jar`.
const std::filesystem::path &shapes();

/// Formats `type` as `javap` does.
std::string formatType(const java::TypeRef &type);
std::string formatType(const std::vector<java::TypeRef> &types);

const java::Member &getMember(const std::vector<java::Member> &members, std::string_view name);

/// Removes and returns the problem of `path`, which must have exactly one.
std::string popOnlyProblem(java::ClassPath &path);

} // namespace pasj::test
