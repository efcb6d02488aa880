#include "classfile/class_reader.h"

#include <bit>
#include <format>

namespace pasj::jvm {
namespace {

std::size_t getConstantSize(Tag tag) {
  switch (tag) {
  case Tag::Long:
  case Tag::Double:
    return 8;
  case Tag::Class:
  case Tag::String:
  case Tag::MethodType:
    return 2;
  default:
    return tag == Tag::MethodHandle ? 3 : 4;
  }
}

} // namespace

ClassReader::ClassReader(std::string_view bytes) {
  ByteReader reader{bytes.substr(8)};
  pool.resize(reader.read(2));
  for (std::size_t index = 1; index < pool.size(); ++index) {
    const auto tag = static_cast<Tag>(reader.read(1));
    pool[index] = {tag, reader.consume(tag == Tag::Utf8 ? reader.read(2) : getConstantSize(tag))};
    index += tag == Tag::Long || tag == Tag::Double ? 1 : 0;
  }
  afterPool = reader.rest;
}

std::vector<std::string_view> ClassReader::texts() const {
  std::vector<std::string_view> result;
  for (const Entry &entry : pool)
    if (entry.tag == Tag::Utf8)
      result.push_back(entry.bytes);
  return result;
}

void ClassReader::readCode(std::string_view attribute, Method &method) const {
  ByteReader reader{attribute.substr(4)};
  method.code = reader.consume(reader.read(4));
  reader.consume(std::size_t{reader.read(2)} * 8);
  for (auto count = reader.read(2); count > 0; --count) {
    const std::string_view name = pool.at(reader.read(2)).bytes;
    ByteReader table{reader.consume(reader.read(4)).substr(2)};
    while (name == "LineNumberTable" && !table.rest.empty()) {
      const std::uint32_t start = table.read(2);
      method.lines[start] = table.read(2);
    }
    while (name == "LocalVariableTable" && !table.rest.empty()) {
      table.consume(4);
      const std::string_view variable = pool.at(table.read(2)).bytes;
      table.consume(2);
      method.variables[table.read(2)] = variable;
    }
  }
}

std::string ClassReader::parentName() const {
  return describe(ByteReader{afterPool.substr(4)}.read(2));
}

ByteReader ClassReader::seekFields() const {
  ByteReader reader{afterPool.substr(6)};
  reader.consume(std::size_t{reader.read(2)} * 2); // the interfaces
  return reader;
}

std::vector<ClassReader::Declaration> ClassReader::readDeclarations(ByteReader &reader) const {
  std::vector<Declaration> members(reader.read(2));
  for (Declaration &member : members) {
    member.access = reader.read(2);
    member.name = pool.at(reader.read(2)).bytes;
    member.descriptor = pool.at(reader.read(2)).bytes;
    for (auto count = reader.read(2); count > 0; --count) {
      const bool isCode = pool.at(reader.read(2)).bytes == "Code";
      const std::string_view attribute = reader.consume(reader.read(4));
      if (isCode)
        member.codeAttribute = attribute;
    }
  }
  return members;
}

std::vector<ClassReader::Field> ClassReader::fields() const {
  ByteReader reader = seekFields();
  std::vector<Field> result;
  for (const Declaration &field : readDeclarations(reader))
    result.push_back({field.access, field.descriptor});
  return result;
}

std::vector<ClassReader::Method> ClassReader::methods() const {
  ByteReader reader = seekFields();
  readDeclarations(reader);
  std::vector<Method> result;
  for (const Declaration &method : readDeclarations(reader)) {
    result.push_back({method.name, method.descriptor});
    if (!method.codeAttribute.empty())
      readCode(method.codeAttribute, result.back());
  }
  return result;
}

std::string ClassReader::describe(std::uint32_t index) const {
  const Entry &entry = pool.at(index);
  ByteReader reader{entry.bytes};
  const auto readLong = [&reader] {
    const std::uint64_t high = reader.read(4);
    return high << 32 | reader.read(4);
  };
  switch (entry.tag) {
  case Tag::Utf8:
    return std::string(entry.bytes);
  case Tag::Integer:
    return std::to_string(static_cast<std::int32_t>(reader.read(4)));
  case Tag::Long:
    return std::to_string(static_cast<std::int64_t>(readLong()));
  case Tag::Float:
    return std::format("{}", std::bit_cast<float>(reader.read(4)));
  case Tag::Double:
    return std::format("{}", std::bit_cast<double>(readLong()));
  case Tag::Class:
    return describe(reader.read(2));
  case Tag::String:
    return std::format("{:?}", describe(reader.read(2)).substr(0, 60));
  default:
    const std::string prefix = describe(reader.read(2));
    return prefix + (entry.tag == Tag::NameAndType ? ":" : ".") + describe(reader.read(2));
  }
}

} // namespace pasj::jvm
