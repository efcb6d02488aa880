#include "classpath/zip_archive.h"

#include "classpath/input_limits.h"

#include <minizip/unzip.h>

#include <array>
#include <cstring>
#include <utility>

namespace pasj::java {

ZipArchive::ZipArchive(const std::filesystem::path &path) : zip(nullptr, unzClose) {
  std::error_code error;
  require(is_regular_file(path, error), "it is not a regular file");
  file = std::fopen(path.c_str(), "rbe");
  if (!file)
    throw MalformedInput(std::strerror(errno));

  // `visitEntries` shares the stream, and finds the central directory from minizip's last seek.
  // Every callback is set, since minizip-ng has no defaults for a stream that it did not open.
  zlib_filefunc64_def callbacks{};
  callbacks.opaque = this;
  callbacks.zread_file = [](void *, void *stream, void *buffer,
                            unsigned long size) -> unsigned long {
    return std::fread(buffer, 1, size, static_cast<std::FILE *>(stream));
  };
  callbacks.ztell64_file = [](void *, void *stream) -> ZPOS64_T {
    return ftello(static_cast<std::FILE *>(stream));
  };
  callbacks.zclose_file = [](void *, void *stream) {
    return std::fclose(static_cast<std::FILE *>(stream));
  };
  callbacks.zerror_file = [](void *, void *stream) {
    return std::ferror(static_cast<std::FILE *>(stream));
  };
  callbacks.zopen64_file = [](void *self, const void *, int) -> void * {
    return static_cast<ZipArchive *>(self)->file;
  };
  callbacks.zseek64_file = [](void *self, void *stream, ZPOS64_T offset, int origin) -> long {
    if (origin == ZLIB_FILEFUNC_SEEK_SET)
      static_cast<ZipArchive *>(self)->lastSeek = offset;
    static_assert(ZLIB_FILEFUNC_SEEK_CUR == SEEK_CUR && ZLIB_FILEFUNC_SEEK_END == SEEK_END);
    return fseeko(static_cast<std::FILE *>(stream), static_cast<off_t>(offset), origin);
  };
  zip.reset(unzOpen2_64(path.c_str(), &callbacks));
  require(zip != nullptr, "it is not a zip archive, or its end is missing");
}

// minizip's own iteration reads each header twice, a byte at a time and with a seek, which is too
// slow for the 20,000 entries of ct.sym. This one reads only the names (APPNOTE 4.3.12).
void ZipArchive::visitEntries(const std::function<void(std::string_view, Entry)> &visit) {
  constexpr const char *malformedDirectory = "its list of entries is malformed";
  constexpr std::size_t maxDirectoryBytes = 128 * megabyte;
  unz_global_info64 archive;
  require(unzGetGlobalInfo64(zip.get(), &archive) == UNZ_OK, malformedDirectory);
  require(archive.number_entry <= maxEntries, "it has more than a million entries");
  if (archive.number_entry == 0)
    return;
  require(unzGoToFirstFile(zip.get()) == UNZ_OK, malformedDirectory);
  require(fseeko(file, static_cast<off_t>(lastSeek), SEEK_SET) == 0, malformedDirectory);

  const std::uint64_t start = unzGetOffset64(zip.get());
  std::uint64_t offset = 0;
  std::array<unsigned char, 46> header{};
  const auto readLength = [&header](int fieldOffset) -> std::size_t {
    return header[fieldOffset] | header[fieldOffset + 1] << 8;
  };
  std::string variableFields;
  for (std::uint64_t count = 0; count < archive.number_entry; ++count) {
    require(std::fread(header.data(), header.size(), 1, file) == 1, malformedDirectory);
    require(std::memcmp(header.data(), "PK\1\2", 4) == 0, malformedDirectory);
    const std::size_t nameLength = readLength(28);
    variableFields.resize(nameLength + readLength(30) + readLength(32));
    require(std::fread(variableFields.data(), 1, variableFields.size(), file) ==
                variableFields.size(),
            malformedDirectory);
    visit(std::string_view(variableFields).substr(0, nameLength), Entry{start + offset});
    offset += header.size() + variableFields.size();
    require(offset <= maxDirectoryBytes, "its list of entries is larger than 128 MB");
  }
}

std::string ZipArchive::read(Entry entry) {
  unz_file_info64 info;
  require(unzSetOffset64(zip.get(), static_cast<ZPOS64_T>(entry)) == UNZ_OK &&
              unzGetCurrentFileInfo64(zip.get(), &info, nullptr, 0, nullptr, 0, nullptr, 0) ==
                  UNZ_OK,
          "its entry in the archive is malformed");
  requireFileSize(info.uncompressed_size);
  require((info.flag & 1) == 0, "it is encrypted");
  require(info.compression_method == 0 || info.compression_method == Z_DEFLATED,
          "Java does not support its compression method");
  require(unzOpenCurrentFile(zip.get()) == UNZ_OK, "its header in the archive is malformed");
  std::string bytes(info.uncompressed_size, '\0');
  const int count = unzReadCurrentFile(zip.get(), bytes.data(), bytes.size());
  const bool checksumMatches = unzCloseCurrentFile(zip.get()) == UNZ_OK;
  require(std::cmp_equal(count, bytes.size()), "it cannot be decompressed");
  require(checksumMatches, "its checksum is wrong");
  return bytes;
}

} // namespace pasj::java
