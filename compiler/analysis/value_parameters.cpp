#include "analysis/value_parameters.h"

#include <algorithm>

namespace pasj {
namespace {

/// Returns true if a value of `type` at `offset` in a record consists of aligned scalars.
bool fitsRegisters(const Type *type, std::int64_t offset) {
  if (type->is(TypeKind::Array))
    return fitsRegisters(type->element, offset);
  if (!type->is(TypeKind::Record))
    return !type->isAggregate() && offset % type->align == 0;
  return !type->structure->isObject &&
         std::ranges::all_of(type->structure->fields, [&](const Field *field) {
           return fitsRegisters(field->type, offset + field->offset);
         });
}

/// fpc passes a `const` record that fits two registers by value, so it cannot alias its argument.
/// The same holds for an Extended.
bool isConstPassedByValue(const Type *type, const Routine &routine) {
  constexpr std::int64_t maxRegisterBytes = 16;
  return type->is(TypeKind::Real)
             ? type->isAggregate()
             : type->is(TypeKind::Record) &&
                   ((type->size <= maxRegisterBytes && fitsRegisters(type, 0)) ||
                    findDirective(routine, "cdecl"_name));
}

} // namespace

bool hasValueSemantics(const Variable &parameter, const Routine &routine) {
  const Type *type = parameter.type;
  return parameter.passing == Passing::Value
             ? type->isAggregate() || type->isSequence()
             : parameter.passing == Passing::Const && isConstPassedByValue(type, routine);
}

} // namespace pasj
