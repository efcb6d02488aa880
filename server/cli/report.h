// Diagnostics as the command line prints them.
#pragma once

#include "source/diagnostic.h"

namespace pasj {

/// A diagnostic of the compiler or of pasj.json. It owns its text, so it outlives the file.
struct Report {
  Report(std::string file, Span span, Severity severity, std::string_view code,
         std::string message);

  std::string file; // as it is shown
  LineColumn begin;
  LineColumn end;
  Severity severity;
  std::string code;
  std::string message;
  std::string line; // the text of the first line
  std::string help;
};

/// Returns `FILE:LINE:COLUMN: error: message [code]`, and an excerpt with the span underlined.
std::string renderText(const Report &report, bool useColor);
std::string renderJson(std::span<const Report> reports);
/// Prints `report` to standard error, in color on a terminal unless NO_COLOR is set.
void printReport(const Report &report);

} // namespace pasj
