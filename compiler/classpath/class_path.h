// The Java classes that a program can use: release 17 of the installed JDK, then jars and
// directories. Entries are opened lazily and results are cached, so create a new one to see
// changes. Not thread-safe.
//
// Malformed input is reported as a problem and treated as absent. That includes a class file of
// over 16 MB, one whose declarations need over 32 MB, a type nested over 256 deep, and an archive
// with over a million entries or over 128 MB of their names (input_limits.h).
#pragma once

#include "classpath/java_class.h"

#include <filesystem>
#include <map>
#include <memory>

namespace pasj::java {

class ClassStore;

class ClassPath {
public:
  /// If `jdkHome` is empty, the JDK is the result of `findJdk`.
  explicit ClassPath(std::vector<std::filesystem::path> entries,
                     std::filesystem::path jdkHome = {});
  ClassPath(ClassPath &&) noexcept;
  ClassPath &operator=(ClassPath &&) noexcept;
  ~ClassPath();

  /// Returns true if `package` has classes. Its form is "java/util", in any letter case, or "" for
  /// the unnamed package. Packages that the JDK does not export are omitted, here and in the next
  /// two.
  bool hasPackage(std::string_view package);
  /// Returns the sorted binary names in `package` that have no `$`, public or not.
  const std::vector<std::string> &listClasses(std::string_view package);
  /// Returns the sorted packages, without the unnamed one.
  std::vector<std::string> packages();
  /// Returns null if `binaryName` is absent or malformed; the result lives as long as this object.
  /// It also finds classes that the JDK does not export, since exported ones extend them.
  const JavaClass *find(std::string_view binaryName);
  /// Returns the errors since the last call. Each names the file and the cause, and has no final
  /// full stop.
  std::vector<std::string> consumeErrors();

private:
  struct Source {
    std::filesystem::path path;
    std::unique_ptr<ClassStore> store;
  };

  std::vector<Source> &getSources();
  void addJdk();
  template <typename Open> bool addSource(const std::filesystem::path &path, Open open);
  template <typename Query> std::vector<std::string> collectNames(Query query);
  std::optional<JavaClass> loadClass(std::string_view binaryName);
  void reportProblem(const std::filesystem::path &path, std::string_view cause);

  std::vector<std::filesystem::path> entries;
  std::filesystem::path jdkHome;
  std::optional<std::vector<Source>> openSources;
  std::map<std::string, std::vector<std::string>> listings; // by package, in lower case
  std::map<std::string, std::optional<JavaClass>, std::less<>> classes;
  std::vector<std::string> problems;
};

} // namespace pasj::java
