#include "classfile/class_writer.h"

#include <algorithm>
#include <utility>

namespace pasj::jvm {

ClassWriter::ClassWriter(std::string className, std::string_view superName, unsigned access)
    : name(std::move(className)) {
  header.u2(access);
  header.u2(pool.addClass(name));
  header.u2(pool.addClass(superName));
}

void ClassWriter::addInterface(std::string_view interface) {
  interfaces.entries.u2(pool.addClass(interface));
  ++interfaces.count;
}

void ClassWriter::beginMember(Table &table, unsigned access, std::string_view member,
                              Descriptor type) {
  table.entries.u2(access);
  table.entries.u2(pool.utf8(member));
  table.entries.u2(pool.utf8(type));
  if (type.contains('$'))
    typesWithDollar.emplace_back(type);
  ++table.count;
}

void ClassWriter::addField(unsigned access, std::string_view field, Descriptor type) {
  beginMember(fields, access, field, type);
  fields.entries.u2(0);
}

bool ClassWriter::addMethod(unsigned access, std::string_view method, Descriptor type,
                            CodeBuilder *code, std::span<const std::string_view> parameterNames) {
  beginMember(methods, access, method, type);
  methods.entries.u2((code == nullptr ? 0 : 1) + (parameterNames.empty() ? 0 : 1));
  if (!parameterNames.empty()) {
    methods.entries.u2(pool.utf8("MethodParameters"));
    methods.entries.u4(1 + 4 * parameterNames.size());
    methods.entries.u1(parameterNames.size());
    for (const std::string_view parameter : parameterNames) {
      methods.entries.u2(pool.utf8(parameter));
      methods.entries.u2(0);
    }
  }
  return code == nullptr || code->finish(methods.entries);
}

void ClassWriter::addInnerClass(std::string_view inner, std::string_view outer,
                                std::string_view simpleName, unsigned access) {
  innerClasses.entries.u2(pool.addClass(inner));
  innerClasses.entries.u2(pool.addClass(outer));
  innerClasses.entries.u2(pool.utf8(simpleName));
  innerClasses.entries.u2(access);
  ++innerClasses.count;
}

std::set<std::string> ClassWriter::getNamesWithDollar() const {
  std::set<std::string> names;
  const auto addName = [&](std::string_view type) {
    if (type.contains('$'))
      names.emplace(type.ends_with(';') ? type.substr(0, type.size() - 1).substr(type.find('L') + 1)
                                        : type);
  };
  std::ranges::for_each(pool.classNames(), addName);
  for (const std::string &type : typesWithDollar)
    std::ranges::for_each(
        type.starts_with('(') ? splitDescriptor(type) : std::vector<Descriptor>{type}, addName);
  return names;
}

std::optional<Bytes> ClassWriter::finish() {
  constexpr unsigned java17 = 61;
  Table attributes;
  const auto beginAttribute = [&](std::string_view attribute, std::size_t length) {
    attributes.entries.u2(pool.utf8(attribute));
    attributes.entries.u4(length);
    ++attributes.count;
  };
  if (sourceFile != 0) {
    beginAttribute("SourceFile", 2);
    attributes.entries.u2(sourceFile);
  }
  if (innerClasses.count != 0) {
    beginAttribute("InnerClasses", 2 + innerClasses.entries.size());
    attributes.entries.u2(innerClasses.count);
    attributes.entries.append(innerClasses.entries);
  }
  if (pool.isTooLarge() || std::max({interfaces.count, fields.count, methods.count}) > UINT16_MAX)
    return std::nullopt;
  constexpr std::size_t fixedByteCount = 32;
  Bytes out;
  out.reserve(fixedByteCount + pool.bytes().size() + interfaces.entries.size() +
              fields.entries.size() + methods.entries.size());
  out.u4(0xCAFEBABE);
  out.u4(java17);
  out.u2(pool.size());
  out.append(std::exchange(pool, {}).bytes()).append(header);
  for (Table *table : {&interfaces, &fields, &methods, &attributes}) {
    out.u2(table->count);
    out.append(Table(std::move(*table)).entries);
  }
  return out;
}

} // namespace pasj::jvm
