// Formats a source location for the text of a message.
#pragma once

#include "source/source_file.h"

namespace pasj {

/// `name.pas:12`
inline std::string formatFileAndLine(Span span) {
  return span.file->path().filename().string() + ":" +
         std::to_string(span.file->locate(span.begin).line + 1);
}

} // namespace pasj
