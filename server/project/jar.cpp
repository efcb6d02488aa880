#include "server/project/jar.h"

#include "protocol/uri.h"
#include "server/support/failure.h"
#include "server/support/files.h"
#include "server/support/platform.h"

#include <minizip/unzip.h>
#include <minizip/zip.h>

#include <algorithm>
#include <cstring>
#include <format>

namespace pasj {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view manifestName = "META-INF/MANIFEST.MF";
constexpr std::string_view manifestStart = "Manifest-Version: 1.0\r\nCreated-By: pasj\r\n";

/// The date of every entry, 1 February 1980, as MS-DOS packs it.
constexpr unsigned long entryDate = (2 << 5 | 1) << 16;

/// A manifest's lines have at most 72 bytes, and one that begins with a space continues the last.
std::string formatAttribute(std::string_view name, const std::string &value) {
  constexpr std::size_t width = 70;
  const std::string text = value.empty() ? "" : std::format("{}: {}", name, value);
  std::string lines;
  for (std::size_t start = 0; start < text.size(); start += width)
    lines += (start > 0 ? " " : "") + text.substr(start, width) + "\r\n";
  return lines;
}

/// The relative URL by which a jar in `directory` names an entry of the class path.
std::string computeRelativeUrl(const fs::path &entry, const fs::path &directory) {
  // The JVM resolves the URL against the jar's canonical directory, so `..` may differ after a
  // link.
  const fs::path realDirectory = fs::canonical(directory);
  fs::path relative = entry.lexically_relative(directory.lexically_normal());
  std::error_code ignored;
  if (!fs::equivalent((realDirectory / relative).lexically_normal(), entry, ignored))
    relative = entry.lexically_relative(realDirectory);
  // Only the closing slash tells the JVM that it is a directory.
  return lsp::percentEncode((fs::is_directory(entry, ignored) ? relative / "" : relative).native(),
                            "/");
}

std::string createManifest(std::string mainClass, std::span<const fs::path> classPath,
                           const fs::path &directory) {
  std::ranges::replace(mainClass, '/', '.');
  std::string urls;
  for (const fs::path &entry : classPath)
    urls += (urls.empty() ? "" : " ") + computeRelativeUrl(entry, directory);
  return std::format("{}{}{}\r\n", manifestStart, formatAttribute("Main-Class", mainClass),
                     formatAttribute("Class-Path", urls));
}

bool startsWithOurManifest(unzFile zip) {
  std::string start(manifestStart.size(), '\0');
  return unzOpenCurrentFile(zip) == UNZ_OK &&
         unzReadCurrentFile(zip, start.data(), static_cast<unsigned>(start.size())) > 0 &&
         start == manifestStart;
}

/// What another tool has added or changed has another date.
bool hasOnlyOurEntries(unzFile zip) {
  int status = unzGoToFirstFile(zip);
  for (unz_file_info64 entry{}; status == UNZ_OK; status = unzGoToNextFile(zip))
    if (unzGetCurrentFileInfo64(zip, &entry, nullptr, 0, nullptr, 0, nullptr, 0) != UNZ_OK ||
        entry.dosDate != entryDate)
      return false;
  return status == UNZ_END_OF_LIST_OF_FILE;
}

/// An empty file may be replaced, since `mktemp` creates one to reserve a name.
bool mayReplace(const fs::path &path) {
  const fs::file_status status = fs::symlink_status(path);
  if (!fs::is_regular_file(status))
    return !fs::exists(status);
  const std::unique_ptr<void, int (*)(unzFile)> zip(unzOpen64(path.c_str()), unzClose);
  return zip ? startsWithOurManifest(zip.get()) && hasOnlyOurEntries(zip.get())
             : fs::is_empty(path);
}

/// Stored, since compressing takes longer than compiling and slows the program's start.
bool addEntry(zipFile zip, const OutputFile &file) {
  const zip_fileinfo info = {.dosDate = entryDate};
  return zipOpenNewFileInZip(zip, file.path.c_str(), &info, nullptr, 0, nullptr, 0, nullptr,
                             /*method=*/0, /*level=*/0) == ZIP_OK &&
         zipWriteInFileInZip(zip, file.bytes.data(), static_cast<unsigned>(file.bytes.size())) ==
             ZIP_OK &&
         zipCloseFileInZip(zip) == ZIP_OK;
}

bool writeArchive(const fs::path &path, const std::string &manifest,
                  const BuildResult &buildResult) {
  zipFile zip = zipOpen64(path.c_str(), APPEND_STATUS_CREATE);
  if (!zip)
    return false;
  const bool complete = addEntry(zip, {std::string(manifestName), manifest}) &&
                        std::ranges::all_of(buildResult.files, [&](const OutputFile &file) {
                          return addEntry(zip, file);
                        });
  return zipClose(zip, nullptr) == ZIP_OK && complete;
}

} // namespace

void writeJar(const fs::path &path, const BuildResult &buildResult,
              std::span<const fs::path> classPath) {
  const fs::path directory = fs::absolute(path).parent_path();
  const platform::DirectoryLock lock(directory);
  if (!mayReplace(path))
    throw Failure("{} exists, and pasj did not write it; move it or choose another name",
                  path.string());
  Replacement replacement;
  if (!writeArchive(replacement.stage(path),
                    createManifest(buildResult.mainClass, classPath, directory), buildResult))
    throw Failure("cannot write {}: {}", path.string(), std::strerror(errno));
  replacement.commit();
}

} // namespace pasj
