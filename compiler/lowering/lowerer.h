// The state of lowering one routine or static initializer.
//
// A `lower…` function takes a bound node and lowers its operands itself. An `expand…` function
// takes a node whose operands are IR already. Both return IR. lower_node.cpp selects one for each
// operation.
#pragma once

#include "ir/ir.h"
#include "model/builder/calls.h"
#include "model/builder/conversions.h"
#include "model/builder/operators.h"
#include "model/builder/sequences.h"

#include <unordered_map>

namespace pasj {

class LoweredProgram;

struct LoopLabels {
  const Label *continueLabel;
  const Label *breakLabel;
};

class Lowerer final : public NodeBuilder {
public:
  /// `routine` is null for the initializer of a static variable.
  Lowerer(LoweredProgram &program, Arena &arena, Unit &unit, const Routine *routine, Node syntax);

  /// Returns the IR for the bound `node`.
  const Ir *lower(const BoundNode *node);
  const Ir *complete(const Ir *node) override;

  /// Calls the runtime function `name` of the unit System, and converts the `arguments` for it.
  const Ir *callRuntime(Name name, Operands arguments);
  /// A JVM array with one new element, from which the run-time support creates further ones.
  const Ir *createElementPrototype(const Type *element);

  const Label *createLabelSymbol();
  Variable *createTemporary(const Type *type);
  /// A local variable that no source declares, and that is released when the routine returns.
  const Ir *createHiddenLocal(const Type *type);
  /// Appends the evaluation of `value` to `code`, and returns an expression with that result.
  const Ir *spillToTemporary(const Ir *value, NodeList &code);
  /// Moves the side effects of `value` to `code`, so that the result can be used twice. An lvalue
  /// stays one.
  const Ir *hoistSideEffects(const Ir *value, NodeList &code);

  LoweredProgram &program;
  const Routine *routine;
  std::vector<const Variable *> locals;
  /// The IR for the variable of each Let, With, ForIn or ForEnumerator that is being lowered.
  std::unordered_map<const Symbol *, const Ir *> substitutions;
  const LoopLabels *loop = nullptr;
  const Label *exitLabel = nullptr;
  const Variable *caughtException = nullptr; // in an except part, the JVM exception
};

} // namespace pasj
