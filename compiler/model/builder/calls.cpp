#include "model/builder/calls.h"

#include <algorithm>

namespace pasj {

const BoundNode *buildCall(NodeBuilder &builder, const Routine &routine, NodeSpan operands,
                           unsigned flags) {
  BoundNode *call = builder.createNode(Op::Call, routine.signature.result, operands);
  call->symbol = &routine;
  call->flags |=
      flags | getCallEffects(routine) |
      (routine.checksIo && builder.isSwitchOn(Switch::IoChecks) ? BoundNode::IsChecked : 0);
  return builder.complete(call);
}

unsigned getCallEffects(const Routine &routine) {
  const bool takesReference =
      std::ranges::any_of(routine.signature.parameters, [](const Variable *parameter) {
        return parameter->isReference() && !parameter->type->isAggregate();
      });
  const bool staysInLibrary =
      routine.unit->isLibrary && routine.memberOf == nullptr && !takesReference;
  return BoundNode::HasEffect | (staysInLibrary ? 0 : BoundNode::Clobbers);
}

} // namespace pasj
