#include "classfile/constant_pool.h"

#include <array>
#include <span>
#include <utility>

namespace pasj::jvm {

void ConstantPool::growTable() {
  for (const Slot &slot : std::exchange(table, std::vector<Slot>(table.size() * 2)))
    for (std::size_t probe = slot.hash; slot.index != 0; ++probe)
      if (Slot &candidate = table[probe & (table.size() - 1)]; candidate.index == 0) {
        candidate = slot;
        break;
      }
}

ConstantPool::Index ConstantPool::internEntry(Tag tag, std::uint64_t bits, std::size_t width,
                                              std::string_view text) {
  if (size() * 4 > table.size() * 3)
    growTable();
  std::array<char, 1 + sizeof bits> buffer{static_cast<char>(tag)};
  for (std::size_t index = 0; index < width; ++index)
    buffer[width - index] = static_cast<char>(bits >> 8 * index);
  const std::string_view head(buffer.data(), 1 + width);
  constexpr std::uint64_t goldenRatio = 0x9E3779B97F4A7C15;
  const auto hash = static_cast<std::uint32_t>(
      tag == Tag::Utf8
          ? std::hash<std::string_view>()(text)
          : ((bits ^ bits >> 32) * 32 + static_cast<unsigned>(tag)) * goldenRatio >> 32);
  for (std::size_t probe = hash;; ++probe) {
    Slot &slot = table[probe & (table.size() - 1)];
    if (slot.index == 0) {
      slot = {hash, static_cast<Index>(size())};
      offsets.insert(offsets.end(), width == sizeof bits ? 2 : 1,
                     static_cast<std::uint32_t>(entries.size()));
      entries.append(head).append(text);
      return slot.index;
    }
    if (slot.hash != hash)
      continue;
    if (const std::string_view existing = bytes().substr(offsets[slot.index]);
        existing.starts_with(head) && existing.substr(head.size()).starts_with(text))
      return slot.index;
  }
}

ConstantPool::Index ConstantPool::utf8(std::string_view text) {
  hasLongText = hasLongText || text.size() > UINT16_MAX;
  return internEntry(Tag::Utf8, text.size(), 2, text);
}

ConstantPool::Index ConstantPool::utf8(std::u16string_view text) {
  Bytes encoded;
  for (const unsigned unit : text) {
    if (unit != 0 && unit < 0x80) {
      encoded.u1(unit);
      continue;
    }
    if (unit >= 0x800)
      encoded.u1(0xE0 | unit >> 12);
    encoded.u1(unit >= 0x800 ? 0x80 | (unit >> 6 & 0x3F) : 0xC0 | unit >> 6);
    encoded.u1(0x80 | (unit & 0x3F));
  }
  return utf8(encoded);
}

ConstantPool::Index ConstantPool::internReference(Tag tag, Index first, Index second) {
  return second == 0 ? internEntry(tag, first, 2) : internEntry(tag, first << 16 | second, 4);
}

std::vector<std::string> ConstantPool::classNames() const {
  std::vector<std::string> names;
  for (const std::uint32_t offset : std::span(offsets).subspan(1))
    if (ByteReader reader{bytes().substr(offset)}; static_cast<Tag>(reader.read(1)) == Tag::Class) {
      ByteReader text{bytes().substr(offsets[reader.read(2)] + 1)};
      names.emplace_back(text.consume(text.read(2)));
    }
  return names;
}

ConstantPool::Index ConstantPool::number(Tag tag, std::uint64_t bits) {
  return internEntry(tag, bits, tag == Tag::Long || tag == Tag::Double ? 8 : 4);
}

ConstantPool::Index ConstantPool::member(Tag tag, const Member &member) {
  const Index owner = addClass(member.owner);
  const Index name = utf8(member.name);
  return internReference(tag, owner,
                         internReference(Tag::NameAndType, name, utf8(member.descriptor)));
}

} // namespace pasj::jvm
