// Which of the lexer's keywords a mode reserves.
#pragma once

#include "source/dialect.h"
#include "syntax_kinds.h"

namespace pasj {

bool isReserved(Tok word, const Dialect &dialect);
/// Returns true if `word` is unreserved and would start a statement, an operand or a type, where an
/// identifier is also valid.
bool isPlainIdentifier(Tok word, const Dialect &dialect);

} // namespace pasj
