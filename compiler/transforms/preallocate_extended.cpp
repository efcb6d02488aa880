// Allocates the objects of a method's Extended variables and intermediate results once, and not in
// each call. Escape analysis cannot remove them where it does not inline the arithmetic.
//
// Precondition: at most one call of the routine is active at a time.
#include "transforms/pass.h"

namespace pasj {

void preallocateExtended(const MethodContext &context, MethodDecisions &decisions) {
  decisions.hasStaticExtendedObjects =
      !context.program.usesThreads &&
      !context.program.recursiveRoutines.contains(context.method.routine);
}

} // namespace pasj
