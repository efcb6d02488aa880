// Reads entries of a zip file. Failures are thrown as `MalformedInput`. The file is read and not
// mapped, since a build may rewrite a jar while it is open here.
#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>

namespace pasj::java {

class ZipArchive {
public:
  enum class Entry : std::uint64_t {};

  explicit ZipArchive(const std::filesystem::path &path);
  ZipArchive(const ZipArchive &) = delete;

  void visitEntries(const std::function<void(std::string_view name, Entry)> &visit);
  std::string read(Entry entry);

private:
  std::FILE *file = nullptr; // closed with `zip`
  std::uint64_t lastSeek = 0;
  std::unique_ptr<void, int (*)(void *)> zip;
};

} // namespace pasj::java
