// Generates the C++ that syntax/views.h and syntax/tree_builder.cpp include.
#pragma once

#include "grammar.h"

namespace pasj::grammar {

/// Returns a class for each node kind and each `@union`. Throws GrammarError if the children with
/// some label cannot be distinguished from their siblings.
std::string generateViews(const Grammar &grammar);

/// Returns an initializer `{shape, node kind}` for each rule, in the order of the rules.
std::string generateRuleShapes(const Grammar &grammar);

} // namespace pasj::grammar
