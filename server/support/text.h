// Small helpers on bytes that are mostly UTF-8. Letter case is that of ASCII, as in Pascal.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace pasj {

inline constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

std::vector<std::string_view> split(std::string_view text, char separator);
bool equalsIgnoringCase(std::string_view left, std::string_view right);
bool containsIgnoringCase(std::string_view text, std::string_view part);
/// Returns true if the letters of `query` occur in `name` in that order.
bool matchesFuzzily(std::string_view name, std::string_view query);
bool isWordCharacter(char character);

/// The bytes of the character that starts `text`, which is not empty. A byte that is not part of
/// valid UTF-8 is a character of its own, as in a code page.
std::size_t getCharacterSize(std::string_view text);
bool isUtf8(std::string_view text);
/// Returns `text` with U+FFFD for control characters, which a terminal would interpret.
std::string replaceControlCharacters(std::string_view text);

} // namespace pasj
