#include "sema/statements/statements.h"

#include "sema/declarations/restrictions.h"
#include "sema/expressions/calls.h"
#include "sema/expressions/expressions.h"
#include "sema/expressions/operators.h"
#include "sema/flow/warnings.h"
#include "sema/java/conversions.h"
#include "sema/lookup/members.h"
#include "syntax/literals.h"

namespace pasj {
namespace {

const BoundNode *checkAssignment(Context &context, AssignmentSyntax syntax) {
  const Node targetSyntax = syntax.getTarget();
  const BoundNode *target = checkExpression(context, targetSyntax);
  if (target->is(Op::OverloadSet) || (target->is(Op::TypeName) && !target->isError()))
    target =
        context.report(Diag::NotAValue, targetSyntax,
                       {targetSyntax.text(), target->is(Op::OverloadSet) ? "a routine" : "a type"});
  else if (targetSyntax.is(Syn::Parenthesized) && target->is(Op::Property))
    target = context.report(Diag::VariableExpected, targetSyntax);
  else if (targetSyntax.is(Syn::Address) && target->is(ConversionKind::Primitive) &&
           target->getOperand(0)->type->is(TypeKind::Procedure) &&
           target->getOperand(0)->type->signature->ofObject)
    target = context.reportUnsupported(
        targetSyntax, "an assignment to a method pointer's code; cast it to TMethod");
  const ScopedValue operand(context.inOperand, true);
  const BoundNode *value = checkExpression(context, syntax.getValue());
  restrictArrayAssignment(context, target, value);
  if (targetSyntax.tokenAfter() == Tok::Assign)
    return bindAssignment(context, target, value);

  const char sign = syntax.fragment().text(targetSyntax.endToken()).front();
  const Tok op = sign == '+'   ? Tok::Plus
                 : sign == '-' ? Tok::Minus
                 : sign == '*' ? Tok::Star
                               : Tok::Slash;
  target = requireVariable(context, target);
  // fpc reads `A[F] += 1` as `A[F] := A[F] + 1`, and so calls F twice.
  const BoundNode *oldValue =
      target->has(BoundNode::HasEffect) ? checkExpression(context, targetSyntax) : target;
  return bindAssignment(context, target, checkBinaryOperation(context, op, oldValue, value));
}

/// Only `{$X+}` lets a function's result go unused.
const BoundNode *discardResult(Context &context, const BoundNode *call) {
  const bool isAllowed = context.isSwitchOn(Switch::ExtendedSyntax) ||
                         call->type->is(TypeKind::Void) || call->isError() || call->is(Op::Let) ||
                         call->is(Op::Block) || call->is(Op::ConstructorCall) ||
                         call->is(IntrinsicKind::ReallocMem) ||
                         (call->is(Op::Construct) && call->getOperand(0)->type->isObject());
  return isAllowed ? getJavaOrigin(call) : context.report(Diag::NotAStatement, context.location);
}

const BoundNode *checkCallStatement(Context &context, Node node) {
  const BoundNode *call = checkExpression(context, node);
  const bool isCalled = node.is(Syn::Call) &&
                        (call->has(BoundNode::HasEffect) || !call->is(ConversionKind::Primitive)) &&
                        !(call->type->is(TypeKind::Procedure) && call->is(Op::Convert));
  if (call->is(Op::OverloadSet) ||
      (call->type->is(TypeKind::Procedure) && !isCalled && !call->is(Op::TypeName)))
    return discardResult(context, callWithArguments(context, call, {}));
  if (call->is(Op::TypeName) && !call->isError())
    return context.report(Diag::NotAStatement, node);

  // Reading a property is a call of its getter.
  if (const Property *property = call->is(Op::Property) ? call->symbol->as<Property>() : nullptr;
      property != nullptr && !property->reader.empty() &&
      property->reader.back()->kind == SymbolKind::Routine)
    return discardResult(context, resolveValue(context, call));
  if (!isCalled && !call->isError() && !node.is(Syn::Inherited))
    return context.report(Diag::NotAStatement, node);
  return discardResult(context, call);
}

Label *findLabel(Context &context, Node name) {
  const std::string spelling = getLabelSpelling(context, name);
  Symbol *symbol = name.is(Syn::Name) || name.is(Syn::Number)
                       ? context.lookup(hashName(spelling)).symbol
                       : nullptr;
  if (symbol == nullptr || symbol->kind != SymbolKind::Label) {
    context.report(Diag::UndeclaredLabel, name, {spelling});
    return nullptr;
  }
  context.recordUse(name, *symbol);
  return symbol->as<Label>();
}

bool isOwnLabel(const Context &context, const Label &label) {
  return label.owner == nullptr ? context.current.routine->form == Routine::Form::Main
                                : label.owner == context.current.routine;
}

const BoundNode *checkLabeled(Context &context, LabeledSyntax syntax) {
  const Node name = syntax.getLabel();
  Label *label = findLabel(context, name);
  if (label == nullptr || label->definition || !isOwnLabel(context, *label)) {
    if (label != nullptr)
      context.report(label->definition ? Diag::LabelPlacedTwice : Diag::LabelOfOtherBlock, name,
                     {label->spelling});
    return checkStatement(context, syntax.getStatement());
  }
  label->definition = name;
  label->tryRegion = context.current.tryRegion;
  return context.createBlock(
      {context.createLabel(label), checkStatement(context, syntax.getStatement())});
}

const BoundNode *checkGoto(Context &context, GotoStatementSyntax syntax) {
  const Node name = syntax.getLabel();
  const Label *label = findLabel(context, name);
  if (label == nullptr)
    return context.createError();
  if (!isOwnLabel(context, *label) && !context.hasFeature(Feature::NonLocalGoto))
    return context.report(Diag::LabelOfOtherBlock, name, {label->spelling});
  if (isOwnLabel(context, *label))
    context.current.jumps.push_back({name, label, context.current.tryRegion});
  else if (context.current.tryRegion != 0)
    return context.report(Diag::JumpAcrossTry, name);
  else
    context.nonLocalJumps.push_back({name, label, 0});
  return context.createGoto(label);
}

const BoundNode *checkIf(Context &context, IfStatementSyntax syntax) {
  const BoundNode *condition = checkCondition(context, syntax.getCondition());
  const BoundNode *thenBranch = checkStatement(context, syntax.getThenBranch());
  const Node elseBranch = syntax.getElseBranch();
  return context.createIf(condition, thenBranch,
                          elseBranch ? checkStatement(context, elseBranch) : nullptr);
}

/// fpc reads such a variable at each use of a member, so the `with` body may assign another object.
bool isDirectReceiver(const Context &context, const BoundNode *receiver) {
  if (receiver->is(ConversionKind::Primitive) && receiver->type->is(TypeKind::Class) &&
      receiver->getOperand(0)->type->is(TypeKind::Class))
    receiver = receiver->getOperand(0);
  if (!receiver->is(Op::Variable) || !receiver->type->isObject())
    return receiver->is(Op::Variable) && receiver->type->isAggregate();
  const Variable &variable = *receiver->variable();
  return variable.memberOf == nullptr &&
         (variable.owner == nullptr || variable.owner == context.current.routine);
}

/// Checks the `with` statement `syntax` from its first of `records` on.
const BoundNode *checkWith(Context &context, WithStatementSyntax syntax, NodeRange records) {
  if (records.empty())
    return checkStatement(context, syntax.getBody());
  const Node record = records.front();
  const BoundNode *receiver = resolveReceiver(context, checkExpression(context, record));
  if (findMemberStructure(receiver) == nullptr && !receiver->isError())
    receiver = context.report(receiver->type->is(TypeKind::Pointer) ? Diag::MissingCaret
                                                                    : Diag::NotARecord,
                              record, {formatType(receiver->type)});
  Scope *inner = context.createScope(record.endToken(), syntax.endToken());
  inner->receiver = receiver;
  const Variable *variable = nullptr;
  if (!receiver->is(Op::TypeName) && !receiver->isError() && !receiver->isConstant() &&
      !isDirectReceiver(context, receiver) && !isMethodParts(receiver)) {
    // Each use of a variant must select that variant again, so the variable is the enclosing
    // record.
    const Field *field = receiver->is(Op::Field) ? receiver->symbol->as<Field>() : nullptr;
    const bool isVariant = field != nullptr && field->variant != 0;
    receiver = isVariant ? receiver->getOperand(0) : receiver;
    variable = context.createTemporary(receiver->type, LetKind::value);
    inner->receiver = isVariant
                          ? bindMember(context, *field, context.createVariableReference(variable))
                          : context.createVariableReference(variable);
  }
  const ScopedValue scope(context.scope, inner);
  const ScopedValue unknownScope(context.hasUnknownScope,
                                 context.hasUnknownScope || receiver->isError());
  return context.createNode(Op::With, &builtin.voidType, variable,
                            {receiver, checkWith(context, syntax, records.dropFront())});
}

} // namespace

std::string getLabelSpelling(const Context &context, Node label) {
  const auto number = label.is(Syn::Number) && context.getMode() == Mode::Iso
                          ? parseInteger(label.text())
                          : std::nullopt;
  return number ? std::to_string(static_cast<std::uint64_t>(*number)) : std::string(label.text());
}

const BoundNode *checkCondition(Context &context, Node node) {
  const ScopedLocation location(context, node);
  const BoundNode *value = checkValue(context, node);
  if (computeConversionCost(context, value, &builtin.boolean).rank == Rank::None)
    return context.report(Diag::ConditionNotBoolean, node, {describeType(value)});
  return convert(context, value, &builtin.boolean);
}

const BoundNode *checkStatements(Context &context, NodeRange statements) {
  NodeList code;
  Node previous;
  for (const Node statement : statements) {
    if (statement.is(Syn::EmptyStatement))
      continue;
    warnOfSequence(context, std::exchange(previous, statement),
                   code.empty() ? nullptr : code.back(), statement);
    code.push_back(checkStatement(context, statement));
  }
  return context.createNode(Op::Block, &builtin.voidType, code);
}

const BoundNode *checkStatement(Context &context, Node node) {
  const ScopedLocation location(context, node);
  switch (node.kind()) {
  case Syn::Assignment:
    return checkAssignment(context, AssignmentSyntax(node));
  case Syn::Compound:
    return checkStatements(context, CompoundSyntax(node).getStatements());
  case Syn::EmptyStatement:
    return context.createBlock({});
  case Syn::IfStatement:
    return checkIf(context, IfStatementSyntax(node));
  case Syn::ForStatement:
    return checkFor(context, ForStatementSyntax(node));
  case Syn::WhileStatement:
    return checkWhile(context, WhileStatementSyntax(node));
  case Syn::RepeatStatement:
    return checkRepeat(context, RepeatStatementSyntax(node));
  case Syn::CaseStatement:
    return checkCase(context, CaseStatementSyntax(node));
  case Syn::WithStatement:
    return checkWith(context, WithStatementSyntax(node), WithStatementSyntax(node).getRecords());
  case Syn::Labeled:
    return checkLabeled(context, LabeledSyntax(node));
  case Syn::GotoStatement:
    return checkGoto(context, GotoStatementSyntax(node));
  case Syn::TryStatement:
    return checkTry(context, TryStatementSyntax(node));
  case Syn::RaiseStatement:
    return checkRaise(context, RaiseStatementSyntax(node));
  case Syn::Assembler:
    return context.reportUnsupported(node, "inline assembler");
  default:
    return checkCallStatement(context, node);
  }
}

} // namespace pasj
