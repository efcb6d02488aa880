// Writes one class file, for Java 17.
#pragma once

#include "classfile/code_builder.h"
#include <set>
#include <span>

namespace pasj::jvm {

enum Access : std::uint16_t {
  Public = 0x1,
  Static = 0x8,
  Final = 0x10,
  Super = 0x20,
  Interface = 0x200,
  Abstract = 0x400,
  Synthetic = 0x1000,
};

class ClassWriter {
public:
  ClassWriter(std::string name, std::string_view superName, unsigned access = Public | Super);

  void addInterface(std::string_view interface);
  void addField(unsigned access, std::string_view field, Descriptor type);
  /// Returns false if `code` exceeds a limit of the JVM. `code` is null for an abstract method.
  bool addMethod(unsigned access, std::string_view method, Descriptor type, CodeBuilder *code,
                 std::span<const std::string_view> parameterNames = {});
  /// Declares that the referenced class `inner` is a member of `outer`.
  void addInnerClass(std::string_view inner, std::string_view outer, std::string_view simpleName,
                     unsigned access);
  /// Returns the possibly nested classes that the constant pool and the members' descriptors name.
  [[nodiscard]] std::set<std::string> getNamesWithDollar() const;
  void setSourceFile(std::u16string_view file) { sourceFile = pool.utf8(file); }
  /// Returns nullopt if the class exceeds a limit of the JVM. The writer must not be used
  /// afterwards.
  std::optional<Bytes> finish();

  const std::string name;
  ConstantPool pool;

private:
  struct Table {
    Bytes entries;
    std::size_t count = 0;
  };

  void beginMember(Table &table, unsigned access, std::string_view member, Descriptor type);

  Bytes header;
  Table interfaces;
  Table fields;
  Table methods;
  Table innerClasses;
  std::vector<std::string> typesWithDollar; // of its members
  ConstantPool::Index sourceFile = 0;
};

} // namespace pasj::jvm
