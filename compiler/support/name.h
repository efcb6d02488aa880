// Case-insensitive Pascal names.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace pasj {

constexpr char toLower(char character) {
  return character >= 'A' && character <= 'Z' ? static_cast<char>(character + 32) : character;
}

inline std::string toLowerCase(std::string_view text) {
  std::string lower(text);
  for (char &character : lower)
    character = toLower(character);
  return lower;
}

inline std::string toUpperCase(std::string_view text) {
  std::string upper(text);
  for (char &character : upper)
    character =
        character >= 'a' && character <= 'z' ? static_cast<char>(character - 32) : character;
  return upper;
}

/// A 64-bit hash of the name in lower case: it needs no shared table, and can label a `case`.
enum class Name : std::uint64_t {};

constexpr Name hashName(std::string_view text) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char character : text)
    hash = (hash ^ static_cast<unsigned char>(toLower(character))) * 0x100000001b3;
  return Name{hash};
}

consteval Name operator""_name(const char *text, std::size_t size) {
  return hashName({text, size});
}

} // namespace pasj
