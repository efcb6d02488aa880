// A Pascal project and a series of edits and requests, against the in-line server. Each request is
// answered, nothing fails on the way, and the last diagnostics are those of a fresh analysis.
//
// After the project come the steps, each as a vertical tab and `ACTION FILE BEGIN END TEXT`.
#include "server/support/text.h"
#include "tests/fuzz/every_request.h"
#include "tests/fuzz/pascal_inputs.h"

#include <algorithm>
#include <format>
#include <sstream>

namespace pasj::fuzz {
namespace {

using test::Client;
using test::Json;

constexpr char stepMark = '\v';
constexpr std::array otherActions{"save", "reopen", "bytecode", "symbols"};

/// An editor has only whole characters.
std::string forceUtf8(std::string text) {
  if (!isUtf8(text))
    std::ranges::replace_if(text, [](char byte) { return (byte & 0x80) != 0; }, '?');
  return text;
}

/// The nearest offset at or before `offset` that a position can name.
Offset alignOffset(std::string_view text, std::size_t offset) {
  offset = std::min(offset, text.size());
  while (offset > 0 && offset < text.size() &&
         ((text[offset] & 0xC0) == 0x80 || text.substr(offset - 1, 2) == "\r\n"))
    --offset;
  return static_cast<Offset>(offset);
}

/// A build reads the disk, and its errors are published too. So they equal those of the analysis
/// only if no other document has unsaved text.
void writeAllFiles(Client &client) {
  for (const char *name : fileNames)
    client.directory.write(name, client.getText(name));
}

void runStep(Client &client, std::string_view step) {
  std::istringstream in{std::string(step)};
  std::string action, text;
  std::size_t fileNumber = 0, from = 0, to = 0;
  in >> action >> fileNumber >> from >> to;
  std::getline(in.ignore(), text, stepMark);
  text = forceUtf8(text);
  const std::string file = fileNames[fileNumber % fileNames.size()];
  const Offset begin = alignOffset(client.getText(file), from);
  const Offset end = alignOffset(client.getText(file), std::max(from, to));

  if (action == "edit") {
    client.edit(file, begin, end, text);
  } else if (action == "save") {
    writeAllFiles(client);
    client.save(file);
  } else if (action == "reopen") {
    writeAllFiles(client);
    client.close(file);
    client.open(file, client.getText(file));
  } else if (action == "bytecode") {
    client.moveCursor(file, begin);
    test::requestOrNull(
        client, "workspace/executeCommand",
        {{"command", "pasj.bytecode"}, {"arguments", Json::array({client.createCursorParams()})}});
  } else if (action == "symbols") {
    client.request("workspace/symbol", {{"query", text}});
  } else if (std::ranges::count(test::cursorFeatures, action) +
             std::ranges::contains(test::fileFeatures, action)) {
    test::exerciseFeature(client, action, file, begin, end, text);
  }
}

void openAll(Client &client, const std::array<std::string, fileNames.size()> &files) {
  for (std::size_t index = files.size(); index-- > 0;)
    client.open(fileNames[index], forceUtf8(files[index]));
}

void runSession(Client &client, std::string_view input) {
  client.messages.clear();
  auto files = splitFiles(input.substr(0, input.find(stepMark)));
  openAll(client, files);
  const std::vector<std::string_view> parts = split(input, stepMark);
  for (std::size_t index = 1; index < parts.size(); ++index)
    runStep(client, parts[index]);

  const auto diagnostics = [&] { return client.getPublished(fileNames[0])["diagnostics"]; };
  const Json afterEdits = diagnostics();
  const std::string lastText = client.getText(fileNames[0]);
  writeAllFiles(client);
  client.open(fileNames[0], lastText);
  expect(afterEdits == diagnostics() || lastText != client.getText(fileNames[0]),
         "edits left a trace: " + Json::diff(afterEdits, diagnostics()).dump());
  for (const char *method : {"window/logMessage", "window/showMessage"})
    expect(client.getReceived(method).empty(), Json(client.getReceived(method)).dump());
  for (const char *name : fileNames)
    client.close(name);
}

/// Most requests come near the last edit, where the code is broken.
std::string appendRandomSteps(const std::string &project, Random &random) {
  auto files = splitFiles(project);
  std::string input = project;
  for (int iteration = 0; iteration < 3; ++iteration) {
    const std::size_t file = files[1].empty() ? 0 : random() % files.size();
    const auto add = [&](std::string_view action, std::size_t begin, std::size_t end,
                         std::string_view text) {
      input += std::format("{}{} {} {} {} {}", stepMark, action, file, begin, end, text);
    };
    const auto [begin, end, text] = createRandomChange(files[file], random);
    files[file].replace(begin, end - begin, text);
    add("edit", begin, end, text);
    for (int request = 0; request < 5; ++request) {
      const Change elsewhere = createRandomChange(files[file], random);
      const std::size_t offset =
          request < 2 ? begin + random() % (text.size() + 2) : std::size_t{elsewhere.begin};
      add(pickRandom(test::cursorFeatures, random), offset, offset, elsewhere.text);
    }
    add(random() % 8 == 0 ? pickRandom(otherActions, random)
                          : pickRandom(test::fileFeatures, random),
        random() % 2 * begin, files[file].size(), "a");
  }
  return input;
}

} // namespace

/// One server takes every input, and a document stays open, so that the library is checked once.
void tryInput(std::string_view input) {
  static std::optional<Client> client;
  if (!client) {
    client.emplace(R"({"initializationOptions": {"descriptorHints": true, "runLens": true}})"_json);
    setenv("XDG_CACHE_HOME", (client->directory / ".cache").c_str(), 1); // for the library's files
    client->open("idle.pas", "begin end.");
  }
  try {
    runSession(*client, input);
  } catch (...) {
    client.reset(); // so that one finding does not cause more
    throw;
  }
}

std::vector<std::string> getSeeds() {
  Random random(1);
  std::vector<std::string> inputs;
  for (const std::string &project : getPascalSeeds())
    inputs.push_back(appendRandomSteps(project, random));
  return inputs;
}

std::string mutateInput(std::string input, Random &random) {
  input.resize(std::min(input.find(stepMark), input.size()));
  return appendRandomSteps(random() % 2 == 0 ? input : mutateTokens(input, random), random);
}

} // namespace pasj::fuzz
