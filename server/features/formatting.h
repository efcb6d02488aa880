// The formatter: indents lines and normalizes spaces. Only white space changes; every token,
// comment, directive and line break is kept, and formatting is idempotent.
#pragma once

#include "server/support/edit.h"
#include "source/dialect.h"
#include "syntax/scanner.h"

#include <span>

namespace pasj {

/// In the order of the text, each within one line. `indent` is the text of one level.
std::vector<Edit> computeFormattingEdits(std::string_view text, Mode mode, std::string_view indent);

/// Returns those of the edits that lie within `begin..end`. `tokens` is `scanRawTokens` of `text`.
std::vector<Edit> computeRangeEdits(std::string_view text, std::span<const RawToken> tokens,
                                    std::string_view indent, Offset begin, Offset end);

} // namespace pasj
