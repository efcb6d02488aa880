// Calls: choosing among overloads, matching arguments to parameters, and routines as values.
#pragma once

#include "model/operator_names.h"
#include "sema/expressions/conversions.h"

namespace pasj {

const BoundNode *checkCall(Context &context, Node call);
/// `callee` is an overload set or a procedural value; `arguments` are results of `checkExpression`.
const BoundNode *callWithArguments(Context &context, const BoundNode *callee, NodeSpan arguments);
/// `receiver` is Self for a method, else null.
const BoundNode *callRoutine(Context &context, const Routine &routine, const BoundNode *receiver,
                             NodeSpan arguments, int flags = 0);
/// The bound argument for each of `parameters`, with defaults filled in. Empty after a diagnostic.
std::optional<NodeList> bindArguments(Context &context, std::span<Variable *const> parameters,
                                      NodeSpan arguments, std::string_view callee);
const BoundNode *reportArgumentCount(Context &context, std::string_view callee,
                                     std::size_t minCount, std::size_t maxCount,
                                     NodeSpan arguments);

/// The candidates that the OverloadSet node `routines` denotes.
std::vector<const Routine *> collectOverloads(const Context &context, const BoundNode *routines);
/// The `candidates` that match `arguments` best: one, none, or several that tie.
std::vector<const Routine *> selectBestOverloads(Context &context,
                                                 std::span<const Routine *const> candidates,
                                                 NodeSpan arguments);
/// Records that the name of the OverloadSet node `routines` denotes `selected`.
void recordSelectedOverload(Context &context, const BoundNode *routines, const Routine &selected);
Cost computeArgumentCost(Context &context, const Variable &parameter, const BoundNode *argument);

bool acceptsRoutine(const Signature &expected, const Signature &actual);
Cost computeRoutineValueCost(Context &context, const BoundNode *routines, const Type *to);
const BoundNode *createRoutineValue(Context &context, const BoundNode *routines,
                                    const Type *expectedType);
const BoundNode *reportRoutineMismatch(Context &context, const BoundNode *routines,
                                       const Type *expectedType);

/// A call of the program's own operator, or null when there is none for these operands.
const BoundNode *callOperator(Context &context, Tok op, NodeSpan operands);
const BoundNode *callNamedOperator(Context &context, std::string_view written, NodeSpan operands);
/// The program's own conversion operator, or null.
const Routine *findConversion(Context &context, const BoundNode *from, const Type *to,
                              bool isExplicit);

} // namespace pasj
