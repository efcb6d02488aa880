// LSP's base protocol: each message is a header with its length, an empty line, and JSON.
#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace lsp {

inline constexpr std::size_t maxHeaderSize = 8 << 10;
inline constexpr std::size_t maxMessageSize = 128 << 20;

/// Message boundaries are unknown, so the rest of the stream cannot be read.
struct FramingError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// One message is skipped; the stream is still readable.
struct RejectedMessage : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Splits a stream that arrives in chunks of any size into message bodies.
class FrameReader {
public:
  void append(std::string_view bytes);
  /// Returns the next complete body, valid until `append`. Throws `FramingError`, or
  /// `RejectedMessage` as soon as the header is read.
  std::optional<std::string_view> readNext();

private:
  std::string buffer;
  std::size_t consumedSize = 0; // past the end of the buffer while a rejected body is still to come
};

std::string frameMessage(std::string_view body);

} // namespace lsp
