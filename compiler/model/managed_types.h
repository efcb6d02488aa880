// Which types contain values that need finalization.
#pragma once

#include "model/symbol.h"

namespace pasj {

/// In increasing order of what a program can observe.
enum class Management : std::uint8_t {
  None,
  Counted,   // long strings and dynamic arrays: finalization changes only reference counts
  Interface, // also reference-counted interfaces, whose finalization runs the program's code
  Operator,  // also records with management operators
};

/// Returns the greatest management that `type`, its fields or its elements need.
Management computeManagement(const Type *type);
/// Returns true if `type` is a reference-counted interface.
bool isCountedInterface(const Type *type);
/// Returns the management operator `name`, such as "op$copy", that `type` declares; else null.
const Routine *findManagementOperator(const Type *type, Name name);
bool isManagementOperatorName(Name name);

} // namespace pasj
