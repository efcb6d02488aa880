// Hover: a symbol's declaration, documentation, JVM names and memory layout.
#pragma once

#include "server/features/snapshot.h"

namespace pasj {

struct HoverInfo {
  Span span;
  std::string declaration;
  std::string documentation;
  std::vector<std::string> jvm;    // its names and descriptors
  std::vector<std::string> memory; // how it is allocated and what that costs, or its recovery frame
};

std::optional<HoverInfo> computeHover(const Snapshot &snapshot, Offset cursor);

/// Escapes source text in `hover`, so that none of it becomes a link, an image or HTML.
std::string formatMarkdown(const HoverInfo &hover);
std::string formatPlainText(const HoverInfo &hover);

} // namespace pasj
