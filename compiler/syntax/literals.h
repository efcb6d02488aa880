// The values of number and string tokens.
#pragma once

#include "support/wide_int.h"

#include <optional>
#include <string>
#include <string_view>

namespace pasj {

/// Returns nullopt if `spelling` needs more than 64 bits. Hexadecimal, octal and binary digits
/// denote an Int64.
std::optional<WideInt> parseInteger(std::string_view spelling);
long double parseReal(std::string_view spelling);

enum class TextEncoding : std::uint8_t {
  Bytes,      // quoted bytes pass through
  Utf8,       // quoted bytes are UTF-8, and make the literal wide if any is above 127
  Transcoded, // each quoted UTF-8 character encodes one byte of a code page
};

struct TextValue {
  /// Returns one byte for each unit, or UTF-8 if the text is wide.
  [[nodiscard]] std::string bytes() const;

  std::u16string units;
  bool hasBadCode = false; // a `#` code beyond Unicode
  bool wide = false;       // UTF-16, else one byte in each unit
};

TextValue decodeText(std::string_view spelling, TextEncoding encoding);

} // namespace pasj
