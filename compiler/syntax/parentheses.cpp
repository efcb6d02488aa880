#include "syntax/parentheses.h"
#include "syntax/operators.h"
#include "syntax/views.h"

#include <utility>

namespace pasj {
namespace {

void collectOperands(Node node, std::vector<Node> &operands) {
  if (!node.is(Syn::Binary))
    return operands.push_back(node);
  collectOperands(BinarySyntax(node).getLeft(), operands);
  collectOperands(BinarySyntax(node).getRight(), operands);
}

} // namespace

std::optional<Diagnostic> diagnoseMissingParentheses(Node binary) {
  Node outermost;
  for (const Node ancestor :
       binary.fragment().findPathTo(BinarySyntax(binary).getLeft().endToken()))
    outermost = !ancestor.is(Syn::Binary) ? Node() : outermost ? outermost : ancestor;
  if (!outermost || getPrecedence(BinarySyntax(outermost).getOperator()) != 1)
    return std::nullopt;
  std::vector<Node> operands;
  collectOperands(outermost, operands);
  std::vector<Fix> fixes;
  Tok logicalOperator = Tok::EndOfFile;
  Node start = operands.front();
  bool hasComparison = false;
  for (std::size_t index = 0; index < operands.size(); ++index) {
    const Node operand = operands[index];
    const Tok next = operand == operands.back() ? Tok::EndOfFile : operand.tokenAfter();
    hasComparison = hasComparison || getPrecedence(next) == 1;
    if (!isBitwise(next) && next != Tok::EndOfFile)
      continue;
    if (const Span first = start.span(), last = operand.span();
        std::exchange(hasComparison, false)) {
      fixes.push_back({"Add the parentheses", {first.file, first.begin, first.begin}, "("});
      fixes.push_back({"Add the parentheses", {last.file, last.end, last.end}, ")"});
    }
    if (next != Tok::EndOfFile) {
      logicalOperator = next;
      start = operands[index + 1];
    }
  }
  if (logicalOperator == Tok::EndOfFile ||
      (fixes.size() < 4 && !isBitwise(BinarySyntax(binary).getOperator())))
    return std::nullopt;
  Diagnostic diagnostic(Diag::ComparisonsNeedParentheses, outermost.span(),
                        {tokenSpellings[static_cast<int>(logicalOperator)]});
  diagnostic.fixes = std::move(fixes);
  return diagnostic;
}

} // namespace pasj
