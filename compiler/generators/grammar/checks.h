// Verifies that one token of lookahead is enough to parse and to recover from errors.
#pragma once

#include "grammar.h"

namespace pasj::grammar {

/// Throws GrammarError if the parser cannot run `grammar`, or if its LL(1) conflicts are not
/// exactly those that the file at `conflictsPath` declares.
void checkGrammar(const Grammar &grammar, const std::string &conflictsPath);

} // namespace pasj::grammar
