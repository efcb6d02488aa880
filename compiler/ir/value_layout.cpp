#include "ir/value_layout.h"

#include "model/class_hierarchy.h"

#include <algorithm>

namespace pasj {

using enum TypeKind;

char getPrimitiveCode(const Type *type) {
  const auto getCodeForSize = [](std::int64_t size) {
    return size == 1 ? 'B' : size == 2 ? 'S' : size <= 4 ? 'I' : 'J';
  };
  switch (type->kind) {
  case Boolean:
    return type->size == 1 && !type->isCBoolean ? 'Z' : getCodeForSize(type->size);
  case Char:
    return type->size == 1 ? 'B' : 'C';
  case Integer:
  case Enum:
    return getCodeForSize(type->size);
  case Set:
    return type->isSmallSet()
               ? getCodeForSize(std::min<std::int64_t>(
                     std::max(type->size, static_cast<std::int64_t>(type->range.high) / 8 + 1), 4))
               : '\0';
  case Real:
    return type->is(RealKind::Single)     ? 'F'
           : type->is(RealKind::Double)   ? 'D'
           : type->is(RealKind::Extended) ? '\0'
                                          : 'J';
  case Void:
    return 'V';
  case Error:
    return 'I';
  default:
    return '\0';
  }
}

const Type *getInnermostElementType(const Type *type) {
  while (type->is(Array) || type->is(OpenArray))
    type = type->isBitPacked ? &builtin.byte : type->element;
  return type;
}

std::int32_t countInnermostElements(const Type *type) {
  if (type->is(OpenArray))
    return countInnermostElements(type->element);
  if (type->is(Array) && type->isBitPacked)
    return static_cast<std::int32_t>(std::min<std::int64_t>(type->size, INT32_MAX));
  return type->is(Array)
             ? static_cast<std::int32_t>(std::min<WideInt>(
                   type->range.count() * countInnermostElements(type->element), INT32_MAX))
             : 1;
}

std::int32_t getInnermostElementSize(const Type *elementType) {
  return elementType->isAddress() && !elementType->is(Procedure)
             ? 8
             : static_cast<std::int32_t>(elementType->size);
}

std::int32_t getVirtualTableOffset(const Type *object) {
  return hasVirtualTable(object->structure->parent)
             ? getVirtualTableOffset(object->structure->parent)
             : static_cast<std::int32_t>(object->size - builtin.pointer.size);
}

} // namespace pasj
