// Represents a short string variable by an immutable array as long as its text, instead of an array
// of its capacity that each assignment copies into.
//
// Precondition: only its own method accesses the variable, which it neither modifies in place nor
// reads past its length.
#include "transforms/pass.h"

namespace pasj {

void compactShortStrings(const MethodContext &context, MethodDecisions &decisions) {
  context.forEachVariable([&](const Variable &variable) {
    if (!variable.type->is(TypeKind::ShortString) || variable.isReference())
      return;
    const VariableInfo &info = context.getVariableInfo(variable);
    // Characters past the length remain from earlier values, and programs do read them.
    const bool mayReadStaleCharacters =
        info.isIndexed && (info.isModified || variable.role != Variable::Role::Parameter);
    if (!info.needsCapacity && !info.isCaptured && !mayReadStaleCharacters)
      decisions.compactStrings.add(&variable);
  });
}

} // namespace pasj
