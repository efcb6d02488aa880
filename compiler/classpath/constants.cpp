#include "classpath/constants.h"

#include <array>
#include <bit>

namespace pasj::java {
namespace {

using jvm::Tag;

constexpr Tag packageTag{20};
/// By tag (JVMS 4.4), with zero where there is no constant of a fixed size.
constexpr std::array<std::uint8_t, 21> constantSizes{0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4,
                                                     4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

/// Class files encode NUL as two bytes, and a character beyond U+FFFF as two surrogates.
std::string toUtf8(std::string_view text) {
  std::string result;
  result.reserve(text.size());
  const auto getByte = [&text](std::size_t offset) {
    return static_cast<unsigned char>(text[offset]);
  };
  const auto getSurrogateBits = [&getByte](std::size_t offset) {
    return (getByte(offset + 1) & 0xF) << 6 | (getByte(offset + 2) & 0x3F);
  };
  while (!text.empty()) {
    if (text.starts_with("\xC0\x80")) {
      result += '\0';
      text.remove_prefix(2);
    } else if (text.size() >= 6 && getByte(0) == 0xED && getByte(1) >> 4 == 0xA &&
               getByte(3) == 0xED && getByte(4) >> 4 == 0xB) {
      const int code = 0x10000 + (getSurrogateBits(0) << 10 | getSurrogateBits(3));
      result += static_cast<char>(0xF0 | code >> 18);
      for (const int shift : {12, 6, 0})
        result += static_cast<char>(0x80 | (code >> shift & 0x3F));
      text.remove_prefix(6);
    } else {
      result += text.front();
      text.remove_prefix(1);
    }
  }
  return result;
}

} // namespace

Constants::Constants(jvm::ByteReader &reader, MemoryBudget &budget) : budget(budget) {
  require(reader.read(4) == 0xCAFEBABE, "it is not a class file");
  reader.consume(4); // Any version is accepted, since unknown attributes are skipped.
  entries.resize(reader.read(2));
  for (std::size_t index = 1; index < entries.size(); ++index) {
    const std::uint32_t code = reader.read(1);
    const auto tag = static_cast<Tag>(code);
    const std::size_t size = code < constantSizes.size() ? constantSizes[code] : 0;
    require(size != 0 || tag == Tag::Utf8, "it has an unknown kind of constant");
    entries[index] = {tag, reader.consume(tag == Tag::Utf8 ? reader.read(2) : size)};
    index += size == 8 ? 1 : 0;
  }
}

const Constants::Entry &Constants::getEntry(std::uint32_t index) const {
  require(index < entries.size(), "it refers to a constant that it does not have");
  return entries[index];
}

std::string_view Constants::getBytes(std::uint32_t index, Tag tag) const {
  require(getEntry(index).tag == tag, "it refers to a constant of the wrong kind");
  return entries[index].bytes;
}

std::string_view Constants::getRawText(std::uint32_t index) const {
  return getBytes(index, Tag::Utf8);
}

std::string Constants::getText(std::uint32_t index) const {
  const std::string_view raw = getRawText(index);
  budget.consumeBytes(sizeof(std::string) + raw.size());
  return toUtf8(raw);
}

std::string Constants::getReferencedText(std::uint32_t index, Tag tag) const {
  return getText(jvm::ByteReader{getBytes(index, tag)}.read(2));
}

std::string Constants::getClassName(std::uint32_t index) const {
  return getReferencedText(index, Tag::Class);
}

std::string Constants::getPackageName(std::uint32_t index) const {
  return getReferencedText(index, packageTag);
}

decltype(Member::constant) Constants::getValue(std::uint32_t index) const {
  std::uint64_t bits = 0;
  for (const unsigned char getByte : getEntry(index).bytes.substr(0, 8))
    bits = bits << 8 | getByte;
  switch (getEntry(index).tag) {
  case Tag::Integer:
    return std::int64_t{static_cast<std::int32_t>(bits)};
  case Tag::Long:
    return static_cast<std::int64_t>(bits);
  case Tag::Float:
    return double{std::bit_cast<float>(static_cast<std::uint32_t>(bits))};
  case Tag::Double:
    return std::bit_cast<double>(bits);
  default:
    return getReferencedText(index, Tag::String);
  }
}

} // namespace pasj::java
