#include "server/support/text.h"

#include "support/name.h"

#include <algorithm>

namespace pasj {
namespace {

constexpr auto isSameLetter = [](char left, char right) { return toLower(left) == toLower(right); };

} // namespace

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t end = 0; (end = text.find(separator)) != std::string_view::npos;) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  parts.push_back(text);
  return parts;
}

bool equalsIgnoringCase(std::string_view left, std::string_view right) {
  return std::ranges::equal(left, right, isSameLetter);
}

bool containsIgnoringCase(std::string_view text, std::string_view part) {
  return std::ranges::contains_subrange(text, part, isSameLetter);
}

bool matchesFuzzily(std::string_view name, std::string_view query) {
  for (const char character : name)
    if (!query.empty() && isSameLetter(character, query.front()))
      query.remove_prefix(1);
  return query.empty();
}

bool isWordCharacter(char character) {
  const char lower = toLower(character);
  return (lower >= 'a' && lower <= 'z') || (lower >= '0' && lower <= '9') || lower == '_';
}

std::size_t getCharacterSize(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0xC2 || lead > 0xF4)
    return 1;
  const std::size_t size = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
  const auto isContinuation = [](char byte) { return (byte & 0xC0) == 0x80; };
  if (text.size() < size || !std::ranges::all_of(text.substr(1, size - 1), isContinuation))
    return 1;
  // Overlong forms, surrogates and values above U+10FFFF are invalid.
  const auto second = static_cast<unsigned char>(text[1]);
  const bool isInvalid = (lead == 0xE0 && second < 0xA0) || (lead == 0xED && second >= 0xA0) ||
                         (lead == 0xF0 && second < 0x90) || (lead == 0xF4 && second >= 0x90);
  return isInvalid ? 1 : size;
}

bool isUtf8(std::string_view text) {
  while (!text.empty()) {
    const std::size_t size = getCharacterSize(text);
    if (size == 1 && (text[0] & 0x80) != 0)
      return false;
    text.remove_prefix(size);
  }
  return true;
}

std::string replaceControlCharacters(std::string_view text) {
  std::string result;
  for (std::size_t size = 0; !text.empty(); text.remove_prefix(size)) {
    size = getCharacterSize(text);
    const auto lead = static_cast<unsigned char>(text[0]);
    const bool isControl = size == 1 ? (lead < ' ' && lead != '\t') || lead >= 0x7F
                                     : lead == 0xC2 && static_cast<unsigned char>(text[1]) < 0xA0;
    result += isControl ? "\uFFFD" : text.substr(0, size);
  }
  return result;
}

} // namespace pasj
