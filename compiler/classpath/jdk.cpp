#include "classpath/jdk.h"

#include "classpath/class_store.h"

#include <unistd.h>

#include <cstdlib>
#include <format>
#include <fstream>

namespace pasj::java {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> getLauncherDirectories() {
  std::vector<fs::path> directories;
  if (const char *home = std::getenv("JAVA_HOME"); home && *home)
    directories.push_back(fs::path(home) / "bin");
  const char *searchPath = std::getenv("PATH");
  for (std::string_view rest = searchPath ? searchPath : ""; !rest.empty();)
    if (const std::string_view directory = consumeUntil(':', rest); directory.starts_with('/'))
      directories.emplace_back(directory);
  return directories;
}

} // namespace

std::optional<int> getMajorVersion(const fs::path &home) {
  constexpr std::string_view key = "JAVA_VERSION=\"";
  // Java 8 has its `java` in a `jre` directory, and the version number 1.8.
  std::ifstream release((home.filename() == "jre" ? home.parent_path() : home) / "release");
  for (std::string line; std::getline(release, line);)
    if (line.starts_with(key)) {
      const std::string version = line.substr(key.size());
      return std::atoi(version.c_str() + (version.starts_with("1.") ? 2 : 0));
    }
  return std::nullopt;
}

JdkSearch findJdk() {
  std::string problem = "Java was not found";
  for (const fs::path &directory : getLauncherDirectories()) {
    const fs::path launcher = directory / "java";
    std::error_code error;
    if (access(launcher.c_str(), X_OK) != 0 || !is_regular_file(launcher, error))
      continue;
    const fs::path home = canonical(launcher, error).parent_path().parent_path();
    const int version = getMajorVersion(home).value_or(javaRelease);
    if (version >= javaRelease)
      return {launcher, home};
    problem = std::format("{} is Java {}, which is too old", launcher.string(), version);
  }
  return {.problem = std::format("{}. Install Java {} or later (on Debian and Ubuntu: sudo apt "
                                 "install default-jre-headless), and put it on the PATH or set "
                                 "JAVA_HOME",
                                 problem, javaRelease)};
}

} // namespace pasj::java
