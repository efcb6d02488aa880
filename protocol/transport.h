// The byte stream to the client. One thread reads while any others send.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

namespace lsp {

class MessageQueue;

class Transport {
public:
  /// Also points standard output at standard error, so that only the protocol reaches the client.
  static Transport openStdio();
  /// These two connect to a client that listens, and throw when they cannot.
  static Transport connectToSocket(std::uint16_t loopbackPort);
  static Transport connectToPipe(const std::string &path);
  ~Transport();

  /// Pushes messages to `queue` until the stream ends or `stop` is called. Throws `FramingError`.
  void readInto(MessageQueue &queue);
  void stop();
  /// A write error also ends `readInto`.
  void send(std::string_view body);
  /// Returns true if the client has closed the output stream.
  [[nodiscard]] bool isBroken() const;

private:
  struct Streams;
  Transport(int input, int output);

  std::unique_ptr<Streams> streams;
};

} // namespace lsp
