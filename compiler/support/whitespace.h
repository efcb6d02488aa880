// Removes leading and trailing white space.
#pragma once

#include <algorithm>
#include <string_view>

namespace pasj {

inline constexpr std::string_view blanks = " \t\r\n";

constexpr std::string_view trim(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

} // namespace pasj
