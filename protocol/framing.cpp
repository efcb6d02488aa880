#include "protocol/framing.h"

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/trim.hpp>

#include <algorithm>
#include <charconv>

namespace lsp {
namespace {

constexpr std::string_view headerEnd = "\r\n\r\n";

/// Returns the trimmed part of `text` between `name` and the first of `terminators`.
std::optional<std::string_view> findValueAfter(std::string_view text, std::string_view name,
                                               const char *terminators) {
  const std::size_t start = text.find(name);
  if (start == std::string_view::npos)
    return std::nullopt;
  text.remove_prefix(start + name.size());
  return boost::trim_copy_if(text.substr(0, text.find_first_of(terminators)),
                             boost::is_any_of(" \t\""));
}

/// `header` is in lower case, with a line ending before each field.
std::size_t parseContentLength(std::string_view header) {
  const std::optional<std::string_view> value = findValueAfter(header, "\ncontent-length:", "\r");
  if (!value)
    throw FramingError("a message has no Content-Length");
  std::int64_t length = 0;
  const auto [end, error] = std::from_chars(value->begin(), value->end(), length);
  if (error != std::errc() || end != value->end() || length < 0)
    throw FramingError("Content-Length is not a number");
  return static_cast<std::size_t>(length);
}

bool isUtf8(std::string_view header) {
  const std::string_view type = findValueAfter(header, "\ncontent-type:", "\r").value_or("");
  const std::string_view charset = findValueAfter(type, "charset=", ";").value_or("utf-8");
  return charset == "utf-8" || charset == "utf8";
}

} // namespace

void FrameReader::append(std::string_view bytes) {
  const std::size_t droppedSize = std::min(consumedSize, buffer.size());
  // A new string, so that the capacity of one large message is released.
  if (droppedSize > 0)
    buffer.substr(droppedSize).swap(buffer);
  consumedSize -= droppedSize;
  buffer += bytes;
}

std::optional<std::string_view> FrameReader::readNext() {
  const std::string_view pending =
      std::string_view(buffer).substr(std::min(consumedSize, buffer.size()));
  const std::size_t headerSize = pending.substr(0, maxHeaderSize).find(headerEnd);
  if (headerSize == std::string_view::npos) {
    if (pending.size() >= maxHeaderSize)
      throw FramingError("a message's header is too long");
    return std::nullopt;
  }
  const std::string header =
      boost::to_lower_copy("\n" + std::string(pending.substr(0, headerSize)));
  const std::size_t length = parseContentLength(header);
  const std::size_t bodyStart = headerSize + headerEnd.size();
  if (length > maxMessageSize || !isUtf8(header)) {
    consumedSize += bodyStart + length;
    throw RejectedMessage(length > maxMessageSize ? "a message is over the limit of " +
                                                        std::to_string(maxMessageSize) + " bytes"
                                                  : "a message's charset is not utf-8");
  }
  if (pending.size() - bodyStart < length)
    return std::nullopt;
  consumedSize += bodyStart + length;
  return pending.substr(bodyStart, length);
}

std::string frameMessage(std::string_view body) {
  return ("Content-Length: " + std::to_string(body.size())).append(headerEnd).append(body);
}

} // namespace lsp
