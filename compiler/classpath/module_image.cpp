// Class files in a JDK's `lib/modules`. That is a "jimage": a header, a perfect hash table from
// paths to locations, the locations, their strings, and then the contents, in native byte order.
// `/packages/a.b` names the modules that have a directory a/b, and `/modules/m/a/b` lists it.
#include "classpath/class_store.h"
#include "classpath/input_limits.h"

#include <boost/interprocess/file_mapping.hpp>
#include <boost/interprocess/mapped_region.hpp>
#include <zlib.h>

#include <algorithm>
#include <array>
#include <cstring>

namespace pasj::java {
namespace {

namespace fs = std::filesystem;
namespace ipc = boost::interprocess;

std::string_view getSlice(std::string_view bytes, std::uint64_t start, std::uint64_t size) {
  require(start <= bytes.size() && size <= bytes.size() - start,
          "it is truncated, or an offset in it is out of range");
  return bytes.substr(start, size);
}

std::uint32_t readWord(std::string_view bytes, std::uint64_t index) {
  std::uint32_t word = 0;
  std::memcpy(&word, getSlice(bytes, index * 4, 4).data(), 4);
  return word;
}

constexpr std::uint32_t hashPrime = 0x01000193;

std::uint32_t hashPath(std::string_view path, std::uint32_t seed) {
  for (const unsigned char byte : path)
    seed = seed * hashPrime ^ byte;
  return seed & 0x7FFFFFFF;
}

ipc::mapped_region mapFile(const fs::path &path) {
  std::error_code error;
  require(is_regular_file(path, error), "there is no such file");
  try {
    return {ipc::file_mapping(path.c_str(), ipc::read_only), ipc::read_only};
  } catch (const ipc::interprocess_exception &failure) {
    throw MalformedInput(failure.what());
  }
}

class ModuleImage : public ModuleStore {
public:
  explicit ModuleImage(const fs::path &path) : region(mapFile(path)) {
    std::string_view rest(static_cast<const char *>(region.get_address()), region.get_size());
    const auto consumeBytes = [&rest](std::uint64_t size) {
      const std::string_view part = getSlice(rest, 0, size);
      rest.remove_prefix(size);
      return part;
    };
    const std::string_view header = consumeBytes(28);
    require(readWord(header, 0) == 0xCAFEDADA, "it is not a module image");
    require(readWord(header, 1) == 0x10000, "its format is newer than version 1.0");
    tableLength = readWord(header, 4);
    require(tableLength != 0, "it is empty");
    redirects = consumeBytes(std::uint64_t{tableLength} * 4);
    locationOffsets = consumeBytes(std::uint64_t{tableLength} * 4);
    locations = consumeBytes(readWord(header, 5));
    strings = consumeBytes(readWord(header, 6));
    contents = rest;
  }

  std::optional<std::string> read(std::string_view binaryName) override {
    const std::optional<std::string> module = findModule(std::string(getPackageName(binaryName)));
    return module ? readPath('/' + *module + '/' + std::string(binaryName) + ".class")
                  : std::nullopt;
  }

private:
  enum Attribute {
    End,
    Module,
    Parent,
    Base,
    Extension,
    Offset,
    CompressedSize,
    Size,
    AttributeCount
  };
  using Location = std::array<std::uint64_t, AttributeCount>;

  std::vector<std::string> listModules() override {
    std::vector<std::string> names;
    for (const Location &child : listChildren("/modules"))
      names.emplace_back(readString(child[Base]));
    return names;
  }

  std::optional<std::string> findModule(const std::string &package) override {
    std::string path = package;
    std::ranges::replace(path, '/', '.');
    const std::string pairs = readPath("/packages/" + path).value_or("");
    for (std::size_t pair = 0; pair < pairs.size() / 8; ++pair)
      if (const bool hasNoFiles = readWord(pairs, pair * 2) != 0; !hasNoFiles)
        return std::string(readString(readWord(pairs, pair * 2 + 1)));
    return std::nullopt;
  }

  std::optional<std::string> readModuleInfo(const std::string &module) override {
    return readPath('/' + module + "/module-info.class");
  }

  std::vector<std::string> listModuleClasses(const std::string &module,
                                             const std::string &package) override {
    std::vector<std::string> classes;
    for (const Location &child : listChildren("/modules/" + module + '/' + package))
      if (readString(child[Extension]) == "class")
        classes.push_back(package + '/' + std::string(readString(child[Base])));
    return classes;
  }

  [[nodiscard]] std::string_view readString(std::uint64_t offset) const {
    constexpr std::size_t maxLength = 1024;
    const std::string_view start = strings.substr(std::min(offset, strings.size()), maxLength);
    const std::size_t end = start.find('\0');
    require(end != start.npos, "a name in it is unterminated");
    return start.substr(0, end);
  }

  /// Each attribute is a byte with its kind and its length less one, then a big-endian value.
  [[nodiscard]] Location readLocation(std::uint64_t offset) const {
    Location location{};
    for (int count = 0;; ++count) {
      const auto head = static_cast<unsigned char>(getSlice(locations, offset++, 1)[0]);
      const int kind = head >> 3, length = (head & 7) + 1;
      if (kind == End)
        return location;
      require(kind < AttributeCount && count < AttributeCount, "an entry in it is malformed");
      for (const unsigned char byte : getSlice(locations, offset, length))
        location[kind] = location[kind] << 8 | byte;
      offset += length;
    }
  }

  [[nodiscard]] std::string formatPath(const Location &location) const {
    const auto part = [&](const char *before, Attribute attribute, const char *after) {
      const std::string text(readString(location[attribute]));
      return text.empty() ? text : before + text + after;
    };
    return part("/", Module, "/") + part("", Parent, "/") + part("", Base, "") +
           part(".", Extension, "");
  }

  /// A redirect is the seed of a second hash, or the complement of the slot itself.
  [[nodiscard]] std::optional<Location> findLocation(std::string_view path) const {
    const std::uint32_t redirect = readWord(redirects, hashPath(path, hashPrime) % tableLength);
    if (redirect == 0)
      return std::nullopt;
    const bool isSlot = static_cast<std::int32_t>(redirect) < 0;
    const std::uint32_t slot = isSlot ? ~redirect : hashPath(path, redirect) % tableLength;
    const Location location = readLocation(readWord(locationOffsets, slot));
    return formatPath(location) == path ? std::optional(location) : std::nullopt;
  }

  [[nodiscard]] std::optional<std::string> readPath(std::string_view path) const {
    const std::optional<Location> match = findLocation(path);
    if (!match)
      return std::nullopt;
    const Location &location = *match;
    requireFileSize(location[Size]);
    if (location[CompressedSize] == 0)
      return std::string(getSlice(contents, location[Offset], location[Size]));
    return decompress(getSlice(contents, location[Offset], location[CompressedSize]),
                      location[Size]);
  }

  /// `jlink --compress` puts a header before the data, whose sixth word names the method.
  [[nodiscard]] std::string decompress(std::string_view compressed, uLongf size) const {
    constexpr std::size_t headerSize = 29;
    require(readString(readWord(getSlice(compressed, 0, headerSize), 5)) == "zip",
            "jlink has compressed it with a method other than zip");
    compressed.remove_prefix(headerSize);
    std::string bytes(size, '\0');
    const int status =
        uncompress(reinterpret_cast<Bytef *>(bytes.data()), &size,
                   reinterpret_cast<const Bytef *>(compressed.data()), compressed.size());
    require(status == Z_OK && size == bytes.size(), "it cannot be decompressed");
    return bytes;
  }

  [[nodiscard]] std::vector<Location> listChildren(std::string_view directory) const {
    const std::string offsets = readPath(directory).value_or("");
    require(offsets.size() / 4 <= tableLength && offsets.size() / 4 <= maxEntries,
            "a directory in it is malformed");
    std::vector<Location> children;
    for (std::size_t index = 0; index < offsets.size() / 4; ++index)
      children.push_back(readLocation(readWord(offsets, index)));
    return children;
  }

  ipc::mapped_region region;
  std::uint32_t tableLength = 0;
  std::string_view redirects, locationOffsets, locations, strings, contents;
};

} // namespace

std::unique_ptr<ClassStore> openModuleImage(const fs::path &path) {
  return std::make_unique<ModuleImage>(path);
}

} // namespace pasj::java
