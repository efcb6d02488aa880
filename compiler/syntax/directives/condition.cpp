#include "syntax/directives/condition.h"

#include "support/name.h"
#include "syntax/literals.h"
#include "syntax/operators.h"
#include "syntax/scanner.h"

#include <cmath>

namespace pasj {
namespace {

ConditionValue createBoolean(bool isTrue) { return isTrue ? 1.0L : 0.0L; }

class Evaluator {
public:
  Evaluator(Span condition, const NameResolver &resolveName, std::optional<Diagnostic> &error)
      : condition(condition), text(condition.file->text().substr(0, condition.end)),
        resolveName(resolveName), error(error),
        token{Tok::Space, condition.begin, condition.begin} {
    consumeToken();
  }

  bool evaluate() { return requireNumber(evaluateExpression(1, true)) != 0 && !error; }

private:
  std::string_view consumeToken() {
    const std::string_view consumed = text.substr(token.begin, token.end - token.begin);
    do
      token = scan(text, token.end, false);
    while (token.kind == Tok::Space);
    return consumed;
  }

  bool accept(Tok kind) {
    const bool matches = token.kind == kind;
    if (matches)
      consumeToken();
    return matches;
  }

  ConditionValue reportError(Diag kind, std::string_view detail = {}) {
    if (!error)
      error = Diagnostic(kind, condition, {detail});
    token = {Tok::EndOfFile, condition.end, condition.end};
    return 0.0L;
  }

  long double requireNumber(const ConditionValue &value) {
    const auto *number = std::get_if<long double>(&value);
    return number != nullptr ? *number : std::get<long double>(reportError(Diag::BadCondition));
  }

  /// Unless `isEvaluated`, the operands may be unknown names: `defined(X) and (X > 1)`.
  ConditionValue evaluateExpression(int minPrecedence, bool isEvaluated) {
    ConditionValue left = evaluateOperand(isEvaluated);
    while (getPrecedence(token.kind) >= minPrecedence) {
      const Tok op = token.kind;
      consumeToken();
      const bool shortCircuits = (op == Tok::And && left == createBoolean(false)) ||
                                 (op == Tok::Or && left == createBoolean(true));
      if (op == Tok::In) {
        left = evaluateMembership(left, isEvaluated);
        continue;
      }
      const ConditionValue right =
          evaluateExpression(getPrecedence(op) + 1, isEvaluated && !shortCircuits);
      if (isEvaluated && !shortCircuits)
        left = applyOperator(op, left, right);
    }
    return left;
  }

  ConditionValue evaluateMembership(const ConditionValue &element, bool isEvaluated) {
    bool isMember = false;
    if (!accept(Tok::LeftBracket))
      return reportError(Diag::Unsupported, "a condition on a named set");
    if (accept(Tok::RightBracket))
      return createBoolean(false);
    do
      isMember = evaluateExpression(1, isEvaluated) == element || isMember;
    while (accept(Tok::Comma));
    return accept(Tok::RightBracket) ? createBoolean(isMember) : reportError(Diag::BadCondition);
  }

  ConditionValue applyOperator(Tok op, const ConditionValue &left, const ConditionValue &right) {
    if (isComparison(op))
      return left.index() == right.index() ? createBoolean(compare(op, left, right))
                                           : reportError(Diag::BadCondition);
    const long double leftNumber = requireNumber(left);
    const long double rightNumber = requireNumber(right);
    if (op == Tok::Slash && rightNumber != 0)
      return leftNumber / rightNumber;
    if (op == Tok::Plus || op == Tok::Minus || op == Tok::Star)
      return op == Tok::Star ? leftNumber * rightNumber
                             : leftNumber + (op == Tok::Plus ? rightNumber : -rightNumber);
    const auto folded = foldIntegers(op, std::llrint(leftNumber), std::llrint(rightNumber));
    return folded ? static_cast<long double>(*folded) : reportError(Diag::BadCondition);
  }

  ConditionValue evaluateOperand(bool isEvaluated) {
    constexpr int maxDepth = 1000;
    if (++depth > maxDepth)
      return reportError(Diag::BadCondition);
    ConditionValue value = evaluatePrimary(isEvaluated);
    --depth;
    return value;
  }

  ConditionValue evaluatePrimary(bool isEvaluated) {
    const Tok kind = token.kind;
    const std::string_view spelling = consumeToken();
    switch (kind) {
    case Tok::Not:
      return createBoolean(requireNumber(evaluateOperand(isEvaluated)) == 0);
    case Tok::Minus:
      return -requireNumber(evaluateOperand(isEvaluated));
    case Tok::Integer:
      return static_cast<long double>(parseInteger(spelling).value_or(0));
    case Tok::Real:
      return parseReal(spelling);
    case Tok::String:
      return decodeText(spelling, TextEncoding::Bytes).bytes();
    case Tok::LeftParen: {
      const ConditionValue inner = evaluateExpression(1, isEvaluated);
      return accept(Tok::RightParen) ? inner : reportError(Diag::BadCondition);
    }
    default:
      return isWord(kind) ? evaluateName(spelling, isEvaluated) : reportError(Diag::BadCondition);
    }
  }

  ConditionValue evaluateName(std::string_view word, bool isEvaluated) {
    switch (hashName(word)) {
    case "true"_name:
      return createBoolean(true);
    case "false"_name:
      return createBoolean(false);
    case "defined"_name:
      return runQuery(ConditionQuery::Defined, readArgument(), isEvaluated);
    case "undefined"_name:
      return createBoolean(runQuery(ConditionQuery::Defined, readArgument(), isEvaluated) ==
                           createBoolean(false));
    case "declared"_name:
      return runQuery(ConditionQuery::Declared, readArgument(), isEvaluated);
    case "sizeof"_name:
      return runQuery(ConditionQuery::SizeOf, readArgument(), isEvaluated);
    case "high"_name:
      return runQuery(ConditionQuery::High, readArgument(), isEvaluated);
    case "option"_name:
      return runQuery(ConditionQuery::Option, readArgument(), isEvaluated);
    default: {
      const std::string_view name = readQualifiedName(word);
      // fpc accepts a call or a cast in an operand that it does not evaluate.
      if (!isEvaluated && token.kind == Tok::LeftParen)
        readArgument();
      return runQuery(ConditionQuery::Value, name, isEvaluated);
    }
    }
  }

  /// Returns `first`, the previous token, with the dotted names that follow it.
  std::string_view readQualifiedName(std::string_view first) {
    std::string_view last = first;
    while (accept(Tok::Dot))
      last = consumeToken();
    return {first.data(), last.data() + last.size()};
  }

  /// Returns the last name between the parentheses.
  std::string_view readArgument() {
    if (!accept(Tok::LeftParen))
      return consumeToken();
    std::string_view word;
    while (token.kind != Tok::EndOfFile && !accept(Tok::RightParen)) {
      if (token.kind == Tok::Less || token.kind == Tok::NotEqual)
        reportError(Diag::Unsupported, "a condition on a generic");
      const bool isName = isWord(token.kind);
      const std::string_view consumed = consumeToken();
      word = isName ? readQualifiedName(consumed) : word;
    }
    return word;
  }

  ConditionValue runQuery(ConditionQuery query, std::string_view name, bool isEvaluated) {
    if (!isEvaluated)
      return 0.0L;
    const auto result = resolveName(query, name);
    return result ? *result : reportError(Diag::UnknownInCondition, name);
  }

  Span condition;
  std::string_view text;
  const NameResolver &resolveName;
  std::optional<Diagnostic> &error;
  RawToken token;
  int depth = 0;
};

} // namespace

bool evaluateCondition(Span condition, const NameResolver &resolveName,
                       std::optional<Diagnostic> &error) {
  return Evaluator(condition, resolveName, error).evaluate();
}

} // namespace pasj
