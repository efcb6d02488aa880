// Writes and reads the big-endian integers of class files.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace pasj::jvm {

class Bytes : public std::string {
public:
  void u1(std::uint64_t value) { push_back(static_cast<char>(value)); }
  void u2(std::uint64_t value) {
    u1(value >> 8);
    u1(value);
  }
  void u4(std::uint64_t value) {
    u2(value >> 16);
    u2(value);
  }
  /// Overwrites `width` bytes at `offset` with `value`.
  void patch(std::size_t offset, std::size_t width, std::uint64_t value) {
    for (; width-- > 0; value >>= 8)
      (*this)[offset + width] = static_cast<char>(value);
  }
};

/// Reads bytes that are known to be a whole class file; past the end it throws std::out_of_range.
struct ByteReader {
  std::string_view consume(std::size_t count) {
    const std::string_view part = rest.substr(0, count);
    rest = rest.substr(count);
    return part;
  }
  std::uint32_t read(std::size_t width) {
    std::uint32_t value = 0;
    for (const unsigned char byte : consume(width))
      value = value << 8 | byte;
    return value;
  }

  std::string_view rest;
};

} // namespace pasj::jvm
