// Converts between paths and the `file:` URIs of RFC 8089.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace lsp {

/// Returns nothing if `uri` has another scheme or names another host.
std::optional<std::filesystem::path> convertUriToPath(std::string_view uri);
/// `path` must be absolute.
std::string convertPathToUri(const std::filesystem::path &path);
/// Leaves only letters, digits, `-._~` and the characters of `allowedCharacters` as they are.
std::string percentEncode(std::string_view text, std::string_view allowedCharacters = "");

} // namespace lsp
