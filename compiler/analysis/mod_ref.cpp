#include "analysis/mod_ref.h"

#include "analysis/propagation.h"
#include "ir/value_layout.h"

namespace pasj {

KindMask getValueKinds(const Type *type) {
  type = getInnermostElementType(type);
  if (type->is(TypeKind::Untyped))
    return anyKind;
  if (type->is(TypeKind::Record)) {
    KindMask kinds =
        type->structure->parent == nullptr ? 0 : getValueKinds(type->structure->parent);
    for (const Field *field : type->structure->fields)
      kinds |= getValueKinds(field->type);
    return kinds;
  }
  if (type->is(TypeKind::DynArray)) {
    // Arrays of different ranks, or of reals and of ordinals, cannot alias.
    constexpr unsigned firstDynArrayBit = 32;
    unsigned rank = 0;
    for (; type->is(TypeKind::DynArray) && rank < 4; type = type->element)
      ++rank;
    return KindMask{1} << (firstDynArrayBit + rank * 4 +
                           (type->isOrdinal()          ? 1
                            : type->is(TypeKind::Real) ? 2
                                                       : 0));
  }
  const TypeKind kind = type->is(TypeKind::ShortString) ? TypeKind::Char
                        : type->isAddress()             ? TypeKind::Pointer
                                                        : type->kind;
  return KindMask{1} << static_cast<unsigned>(kind);
}

void ModRefAnalysis::propagate(bool usesThreads) {
  concurrentWrites = usesThreads ? anyKind : 0;
  propagateAlongEdges(calls, [&](const Routine *callee, const Routine *caller) {
    const KindMask merged = writes[caller] | writes[callee];
    return std::exchange(writes[caller], merged) != merged;
  });
}

bool ModRefAnalysis::mayModify(const Routine &routine, const Type *type) const {
  return ((writes.at(&routine) | concurrentWrites) & getValueKinds(type)) != 0;
}

} // namespace pasj
