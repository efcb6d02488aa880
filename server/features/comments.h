// The comment that documents a declaration.
#pragma once

#include "model/symbol.h"

namespace pasj {

/// Returns the comments directly above the declaration of `symbol`, or else the one that ends its
/// line, without delimiters and indentation.
std::string findDocumentation(const Symbol &symbol);

} // namespace pasj
