#include "model/builder/conversions.h"

#include "model/builder/sequences.h"

#include <cmath>

namespace pasj {
namespace {

using enum TypeKind;

const BoundNode *convertOrdinal(NodeBuilder &builder, const BoundNode *from, const Type *to) {
  const Type *type = from->type;
  if (to->is(Boolean) && type->is(Boolean) &&
      (to->isCBoolean != type->isCBoolean || to->size < type->size)) {
    const BoundNode *trueValue = builder.createOrdinal(to->isCBoolean ? -1 : 1, to);
    if (from->is(Op::Ordinal))
      return from->bits != 0 ? trueValue : builder.createOrdinal(0, to);
    return builder.createNode(Op::Select, to, {from, trueValue, builder.createOrdinal(0, to)});
  }
  if (from->is(Op::Ordinal))
    return builder.createOrdinal(from->ordinal(), to);
  const bool isNarrowing = to->is(Char) && type->is(Char) && to->size < type->size;
  return builder.createImplicitConversion(
      from, to, isNarrowing ? ConversionKind::NarrowCharacter : ConversionKind::Primitive);
}

const BoundNode *convertReal(NodeBuilder &builder, const BoundNode *from, const Type *to) {
  const Type *type = from->type;
  if (from->isConstant())
    return buildRealConstant(builder, getNumericValue(from), to);
  if (type->is(to->real))
    return from;
  const bool needsSupport =
      isFixedPoint(to) || isFixedPoint(type) || to->is(RealKind::Extended) ||
      type->is(RealKind::Extended) ||
      (type->isQWord() && !builtin.int64.range.contains(computeValueRange(from))) ||
      (to->is(RealKind::Single) && type->is(Real));
  return builder.createImplicitConversion(
      from, to, needsSupport ? ConversionKind::Real : ConversionKind::Primitive);
}

const BoundNode *convertSet(NodeBuilder &builder, const BoundNode *from, const Type *to) {
  if (from->is(Op::Set))
    return builder.createSet(*from->set, to);
  if (from->type->isSmallSet() != to->isSmallSet())
    return builder.createImplicitConversion(from, to, ConversionKind::Set);
  return to->isSmallSet() ? builder.createNode(Op::Convert, to, {from}) : from;
}

const BoundNode *convertAddress(NodeBuilder &builder, const BoundNode *from, const Type *to) {
  if (from->is(Op::Nil))
    return builder.retype(from, to);
  if (from->is(Op::Ordinal) && from->type->is(Integer))
    return builder.createNode(Op::Nil, to);
  if (to->isCharPointer() && isCharPointerSource(from, to))
    return from->type->isCharArray()
               ? builder.createNode(Op::AddressOf, to, {from})
               : buildStringAddress(builder,
                                    buildTextConstant(builder, from,
                                                      isWideText(to) ? &builtin.unicodeString
                                                                     : &builtin.ansiString),
                                    to);
  if (from->type->is(DynArray) && mayHideBytes(from->type->element))
    builder.noteByteAccess();
  if (from->type->is(DynArray))
    return buildConversion(
        builder,
        builder.createImplicitConversion(from, &builtin.pointer, ConversionKind::SequenceToAddress),
        to);
  if (isRootClass(from->type) && to->is(Pointer))
    return buildConversion(
        builder,
        builder.createImplicitConversion(from, &builtin.pointer, ConversionKind::ObjectToAddress),
        to);
  // `@x` is untyped only in name, so converting it back to its own type is free.
  if (from->is(ConversionKind::Primitive) && from->type->is(Pointer) &&
      from->type->element->is(Untyped) && isEquivalent(from->getOperand(0)->type, to))
    return from->getOperand(0);
  if ((to->is(Pointer) && mayHideBytes(to->element)) ||
      (to->is(Class) && from->type->is(Pointer)) ||
      (from->type->is(Pointer) && mayHideBytes(from->type->element)))
    builder.noteByteAccess();
  return builder.createImplicitConversion(from, to);
}

} // namespace

const BoundNode *buildConversion(NodeBuilder &builder, const BoundNode *from, const Type *to) {
  const Type *type = from->type;
  if (type->isError() || to->isError())
    return builder.createError();
  if (type->identity() == to->identity())
    return from;
  const ScopedLocation location(builder, from->syntax());
  if (to->isString() && isConstantText(from))
    return buildTextConstant(builder, from, to);
  if (to->isString())
    return type->kind == to->kind
               ? from
               : builder.createImplicitConversion(
                     from, to->is(ShortString) ? &builtin.shortString : to, ConversionKind::String);
  if (to->is(Set))
    return convertSet(builder, from, to);
  if (to->is(Array))
    return type->is(Array)
               ? from
               : builder.createImplicitConversion(from, to, ConversionKind::CharacterArray);
  if (to->is(OpenArray))
    return buildWholeArray(builder, from);
  if (to->is(Real))
    return convertReal(builder, from, to);
  if (to->isOrdinal())
    return convertOrdinal(builder, from, to);
  return to->isAddress() ? convertAddress(builder, from, to) : from;
}

const BoundNode *buildOrdinalCast(NodeBuilder &builder, const BoundNode *from, const Type *to) {
  if (to->is(Boolean))
    builder.noteByteAccess();
  return from->is(Op::Ordinal) ? builder.createOrdinal(from->ordinal(), to)
                               : builder.createNode(Op::Convert, to, {from});
}

bool mayHideBytes(const Type *type) { return type->isAggregate() || type->is(Boolean); }

bool isRootClass(const Type *type) {
  return type->is(Class) && type->structure->parent == nullptr && !isJava(type);
}

bool isFixedPoint(const Type *type) {
  return type->is(RealKind::Currency) || type->is(RealKind::Comp);
}

long double getNumericValue(const BoundNode *constant) {
  return constant->is(Op::Real) ? *constant->real : static_cast<long double>(constant->ordinal());
}

const BoundNode *buildRealConstant(NodeBuilder &builder, long double value, const Type *to) {
  if (to->is(RealKind::Currency))
    return builder.createReal(std::rint(value * currencyScale) / currencyScale, to);
  // A Comp is rounded only when it is stored.
  if (to->is(RealKind::Extended) || to->is(RealKind::Comp))
    return builder.createReal(value, to);
  return builder.createReal(
      to->is(RealKind::Single) ? static_cast<float>(value) : static_cast<double>(value), to);
}

const BoundNode *buildFloat(NodeBuilder &builder, const BoundNode *value) {
  const bool staysNarrow =
      (value->type->is(RealKind::Single) || value->type->is(RealKind::Double)) &&
      !value->isConstant();
  return staysNarrow ? value : buildConversion(builder, value, &builtin.extended);
}

} // namespace pasj
