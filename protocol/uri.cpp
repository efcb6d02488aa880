#include "protocol/uri.h"

#include <boost/algorithm/string/predicate.hpp>

#include <cctype>
#include <charconv>

namespace lsp {
namespace {

std::string percentDecode(std::string_view text) {
  std::string decoded;
  while (!text.empty()) {
    auto byte = static_cast<unsigned char>(text[0]);
    unsigned char escaped = 0;
    const bool isEscape = byte == '%' && text.size() >= 3 &&
                          std::from_chars(&text[1], &text[1] + 2, escaped, 16).ptr == &text[1] + 2;
    decoded += static_cast<char>(isEscape ? escaped : byte);
    text.remove_prefix(isEscape ? 3 : 1);
  }
  return decoded;
}

} // namespace

std::optional<std::filesystem::path> convertUriToPath(std::string_view uri) {
  for (const std::string_view prefix : {"file:///", "file://localhost/", "file:/"}) {
    if (!boost::istarts_with(uri, prefix) || uri.substr(prefix.size()).starts_with('/'))
      continue;
    const std::string path = percentDecode(uri.substr(prefix.size() - 1));
    if (!path.contains('\0'))
      return std::filesystem::path(path).lexically_normal();
  }
  return std::nullopt;
}

std::string convertPathToUri(const std::filesystem::path &path) {
  return "file://" + percentEncode(path.generic_string(), "/");
}

std::string percentEncode(std::string_view text, std::string_view allowedCharacters) {
  constexpr std::string_view unreserved = "-._~";
  constexpr std::string_view digits = "0123456789ABCDEF";
  std::string encoded;
  for (const char character : text) {
    const auto byte = static_cast<unsigned char>(character);
    if (std::isalnum(byte) || unreserved.contains(character) ||
        allowedCharacters.contains(character))
      encoded += character;
    else
      encoded += {'%', digits[byte >> 4], digits[byte & 15]};
  }
  return encoded;
}

} // namespace lsp
