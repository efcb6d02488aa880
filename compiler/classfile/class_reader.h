// Reads class files that pasj or javac wrote. Its results point into the constructor's `bytes`.
#pragma once

#include "classfile/constant_pool.h"

#include <map>

namespace pasj::jvm {

class ClassReader {
public:
  struct Field {
    std::uint16_t access = 0;
    std::string_view descriptor;
  };
  struct Method {
    std::string_view name;
    std::string_view descriptor;
    std::string_view code;
    std::map<std::uint32_t, std::uint32_t> lines;        // from the instruction that starts each
    std::map<std::uint32_t, std::string_view> variables; // by slot
  };

  explicit ClassReader(std::string_view bytes);

  /// The text of every Utf8 constant: all names and descriptors are among them.
  [[nodiscard]] std::vector<std::string_view> texts() const;
  /// Not for `java/lang/Object`, which has none.
  [[nodiscard]] std::string parentName() const;
  [[nodiscard]] std::vector<Field> fields() const;
  [[nodiscard]] std::vector<Method> methods() const;
  /// Formats the constant at `index` for a listing.
  [[nodiscard]] std::string describe(std::uint32_t index) const;

private:
  struct Entry {
    Tag tag{};
    std::string_view bytes;
  };

  /// A field or a method: the two have the same form.
  struct Declaration {
    std::uint16_t access = 0;
    std::string_view name;
    std::string_view descriptor;
    std::string_view codeAttribute;
  };

  [[nodiscard]] ByteReader seekFields() const;
  std::vector<Declaration> readDeclarations(ByteReader &reader) const;
  void readCode(std::string_view attribute, Method &method) const;

  std::vector<Entry> pool;
  std::string_view afterPool;
};

/// Returns the text of each instruction of `method`, by its offset.
std::map<std::uint32_t, std::string> disassemble(const ClassReader &owner,
                                                 const ClassReader::Method &method);

} // namespace pasj::jvm
