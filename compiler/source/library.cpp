#include "source/library.h"

#include "support/embedded.h"

namespace pasj {

bool isLibraryPath(const std::filesystem::path &path) {
  const std::string_view text = path.native();
  return text.starts_with(libraryDirectory) &&
         text.substr(libraryDirectory.size()).starts_with('/');
}

std::shared_ptr<SourceFile> readLibraryFile(const std::filesystem::path &path) {
  if (!isLibraryPath(path))
    return nullptr;
  const auto relative = std::string_view(path.native()).substr(libraryDirectory.size() + 1);
  for (const EmbeddedFile &file : getLibraryFiles())
    if (file.path == relative)
      return SourceFile::createEmbedded(path, file.bytes);
  return nullptr;
}

} // namespace pasj
