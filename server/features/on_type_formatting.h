// On-type formatting: the subset of the formatter's edits that a keystroke triggers.
#pragma once

#include "server/support/edit.h"
#include "source/dialect.h"

namespace pasj {

struct Keystroke {
  char character = '\n';
  Offset cursor = 0; // after `character` and any indentation that the editor added
};

/// Returns minimal edits in text order, each within one line. `indent` is the text of one level.
///   line break   formats the completed line, and indents the cursor's line even if it is blank
///   `;`          formats the line up to the cursor
///   others       indent the line, if `keystroke` directly follows its first word
/// The comments directly above are indented too, since their level is that of the next token.
/// The text may have grown after the cursor since the keystroke, so a client can repeat a request.
std::vector<Edit> computeOnTypeEdits(const SourceFile &file, Keystroke keystroke, Mode mode,
                                     std::string_view indent);

} // namespace pasj
