// `case` on ordinals and on strings.
#include "sema/expressions/expressions.h"
#include "sema/expressions/operators.h"
#include "sema/expressions/strings.h"
#include "sema/statements/statements.h"

#include <map>

namespace pasj {
namespace {

using Key = std::pair<WideInt, std::u16string_view>;

Key getLabelKey(const BoundNode *constant) {
  return constant->is(Op::Text) ? Key{0, *constant->text} : Key{constant->ordinal(), {}};
}

class CaseLabels {
public:
  CaseLabels(Context &context, const Type *selector) : context(context), selector(selector) {}

  /// The low and high of each valid label.
  NodeList check(Node labels) {
    NodeList bounds;
    for (const Node label : CaseLabelsSyntax(labels).getElements()) {
      const BoundNode *low =
          checkBound(label.is(Syn::Range) ? RangeSyntax(label).getLowerBound() : label);
      const BoundNode *high =
          label.is(Syn::Range) ? checkBound(RangeSyntax(label).getUpperBound()) : low;
      if (!low->isError() && !high->isError() &&
          addRange(getLabelKey(low), getLabelKey(high), label))
        bounds.insert(bounds.end(), {low, high});
    }
    return bounds;
  }

private:
  const BoundNode *checkBound(Node node) {
    return convert(context, checkConstant(context, node), selector);
  }

  bool addRange(const Key &low, const Key &high, Node label) {
    const auto after = usedRanges.lower_bound(low);
    const bool isFree = low <= high && (after == usedRanges.end() || after->second > high);
    if (isFree)
      usedRanges.emplace(high, low);
    else
      context.report(low > high ? Diag::EmptyRange : Diag::DuplicateCaseLabel, label);
    return isFree;
  }

  Context &context;
  const Type *selector;
  std::map<Key, Key> usedRanges; // from each label's high to its low
};

} // namespace

const BoundNode *checkCase(Context &context, CaseStatementSyntax syntax) {
  const Node selectorSyntax = syntax.getSelector();
  const BoundNode *selector = checkValue(context, selectorSyntax);
  if (selector->type->isLiteral)
    selector = coerceToString(context, selector);
  if (selector->type->isCBoolean)
    selector = coerce(context, selector, &builtin.boolean);
  if (!selector->type->isString() && !selector->type->isOrdinal() && !selector->isError())
    selector = context.report(Diag::BadCaseSelector, selectorSyntax, {describeType(selector)});
  if (selector->type->isString() && context.isBorland() && !context.unit.isLibrary)
    context.report(Diag::NotInThisMode, selectorSyntax, {"'case' on a string", "{$mode objfpc}"});

  CaseLabels labels(context, selector->type);
  NodeList operands{selector};
  for (const Node node : syntax.getArms()) {
    const CaseArmSyntax arm(node);
    NodeList armOperands = labels.check(arm.getCaseLabels());
    armOperands.push_back(checkStatement(context, arm.getStatement()));
    operands.push_back(context.createNode(Op::CaseArm, &builtin.voidType, armOperands));
  }
  operands.push_back(
      checkStatements(context, ElsePartSyntax(syntax.getElsePart()).getStatements()));
  if (syntax.getArms().empty())
    context.report(Diag::CaseWithoutLabels, selectorSyntax);
  return context.createNode(Op::Case, &builtin.voidType, operands);
}

} // namespace pasj
