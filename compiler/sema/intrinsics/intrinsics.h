// The routines of System that no Pascal heading can describe.
#pragma once

#include "sema/expressions/calls.h"

namespace pasj {

/// One call of an intrinsic; its arguments are results of `checkExpression`.
struct IntrinsicCall {
  [[nodiscard]] std::size_t getArgumentCount() const { return arguments.size(); }
  [[nodiscard]] const BoundNode *getValue(std::size_t index) const;
  [[nodiscard]] const BoundNode *getValue(std::size_t index, const Type *type) const;
  [[nodiscard]] const BoundNode *getVariable(std::size_t index) const;
  /// The type that an argument names or has.
  [[nodiscard]] const Type *getType(std::size_t index) const;
  /// Reports that `argument` is not what `expected` describes, unless it has an error already.
  const BoundNode *rejectArgument(const BoundNode *argument, std::string_view expected) const;

  Context &context;
  const Routine &routine;
  NodeSpan arguments;
};

struct IntrinsicRow {
  Name name;
  std::size_t minArgumentCount;
  std::size_t maxArgumentCount;
  const BoundNode *(*check)(const IntrinsicCall &);
};

inline constexpr std::size_t unlimitedArgumentCount = SIZE_MAX;

std::span<const IntrinsicRow> getNumberIntrinsics();
std::span<const IntrinsicRow> getSequenceIntrinsics();
std::span<const IntrinsicRow> getIoIntrinsics();
std::span<const IntrinsicRow> getHeapIntrinsics();

const BoundNode *callIntrinsic(Context &context, const Routine &routine, NodeSpan arguments);
/// The value of a call such as `Ln(10)` or `Hi($1234)`, which is a constant in fpc; else null.
const BoundNode *foldSystemCall(Context &context, const Routine &routine, NodeSpan arguments);

} // namespace pasj
