#include "server/lsp/documents.h"

#include "protocol/uri.h"
#include "server/support/files.h"
#include "server/support/platform.h"
#include "server/support/text.h"
#include "server/support/version.h"
#include "source/library.h"

#include <ranges>
#include <utility>

namespace pasj {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view virtualDirectory = "/pasj-virtual";

fs::path getLibraryCopyDirectory() {
  return platform::getCacheDirectory() / "pasj" / "library" / version;
}

fs::path copyLibraryFile(const fs::path &path) {
  fs::path copy = getLibraryCopyDirectory() / path.lexically_relative(libraryDirectory);
  if (const auto file = readLibraryFile(path); file && readFile(copy) != file->text()) {
    const platform::DirectoryLock lock(copy.parent_path());
    replaceFile(copy, file->text());
    fs::permissions(copy, fs::perms::owner_read | fs::perms::group_read | fs::perms::others_read);
  }
  return copy;
}

} // namespace

fs::path Documents::getPath(std::string_view uri) {
  const std::optional<fs::path> path = lsp::convertUriToPath(uri);
  if (!path) // a directory each, so that buffers with the same name stay apart
    return fs::path(virtualDirectory) / lsp::percentEncode(uri) / "untitled.pas";
  if (path->native().contains("/pasj/library/") && isInside(*path, getLibraryCopyDirectory()))
    return libraryDirectory / path->lexically_relative(getLibraryCopyDirectory());
  return *path;
}

bool Documents::isOnDisk(const fs::path &path) {
  return !isLibraryPath(path) && !isInside(path, virtualDirectory);
}

fs::path Documents::getClientPath(const fs::path &path) const {
  if (documents.contains(path) || isLibraryPath(path))
    return path;
  for (const fs::path &alias : aliases.getAliases(path))
    if (documents.contains(alias))
      return alias;
  return getClosedPath(path);
}

fs::path Documents::getClosedPath(const fs::path &path) const {
  const fs::path canonicalPath = aliases.getCanonicalPath(path);
  for (const auto &[root, canonicalRoot] : roots)
    if (isInside(canonicalPath, canonicalRoot))
      return root / canonicalPath.lexically_relative(canonicalRoot);
  const std::vector<fs::path> candidates = aliases.getAliases(path);
  for (const fs::path &candidate : candidates)
    for (const auto &[root, canonicalRoot] : roots)
      if (isInside(candidate, root))
        return candidate;
  return candidates.front();
}

std::string Documents::getUri(const fs::path &path) const {
  const fs::path clientPath = getClientPath(path);
  if (const auto entry = documents.find(clientPath); entry != documents.end())
    return entry->second.uri;
  return lsp::convertPathToUri(isLibraryPath(path) ? copyLibraryFile(path) : clientPath);
}

void Documents::open(const std::string &uri, int version, std::string text) {
  const fs::path path = getPath(uri);
  aliases.resolve(path);
  Document &document = documents[path];
  document = {uri, version, std::make_shared<SourceFile>(path, std::move(text))};
  detectEncoding(document);
  stopWatching(path);
}

void Documents::close(const fs::path &path) { documents.erase(path); }

Document *Documents::findDocument(const fs::path &path) {
  const auto entry = documents.find(path);
  return entry == documents.end() ? nullptr : &entry->second;
}

Document *Documents::findAlias(const fs::path &path) {
  if (Document *document = findDocument(path))
    return document;
  for (const fs::path &alias : aliases.getAliases(path))
    if (Document *document = findDocument(alias))
      return document;
  return nullptr;
}

std::vector<fs::path> Documents::getOpenPaths() const {
  return std::ranges::to<std::vector>(std::views::keys(documents));
}

bool Documents::detectEncoding(Document &document) {
  const auto saved = FileSystem().read(document.file->path());
  const bool transcoded = saved && !isUtf8(saved->text());
  for (const auto &[path, file] : document.aliasFiles)
    file->transcoded = transcoded;
  return std::exchange(document.file->transcoded, transcoded) != transcoded;
}

std::shared_ptr<SourceFile> Documents::read(const fs::path &path) {
  if (const Document *document = findDocument(path))
    return document->file;
  aliases.resolve(path);
  if (Document *document = findAlias(path)) {
    watch(path); // the link may be removed or redirected
    std::shared_ptr<SourceFile> &copy = document->aliasFiles[path];
    if (!copy) {
      copy = std::make_shared<SourceFile>(path, std::string(document->file->text()));
      copy->transcoded = document->file->transcoded;
    }
    return copy;
  }
  std::shared_ptr<SourceFile> file = WatchedDisk::read(path);
  // Editors hide the mark, so their columns do not count it.
  if (file && file->text().starts_with(byteOrderMark))
    file->replace(0, byteOrderMark.size(), "");
  return file;
}

std::optional<fs::path> Documents::find(const fs::path &directory, std::string_view name) {
  if (std::optional<fs::path> onDisk = WatchedDisk::find(directory, name))
    return onDisk;
  // A new buffer may have a name before it has a file.
  const fs::path target = (directory / name).lexically_normal();
  for (const auto &[path, document] : documents)
    if (equalsIgnoringCase(path.native(), target.native()))
      return path;
  return std::nullopt;
}

} // namespace pasj
