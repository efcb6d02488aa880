// The defined symbols and macros, and the mode, which defines some.
#pragma once

#include "syntax/directives/context.h"

namespace pasj {

/// Returns the state at the start of a file. Appends to `files` one with the values of its macros.
DirectiveState createInitialState(const Options &options, SourceSet &files);

void setMode(DirectiveState &state, Mode mode);
/// `argument` is `NAME` or `NAME := text`, and must be a view of the current input.
void defineSymbol(PreprocessorContext &context, std::string_view argument);
void undefineSymbol(DirectiveState &state, std::string_view symbol);

} // namespace pasj
