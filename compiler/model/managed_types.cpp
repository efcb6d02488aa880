#include "model/managed_types.h"

#include <algorithm>
#include <array>

namespace pasj {
namespace {

constexpr std::array managementOperatorNames{"op$initialize"_name, "op$finalize"_name,
                                             "op$addRef"_name, "op$copy"_name};

/// Visits each record once, since it may contain an array of itself.
Management computeManagement(const Type *type, std::vector<const Structure *> &visited) {
  if (type->isLongString())
    return Management::Counted;
  if (type->isArray())
    return std::max(computeManagement(type->element, visited),
                    type->isSequence() ? Management::Counted : Management::None);
  if (!type->is(TypeKind::Record))
    return isCountedInterface(type) ? Management::Interface : Management::None;
  if (std::ranges::contains(visited, type->structure))
    return Management::None;
  const Structure &record = *visited.emplace_back(type->structure);
  if (std::ranges::any_of(managementOperatorNames,
                          [&](Name name) { return findManagementOperator(type, name); }))
    return Management::Operator;
  Management result =
      record.parent == nullptr ? Management::None : computeManagement(record.parent, visited);
  for (const Field *field : record.fields)
    result = std::max(result, computeManagement(field->type, visited));
  return result;
}

} // namespace

Management computeManagement(const Type *type) {
  std::vector<const Structure *> visited;
  return computeManagement(type, visited);
}

bool isCountedInterface(const Type *type) {
  return type->is(TypeKind::Interface) &&
         (type->structure->isReferenceCounted || !type->structure->isComplete);
}

const Routine *findManagementOperator(const Type *type, Name name) {
  const Symbol *member = type->is(TypeKind::Record) ? type->structure->members.find(name) : nullptr;
  return member == nullptr ? nullptr : member->as<Routine>();
}

bool isManagementOperatorName(Name name) {
  return std::ranges::contains(managementOperatorNames, name);
}

} // namespace pasj
