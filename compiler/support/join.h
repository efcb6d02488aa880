// Formats a range as delimited text.
#pragma once

#include <format>
#include <string>
#include <utility>

namespace pasj {

/// Returns `items`, each formatted by `std::format`, with `separator` between them.
std::string join(const auto &items, std::string_view separator) {
  std::string text;
  for (std::string_view prefix; const auto &item : items)
    text.append(std::exchange(prefix, separator)).append(std::format("{}", item));
  return text;
}

} // namespace pasj
