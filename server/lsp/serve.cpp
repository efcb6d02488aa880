#include "server/lsp/serve.h"

#include "protocol/transport.h"
#include "server/lsp/server.h"
#include "server/support/failure.h"
#include "server/support/platform.h"

#include <print>
#include <thread>

namespace pasj {
namespace {

using Clock = std::chrono::steady_clock;

/// The interval for polling the disk and the client's process. Not every client reports changes.
constexpr std::chrono::milliseconds pollInterval(500);
constexpr std::chrono::milliseconds deferredWorkInterval(10);
constexpr std::chrono::seconds shutdownTimeout(5);

lsp::Transport connect(const ClientAddress &address) try {
  if (address.port != 0)
    return lsp::Transport::connectToSocket(address.port);
  if (!address.pipe.empty())
    return lsp::Transport::connectToPipe(address.pipe);
  return lsp::Transport::openStdio();
} catch (const std::runtime_error &error) {
  throw Failure("cannot reach the client: {}", error.what());
}

bool hasProcessExited(int processId) {
  return processId > 0 && !platform::isProcessAlive(processId);
}

/// Detects a disconnected client, even while the server is busy or blocked in a write. The server
/// then has `shutdownTimeout` to finish its saves; each file is replaced atomically in any case.
void watchClient(const std::stop_token &stop, const std::function<bool()> &isDisconnected,
                 lsp::Transport &transport) {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any stopCondition;
  const auto sleepUnlessStopped = [&](std::chrono::milliseconds time) {
    return !stopCondition.wait_for(lock, stop, time, [&] { return stop.stop_requested(); });
  };
  do {
    if (!sleepUnlessStopped(pollInterval))
      return;
  } while (!isDisconnected());
  transport.stop();
  if (sleepUnlessStopped(shutdownTimeout))
    std::_Exit(1);
}

} // namespace

int serve(const ClientAddress &address) {
  platform::ignoreClosedPipeSignal();
  lsp::Transport transport = connect(address);
  lsp::MessageQueue queue;
  Server server(queue, std::bind_front(&lsp::Transport::send, &transport), Scheduling::Background);

  const auto isClientDisconnected = [&] {
    return transport.isBroken() || hasProcessExited(address.processId) ||
           hasProcessExited(server.getClientProcessId());
  };
  const std::jthread watcher(watchClient, isClientDisconnected, std::ref(transport));
  const std::jthread reader([&](const std::stop_token &stop) {
    const std::stop_callback stopReading(stop, [&] { transport.stop(); });
    try {
      transport.readInto(queue);
    } catch (const std::exception &error) {
      std::print(stderr, "pasj: cannot read from the client: {}\n", error.what());
    }
    queue.close();
  });

  for (auto nextPollTime = Clock::now() + pollInterval;;) {
    while (server.step()) {
    }
    if (server.hasExited() ||
        !queue.wait(server.hasDeferredWork() ? deferredWorkInterval : pollInterval))
      break;
    if (Clock::now() >= nextPollTime) {
      server.pollDisk();
      nextPollTime = Clock::now() + pollInterval;
    }
  }
  server.finishSaves();
  return server.getExitCode();
}

} // namespace pasj
