#include "protocol/transport.h"

#include "protocol/framing.h"
#include "protocol/message_queue.h"

#include <array>
#include <utility> // Boost 1.74's Asio uses std::exchange without including this

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/local/stream_protocol.hpp>
#include <boost/asio/posix/stream_descriptor.hpp>
#include <boost/asio/write.hpp>

#include <poll.h>

namespace lsp {

namespace asio = boost::asio;

namespace {

void enqueueFrames(FrameReader &frames, MessageQueue &queue) {
  for (;;) {
    try {
      const std::optional<std::string_view> body = frames.readNext();
      if (!body)
        return;
      queue.receive(*body);
    } catch (const RejectedMessage &rejection) {
      queue.pushMalformed(rejection.what());
    }
  }
}

} // namespace

/// A descriptor for each direction, since one Asio object must not be used by two threads.
struct Transport::Streams {
  asio::io_context context;
  asio::posix::stream_descriptor input{context};
  asio::posix::stream_descriptor output{context};
  std::mutex sendMutex;
};

Transport::Transport(int input, int output) : streams(std::make_unique<Streams>()) {
  streams->input.assign(::dup(input));
  streams->output.assign(::dup(output));
  if (output == STDOUT_FILENO)
    ::dup2(STDERR_FILENO, STDOUT_FILENO);
}

Transport::~Transport() {
  // A terminal shares this flag with the shell that started us.
  boost::system::error_code ignored;
  std::ignore = streams->input.native_non_blocking(false, ignored);
}

Transport Transport::openStdio() { return {STDIN_FILENO, STDOUT_FILENO}; }

Transport Transport::connectToSocket(std::uint16_t loopbackPort) {
  asio::io_context context;
  asio::ip::tcp::socket socket(context);
  socket.connect({asio::ip::address_v4::loopback(), loopbackPort});
  socket.set_option(asio::ip::tcp::no_delay(true));
  return {socket.native_handle(), socket.native_handle()};
}

Transport Transport::connectToPipe(const std::string &path) {
  asio::io_context context;
  asio::local::stream_protocol::socket socket(context);
  socket.connect({path});
  return {socket.native_handle(), socket.native_handle()};
}

void Transport::readInto(MessageQueue &queue) {
  FrameReader frames;
  std::array<char, 64 << 10> chunk{};
  std::function<void()> readMore = [&] {
    streams->input.async_read_some(asio::buffer(chunk),
                                   [&](const boost::system::error_code &error, std::size_t size) {
                                     if (error)
                                       return;
                                     frames.append({chunk.data(), size});
                                     enqueueFrames(frames, queue);
                                     readMore();
                                   });
  };
  readMore();
  streams->context.run();
}

void Transport::stop() { streams->context.stop(); }

void Transport::send(std::string_view body) {
  const std::lock_guard lock(streams->sendMutex);
  boost::system::error_code error;
  asio::write(streams->output, asio::buffer(frameMessage(body)), error);
  if (error)
    stop();
}

bool Transport::isBroken() const {
  pollfd output = {.fd =
                       streams->output.native_handle()}; // errors and hang-ups are always reported
  return ::poll(&output, 1, 0) > 0;
}

} // namespace lsp
