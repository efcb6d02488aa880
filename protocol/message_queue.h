// The messages that were read and not yet handled. Safe to use from any thread.
#pragma once

#include "protocol/error.h"

#include <nlohmann/json_fwd.hpp>

#include <chrono>
#include <condition_variable>
#include <deque>
#include <future>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

namespace lsp {

struct Message {
  std::string id; // as JSON text; empty in a notification
  std::string method;
  std::shared_ptr<const nlohmann::json> params;
  std::optional<Error> parseError;
};

class MessageQueue {
public:
  /// Parses and queues `body`. A cancellation or a response takes effect immediately.
  void receive(std::string_view body);
  /// Queues an unreadable message, whose response is an error with `reason`.
  void pushMalformed(const std::string &reason);
  /// Marks the end of the input.
  void close();

  std::optional<Message> pop();
  /// Blocks until a message arrives or `timeout` expires. Returns false if closed and empty.
  bool wait(std::chrono::milliseconds timeout);
  bool isCancelled(const std::string &id);
  void markResponded(const std::string &id);
  /// Returns a new id for a request to the client, and a future that is true if it succeeds.
  std::pair<std::string, std::future<bool>> expectResponse();

private:
  void push(Message message);
  void recordResponse(const std::string &id, bool isResult);

  std::mutex mutex;
  std::condition_variable stateChanged;
  std::deque<Message> messages;
  std::map<std::string, bool> cancelledById; // has every unanswered request, and no other
  std::map<std::string, std::promise<bool>> pendingResponsesById;
  int lastSentId = 0;
  bool closed = false;
};

} // namespace lsp
