// What Free Pascal has and pasj's library lacks. Using it is no error in the program, so it is
// reported as unsupported. The lists are in library/unimplemented/.
#pragma once

#include "sema/context.h"

namespace pasj {

bool isUnimplementedUnit(std::string_view name);
/// Whether one of the library units that `context` uses exports `name` under Free Pascal.
bool isUnimplementedName(const Context &context, std::string_view name);
/// Whether `type` or an ancestor, where the library declares it, has that member under Free Pascal.
bool isUnimplementedMember(const Type *type, std::string_view name);

} // namespace pasj
