// The server's latency as an editor sees it, through a pipe.
#include "tests/bench/bench.h"

#include "protocol/framing.h"
#include "protocol/uri.h"
#include "server/support/failure.h"
#include "server/support/files.h"
#include "tests/bench/generator.h"

#include <nlohmann/json.hpp>

#include <chrono>
#include <format>
#include <print>

namespace pasj::test {
namespace {

using Json = nlohmann::json;

constexpr int iterationCount = 200;

template <class Work> double measureSeconds(Work work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// One open document. It waits for diagnostics and responses in whichever order they come.
class Editor {
public:
  Editor(const Bench &bench, const std::filesystem::path &source, const std::string &text)
      : server({bench.pasj, "lsp"}), uri(lsp::convertPathToUri(source)) {
    request("initialize", {{"capabilities", Json::object()}});
    send("initialized", Json::object());
    send("textDocument/didOpen",
         {{"textDocument", {{"uri", uri}, {"version", version}, {"text", text}}}});
  }

  void replace(int line, int column, int length, const std::string &text) {
    const Json range = {{"start", createPosition(line, column)},
                        {"end", createPosition(line, column + length)}};
    send("textDocument/didChange", {{"textDocument", {{"uri", uri}, {"version", ++version}}},
                                    {"contentChanges", {{{"range", range}, {"text", text}}}}});
  }

  void requestAt(const std::string &method, int line, int column) {
    if (request(method,
                {{"textDocument", {{"uri", uri}}}, {"position", createPosition(line, column)}})
            .empty())
      throw Failure("{} returned an empty result", method);
  }

  /// Requests the formatting for a line break that ends just before `line`.
  void formatLineBreak(int line) {
    if (request("textDocument/onTypeFormatting",
                {{"textDocument", {{"uri", uri}}},
                 {"position", createPosition(line, 0)},
                 {"ch", "\n"},
                 {"options", {{"tabSize", 2}, {"insertSpaces", true}}}})
            .empty())
      throw Failure("on-type formatting at line {} returned no edit", line);
  }

  void awaitDiagnostics(bool expectsErrors) {
    while (published.is_null() || published["version"] != version)
      receive();
    const Json &diagnostics = published["diagnostics"];
    if (std::any_of(diagnostics.begin(), diagnostics.end(),
                    [](auto &diagnostic) { return diagnostic["severity"] == 1; }) != expectsErrors)
      throw Failure("unexpected diagnostics: {}", diagnostics.dump());
  }

  /// Tells the server that the file is saved, and waits until its classes are on disk.
  void save() {
    send("textDocument/didSave", {{"textDocument", {{"uri", uri}}}});
    Json message;
    while (message["method"] != "pasj/buildStatus")
      message = receive();
    if (message["params"]["succeeded"] != true)
      throw Failure("the build failed: {}", message["params"].dump());
  }

  Process server;

private:
  static Json createPosition(int line, int column) {
    return {{"line", line}, {"character", column}};
  }

  void send(const std::string &method, const Json &params, Json message = Json::object()) {
    message.update({{"jsonrpc", "2.0"}, {"method", method}, {"params", params}});
    server.write(lsp::frameMessage(message.dump()));
  }

  Json request(const std::string &method, const Json &params) {
    send(method, params, {{"id", ++lastId}});
    for (;;)
      if (Json message = receive(); message["id"] == lastId && !message.contains("method"))
        return std::move(message["result"]);
  }

  Json receive() {
    std::optional<std::string_view> body;
    while (!(body = frames.readNext())) {
      const std::string bytes = server.read();
      if (bytes.empty())
        throw Failure("the server ended");
      frames.append(bytes);
    }
    Json message = Json::parse(*body);
    if (message.value("method", "") == "textDocument/publishDiagnostics")
      published = message["params"];
    if (message.value("method", "") == "window/logMessage")
      throw Failure("the server failed: {}", message["params"].dump());
    return message;
  }

  lsp::FrameReader frames;
  std::string uri;
  Json published;
  int version = 1;
  int lastId = 0;
};

/// The lines that begin with `start`, spread over the whole text: one for each iteration.
std::vector<int> sampleLines(std::string_view text, std::string_view start) {
  std::vector<int> all;
  int line = 0;
  for (std::size_t offset = 0; offset < text.size(); offset = text.find('\n', offset) + 1, ++line)
    if (text.substr(offset).starts_with(start))
      all.push_back(line);
  std::vector<int> selected(iterationCount);
  for (std::size_t iteration = 0; iteration < selected.size(); ++iteration)
    selected[iteration] = all[iteration * all.size() / iterationCount];
  return selected;
}

/// Writes small units beside `source`, and has the program use them.
void addUnits(const std::filesystem::path &source, int count) {
  for (int number = 1; number <= count; ++number)
    replaceFile(source.parent_path() / std::format("part{}.pas", number),
                std::format("unit Part{0};\ninterface\n{1}function Step{0}(n: Longint): Longint;\n"
                            "implementation\nfunction Step{0}(n: Longint): Longint;\n"
                            "begin Step{0} := n + {0} end;\nend.\n",
                            number, number > 1 ? std::format("uses Part{};\n", number / 2) : ""));
  std::string uses;
  for (int number = 1; number <= count; ++number)
    uses +=
        std::format("{} Part{}{}", number == 1 ? "\nuses" : "", number, number < count ? ',' : ';');
  std::string text = *readFile(source);
  replaceFile(source, text.insert(text.find('\n'), uses));
}

void benchFile(const Bench &bench, const std::filesystem::path &source, std::size_t lines,
               std::string_view kind) {
  const std::string text = *readFile(source);
  const double fpc = bench.timeBuild(Bench::getFpcCommand(source), 3);
  std::print("\nEditing {} lines {}, which fpc compiles in {:.0f} ms\n\n"
             "| Measure | ms | Share of fpc's time |\n| --- | ---: | ---: |\n",
             lines, kind, fpc * 1000);
  const auto row = [&](std::string_view name, double seconds) {
    std::print("| {} | {:.2f} | 1/{:.0f} |\n", name, seconds * 1000, fpc / seconds);
  };

  const std::vector<int> calls = sampleLines(text, "  Mix(");
  std::optional<Editor> editor;
  std::vector<double> starts(5);
  for (double &sample : starts) {
    editor.reset();
    sample = measureSeconds([&] {
      editor.emplace(bench, source, text).awaitDiagnostics(false);
      editor->requestAt("textDocument/hover", calls[0], 3);
    });
  }
  row("start to first diagnostics and hover", computePercentile(starts, 0.5));

  // Each iteration inserts `insertedText`, waits for `method`, and then takes the insertion back.
  const auto measureTyping = [&](const std::vector<int> &lineNumbers,
                                 const std::string &insertedText, bool causesError,
                                 const std::string &method = "") {
    std::vector<double> samples;
    for (const int line : lineNumbers) {
      samples.push_back(measureSeconds([&] {
        editor->replace(line, 0, 0, insertedText);
        if (method.empty())
          editor->awaitDiagnostics(causesError);
        else if (method == "textDocument/onTypeFormatting")
          editor->formatLineBreak(line + 1);
        else
          editor->requestAt(method, line, 3);
      }));
      editor->replace(line, 0, static_cast<int>(insertedText.size()), "");
      editor->awaitDiagnostics(false);
    }
    return computePercentile(samples, 0.95);
  };
  row("edit in a body to diagnostics, p95", measureTyping(calls, "checksum := 'x';", true));
  row("edit in the main block to diagnostics, p95",
      measureTyping(sampleLines(text, "  Batch"), "checksum := 'x';", true));
  row("edit, then hover, p95", measureTyping(calls, "checksum := 1;", false, "textDocument/hover"));
  row("edit, then definition, p95",
      measureTyping(calls, "checksum := 1;", false, "textDocument/definition"));
  row("edit, then completion, p95", measureTyping(calls, "che", true, "textDocument/completion"));
  row("edit, then on-type formatting, p95",
      measureTyping(calls, "checksum:=1;", false, "textDocument/onTypeFormatting"));
  std::vector<int> constants = sampleLines(text, "  Size");
  constants.resize(lines > 10'000 ? 20 : iterationCount);
  row("edit in a declaration to diagnostics, p95", measureTyping(constants, "Added = 1;", false));

  const auto getPeakMegabytes = [&] {
    return static_cast<double>(editor->server.getPeakKilobytes()) / 1024;
  };
  const double peak = getPeakMegabytes();
  for (int edits = 0; edits < 10'000; edits += 2 * iterationCount)
    measureTyping(calls, "checksum := 'x';", true);
  std::print("\nPeak memory: {:.1f} MB, and {:.1f} MB after 10,000 more edits\n", peak,
             getPeakMegabytes());
}

void benchProgram(const Bench &bench, std::size_t lines, int units) {
  const std::filesystem::path source = bench.write("generated.pas", generateProgram(lines));
  addUnits(source, units);
  benchFile(bench, source, lines, std::format("that use {} units", units));
}

void benchClasses(const Bench &bench, std::size_t lines) {
  const std::filesystem::path source = bench.write("generated.pas", generateClassUnit(lines));
  benchFile(bench, source, lines, "of classes in a unit");
}

using Stamps = std::set<std::pair<std::filesystem::path, std::filesystem::file_time_type>>;

Stamps listClassFiles(const std::filesystem::path &directory) {
  Stamps stamps;
  for (const auto &entry : std::filesystem::recursive_directory_iterator(directory))
    if (entry.path().extension() == ".class")
      stamps.emplace(entry.path(), entry.last_write_time());
  return stamps;
}

} // namespace

void benchSave(const Bench &bench) {
  constexpr std::size_t saves = 21;
  std::string text = generateProgram(10'000);
  const std::filesystem::path source = bench.write("saved.pas", text);
  const double fpc = bench.timeBuild(Bench::getFpcCommand(source), 5);
  const std::vector<int> calls = sampleLines(text, "  Mix(");
  Editor editor(bench, source, text);
  editor.awaitDiagnostics(false);
  editor.save();

  std::vector<double> seconds;
  std::vector<double> rewritten;
  Stamps stamps = listClassFiles(bench.scratch / "out");
  for (std::size_t iteration = 0; iteration < saves; ++iteration) {
    const int line = calls[iteration * calls.size() / saves];
    const std::string insertedText = "Mix(1);";
    std::size_t offset = 0;
    for (int skipped = 0; skipped < line; ++skipped)
      offset = text.find('\n', offset) + 1;
    editor.replace(line, 0, 0, insertedText);
    editor.awaitDiagnostics(false);
    replaceFile(source, text.insert(offset, insertedText));
    seconds.push_back(measureSeconds([&] { editor.save(); }));
    const Stamps before = std::exchange(stamps, listClassFiles(bench.scratch / "out"));
    rewritten.push_back(static_cast<double>(
        std::ranges::count_if(stamps, [&](auto &stamp) { return !before.contains(stamp); })));
  }
  const double ours = computePercentile(seconds, 0.5);
  std::print("\nFrom a save to class files on disk, after an edit to one routine of 10,000 lines; "
             "medians\n\n"
             "| pasj, ms | fpc -O2, ms | Share of fpc's time | Class files rewritten |\n"
             "| ---: | ---: | ---: | ---: |\n| {:.1f} | {:.1f} | 1/{:.1f} | {} of {} |\n",
             ours * 1000, fpc * 1000, fpc / ours, computePercentile(rewritten, 0.5), stamps.size());
}

void benchEdit(const Bench &bench) {
  benchProgram(bench, 10'000, 0);
  benchClasses(bench, 10'000);
  benchProgram(bench, 100'000, 0);
  benchProgram(bench, 10'000, 500);
}

} // namespace pasj::test
