#include "syntax/literals.h"

#include <boost/locale/encoding_utf.hpp>

#include <charconv>
#include <cstdlib>

namespace pasj {

using boost::locale::conv::utf_to_utf;

std::optional<WideInt> parseInteger(std::string_view spelling) {
  const char prefix = spelling.empty() ? '0' : spelling.front();
  const int base = prefix == '$' ? 16 : prefix == '&' ? 8 : prefix == '%' ? 2 : 10;
  std::uint64_t value = 0;
  const char *digits = spelling.data() + (base == 10 ? 0 : 1);
  if (std::from_chars(digits, spelling.data() + spelling.size(), value, base).ec != std::errc())
    return std::nullopt;
  return base == 10 ? WideInt{value} : WideInt{static_cast<std::int64_t>(value)};
}

long double parseReal(std::string_view spelling) {
  return std::strtold(std::string(spelling).c_str(), nullptr);
}

std::string TextValue::bytes() const {
  return wide ? utf_to_utf<char>(units) : std::string(units.begin(), units.end());
}

namespace {

void appendQuoted(TextValue &value, std::string_view quoted, TextEncoding encoding) {
  if (encoding == TextEncoding::Bytes) {
    for (const char character : quoted)
      value.units += static_cast<unsigned char>(character);
    return;
  }
  for (const char16_t unit : utf_to_utf<char16_t>(quoted.data(), quoted.data() + quoted.size())) {
    const bool isWide = encoding == TextEncoding::Utf8;
    value.wide = value.wide || (isWide && unit > 127);
    value.units += isWide || unit < 256 ? unit : static_cast<char16_t>(unit % 128 + 128);
  }
}

} // namespace

TextValue decodeText(std::string_view spelling, TextEncoding encoding) {
  TextValue value;
  std::size_t quotedEnd = 0;
  for (std::size_t offset = 0; offset < spelling.size();) {
    if (spelling[offset] == '^') {
      value.units += static_cast<char16_t>(std::toupper(spelling[offset + 1] & 127) ^ 64);
      offset += 2;
    } else if (spelling[offset] == '#') {
      const auto code =
          spelling.substr(offset + 1, spelling.find_first_of("#'^", offset + 1) - offset - 1);
      const auto codePoint = static_cast<char32_t>(parseInteger(code).value_or(0));
      value.hasBadCode = value.hasBadCode ||
                         parseInteger(code).value_or(-1) != (codePoint & 0x1FFFFF) ||
                         codePoint > 0x10FFFF;
      // More than two hexadecimal digits denote a wide character.
      value.wide = value.wide || codePoint > 255 || (code.starts_with('$') && code.size() > 3);
      value.units += codePoint > 0xFFFF ? utf_to_utf<char16_t>(std::u32string(1, codePoint))
                                        : std::u16string(1, static_cast<char16_t>(codePoint));
      offset += code.size() + 1;
    } else {
      if (offset > 0 && offset == quotedEnd)
        value.units += u'\'';
      const auto quoted = spelling.substr(offset + 1, spelling.find('\'', offset + 1) - offset - 1);
      appendQuoted(value, quoted, encoding);
      quotedEnd = offset += quoted.size() + 2;
    }
  }
  return value;
}

} // namespace pasj
