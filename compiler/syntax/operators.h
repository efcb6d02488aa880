// The precedence of the binary operators, and constant folding of integers.
#pragma once

#include "support/wide_int.h"
#include "syntax_kinds.h"

#include <optional>

namespace pasj {

constexpr bool isComparison(Tok op) {
  using enum Tok;
  return op == Equal || op == NotEqual || op == Less || op == LessEqual || op == Greater ||
         op == GreaterEqual;
}

constexpr bool isBitwise(Tok op) { return op == Tok::And || op == Tok::Or || op == Tok::Xor; }

inline constexpr int multiplyingPrecedence = 3;

/// Returns 0 if `op` is not a binary operator.
constexpr int getPrecedence(Tok op) {
  using enum Tok;
  switch (op) {
  case Power:
    return 4;
  case Star:
  case Slash:
  case Div:
  case Mod:
  case And:
  case Shl:
  case Shr:
  case As:
  case Is:
  case SymmetricDifference:
    return multiplyingPrecedence;
  case Plus:
  case Minus:
  case Or:
  case Xor:
    return 2;
  default:
    return isComparison(op) || op == In ? 1 : 0;
  }
}

template <class T> constexpr bool compare(Tok op, const T &left, const T &right) {
  switch (op) {
  case Tok::Equal:
    return left == right;
  case Tok::NotEqual:
    return left != right;
  case Tok::Less:
    return left < right;
  case Tok::LessEqual:
    return left <= right;
  case Tok::Greater:
    return left > right;
  default:
    return left >= right;
  }
}

/// Returns the exact result; shifts use 64 bits. Returns nullopt for a division by zero or if `op`
/// is not an integer operator.
constexpr std::optional<WideInt> foldIntegers(Tok op, WideInt left, WideInt right) {
  WideInt product = 0;
  switch (op) {
  case Tok::Plus:
    return left + right;
  case Tok::Minus:
    return left - right;
  case Tok::Star:
    return __builtin_mul_overflow(left, right, &product) ? WideInt{1} << 100 : product;
  case Tok::Div:
    return right == 0 ? std::nullopt : std::optional(left / right);
  case Tok::Mod:
    return right == 0 ? std::nullopt : std::optional(left % right);
  case Tok::And:
    return left & right;
  case Tok::Or:
    return left | right;
  case Tok::Xor:
    return left ^ right;
  case Tok::Shl:
    return static_cast<std::int64_t>(static_cast<std::uint64_t>(left) << (right & 63));
  case Tok::Shr:
    return static_cast<std::int64_t>(static_cast<std::uint64_t>(left) >> (right & 63));
  default:
    return std::nullopt;
  }
}

} // namespace pasj
