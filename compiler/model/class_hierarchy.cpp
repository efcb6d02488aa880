#include "model/class_hierarchy.h"

#include "model/java/imports.h"

#include <algorithm>

namespace pasj {

bool inheritsFrom(const Type *type, const Type *ancestor) {
  if (getJavaType(ancestor) != nullptr)
    return findJavaAncestor(type, getJavaType(ancestor)->source.name) != nullptr;
  if (ancestor->structure == nullptr || ancestor->is(TypeKind::Enum))
    return false;
  while (type != nullptr && type->structure != nullptr && type->structure != ancestor->structure)
    type = type->structure->parent;
  return type != nullptr && type->structure != nullptr;
}

const Property *findDelegateProperty(const Type *type, const Type *interface) {
  for (; type != nullptr && type->is(TypeKind::Class); type = type->structure->parent) {
    for (const Delegate &delegate : type->structure->delegates)
      if (delegate.interface->structure == interface->structure)
        return delegate.property;
    if (std::ranges::contains(type->structure->interfaces, interface->structure, &Type::structure))
      break;
  }
  return nullptr;
}

bool hasVirtualTable(const Type *object) {
  const auto needsTable = [](const Symbol *member) {
    const Routine *method = member->as<Routine>();
    return method != nullptr && (method->isVirtual || method->form != Routine::Form::Plain);
  };
  return object != nullptr &&
         (std::ranges::any_of(object->structure->members.symbols(), needsTable) ||
          hasVirtualTable(object->structure->parent));
}

std::pair<const Type *, int> findAncestor(const Type *type, std::string_view binaryName) {
  std::vector<std::pair<const Type *, int>> pending{{type, 0}};
  for (std::size_t next = 0; next < pending.size(); ++next) {
    const auto [entry, distance] = pending[next];
    if (getJavaType(entry) != nullptr && getJavaType(entry)->is(binaryName))
      return pending[next];
    if (entry->structure->parent != nullptr)
      pending.emplace_back(entry->structure->parent, distance + 1);
    for (const Type *interface : entry->structure->interfaces)
      if (!std::ranges::contains(pending, interface, &std::pair<const Type *, int>::first))
        pending.emplace_back(interface, distance + 1);
  }
  return {};
}

const Type *findJavaAncestor(const Type *type, std::string_view binaryName) {
  return type->isObject() ? findAncestor(type, binaryName).first : nullptr;
}

const Routine *findFunctionalMethod(const Type *type) {
  if (getJavaType(type) == nullptr || !type->is(TypeKind::Interface))
    return nullptr;
  const Routine *match = nullptr;
  for (const Symbol *member : type->structure->members.symbols())
    if (const Routine *method = member->as<Routine>();
        method != nullptr && method->java.imported->has(java::flag::isAbstract) &&
        std::exchange(match, method) != nullptr)
      return nullptr;
  return match;
}

bool isJavaConstructor(const Routine &routine) {
  return routine.form == Routine::Form::Constructor && !routine.isClassMethod &&
         isJava(routine.memberOf);
}

bool isInstantiatingConstructor(const Routine &routine) {
  return routine.form == Routine::Form::Constructor && routine.self != nullptr &&
         routine.memberOf->is(TypeKind::Class) &&
         routine.memberOf->structure->extendedType == nullptr && !isJava(routine.memberOf);
}

const Routine &getRootMethod(const Unit &unit, Name name) {
  return *getSystemSymbol(unit, "tobject"_name).type->structure->members.find(name)->as<Routine>();
}

} // namespace pasj
