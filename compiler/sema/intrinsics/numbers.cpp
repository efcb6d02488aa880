// The intrinsics on ordinals and reals.
#include "sema/expressions/expressions.h"
#include "sema/expressions/operators.h"
#include "sema/expressions/reals.h"
#include "sema/intrinsics/intrinsics.h"

#include <cmath>
#include <numbers>

namespace pasj {
namespace {

using enum TypeKind;

const BoundNode *checkSuccOrPred(const IntrinsicCall &call, Tok op) {
  const BoundNode *value = call.getValue(0);
  if (!value->type->isOrdinal())
    return call.rejectArgument(value, "an ordinal value");
  if (value->type->is(Enum) && value->type->structure->hasGaps && !call.context.isBorland())
    return call.rejectArgument(value, "an enumeration without gaps");
  if (call.context.getMode() == Mode::Iso)
    value = coerce(call.context, value, getHostType(value->type));
  const Type *type = value->type;
  const BoundNode *number = checkIntegerOperation(
      call.context, op, buildOrdinalNumber(call.context, value), call.context.createInteger(1));
  if (number->is(Op::Ordinal) && type->is(Integer) && value->has(BoundNode::IsImplicit))
    return number;
  return coerce(call.context,
                type->size < 8 ? checkRange(call.context, number, type->range, type) : number,
                type);
}

const BoundNode *checkIncOrDec(const IntrinsicCall &call, Tok op) {
  Context &context = call.context;
  // `Inc(PtrUInt(P), N)` moves P by bytes, which is faster than a conversion to a number and back.
  const BoundNode *pointer =
      call.arguments[0]->type->is(Integer) ? findCastAddressVariable(call.arguments[0]) : nullptr;
  const bool countsBytes = pointer != nullptr && pointer->type->is(Pointer);
  const BoundNode *target = countsBytes ? requireVariable(context, pointer) : call.getVariable(0);
  const BoundNode *amount =
      call.getArgumentCount() > 1 ? call.getValue(1) : context.createInteger(1);
  if (!amount->type->isOrdinal() ||
      (!amount->type->is(Integer) && amount->type->kind != target->type->kind))
    return call.rejectArgument(amount, "an integer");
  amount = buildOrdinalNumber(context, amount);
  if (target->type->isOrdinal())
    return context.createIntrinsic(op == Tok::Plus ? IntrinsicKind::Inc : IntrinsicKind::Dec,
                                   &builtin.voidType, {target, amount});
  if (target->type->is(Pointer)) {
    if (target->type->element->isAggregate())
      context.noteByteAccess();
    return context.createIntrinsic(
        countsBytes ? IntrinsicKind::IncPointerByBytes : IntrinsicKind::IncPointer,
        &builtin.voidType,
        {target, op == Tok::Plus ? amount : checkUnaryOperation(context, op, amount)});
  }
  return context.createLet(LetKind::reference, target, [&](const BoundNode *variable) {
    const BoundNode *result =
        call.getArgumentCount() > 1
            ? nullptr
            : callNamedOperator(context, op == Tok::Plus ? "inc" : "dec", {&variable, 1});
    return result != nullptr ? bindAssignment(context, variable, result)
                             : call.rejectArgument(target, "an ordinal variable or a pointer");
  });
}

const BoundNode *checkOrd(const IntrinsicCall &call) {
  const BoundNode *value = call.getValue(0);
  if (!value->type->isOrdinal())
    return call.rejectArgument(value, "an ordinal value");
  return value->is(Op::Ordinal) && !value->type->is(Integer)
             ? call.context.createInteger(value->ordinal(), getOrdinalNumberType(value->type))
             : buildOrdinalNumber(call.context, value);
}

const BoundNode *checkChr(const IntrinsicCall &call) {
  return cast(call.context, call.getValue(0, &builtin.byte), &builtin.character);
}

const BoundNode *checkOdd(const IntrinsicCall &call) {
  Context &context = call.context;
  const BoundNode *value = call.getValue(0);
  if (!value->type->is(Integer))
    return call.rejectArgument(value, "an integer");
  return checkIntegerOperation(
      context, Tok::NotEqual,
      checkIntegerOperation(context, Tok::And, value, context.createInteger(1)),
      context.createInteger(0));
}

/// Abs and Sqr work in 32 bits on a `type` within the range of Longint.
const Type *getSignedResultType(const Type *type) {
  return builtin.longInt.range.contains(type->getStorageRange()) ? &builtin.longInt
                                                                 : &builtin.int64;
}

const BoundNode *checkAbs(const IntrinsicCall &call) {
  Context &context = call.context;
  const BoundNode *value = call.getValue(0);
  if (!value->type->isNumber())
    return call.rejectArgument(value, "a number");
  if (value->isConstant())
    return value->is(Op::Real)
               ? context.createReal(std::fabs(*value->real), &builtin.extended)
               : context.createInteger(value->ordinal() < 0 ? -value->ordinal() : value->ordinal(),
                                       getSignedResultType(value->type));
  if (value->type->is(Integer))
    return context.createIntrinsic(IntrinsicKind::Abs, getSignedResultType(value->type), {value});
  value = buildFloat(context, value);
  return context.createIntrinsic(IntrinsicKind::Abs, value->type, {value});
}

const BoundNode *checkSqr(const IntrinsicCall &call) {
  Context &context = call.context;
  const BoundNode *value = call.getValue(0);
  if (!value->type->isNumber())
    return call.rejectArgument(value, "a number");
  if (value->is(Op::Ordinal))
    return checkIntegerOperation(context, Tok::Star, value, value);
  const Type *type = value->type;
  value = type->is(Real) ? buildFloat(context, value)
                         : coerce(context, value,
                                  type->getStorageRange().low == 0 && type->size >= 4
                                      ? &builtin.qword
                                      : getSignedResultType(type));
  return value->isConstant() ? checkRealOperation(context, Tok::Star, value, value)
                             : context.createIntrinsic(IntrinsicKind::Sqr, value->type, {value});
}

/// Whether a function of a constant folds to NaN or an infinity, and so raises no error.
bool allowsSpecialConstants(const Context &context) {
  return !context.isSwitchOn(Switch::RangeChecks) && !context.isSwitchOn(Switch::OverflowChecks);
}

const BoundNode *checkSqrt(const IntrinsicCall &call) {
  const BoundNode *value = call.getValue(0);
  if (!value->type->isNumber())
    return call.rejectArgument(value, "a number");
  value = buildFloat(call.context, value);
  if (value->is(Op::Real) && (*value->real >= 0 || allowsSpecialConstants(call.context)))
    return call.context.createReal(std::sqrt(*value->real), &builtin.extended);
  return call.context.createIntrinsic(IntrinsicKind::Sqrt, value->type, {value});
}

const BoundNode *checkRoundOrTrunc(const IntrinsicCall &call, bool rounds) {
  Context &context = call.context;
  const BoundNode *value = call.getValue(0);
  if (!value->type->isNumber())
    return call.rejectArgument(value, "a number");
  const bool roundsAway = rounds && context.getMode() == Mode::Iso;
  value = buildFloat(context, value);
  if (value->is(Op::Real)) {
    const long double whole = roundsAway ? std::round(*value->real)
                              : rounds   ? std::rint(*value->real)
                                         : std::trunc(*value->real);
    return std::fabs(whole) < 0x1p63L
               ? context.createInteger(static_cast<WideInt>(whole), &builtin.int64)
               : context.report(Diag::ConstantOverflow, context.location);
  }
  return context.createIntrinsic(roundsAway ? IntrinsicKind::IsoRound
                                 : rounds   ? IntrinsicKind::Round
                                            : IntrinsicKind::Trunc,
                                 &builtin.int64, {value});
}

std::optional<long double> foldRealFunction(Name name, long double x) {
  switch (name) {
  case "sin"_name:
    return std::sin(x);
  case "cos"_name:
    return std::cos(x);
  case "arctan"_name:
    return std::atan(x);
  case "exp"_name:
    return std::exp(x);
  case "ln"_name:
    return std::log(x);
  case "int"_name:
    return std::trunc(x);
  case "frac"_name:
    return x - std::trunc(x);
  default:
    return std::nullopt;
  }
}

constexpr auto numberRows = std::to_array<IntrinsicRow>({
    {"inc"_name, 1, 2, [](const IntrinsicCall &call) { return checkIncOrDec(call, Tok::Plus); }},
    {"dec"_name, 1, 2, [](const IntrinsicCall &call) { return checkIncOrDec(call, Tok::Minus); }},
    {"succ"_name, 1, 1, [](const IntrinsicCall &call) { return checkSuccOrPred(call, Tok::Plus); }},
    {"pred"_name, 1, 1,
     [](const IntrinsicCall &call) { return checkSuccOrPred(call, Tok::Minus); }},
    {"ord"_name, 1, 1, checkOrd},
    {"chr"_name, 1, 1, checkChr},
    {"odd"_name, 1, 1, checkOdd},
    {"abs"_name, 1, 1, checkAbs},
    {"sqr"_name, 1, 1, checkSqr},
    {"sqrt"_name, 1, 1, checkSqrt},
    {"trunc"_name, 1, 1, [](const IntrinsicCall &call) { return checkRoundOrTrunc(call, false); }},
    {"round"_name, 1, 1, [](const IntrinsicCall &call) { return checkRoundOrTrunc(call, true); }},
    {"pi"_name, 0, 0,
     [](const IntrinsicCall &call) {
       return call.context.createReal(std::numbers::pi_v<long double>, &builtin.extended);
     }},
});

} // namespace

std::span<const IntrinsicRow> getNumberIntrinsics() { return numberRows; }

const BoundNode *foldSystemCall(Context &context, const Routine &routine, NodeSpan arguments) {
  if (arguments.size() != 1 || routine.memberOf != nullptr || !routine.unit->uses.empty())
    return nullptr;
  const BoundNode *argument = arguments[0];
  if (argument->is(Op::Real)) {
    const auto result = foldRealFunction(routine.name, *argument->real);
    return result && (std::isfinite(*result) || allowsSpecialConstants(context))
               ? context.createReal(*result, &builtin.extended)
               : nullptr;
  }
  const Type *type = routine.signature.parameters[0]->type;
  if (!argument->is(Op::Ordinal) ||
      (routine.name != "hi"_name && routine.name != "lo"_name && routine.name != "swap"_name))
    return nullptr;
  const auto half = static_cast<int>(type->size * 4);
  const Interval part = Interval::ofBits(half, false);
  const WideInt low = part.wrap(argument->ordinal());
  const WideInt high = part.wrap(argument->ordinal() >> half);
  return context.createOrdinal(routine.name == "hi"_name   ? high
                               : routine.name == "lo"_name ? low
                                                           : low << half | high,
                               routine.signature.result);
}

} // namespace pasj
