#include "server/project/java.h"

#include "classpath/jdk.h"
#include "protocol/uri.h"
#include "server/support/failure.h"

#include <algorithm>
#include <iterator>
#include <sstream>

namespace pasj {
namespace {

/// The options that every JVM takes from the environment.
std::vector<std::string> getEnvironmentOptions() {
  std::vector<std::string> options;
  for (const char *name : {"JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"})
    if (const char *value = std::getenv(name)) {
      std::istringstream words(value);
      options.insert(options.end(), std::istream_iterator<std::string>(words), {});
    }
  return options;
}

bool selectsCollector(const std::string &option) {
  return option.contains("-XX:+Use") && option.ends_with("GC");
}

bool setsHeapPercentage(const std::string &option) {
  return option.contains("-XX:MaxRAMPercentage");
}

} // namespace

std::filesystem::path findJava() {
  const java::JdkSearch search = java::findJdk();
  if (search.launcher.empty())
    throw Failure("{}", search.problem);
  return search.launcher;
}

std::vector<std::string> createJavaCommand(const std::filesystem::path &jar,
                                           const std::filesystem::path &sourcePath) {
  // Without performance data the JVM starts faster, and leaves no file in /tmp.
  std::vector<std::string> command = {findJava(), "-XX:-UsePerfData",
                                      "-XX:+DisplayVMOutputToStderr"};
  const std::vector<std::string> userOptions = getEnvironmentOptions();
  // The serial collector starts fastest, but a JVM rejects two collectors.
  if (std::ranges::none_of(userOptions, selectsCollector))
    command.emplace_back("-XX:+UseSerialGC");
  // The default is a quarter of the memory. References take twice the space from 32 GB on.
  if (std::ranges::none_of(userOptions, setsHeapPercentage))
    command.insert(command.end(), {"-XX:MaxRAMPercentage=75", "-XX:ErgoHeapSizeLimit=30g"});
  const auto executable = std::filesystem::path(sourcePath).replace_extension();
  command.insert(
      command.end(),
      {"-Dpasj.executable=" + lsp::percentEncode(executable.native(), "/"), "-jar", jar});
  return command;
}

} // namespace pasj
