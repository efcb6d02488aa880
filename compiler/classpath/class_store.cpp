#include "classpath/class_store.h"

#include "classpath/class_parser.h"

#include <algorithm>

namespace pasj::java {

std::vector<std::string> ModuleStore::readExports(const std::string &module) {
  const std::optional<std::string> bytes = readModuleInfo(module);
  require(bytes.has_value(), "a module has no description");
  return parseExports(*bytes);
}

std::vector<std::string> ModuleStore::packages() {
  std::vector<std::string> result;
  for (const std::string &module : listModules())
    std::ranges::move(readExports(module), std::back_inserter(result));
  return result;
}

// Every package that the JDK exports has a lower-case name.
std::vector<std::string> ModuleStore::list(const std::string &package) {
  const std::optional<std::string> module = findModule(package);
  if (!module || !std::ranges::contains(readExports(*module), package))
    return {};
  return listModuleClasses(*module, package);
}

} // namespace pasj::java
