// Changes to a text, in bytes.
#pragma once

#include "source/source_file.h"

namespace pasj {

/// Replaces `begin..end` with `text`.
struct Edit {
  Offset begin = 0;
  Offset end = 0;
  std::string text;
};

/// `edits` are in the order of the text, and do not overlap.
std::string applyEdits(std::string_view text, const std::vector<Edit> &edits);
/// Returns the smallest edit that turns `oldText` into `newText`; nothing if they are equal.
std::optional<Edit> computeMinimalEdit(std::string_view oldText, std::string_view newText);

} // namespace pasj
