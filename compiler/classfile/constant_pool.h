// A class's constants. Equal ones share an index.
#pragma once

#include "classfile/bytes.h"

#include <vector>

namespace pasj::jvm {

enum class Tag : std::uint8_t {
  Utf8 = 1,
  Integer = 3,
  Float,
  Long,
  Double,
  Class,
  String,
  Field,
  Method,
  InterfaceMethod,
  NameAndType,
  MethodHandle = 15,
  MethodType,
  Dynamic,
  InvokeDynamic,
};

/// A field or method. Its text must outlive the code that names it.
struct Member {
  std::string_view owner;
  std::string_view name;
  std::string_view descriptor;
};

class ConstantPool {
public:
  using Index = std::uint32_t; // past 65,535 the pool `isTooLarge`

  /// For text that is the same in UTF-8 and in the JVM's modified UTF-8.
  Index utf8(std::string_view text);
  Index utf8(std::u16string_view text);
  Index string(std::u16string_view text) { return internReference(Tag::String, utf8(text)); }
  /// `name` is a binary name, or the descriptor of an array type.
  Index addClass(std::string_view name) { return internReference(Tag::Class, utf8(name)); }
  Index number(Tag tag, std::uint64_t bits);
  Index member(Tag tag, const Member &member);

  /// Returns the names of all Class constants.
  [[nodiscard]] std::vector<std::string> classNames() const;
  [[nodiscard]] std::size_t size() const { return offsets.size(); }
  [[nodiscard]] bool isTooLarge() const { return size() > UINT16_MAX || hasLongText; }
  [[nodiscard]] std::string_view bytes() const { return entries; }

private:
  struct Slot {
    std::uint32_t hash = 0;
    Index index = 0;
  };

  Index internReference(Tag tag, Index first, Index second = 0);
  /// Returns the index of the entry with `tag`, `width` bytes of `bits`, and `text`, adding it if
  /// new.
  Index internEntry(Tag tag, std::uint64_t bits, std::size_t width, std::string_view text = {});
  void growTable();

  Bytes entries;
  std::vector<Slot> table = std::vector<Slot>(64); // open addressing
  std::vector<std::uint32_t> offsets{0};           // in `entries`, by index
  bool hasLongText = false; // a name or descriptor is longer than 65,535 bytes
};

} // namespace pasj::jvm
