// Routes messages to typed handlers, enforces LSP's life cycle, decodes parameters and sends error
// responses. Handlers run on the thread that calls `dispatch`; any thread may call `notify`,
// `request` and `runGuarded`, if `Send` is thread-safe.
#pragma once

#include "protocol/codec.h"
#include "protocol/message_queue.h"
#include "protocol/types.h"

#include <functional>

namespace lsp {

class Dispatcher {
public:
  using Send = std::function<void(std::string_view body)>;

  Dispatcher(MessageQueue &queue, Send send) : queue(queue), send(std::move(send)) {}

  /// `handler` takes a `Params` and returns the result.
  template <class Params, class Handler> void onRequest(const char *method, Handler handler) {
    requests[method] = [handler](const nlohmann::json &params) {
      return encode(handler(decode<Params>(params)));
    };
  }

  template <class Params, class Handler> void onNotification(const char *method, Handler handler) {
    notifications[method] = [handler](const nlohmann::json &params) {
      handler(decode<Params>(params));
    };
  }

  template <class Params> void notify(std::string_view method, const Params &params) {
    sendCall("", method, encode(params));
  }

  /// The future is true if the client responds with a result, and false for an error.
  template <class Params> std::future<bool> request(std::string_view method, const Params &params) {
    auto [id, succeeded] = queue.expectResponse();
    sendCall(id, method, encode(params));
    return std::move(succeeded);
  }

  void dispatch(const Message &message);
  /// Runs `work`, which has no response. An exception is logged to the client with `description`.
  void runGuarded(std::string_view description, const std::function<void()> &work);
  /// Throws if the client has cancelled the current request. Long handlers poll it.
  void throwIfCancelled() const;

  /// Between `initialize` and `shutdown`.
  [[nodiscard]] bool isRunning() const { return state == State::Running && !exited; }
  [[nodiscard]] bool hasExited() const { return exited; }
  [[nodiscard]] int getExitCode() const { return state == State::ShutDown ? 0 : 1; }

private:
  enum class State { Starting, Running, ShutDown };

  std::string computeResult(const Message &request);
  void respond(const Message &request);
  void sendCall(const std::string &id, std::string_view method, const std::string &params);

  MessageQueue &queue;
  Send send;
  std::map<std::string, std::function<std::string(const nlohmann::json &)>> requests;
  std::map<std::string, std::function<void(const nlohmann::json &)>> notifications;
  State state = State::Starting;
  bool exited = false;
  std::string currentId;
};

} // namespace lsp
