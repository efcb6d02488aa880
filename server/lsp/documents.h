// The files as the editor sees them: its buffers first, and then the disk. The file of an open
// buffer is not watched.
#pragma once

#include "server/lsp/watched_disk.h"
#include "server/project/path_aliases.h"

#include <map>

namespace pasj {

struct Document {
  std::string uri; // as the client spells it
  int version = 0;
  std::shared_ptr<SourceFile> file;
  /// A copy of `file` for each other path by which the compiler has read it.
  std::map<std::filesystem::path, std::shared_ptr<SourceFile>> aliasFiles;
};

class Documents : public WatchedDisk {
public:
  /// If `uri` is not a file, as for an untitled document, returns a virtual path.
  static std::filesystem::path getPath(std::string_view uri);
  static bool isOnDisk(const std::filesystem::path &path);
  /// The path by which the client knows the file: that of an open document, else one under a
  /// workspace root as the client names it. Does not access the disk.
  [[nodiscard]] std::filesystem::path getClientPath(const std::filesystem::path &path) const;
  /// The result of `getClientPath` while the file is not open.
  [[nodiscard]] std::filesystem::path getClosedPath(const std::filesystem::path &path) const;
  /// The URI of `getClientPath`. Copies a library file into the user's cache directory, so that an
  /// editor can open it.
  [[nodiscard]] std::string getUri(const std::filesystem::path &path) const;

  void open(const std::string &uri, int version, std::string text);
  void close(const std::filesystem::path &path);
  /// Null unless it is open.
  Document *findDocument(const std::filesystem::path &path);
  /// Like `at`, but also returns a document that is open under an alias of `path`.
  Document *findAlias(const std::filesystem::path &path);
  [[nodiscard]] std::vector<std::filesystem::path> getOpenPaths() const;
  /// Sets `transcoded` of `document` from the saved bytes. Returns true if it changed.
  static bool detectEncoding(Document &document);

  std::shared_ptr<SourceFile> read(const std::filesystem::path &path) override;
  std::optional<std::filesystem::path> find(const std::filesystem::path &directory,
                                            std::string_view name) override;

  PathAliases aliases;
  /// The canonical path of each workspace root.
  std::map<std::filesystem::path, std::filesystem::path> roots;

private:
  std::map<std::filesystem::path, Document> documents;
};

} // namespace pasj
