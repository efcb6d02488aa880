// A source of class files. Opening or querying it throws `MalformedInput` if it is malformed.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace pasj::java {

/// The release of Java whose classes a program sees.
constexpr int javaRelease = 17;

class ClassStore {
public:
  virtual ~ClassStore() = default;

  /// Returns the packages that programs may use, unordered and possibly with duplicates.
  virtual std::vector<std::string> packages() = 0;
  /// Returns the binary name of each class file in `package`, which must be in lower case.
  virtual std::vector<std::string> list(const std::string &package) = 0;
  virtual std::optional<std::string> read(std::string_view binaryName) = 0;
};

/// The classes of a JDK. Only the packages that its modules export are listed.
class ModuleStore : public ClassStore {
public:
  std::vector<std::string> packages() final;
  std::vector<std::string> list(const std::string &package) final;

private:
  virtual std::vector<std::string> listModules() = 0;
  virtual std::optional<std::string> findModule(const std::string &package) = 0;
  virtual std::optional<std::string> readModuleInfo(const std::string &module) = 0;
  virtual std::vector<std::string> listModuleClasses(const std::string &module,
                                                     const std::string &package) = 0;

  std::vector<std::string> readExports(const std::string &module);
};

std::unique_ptr<ClassStore> openDirectory(const std::filesystem::path &path);
std::unique_ptr<ClassStore> openJar(const std::filesystem::path &path);
/// A JDK's `lib/modules`.
std::unique_ptr<ClassStore> openModuleImage(const std::filesystem::path &path);
/// Opens a JDK's `lib/ct.sym`. Returns null if it does not contain `javaRelease`.
std::unique_ptr<ClassStore> openReleaseArchive(const std::filesystem::path &path);

inline std::string_view getPackageName(std::string_view binaryName) {
  const std::size_t slash = binaryName.rfind('/');
  return binaryName.substr(0, slash == std::string_view::npos ? 0 : slash);
}

/// Returns the prefix of `text` before `separator`, and removes both from `text`.
inline std::string_view consumeUntil(char separator, std::string_view &text) {
  const std::string_view part = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(part.size() + 1, text.size()));
  return part;
}

inline bool removeSuffix(std::string_view suffix, std::string_view &text) {
  if (!text.ends_with(suffix))
    return false;
  text.remove_suffix(suffix.size());
  return true;
}

} // namespace pasj::java
