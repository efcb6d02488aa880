// The constant pool of an untrusted class file: every index and tag is checked.
#pragma once

#include "classfile/bytes.h"
#include "classfile/constant_pool.h"
#include "classpath/input_limits.h"
#include "classpath/java_class.h"

namespace pasj::java {

class Constants {
public:
  /// Reads from the start of a class file to the end of its pool, and points into those bytes.
  Constants(jvm::ByteReader &reader, MemoryBudget &budget);

  /// Returns the Utf8 constant at `index` undecoded, which suffices for comparisons with ASCII.
  [[nodiscard]] std::string_view getRawText(std::uint32_t index) const;
  [[nodiscard]] std::string getText(std::uint32_t index) const;
  [[nodiscard]] std::string getClassName(std::uint32_t index) const;
  [[nodiscard]] std::string getPackageName(std::uint32_t index) const;
  [[nodiscard]] decltype(Member::constant) getValue(std::uint32_t index) const;

private:
  struct Entry {
    jvm::Tag tag{};
    std::string_view bytes;
  };

  [[nodiscard]] const Entry &getEntry(std::uint32_t index) const;
  [[nodiscard]] std::string_view getBytes(std::uint32_t index, jvm::Tag tag) const;
  [[nodiscard]] std::string getReferencedText(std::uint32_t index, jvm::Tag tag) const;

  std::vector<Entry> entries;
  MemoryBudget &budget;
};

} // namespace pasj::java
