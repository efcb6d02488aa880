#include "protocol/message_queue.h"

#include <nlohmann/json.hpp>

#include <charconv>

namespace lsp {
namespace {

using Json = nlohmann::json;

/// Empty when `object` has no valid id.
std::string getMessageId(const Json &object) {
  const auto id = object.find("id");
  return id != object.end() && (id->is_number_integer() || id->is_string()) ? id->dump() : "";
}

Message createMalformedMessage(const std::string &id, ErrorCode code, const std::string &reason) {
  return {.id = id.empty() ? "null" : id, .parseError = Error(code, reason)};
}

/// JSON allows the escape of half a surrogate pair, which an editor may hold, but UTF-8 cannot.
/// U+FFFD has the same length in UTF-16, so later positions stay right.
std::string replaceLoneSurrogates(std::string text) {
  constexpr std::size_t escapeSize = 6;
  const auto isEscapeFrom = [&](std::size_t offset, unsigned rangeStart) {
    unsigned unit = 0;
    if (offset + escapeSize <= text.size() && text.compare(offset, 2, "\\u") == 0)
      std::from_chars(&text[offset + 2], &text[offset + escapeSize], unit, 16);
    return (unit & ~0x3FFU) == rangeStart;
  };
  for (std::size_t offset = 0; (offset = text.find('\\', offset)) != std::string::npos;
       offset += 2) {
    if (isEscapeFrom(offset, 0xD800) && isEscapeFrom(offset + escapeSize, 0xDC00))
      offset += escapeSize;
    else if (isEscapeFrom(offset, 0xD800) || isEscapeFrom(offset, 0xDC00))
      text.replace(offset, escapeSize, "\\uFFFD");
  }
  return text;
}

Json parseJson(std::string_view body) {
  Json json = Json::parse(body, nullptr, /*allow_exceptions=*/false);
  if (json.is_discarded())
    return Json::parse(replaceLoneSurrogates(std::string(body)), nullptr, false);
  return json;
}

Message createMessage(Json &json) {
  if (json.is_discarded())
    return createMalformedMessage("", ErrorCode::ParseError, "the message is not valid JSON");
  if (!json.is_object())
    return createMalformedMessage("", ErrorCode::InvalidRequest,
                                  "the message is not a JSON object");
  const std::string id = getMessageId(json);
  if (id.empty() && json.contains("id"))
    return createMalformedMessage(id, ErrorCode::InvalidRequest,
                                  "an id must be an integer or a string");
  if (json["jsonrpc"] != "2.0" || !json["method"].is_string())
    return createMalformedMessage(id, ErrorCode::InvalidRequest,
                                  R"(a message needs "jsonrpc" and "method")");
  return Message{id, json["method"], std::make_shared<Json>(std::move(json["params"]))};
}

} // namespace

void MessageQueue::receive(std::string_view body) {
  Json json = parseJson(body);
  if (!json.contains("method") && (json.contains("result") || json.contains("error")))
    recordResponse(getMessageId(json), json.contains("result"));
  else
    push(createMessage(json));
}

void MessageQueue::pushMalformed(const std::string &reason) {
  push(createMalformedMessage("", ErrorCode::InvalidRequest, reason));
}

void MessageQueue::push(Message message) {
  {
    const std::lock_guard lock(mutex);
    if (message.method == "$/cancelRequest" && message.id.empty()) {
      if (const auto entry = cancelledById.find(getMessageId(*message.params));
          entry != cancelledById.end())
        entry->second = true;
      return;
    }
    if (!message.id.empty())
      cancelledById[message.id] = false;
    messages.push_back(std::move(message));
  }
  stateChanged.notify_one();
}

std::pair<std::string, std::future<bool>> MessageQueue::expectResponse() {
  const std::lock_guard lock(mutex);
  const std::string id = std::to_string(++lastSentId);
  return {id, pendingResponsesById[id].get_future()};
}

void MessageQueue::recordResponse(const std::string &id, bool isResult) {
  const std::lock_guard lock(mutex);
  if (auto pending = pendingResponsesById.extract(id))
    pending.mapped().set_value(isResult);
}

void MessageQueue::close() {
  const std::lock_guard lock(mutex);
  closed = true;
  stateChanged.notify_one();
}

std::optional<Message> MessageQueue::pop() {
  const std::lock_guard lock(mutex);
  if (messages.empty())
    return std::nullopt;
  Message message = std::move(messages.front());
  messages.pop_front();
  return message;
}

bool MessageQueue::wait(std::chrono::milliseconds timeout) {
  std::unique_lock lock(mutex);
  stateChanged.wait_for(lock, timeout, [&] { return closed || !messages.empty(); });
  return !closed || !messages.empty();
}

bool MessageQueue::isCancelled(const std::string &id) {
  const std::lock_guard lock(mutex);
  const auto entry = cancelledById.find(id);
  return entry != cancelledById.end() && entry->second;
}

void MessageQueue::markResponded(const std::string &id) {
  const std::lock_guard lock(mutex);
  cancelledById.erase(id);
}

} // namespace lsp
