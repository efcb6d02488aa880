#include "tests/server/live_server.h"

#include "protocol/uri.h"
#include "tests/support/paths.h"

namespace pasj::test {
namespace {

CommandLine createServerCommand(CommandLine launcher) {
  launcher.insert(launcher.end(), {getPasjExecutable(), "lsp"});
  return launcher;
}

} // namespace

LiveServer::LiveServer(const TestDirectory &directory, CommandLine launcher, const Json &processId)
    : directory(directory), process(createServerCommand(std::move(launcher)), directory.path()) {
  call("initialize", {{"processId", processId}, {"capabilities", Json::object()}});
  notify("initialized", Json::object());
}

void LiveServer::notify(const std::string &method, const Json &params) const {
  process.write(
      lsp::frameMessage(Json{{"jsonrpc", "2.0"}, {"method", method}, {"params", params}}.dump()));
}

int LiveServer::post(const std::string &method, const Json &params) {
  process.write(lsp::frameMessage(
      Json{{"jsonrpc", "2.0"}, {"id", ++lastId}, {"method", method}, {"params", params}}.dump()));
  return lastId;
}

Json LiveServer::call(const std::string &method, const Json &params) {
  const int id = post(method, params);
  return waitFor([id](const Json &message) { return message.value("id", Json()) == id; });
}

Json LiveServer::waitFor(const std::function<bool(const Json &)> &isExpected) {
  for (;;) {
    while (const auto body = frames.readNext())
      if (isExpected(messages.emplace_back(Json::parse(*body))))
        return messages.back();
    const std::string chunk = process.read();
    if (chunk.empty())
      throw std::runtime_error("the server has ended");
    frames.append(chunk);
  }
}

Json LiveServer::waitFor(const std::string &method) {
  return waitFor(
      [&](const Json &message) { return message.value("method", "") == method; })["params"];
}

Json LiveServer::getDocumentId(const std::string &name) const {
  return {{"uri", lsp::convertPathToUri(directory / name)}};
}

void LiveServer::open(const std::string &name, std::string_view text) const {
  Json item = getDocumentId(name);
  item.update({{"version", 1}, {"text", text}});
  notify("textDocument/didOpen", {{"textDocument", item}});
}

void LiveServer::startSave(const std::string &name, std::string_view text) const {
  directory.write(name, text);
  notify("textDocument/didSave", {{"textDocument", getDocumentId(name)}});
}

Json LiveServer::save(const std::string &name, std::string_view text) {
  startSave(name, text);
  return waitFor("pasj/buildStatus");
}

} // namespace pasj::test
