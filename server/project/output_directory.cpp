#include "server/project/output_directory.h"

#include "protocol/uri.h"
#include "server/support/failure.h"
#include "server/support/files.h"
#include "server/support/platform.h"
#include "server/support/text.h"

#include <zlib.h>

#include <algorithm>
#include <format>
#include <map>
#include <set>

namespace pasj {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view outputManifestName = ".pasj-output";
constexpr std::string_view outputManifestHeader =
    "pasj wrote these files: checksum, program, path\n";

struct Entry {
  std::string checksum;
  std::string program;
  bool operator<(const Entry &other) const {
    return std::tie(program, checksum) < std::tie(other.program, other.checksum);
  }
};

/// By path. A file has several entries when programs share it, or while it is being replaced.
using OutputManifest = std::map<std::string, std::set<Entry>>;

std::string computeChecksum(std::string_view bytes) {
  const auto *data = reinterpret_cast<const Bytef *>(bytes.data());
  return std::format("{:08x}-{}", crc32_z(0, data, bytes.size()), bytes.size());
}

OutputManifest parseManifest(std::string_view text) {
  OutputManifest manifest;
  for (const std::string_view line : split(text, '\n'))
    if (const auto fields = split(line, '\t'); fields.size() == 3)
      manifest[std::string(fields[2])].insert({std::string(fields[0]), std::string(fields[1])});
  return manifest;
}

std::string formatManifest(const OutputManifest &manifest) {
  std::string text(outputManifestHeader);
  for (const auto &[path, entries] : manifest)
    for (const Entry &entry : entries)
      text += std::format("{}\t{}\t{}\n", entry.checksum, entry.program, path);
  return text;
}

class DirectoryUpdate {
public:
  DirectoryUpdate(const fs::path &directory, std::string_view name)
      : directory(directory), lock(directory), program(lsp::percentEncode(name)),
        manifestText(readFile(directory / outputManifestName).value_or("")),
        oldManifest(parseManifest(manifestText)) {
    const fs::file_status status = fs::symlink_status(directory / outputManifestName);
    if (fs::exists(status) &&
        (!fs::is_regular_file(status) ||
         !(manifestText.empty() || manifestText.starts_with(outputManifestHeader))))
      rejectForeignFile(directory / outputManifestName);
  }

  void run(std::span<const OutputFile> files) {
    removeStagedFiles();
    OutputManifest interimManifest = oldManifest;
    OutputManifest newManifest = oldManifest;
    for (auto &[path, entries] : newManifest)
      std::erase_if(entries, [&](const Entry &entry) { return entry.program == program; });

    std::vector<const OutputFile *> changed;
    for (const OutputFile &file : files) {
      const bool isInNewDirectory = !findMissingDirectory(file.path).empty();
      const std::optional<std::string> currentBytes =
          isInNewDirectory ? std::nullopt : readFile(directory / file.path);
      if (currentBytes == file.bytes && !oldManifest.contains(file.path))
        continue; // an identical file that pasj did not write stays unowned
      if (currentBytes != file.bytes) {
        if (!isInNewDirectory)
          requireWritable(file.path, currentBytes);
        changed.push_back(&file);
      }
      // The other programs that share the file now have this version of it too.
      const std::string checksum = computeChecksum(file.bytes);
      std::set<Entry> owners = {{checksum, program}};
      for (const Entry &other : newManifest[file.path])
        owners.insert({checksum, other.program});
      interimManifest[file.path].insert(owners.begin(), owners.end());
      newManifest[file.path] = std::move(owners);
    }

    // The manifest is written first and lists both versions, so every file is owned after a kill.
    writeManifest(interimManifest);
    Replacement replacement;
    for (const OutputFile *file : changed)
      if (const std::string_view missing = findMissingDirectory(file->path); missing.empty())
        replacement.stage(directory / file->path, file->bytes);
      else
        replacement.stageWithin(directory / missing, file->path.substr(missing.size() + 1),
                                file->bytes);
    replacement.commit();

    for (const auto &[path, entries] : newManifest)
      if (entries.empty())
        removeStale(path);
    writeManifest(newManifest);
  }

private:
  [[noreturn]] static void rejectForeignFile(const fs::path &path) {
    throw Failure("{} exists, and pasj did not write it; move it or choose another directory",
                  path.string());
  }

  [[nodiscard]] bool isOwned(const std::string &path,
                             const std::optional<std::string> &bytes) const {
    const auto entries = oldManifest.find(path);
    // A power failure can leave a recently written file empty.
    return bytes && entries != oldManifest.end() &&
           (bytes->empty() ||
            std::ranges::contains(entries->second, computeChecksum(*bytes), &Entry::checksum));
  }

  /// The manifest and the directory may have come with a download, so neither is trusted.
  [[nodiscard]] bool isConfined(const fs::path &path) const {
    fs::path prefix = directory;
    return path.is_relative() && std::none_of(path.begin(), path.end(), [&](const fs::path &part) {
             return part == ".." || fs::is_symlink(prefix /= part);
           });
  }

  /// The outermost directory of a path that does not exist; else empty.
  std::string_view findMissingDirectory(std::string_view path) {
    for (std::size_t slash = 0; (slash = path.find('/', slash + 1)) != std::string_view::npos;) {
      const std::string_view part = path.substr(0, slash);
      const auto [entry, isNew] = isMissing.try_emplace(part);
      if (isNew)
        entry->second = isConfined(part) && !fs::exists(directory / part);
      if (entry->second)
        return part;
    }
    return {};
  }

  void requireWritable(const std::string &path,
                       const std::optional<std::string> &currentBytes) const {
    if (!isConfined(path) || (fs::exists(directory / path) && !isOwned(path, currentBytes)))
      rejectForeignFile(directory / path);
  }

  /// Removes the files that a killed update staged and did not commit.
  void removeStagedFiles() const {
    std::error_code ignored;
    fs::remove(getStagingPath(directory / outputManifestName), ignored);
    std::set<std::string_view> names; // of the files and their directories
    for (const auto &[path, entries] : oldManifest)
      for (std::size_t end = path.size(); end != 0 && end != std::string::npos;
           end = path.rfind('/', end - 1))
        names.insert(std::string_view(path).substr(0, end));
    for (const std::string_view name : names)
      if (const fs::path staged = getStagingPath(name);
          fs::exists(directory / staged, ignored) && isConfined(staged))
        fs::remove_all(directory / staged, ignored);
  }

  void removeStale(const std::string &path) const {
    if (!path.ends_with(".class") || !isConfined(path) ||
        !isOwned(path, readFile(directory / path)))
      return;
    // Removing a directory fails unless it is empty, which ends the loop.
    std::error_code error;
    for (fs::path part = path; !part.empty() && fs::remove(directory / part, error);)
      part = part.parent_path();
  }

  void writeManifest(const OutputManifest &manifest) {
    if (std::string text = formatManifest(manifest); text != manifestText) {
      replaceFile(directory / outputManifestName, text);
      manifestText = std::move(text);
    }
  }

  fs::path directory;
  platform::DirectoryLock lock;
  std::string program;
  std::string manifestText;
  OutputManifest oldManifest;
  std::map<std::string_view, bool> isMissing; // by directory; the text is in the paths of the files
};

} // namespace

void updateOutputDirectory(const fs::path &directory, const fs::path &source,
                           std::span<const OutputFile> files) {
  try {
    DirectoryUpdate(directory, source.filename().string()).run(files);
  } catch (const fs::filesystem_error &error) {
    throw Failure(error);
  }
}

} // namespace pasj
