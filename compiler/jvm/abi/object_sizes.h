// The size of an object in 64-bit HotSpot, from JDK 15 on, with default settings: compressed
// references and type tags, and objects aligned to 8 bytes. Independent of Pascal.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace pasj {

struct ObjectSize {
  static constexpr std::int64_t header = 8;
  static constexpr std::int64_t typeTag = 4;

  [[nodiscard]] std::int64_t padding() const { return bytes - header - typeTag - length - data; }

  std::int64_t length = 0; // the bytes that hold an array's length
  std::int64_t data = 0;   // fields or elements
  std::int64_t bytes = 0;
};

/// Returns the size in bytes of a field or array element of type `descriptor`.
std::int64_t getFieldSize(std::string_view descriptor);
ObjectSize computeArraySize(std::string_view elementDescriptor, std::int64_t count);

/// Lays out the fields of a class, which may fill gaps between those of its ancestors.
class FieldPacking {
public:
  /// Starts with the fields of `runtimeClass` and its ancestors, from the embedded class files.
  explicit FieldPacking(std::string_view runtimeClass);

  /// Adds the instance fields of one more descendant.
  void addClass(std::vector<std::string_view> descriptors);
  [[nodiscard]] ObjectSize size() const;

private:
  struct Gap {
    std::int64_t begin, end;
  };

  void addRuntimeClass(std::string_view name);
  void addField(std::int64_t width);

  std::vector<Gap> gaps;
  std::int64_t end = ObjectSize::header + ObjectSize::typeTag;
  std::int64_t fieldBytes = 0;
};

} // namespace pasj
