#include "classpath/class_path.h"

#include "classpath/class_parser.h"
#include "classpath/class_store.h"
#include "classpath/jdk.h"
#include "support/name.h"

#include <algorithm>
#include <format>

namespace pasj::java {
namespace {

namespace fs = std::filesystem;

/// Names also come from class files, so this prevents path traversal.
bool isBinaryName(std::string_view name) {
  return !name.empty() && !name.starts_with('/') && !name.contains('.') && !name.contains('\0');
}

/// A hyphen marks `package-info`, `module-info` and `META-INF`.
bool cannotBeImported(const std::string &name) {
  return !isBinaryName(name) || name.find_first_of("$-") != name.npos;
}

std::unique_ptr<ClassStore> openEntry(const fs::path &path) {
  std::error_code error;
  require(exists(path, error), "there is no such file or directory");
  return is_directory(path, error) ? openDirectory(path) : openJar(path);
}

} // namespace

ClassPath::ClassPath(std::vector<fs::path> entries, fs::path jdkHome)
    : entries(std::move(entries)), jdkHome(std::move(jdkHome)) {}
ClassPath::ClassPath(ClassPath &&) noexcept = default;
ClassPath &ClassPath::operator=(ClassPath &&) noexcept = default;
ClassPath::~ClassPath() = default;

void ClassPath::reportProblem(const fs::path &path, std::string_view cause) {
  std::string problem = std::format("cannot read Java classes from {}: {}", path.string(), cause);
  if (!std::ranges::contains(problems, problem))
    problems.push_back(std::move(problem));
}

template <typename Open> bool ClassPath::addSource(const fs::path &path, Open open) {
  try {
    if (std::unique_ptr<ClassStore> store = open(path)) {
      openSources->push_back({path, std::move(store)});
      return true;
    }
  } catch (const MalformedInput &exception) {
    reportProblem(path, exception.what());
  }
  return false;
}

void ClassPath::addJdk() {
  JdkSearch jdk = jdkHome.empty() ? findJdk() : JdkSearch{.home = jdkHome};
  if (jdk.home.empty())
    return problems.push_back(std::move(jdk.problem));
  const fs::path earlierReleases = jdk.home / "lib/ct.sym";
  std::error_code error;
  if (getMajorVersion(jdk.home) == javaRelease || !exists(earlierReleases, error) ||
      !addSource(earlierReleases, openReleaseArchive))
    addSource(jdk.home / "lib/modules", openModuleImage);
}

std::vector<ClassPath::Source> &ClassPath::getSources() {
  if (!openSources) {
    openSources.emplace();
    addJdk();
    for (const fs::path &entry : entries)
      addSource(entry, openEntry);
  }
  return *openSources;
}

template <typename Query> std::vector<std::string> ClassPath::collectNames(Query query) {
  std::vector<std::string> names;
  for (const Source &source : getSources()) {
    try {
      std::ranges::move(query(*source.store), std::back_inserter(names));
    } catch (const MalformedInput &exception) {
      reportProblem(source.path, exception.what());
    }
  }
  std::erase_if(names, cannotBeImported);
  std::ranges::sort(names);
  names.erase(std::unique(names.begin(), names.end()), names.end());
  return names;
}

bool ClassPath::hasPackage(std::string_view package) { return !listClasses(package).empty(); }

const std::vector<std::string> &ClassPath::listClasses(std::string_view package) {
  const std::string key = toLowerCase(package);
  const auto [listing, isNew] = listings.try_emplace(key);
  if (isNew)
    listing->second = collectNames([&key](ClassStore &store) { return store.list(key); });
  return listing->second;
}

std::vector<std::string> ClassPath::packages() {
  return collectNames([](ClassStore &store) { return store.packages(); });
}

// As on the JVM, the first file of that name is used, even if it is malformed.
std::optional<JavaClass> ClassPath::loadClass(std::string_view binaryName) {
  for (const Source &source : getSources()) {
    try {
      const std::optional<std::string> bytes = source.store->read(binaryName);
      if (!bytes)
        continue;
      JavaClass parsed = parseClass(*bytes);
      if (parsed.name != binaryName)
        throw MalformedInput(std::format("it contains the class {:?}", parsed.name.substr(0, 200)));
      return parsed;
    } catch (const MalformedInput &exception) {
      problems.push_back(std::format("cannot read {}.class in {}: {}", binaryName,
                                     source.path.string(), exception.what()));
      break;
    }
  }
  return std::nullopt;
}

const JavaClass *ClassPath::find(std::string_view binaryName) {
  if (!isBinaryName(binaryName))
    return nullptr;
  auto match = classes.find(binaryName);
  if (match == classes.end())
    match = classes.emplace(binaryName, loadClass(binaryName)).first;
  return match->second ? &*match->second : nullptr;
}

std::vector<std::string> ClassPath::consumeErrors() { return std::exchange(problems, {}); }

} // namespace pasj::java
