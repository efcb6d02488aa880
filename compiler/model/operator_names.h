// The symbol names of overloaded operators.
#pragma once

#include <string_view>

namespace pasj {

/// The name under which an operator is declared, whether by its sign or by Delphi's word.
std::string_view getOperatorName(std::string_view written);

} // namespace pasj
