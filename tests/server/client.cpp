#include "tests/server/client.h"

#include "protocol/uri.h"
#include "server/lsp/server.h"

namespace pasj::test {
namespace {

constexpr std::string_view cursorMark = "‸";

std::string removeMarkers(std::string text, std::initializer_list<std::string_view> marks) {
  for (const std::string_view mark : marks)
    for (std::size_t offset = 0; (offset = text.find(mark, offset)) != std::string::npos;)
      text.erase(offset, mark.size());
  return text;
}

bool isUri(const std::string &name) { return name.contains(':'); }

} // namespace

Client::Client(Uninitialized)
    : queue(std::make_unique<lsp::MessageQueue>()),
      server(std::make_unique<Server>(*queue, std::bind_front(&Client::receive, this))) {}

Client::Client(const Json &changes) : Client(Uninitialized()) {
  Json params = R"({"capabilities": {
      "general": {"positionEncodings": ["utf-8", "utf-16"]},
      "window": {"workDoneProgress": true},
      "textDocument": {
        "hover": {"contentFormat": ["markdown"]},
        "completion": {"completionItem": {"snippetSupport": true}},
        "documentSymbol": {"hierarchicalDocumentSymbolSupport": true}}}})"_json;
  params["rootUri"] = lsp::convertPathToUri(directory.path());
  params.merge_patch(changes);
  request("initialize", params);
  notify("initialized", Json::object());
}

Client::~Client() = default;

void Client::receive(std::string_view body) {
  const Json &message = messages.emplace_back(Json::parse(body));
  if (!message.contains("method") || !message.contains("id"))
    return;
  Json response = rejectsRequests ? R"({"error": {"code": -32603, "message": "no"}})"_json
                                  : R"({"result": null})"_json;
  response.update({{"jsonrpc", "2.0"}, {"id", message["id"]}});
  post(response.dump());
}

void Client::post(std::string_view body) { queue->receive(body); }

void Client::runUntilIdle() {
  while (server->step()) {
  }
}

void Client::notify(const std::string &method, const Json &params) {
  post(Json{{"jsonrpc", "2.0"}, {"method", method}, {"params", params}}.dump());
  runUntilIdle();
}

Json Client::call(const std::string &method, const Json &params) {
  post(Json{{"jsonrpc", "2.0"}, {"id", ++lastId}, {"method", method}, {"params", params}}.dump());
  runUntilIdle();
  for (auto message = messages.rbegin(); message != messages.rend(); ++message)
    if (!message->contains("method") && message->at("id") == lastId)
      return *message;
  throw std::runtime_error(method + " got no reply");
}

Json Client::request(const std::string &method, const Json &params) {
  Json reply = call(method, params);
  if (reply.contains("error"))
    throw std::runtime_error(method + ": " + reply["error"].dump());
  return reply.at("result");
}

Json Client::createCursorParams(const Json &extraParams) const {
  Json params = {{"textDocument", {{"uri", getUri(cursorFile)}}},
                 {"position", getPosition(cursorFile, cursor)}};
  params.update(extraParams);
  return params;
}

Json Client::requestFeature(const std::string &feature, const Json &extraParams) {
  return request("textDocument/" + feature, createCursorParams(extraParams));
}

Json Client::requestCodeActions(const Json &context) {
  const Json position = getPosition(cursorFile, cursor);
  return requestFeature(
      "codeAction", {{"range", {{"start", position}, {"end", position}}}, {"context", context}});
}

void Client::registerFile(const std::string &name, std::string_view marked) {
  const std::string markedText(marked);
  const std::size_t cursorOffset = removeMarkers(markedText, {"«", "»"}).find(cursorMark);
  if (cursorOffset != std::string::npos || cursorFile.empty())
    moveCursor(name, cursorOffset == std::string::npos ? 0 : cursorOffset);
  files[name] = {
      std::make_unique<SourceFile>(name, removeMarkers(markedText, {cursorMark, "«", "»"})),
      removeMarkers(markedText, {cursorMark})};
}

void Client::write(const std::string &name, std::string_view marked) {
  registerFile(name, marked);
  directory.write(name, getText(name));
}

void Client::open(const std::string &name, std::string_view marked) {
  isUri(name) ? registerFile(name, marked) : write(name, marked);
  notify("textDocument/didOpen", {{"textDocument",
                                   {{"uri", getUri(name)},
                                    {"languageId", "pascal"},
                                    {"version", ++files[name].version},
                                    {"text", getText(name)}}}});
}

void Client::edit(const std::string &name, Offset begin, Offset end, std::string_view text) {
  const Json range = {{"start", getPosition(name, begin)}, {"end", getPosition(name, end)}};
  files[name].source->replace(begin, end, text);
  notify("textDocument/didChange",
         {{"textDocument", {{"uri", getUri(name)}, {"version", ++files[name].version}}},
          {"contentChanges", {{{"range", range}, {"text", text}}}}});
}

void Client::replace(const std::string &name, std::string_view old, std::string_view text) {
  const std::size_t begin = this->getText(name).find(old);
  REQUIRE(begin != std::string::npos);
  edit(name, begin, begin + old.size(), text);
}

void Client::applyEdits(const std::string &name, const Json &edits) {
  std::multimap<Offset, std::pair<Offset, std::string>> ordered;
  for (const Json &change : edits)
    ordered.insert({getOffset(name, change["range"]["start"]),
                    {getOffset(name, change["range"]["end"]), change["newText"]}});
  for (auto change = ordered.rbegin(); change != ordered.rend(); ++change)
    edit(name, change->first, change->second.first, change->second.second);
}

void Client::save(const std::string &name) {
  directory.write(name, getText(name));
  notify("textDocument/didSave", {{"textDocument", {{"uri", getUri(name)}}}});
}

void Client::close(const std::string &name) {
  notify("textDocument/didClose", {{"textDocument", {{"uri", getUri(name)}}}});
}

void Client::moveCursor(const std::string &name, Offset offset) {
  cursorFile = name;
  cursor = offset;
}

std::string Client::getUri(const std::string &name) const {
  return isUri(name) ? name : lsp::convertPathToUri(directory / name);
}

std::string Client::getFileName(const std::string &uri) const {
  const auto path = lsp::convertUriToPath(uri);
  return path ? path->lexically_relative(directory.path()).string() : uri;
}

std::string Client::getText(const std::string &name) const {
  return std::string(files.at(name).source->text());
}

Json Client::getPosition(const std::string &name, Offset offset) const {
  const auto [line, column] = files.at(name).source->locate(offset);
  return {{"line", line}, {"character", column}};
}

Json Client::getFileRange(const std::string &name) const {
  return {{"start", getPosition(name, 0)}, {"end", getPosition(name, getText(name).size())}};
}

Offset Client::getOffset(const std::string &name, const Json &position) const {
  return files.at(name).source->getLineStart(position["line"]) +
         position["character"].get<Offset>();
}

std::string Client::getRangeText(const std::string &name, const Json &range) const {
  const Offset begin = getOffset(name, range["start"]);
  return getText(name).substr(begin, getOffset(name, range["end"]) - begin);
}

void Client::checkMarked(const Json &locations) const {
  std::map<std::string, std::multimap<Offset, std::string>> marks;
  for (const Json &location : locations) {
    const std::string name = location.contains("uri") ? getFileName(location["uri"]) : cursorFile;
    marks[name].emplace(getOffset(name, location["range"]["start"]), "«");
    marks[name].emplace(getOffset(name, location["range"]["end"]), "»");
  }
  for (const auto &[name, file] : files) {
    std::string actual = getText(name);
    for (auto mark = marks[name].rbegin(); mark != marks[name].rend(); ++mark)
      actual.insert(mark->first, mark->second);
    CHECK(actual == file.marked);
  }
}

std::vector<Json> Client::getReceived(const std::string &method) const {
  std::vector<Json> result;
  for (const Json &message : messages)
    if (message.value("method", "") == method)
      result.push_back(message.value("params", Json()));
  return result;
}

Json Client::getPublished(const std::string &name) const {
  for (auto message = messages.rbegin(); message != messages.rend(); ++message)
    if (message->value("method", "") == "textDocument/publishDiagnostics" &&
        message->at("params")["uri"] == getUri(name))
      return message->at("params");
  return nullptr;
}

std::string Client::getErrors(const std::string &name) const {
  std::string result;
  const Json last = getPublished(name);
  for (const Json &diagnostic : last.at("diagnostics"))
    if (diagnostic["severity"] == 1)
      result += getRangeText(name, diagnostic["range"]) + " ";
  return result;
}

std::string joinField(const Json &items, const std::string &pointer) {
  std::string text;
  for (const Json &item : items) {
    const Json &field = item.at(Json::json_pointer(pointer));
    text += (field.is_string() ? field.get<std::string>() : field.dump()) + " ";
  }
  return text;
}

} // namespace pasj::test
