#include "sema/expressions/comparison_arguments.h"

#include "sema/expressions/expressions.h"
#include "sema/expressions/operators.h"
#include "sema/lookup/members.h"
#include "syntax/operators.h"

namespace pasj {
namespace {

struct Term {
  Node operand;
  Tok next; // an operator, or the Comma that ends an argument
};

bool isMisparsedCall(const Context &context, Node node) {
  if (!node.is(Syn::Call) || !CallSyntax(node).getCallee().is(Syn::TypeArguments) ||
      CallSyntax(node).getArguments().size() != 1)
    return false;
  for (const Node argument : TypeArgumentsSyntax(CallSyntax(node).getCallee()).getArguments()) {
    Node name = argument;
    while (name.is(Syn::Member))
      name = MemberSyntax(name).getBase();
    if (const Symbol *symbol = name.is(Syn::Name) ? context.lookup(name.name()).symbol : nullptr;
        symbol != nullptr && symbol->kind != SymbolKind::Type)
      return true;
  }
  return false;
}

bool hasMisparsedCall(const Context &context, Node node) {
  return node.is(Syn::Binary) ? hasMisparsedCall(context, BinarySyntax(node).getLeft()) ||
                                    hasMisparsedCall(context, BinarySyntax(node).getRight())
                              : isMisparsedCall(context, node);
}

void collectTerms(const Context &context, Node node, Tok next, std::vector<Term> &terms) {
  if (node.is(Syn::Binary)) {
    const BinarySyntax binary(node);
    collectTerms(context, binary.getLeft(), binary.getOperator(), terms);
    collectTerms(context, binary.getRight(), next, terms);
  } else if (isMisparsedCall(context, node)) {
    const TypeArgumentsSyntax callee(CallSyntax(node).getCallee());
    terms.push_back({callee.getGeneric(), Tok::Less});
    for (const Node operand : callee.getArguments())
      terms.push_back({operand, operand.tokenAfter() == Tok::Comma ? Tok::Comma : Tok::Greater});
    terms.push_back({CallSyntax(node).getArguments().front(), next});
  } else {
    terms.push_back({node, next});
  }
}

/// Precedence climbing from `terms[index]`; leaves `index` at the last term that it used.
const BoundNode *checkTerms(Context &context, std::span<const Term> terms, std::size_t &index,
                            int minPrecedence) {
  const BoundNode *left = checkExpression(context, terms[index].operand);
  while (getPrecedence(terms[index].next) >= minPrecedence) {
    const Tok op = terms[index++].next;
    const ScopedLocation location(context, terms[index].operand);
    const BoundNode *right = checkTerms(context, terms, index, getPrecedence(op) + 1);
    left = op == Tok::Is || op == Tok::As ? checkTypeTest(context, op, left, right)
                                          : checkBinaryOperation(context, op, left, right);
  }
  return left;
}

} // namespace

bool appendComparisons(Context &context, Node argument, NodeList &arguments) {
  if (context.getMode() != Mode::Delphi || !hasMisparsedCall(context, argument))
    return false;
  std::vector<Term> terms;
  collectTerms(context, argument, Tok::Comma, terms);
  for (std::size_t index = 0; index < terms.size(); ++index)
    arguments.push_back(checkTerms(context, terms, index, 1));
  return true;
}

} // namespace pasj
