#include "analysis/analysis_cache.h"

#include "ir/value_layout.h"

namespace pasj {

char AnalysisCache::getStorageCode(const Type *type) {
  const char primitiveCode = getPrimitiveCode(type);
  return primitiveCode == 'Z' && getTypePunning().bytes.keepsBooleanBytes() ? 'B' : primitiveCode;
}

Representation AnalysisCache::computeRepresentation(const Type *type) {
  using enum TypeKind;
  if (const char primitiveCode = getStorageCode(type))
    return {.primitiveCode = primitiveCode};
  switch (type->kind) {
  case ShortString:
    return {.primitiveCode = 'B', .arrayRank = 1};
  case Set:
    return {.primitiveCode = 'J', .arrayRank = 1};
  case List:
    return {.objectKind = Nil, .arrayRank = 1};
  case Array:
  case OpenArray: {
    Representation array = computeRepresentation(getInnermostElementType(type));
    ++array.arrayRank;
    return array;
  }
  case Record:
  case Class:
  case Interface:
    return {.objectKind = Record, .structure = type->structure};
  case ClassRef:
    return computeRepresentation(type->element);
  case Pointer:
    if (type->element->is(Record) && !getTypePunning().isTypePunned(type->element))
      return computeRepresentation(type->element);
    return {.objectKind = type->element->is(Untyped) ? Nil : Pointer};
  case Untyped:
    return {.objectKind = Pointer};
  default:
    return {.objectKind = type->kind};
  }
}

} // namespace pasj
