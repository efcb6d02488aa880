#include "sema/flow/warnings.h"

#include <algorithm>
#include <unordered_set>

namespace pasj {
namespace {

bool suppressesWarnings(const Context &context) {
  return context.unit.isLibrary || context.specialization != nullptr ||
         context.location.fragment().hasSyntaxErrors;
}

/// The white space before `node` if it starts its line; else empty.
std::optional<std::string_view> findIndentation(Node node) {
  const Span span = node.span();
  const std::string_view before = span.file->text().substr(0, span.begin);
  const std::size_t last = before.find_last_not_of(" \t");
  if (last == std::string_view::npos || (before[last] != '\n' && before[last] != '\r'))
    return std::nullopt;
  return before.substr(last + 1);
}

/// The last statement that `node` governs without `begin`, `end` or `until` after it; else null.
Node findTrailingStatement(Node node) {
  switch (node.kind()) {
  case Syn::IfStatement: {
    const IfStatementSyntax syntax(node);
    return syntax.getElseBranch() ? syntax.getElseBranch() : syntax.getThenBranch();
  }
  case Syn::ForStatement:
    return ForStatementSyntax(node).getBody();
  case Syn::WhileStatement:
    return WhileStatementSyntax(node).getBody();
  case Syn::WithStatement:
    return WithStatementSyntax(node).getBody();
  default:
    return {};
  }
}

void warnOfIndentation(Context &context, Node previous, Node statement) {
  if (!findTrailingStatement(previous))
    return;
  const auto outer = findIndentation(previous);
  const auto indentation = findIndentation(statement);
  if (!outer || !indentation || indentation->size() <= outer->size())
    return;
  for (Node head = previous; const Node governed = findTrailingStatement(head); head = governed)
    if (!governed.is(Syn::Compound) && !governed.is(Syn::EmptyStatement) &&
        findIndentation(governed) == indentation) {
      context.report(Diag::MisleadingIndentation, statement,
                     {governed.tokenBefore() == Tok::Else ? "else" : head.text()});
      return;
    }
}

bool neverContinues(const BoundNode *code) {
  if (code->is(Op::Block) || code->is(Op::With))
    return code->operandCount != 0 && neverContinues(code->operands().back());
  if (code->is(Op::If))
    return code->operandCount == 3 && neverContinues(code->getOperand(1)) &&
           neverContinues(code->getOperand(2));
  return code->is(Op::Goto) || code->is(Op::Raise) || code->is(Op::Break) ||
         code->is(Op::Continue) || code->is(Op::Exit) ||
         (code->is(Op::Call) && code->symbol->unit->isLibrary && code->symbol->name == "halt"_name);
}

std::string_view describeUnusedSymbol(const Symbol &symbol) {
  if (symbol.kind == SymbolKind::Routine)
    return symbol.as<Routine>()->form == Routine::Form::Plain ? "routine" : "";
  const auto *variable = symbol.as<Variable>();
  if (variable == nullptr || variable->isTypedConstant)
    return "";
  return variable->role == Variable::Role::Local || variable->role == Variable::Role::Static
             ? "variable"
             : "";
}

/// Finds variables whose first use, on a path that is certain to run first, reads them.
class FirstUse {
public:
  FirstUse(Context &context, const Routine &routine) : context(context) {
    for (const Variable *local : routine.locals)
      if (local->declaration &&
          (local->type->isOrdinal() || local->type->is(TypeKind::Real) ||
           local->type->is(TypeKind::Pointer) || local->type->is(TypeKind::Class)))
        unusedVariables.insert(local);
    excludeVariablesUsedBy(routine.nested);
  }

  void visit(const BoundNode *node, bool inLoop, bool isCertain) {
    if (unusedVariables.empty())
      return;
    if (node->is(Op::Label) && node->symbol->declaration)
      return unusedVariables.clear();
    if (node->is(Op::Variable) && unusedVariables.erase(node->symbol) != 0 && isCertain)
      context.report(Diag::ReadBeforeAssigned, node->syntax(), {node->symbol->spelling});
    // Without a variable, the receiver is read only where the body uses a member.
    if (node->is(Op::With) && node->symbol == nullptr)
      return visit(node->getOperand(1), inLoop, isCertain);
    const auto visitOperand = [&](std::size_t index) {
      // In a loop, a previous iteration may have run another branch.
      const bool isBranch = index > 0 && (node->is(Op::If) || node->is(Op::Case) ||
                                          node->is(Op::AndThen) || node->is(Op::OrElse));
      visit(node->getOperand(index), inLoop || isRepeatedOperand(node, index),
            isCertain && !mayAssign(node, index) && !(isBranch && inLoop));
    };
    // The target of an assignment, or the counter of a loop, receives its value after the next
    // operands.
    const std::size_t sourceCount = node->is(Op::For)                                  ? 2
                                    : node->is(Op::Assign) || node->is(Op::Initialize) ? 1
                                                                                       : 0;
    for (std::size_t index = 1; index <= sourceCount; ++index)
      visitOperand(index);
    for (std::size_t index = 0; index < (node->is(Op::Property) ? 1 : node->operandCount); ++index)
      if (index == 0 || index > sourceCount)
        visitOperand(index);
  }

private:
  static bool isRepeatedOperand(const BoundNode *node, std::size_t index) {
    return node->is(Op::While) || node->is(Op::Repeat) || (node->is(Op::For) && index == 3) ||
           ((node->is(Op::ForIn) || node->is(Op::ForEnumerator)) && index > 0);
  }

  static bool mayAssign(const BoundNode *node, std::size_t index) {
    if (overwritesOperand(node, index))
      return node->getOperand(index)->is(Op::Variable) ||
             node->getOperand(index)->is(Op::Reinterpret);
    const Variable *parameter = findParameter(node, index);
    return node->is(Op::AddressOf) || node->is(Op::Reinterpret) ||
           (parameter != nullptr && parameter->isReference());
  }

  void excludeVariablesUsedBy(const std::vector<const Routine *> &routines) {
    for (const Routine *nested : routines) {
      visit(nested->code, false, false);
      excludeVariablesUsedBy(nested->nested);
    }
  }

  Context &context;
  std::unordered_set<const Symbol *> unusedVariables;
};

} // namespace

void warnOfSequence(Context &context, Node previous, const BoundNode *previousCode,
                    Node statement) {
  if (previousCode == nullptr || suppressesWarnings(context))
    return;
  if (neverContinues(previousCode) && !statement.is(Syn::Labeled))
    context.report(Diag::UnreachableCode, statement);
  else
    warnOfIndentation(context, previous, statement);
}

void warnOfRoutine(Context &context, const Routine &routine, const BoundNode *statements) {
  if (suppressesWarnings(context) || routine.isOrphan ||
      std::ranges::any_of(context.checkResult.diagnostics, &Diagnostic::isError))
    return;
  for (const Symbol *symbol : context.scope->symbols())
    if (!symbol->isUsed && !describeUnusedSymbol(*symbol).empty())
      context.report(Diag::Unused, symbol->declaration,
                     {describeUnusedSymbol(*symbol), symbol->spelling});
  if (routine.result != nullptr && !routine.result->isUsed && !neverContinues(statements))
    context.report(Diagnostic(Diag::ResultNotSet,
                              context.location.fragment().span(
                                  RoutineBodySyntax(context.location).getStatement().beginToken()),
                              {routine.spelling}));
  FirstUse(context, routine).visit(routine.code, false, true);
}

std::vector<Diagnostic> diagnoseGlobals(const Unit &unit, bool hasErrors) {
  std::vector<bool> isUsed(unit.scope.symbols().size() + 1);
  const auto mark = [&](const CheckResult &checkResult) {
    for (const std::uint32_t order : checkResult.globalsUsed)
      isUsed[order] = true;
  };
  mark(unit.declarationResult);
  for (const auto &body : unit.bodies)
    mark(*body->checkResult);
  std::vector<Diagnostic> result;
  if (hasErrors || unit.isLibrary)
    return result;
  for (const Symbol *symbol : unit.scope.symbols().subspan(unit.interfaceEnd)) {
    if (symbol->kind == SymbolKind::Label && isUsed[symbol->order] &&
        !symbol->as<Label>()->definition)
      result.push_back({Diag::LabelNotPlaced, symbol->declaration.span(), {symbol->spelling}});
    else if (!isUsed[symbol->order] && unit.generics.empty() &&
             !describeUnusedSymbol(*symbol).empty())
      result.push_back({Diag::Unused,
                        symbol->declaration.span(),
                        {describeUnusedSymbol(*symbol), symbol->spelling}});
  }
  return result;
}

} // namespace pasj
