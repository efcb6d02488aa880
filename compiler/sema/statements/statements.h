// Statements.
#pragma once

#include "sema/context.h"

namespace pasj {

const BoundNode *checkStatement(Context &context, Node node);
const BoundNode *checkStatements(Context &context, NodeRange statements);
const BoundNode *checkCondition(Context &context, Node node);

const BoundNode *checkWhile(Context &context, WhileStatementSyntax syntax);
const BoundNode *checkRepeat(Context &context, RepeatStatementSyntax syntax);
const BoundNode *checkFor(Context &context, ForStatementSyntax syntax);
const BoundNode *checkCase(Context &context, CaseStatementSyntax syntax);
const BoundNode *checkTry(Context &context, TryStatementSyntax syntax);
const BoundNode *checkRaise(Context &context, RaiseStatementSyntax syntax);

/// Checks the statement `body`, in which Break and Continue are valid.
const BoundNode *checkLoopBody(Context &context, Node body);
/// `for variable in collection do body` through an enumerator; null if `collection` has none.
const BoundNode *checkEnumeratorLoop(Context &context, const BoundNode *variable,
                                     const BoundNode *collection, Node body);
/// The name under which `label` is declared: in ISO Pascal, `007` and `7` are one label.
std::string getLabelSpelling(const Context &context, Node label);

} // namespace pasj
