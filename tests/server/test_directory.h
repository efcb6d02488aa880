// A temporary directory for a test's files.
#pragma once

#include "server/support/files.h"
#include "server/support/platform.h"

#include <set>

namespace pasj::test {

class TestDirectory : public platform::TemporaryDirectory {
public:
  std::filesystem::path operator/(const std::string &name) const { return path() / name; }

  void write(const std::string &name, std::string_view bytes) const {
    std::filesystem::create_directories((*this / name).parent_path());
    replaceFile(*this / name, bytes);
  }

  [[nodiscard]] std::string read(const std::string &name) const {
    return readFile(*this / name).value_or("(no such file)");
  }

  [[nodiscard]] bool has(const std::string &name) const {
    return std::filesystem::exists(*this / name);
  }

  /// The files under `name`, in order, with a space after each.
  [[nodiscard]] std::string list(const std::string &name = "") const {
    std::set<std::string> files;
    for (const auto &entry : std::filesystem::recursive_directory_iterator(*this / name))
      if (!entry.is_directory())
        files.insert(entry.path().lexically_relative(*this / name));
    std::string text;
    for (const std::string &file : files)
      text += file + " ";
    return text;
  }
};

} // namespace pasj::test

/// Shows both texts when it fails.
#define CHECK_CONTAINS(text, part)                                                                 \
  do {                                                                                             \
    const std::string &whole = std::string(text);                                                  \
    CHECK_MESSAGE(whole.contains(part), whole, "\nlacks ", std::string(part));                     \
  } while (false)
