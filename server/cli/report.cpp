#include "server/cli/report.h"

#include "server/support/platform.h"
#include "server/support/text.h"

#include <nlohmann/json.hpp>

#include <format>
#include <print>

namespace pasj {
namespace {

constexpr std::size_t excerptMargin = 100;

std::string_view getSeverityName(Severity severity) {
  return severity == Severity::Error ? "error" : "warning";
}

/// One `mark` for each character of `text`. Tabs stay, so that the next line lines up.
std::string createMarkerLine(std::string_view text, char mark) {
  std::string marks;
  for (; !text.empty(); text.remove_prefix(getCharacterSize(text)))
    marks += text[0] == '\t' ? '\t' : mark;
  return marks;
}

bool isColorEnabled() {
  const char *noColor = std::getenv("NO_COLOR");
  const char *terminal = std::getenv("TERM");
  return platform::isTerminal(stderr) && !(noColor && *noColor) &&
         !(terminal && std::string_view(terminal) == "dumb");
}

} // namespace

Report::Report(std::string file, Span span, Severity severity, std::string_view code,
               std::string message)
    : file(std::move(file)), begin(span.file->locate(span.begin)), end(span.file->locate(span.end)),
      severity(severity), code(code), message(std::move(message)),
      line(span.file->getLineText(begin.line)) {}

std::string renderText(const Report &report, bool useColor) {
  const auto applyStyle = [&](std::string_view ansiStyle, std::string_view text) {
    return useColor ? std::format("\x1b[{}m{}\x1b[0m", ansiStyle, text) : std::string(text);
  };
  constexpr std::string_view bold = "1";
  constexpr std::string_view boldRed = "1;31";
  constexpr std::string_view boldMagenta = "1;35";
  const std::string_view accent = report.severity == Severity::Error ? boldRed : boldMagenta;

  const std::size_t column = std::min<std::size_t>(report.begin.column, report.line.size());
  const std::size_t start = column > excerptMargin ? column - excerptMargin : 0;
  const std::string_view before = std::string_view(report.line).substr(start, column - start);
  const std::string_view after = std::string_view(report.line).substr(column, excerptMargin);
  const std::string_view marked =
      report.end.line == report.begin.line ? after.substr(0, report.end.column - column) : after;
  const std::string underline = createMarkerLine(marked, '~').replace(0, 1, "^");

  const std::string lineNumber = std::to_string(report.begin.line + 1);
  const std::size_t gutterWidth = std::max<std::size_t>(lineNumber.size(), 5);
  const std::string location = std::format("{}:{}:{}:", replaceControlCharacters(report.file),
                                           lineNumber, report.begin.column + 1);
  std::string text = std::format("{} {}: {} [{}]\n", applyStyle(bold, location),
                                 applyStyle(accent, getSeverityName(report.severity)),
                                 replaceControlCharacters(report.message), report.code);
  text += std::format("{:>{}} | {}{}\n", lineNumber, gutterWidth, replaceControlCharacters(before),
                      replaceControlCharacters(after));
  text += std::format("{:{}} | {}{}\n", "", gutterWidth, createMarkerLine(before, ' '),
                      applyStyle(accent, underline));
  if (!report.help.empty())
    text +=
        std::format("{:{}} = help: {}\n", "", gutterWidth, replaceControlCharacters(report.help));
  return text;
}

void printReport(const Report &report) {
  std::print(stderr, "{}", renderText(report, isColorEnabled()));
}

std::string renderJson(std::span<const Report> reports) {
  using Json = nlohmann::json;
  Json list = Json::array();
  for (const Report &report : reports)
    list.push_back({{"file", report.file},
                    {"line", report.begin.line + 1},
                    {"column", report.begin.column + 1},
                    {"endLine", report.end.line + 1},
                    {"endColumn", report.end.column + 1},
                    {"severity", getSeverityName(report.severity)},
                    {"code", report.code},
                    {"message", report.message}});
  return list.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

} // namespace pasj
