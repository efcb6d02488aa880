// The exception with which this directory's readers reject input, and their limits.
#pragma once

#include <cstddef>
#include <stdexcept>

namespace pasj::java {

/// The message is a clause that states the cause, such as "it is truncated".
struct MalformedInput : std::runtime_error {
  using std::runtime_error::runtime_error;
};

constexpr std::size_t megabyte = 1 << 20;
/// The size of one file after decompression.
constexpr std::size_t maxFileBytes = 16 * megabyte;
/// The names and types read from one class. Members can share a long signature, so the size of the
/// file does not bound this.
constexpr std::size_t maxParsedBytes = 32 * megabyte;
/// Type arguments and array dimensions inside each other. The JVM allows 255 dimensions.
constexpr int maxTypeDepth = 256;
/// The entries of one archive, or those searched for packages under one directory.
constexpr std::size_t maxEntries = 1'000'000;

inline void require(bool condition, const char *cause) {
  if (!condition)
    throw MalformedInput(cause);
}

inline void requireFileSize(std::size_t bytes) {
  require(bytes <= maxFileBytes, "it is larger than 16 MB");
}

/// Limits the memory that parsing one class allocates.
class MemoryBudget {
public:
  void consumeBytes(std::size_t bytes) {
    usedBytes += bytes;
    require(usedBytes <= maxParsedBytes, "its declarations take more than 32 MB");
  }

private:
  std::size_t usedBytes = 0;
};

} // namespace pasj::java
