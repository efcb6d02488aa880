// Class files in a directory tree.
#include "classpath/class_store.h"
#include "classpath/input_limits.h"
#include "support/name.h"

#include <fstream>

namespace pasj::java {
namespace {

namespace fs = std::filesystem;

/// Returns no names if `directory` cannot be read, as the JVM does.
std::vector<std::string> listDirectory(const fs::path &directory) {
  std::vector<std::string> names;
  std::error_code error;
  for (fs::directory_iterator iterator(directory, error), end; !error && iterator != end;
       iterator.increment(error))
    names.push_back(iterator->path().filename());
  return names;
}

class DirectoryStore : public ClassStore {
public:
  explicit DirectoryStore(fs::path root) : root(std::move(root)) {}

  // Symbolic links to directories are not followed, so a cycle terminates.
  std::vector<std::string> packages() override {
    std::vector<std::string> names;
    std::error_code error;
    std::size_t entryCount = 0;
    fs::recursive_directory_iterator iterator(root, fs::directory_options::skip_permission_denied,
                                              error);
    for (; !error && iterator != end(iterator); iterator.increment(error)) {
      require(++entryCount <= maxEntries, "it contains more than a million files");
      if (iterator->path().extension() == ".class")
        names.emplace_back(getPackageName(iterator->path().lexically_relative(root).native()));
    }
    return names;
  }

  std::vector<std::string> list(const std::string &package) override {
    std::vector<std::string> classes;
    collectClasses("", package, classes);
    return classes;
  }

  std::optional<std::string> read(std::string_view binaryName) override {
    const fs::path path = root / (std::string(binaryName) + ".class");
    std::error_code error;
    const std::uintmax_t size = file_size(path, error); // fails unless it is a regular file
    if (error)
      return std::nullopt;
    requireFileSize(size);
    std::string bytes(size, '\0');
    std::ifstream input(path, std::ios::binary);
    require(input.read(bytes.data(), std::ssize(bytes)).good(), "it cannot be read");
    return bytes;
  }

private:
  void collectClasses(const std::string &prefix, std::string_view rest,
                      std::vector<std::string> &names) {
    const bool isPackageDirectory = rest.empty();
    const std::string_view nextComponent = consumeUntil('/', rest);
    for (const std::string &entry : listDirectory(root / prefix)) {
      if (std::string_view name = entry; isPackageDirectory && removeSuffix(".class", name))
        names.push_back(prefix + std::string(name));
      else if (!isPackageDirectory && toLowerCase(entry) == nextComponent)
        collectClasses(prefix + entry + '/', rest, names);
    }
  }

  fs::path root;
};

} // namespace

std::unique_ptr<ClassStore> openDirectory(const fs::path &path) {
  return std::make_unique<DirectoryStore>(path);
}

} // namespace pasj::java
