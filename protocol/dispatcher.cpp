#include "protocol/dispatcher.h"

namespace lsp {

void Dispatcher::dispatch(const Message &message) {
  if (!message.id.empty()) {
    respond(message);
  } else if (message.method == "exit") {
    exited = true;
  } else if (const auto handler = notifications.find(message.method);
             isRunning() && handler != notifications.end()) {
    runGuarded(message.method, [&] { handler->second(*message.params); });
  }
}

void Dispatcher::runGuarded(std::string_view description, const std::function<void()> &work) {
  try {
    work();
  } catch (const std::exception &error) {
    notify("window/logMessage", MessageParams{MessageType::Error, std::string(description) +
                                                                      " failed: " + error.what()});
  }
}

void Dispatcher::throwIfCancelled() const {
  if (queue.isCancelled(currentId))
    throw Error(ErrorCode::RequestCancelled, "the request was cancelled");
}

std::string Dispatcher::computeResult(const Message &request) {
  if (request.parseError)
    throw Error(*request.parseError);
  const bool isInitialize = request.method == "initialize";
  if (state == State::Starting && !isInitialize)
    throw Error(ErrorCode::ServerNotInitialized, "the first request must be initialize");
  if (state == State::Running && isInitialize)
    throw Error(ErrorCode::InvalidRequest, "the server is already initialized");
  if (state == State::ShutDown)
    throw Error(ErrorCode::InvalidRequest, "the server has shut down");
  const auto handler = requests.find(request.method);
  if (handler == requests.end())
    throw Error(ErrorCode::MethodNotFound, "unknown method " + request.method);
  throwIfCancelled();

  std::string result = handler->second(*request.params);
  if (isInitialize)
    state = State::Running;
  if (request.method == "shutdown")
    state = State::ShutDown;
  return result;
}

void Dispatcher::respond(const Message &request) {
  currentId = request.id;
  std::string responseField;
  try {
    responseField = R"("result":)" + computeResult(request);
  } catch (const Error &error) {
    responseField = R"("error":)" + encode(error);
  } catch (const std::exception &error) {
    responseField = R"("error":)" + encode(Error(ErrorCode::InternalError, error.what()));
  }
  currentId.clear();
  queue.markResponded(request.id);
  send(R"({"jsonrpc":"2.0","id":)" + request.id + "," + responseField + "}");
}

void Dispatcher::sendCall(const std::string &id, std::string_view method,
                          const std::string &params) {
  std::string body = R"({"jsonrpc":"2.0","method":")" + std::string(method) + '"';
  if (!id.empty())
    body += R"(,"id":)" + id;
  if (params != "null")
    body += R"(,"params":)" + params;
  send(body + "}");
}

} // namespace lsp
