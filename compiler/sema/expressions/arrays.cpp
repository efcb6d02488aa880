#include "sema/expressions/arrays.h"

#include "sema/expressions/expressions.h"
#include "sema/expressions/operators.h"
#include "sema/expressions/strings.h"
#include "sema/java/conversions.h"
#include "sema/lookup/members.h"

#include <algorithm>

namespace pasj {
namespace {

using enum TypeKind;

const BoundNode *convertToInt64(Context &context, const BoundNode *ordinal) {
  return coerce(context, ordinal, &builtin.int64);
}

/// The elements of a conformant array, through all its conformant dimensions.
const BoundNode *buildInnermostCount(Context &context, const Type *actual, const Type *conformant) {
  const BoundNode *extent = buildArrayExtent(context, actual);
  return isConformant(conformant->element)
             ? checkIntegerOperation(
                   context, Tok::Star, extent,
                   buildInnermostCount(context, actual->element, conformant->element))
             : extent;
}

/// The zero-based index of the element of `array` that `index` denotes.
const BoundNode *checkElementIndex(Context &context, const BoundNode *array,
                                   const BoundNode *index) {
  const Type *type = array->type;
  const Type *expectedType = type->index == nullptr ? &builtin.int64 : type->index;
  if (!isSameOrdinalFamily(index->type, expectedType))
    return context.report(Diag::BadIndex, index->syntax(),
                          {formatType(expectedType), describeType(index)});
  if (index->type->is(Boolean))
    index = coerce(context, index, expectedType);
  if (type->is(Array))
    index = checkRange(context, index, type->range, expectedType);
  if (index->isError() || (type->range.low == 0 && !isConformant(type)))
    return index;
  return checkIntegerOperation(context, Tok::Minus, convertToInt64(context, index),
                               convertToInt64(context, buildArrayBound(context, type, false)),
                               false);
}

bool conforms(const Type *actual, const Type *conformant) {
  if (!isConformant(conformant))
    return isEquivalent(actual, conformant);
  return (actual->is(Array) || isConformant(actual)) &&
         isSameOrdinalFamily(actual->index, conformant->index) &&
         conforms(actual->element, conformant->element);
}

/// In Borland's modes a function's bare name in a list is a call, unless routines are expected.
const BoundNode *getListItem(Context &context, const BoundNode *item, const Type *element) {
  const Node syntax = item->syntax();
  return element->is(Procedure) && !item->type->is(Procedure) && context.isBorland() &&
                 !item->isError() && !item->is(Op::OverloadSet) &&
                 (syntax.is(Syn::Name) || syntax.is(Syn::Member))
             ? checkExpression(context, syntax)
             : item;
}

Cost computeListCost(Context &context, const BoundNode *list, const Type *to) {
  Cost worst{Rank::Equal};
  for (const BoundNode *item : list->operands()) {
    const Cost cost =
        item->is(Op::Range) ? Cost{}
        : to->isOpen
            ? Cost{Rank::Second}
            : computeConversionCost(context, getListItem(context, item, to->element), to->element);
    worst = {std::max(worst.rank, cost.rank), worst.distance + cost.distance};
  }
  return worst;
}

const BoundNode *createArrayLiteral(Context &context, std::span<const BoundNode *const> items,
                                    const Type *to) {
  NodeList elements;
  for (const BoundNode *item : items)
    elements.push_back(
        to->isOpen ? convertToVarRec(context, item)
                   : convert(context, getListItem(context, item, to->element), to->element));
  return elements.empty() && to->is(DynArray) ? context.createNode(Op::Nil, to)
                                              : context.createNode(Op::ArrayLiteral, to, elements);
}

const Type *createCharArrayType(Context &context, const BoundNode *text, const Type *element) {
  const auto length = static_cast<std::int64_t>(text->text->size());
  return context.createType({.kind = Array,
                             .size = length * element->size,
                             .range = {1, length},
                             .element = element,
                             .index = &builtin.longInt});
}

} // namespace

const BoundNode *indexArray(Context &context, const BoundNode *array, const BoundNode *index) {
  const Type *type = array->type;
  if (index->is(Op::Range)) {
    const BoundNode *range =
        context.createNode(Op::Range, &builtin.int64,
                           {checkElementIndex(context, array, index->getOperand(0)),
                            checkElementIndex(context, array, index->getOperand(1))});
    if (range->getOperand(0)->isError() || range->getOperand(1)->isError())
      return context.createError();
    return type->isBitPacked
               ? context.report(Diag::PackedAddress, array->syntax())
               : context.createNode(Op::Slice, createOpenArrayType(context, type->element),
                                    {array, range});
  }
  const BoundNode *position = checkElementIndex(context, array, index);
  if (position->isError())
    return position;
  if (!isConformant(type->element))
    return context.createNode(Op::Element, type->element, {array, position});
  const BoundNode *row = buildInnermostCount(context, type->element, type->element);
  return buildSlice(context, array, checkIntegerOperation(context, Tok::Star, position, row), row,
                    type->element);
}

const BoundNode *buildArrayLow(Context &context, const BoundNode *array) {
  return array->type->index != nullptr ? buildArrayBound(context, array->type, false)
                                       : context.createInteger(0);
}

const BoundNode *buildArrayHigh(Context &context, const BoundNode *array) {
  return array->type->index != nullptr
             ? buildArrayBound(context, array->type, true)
             : checkIntegerOperation(context, Tok::Minus, buildArrayLength(context, array),
                                     context.createInteger(1), false);
}

const BoundNode *checkArraySlice(Context &context, const BoundNode *array, const BoundNode *start,
                                 const BoundNode *count) {
  return array->type->isBitPacked ? context.report(Diag::PackedAddress, array->syntax())
                                  : buildSlice(context, array, start, count);
}

const BoundNode *checkWholeArray(Context &context, const BoundNode *array) {
  return array->type->isBitPacked ? context.report(Diag::PackedAddress, array->syntax())
                                  : buildWholeArray(context, array);
}

const Type *createDynArrayType(Context &context, const Type *element) {
  return context.createType({.kind = DynArray, .align = 8, .size = 8, .element = element});
}

Cost computeArrayCost(Context &context, const BoundNode *from, const Type *to) {
  const Type *type = from->type;
  if (isConformant(to))
    return conforms(from->is(Op::Text) ? createCharArrayType(context, from, type->element) : type,
                    to)
               ? Cost{Rank::Equal}
               : Cost{};
  if (from->is(Op::List) && !to->is(Array)) {
    const Cost cost = computeListCost(context, from, to);
    return {to->is(DynArray) ? std::max(cost.rank, Rank::Second) : cost.rank, cost.distance};
  }
  if (to->is(Array))
    return to->isCharArray() && (type->isString() || type->is(Char) || type->isCharPointer())
               ? Cost{Rank::Third}
               : Cost{};
  if (type->isArray() && isEquivalent(type->element, to->element) && !isConformant(type->element))
    return {to->is(OpenArray)                                      ? Rank::Near
            : type->is(Array) && context.getMode() != Mode::Delphi ? Rank::Second
                                                                   : Rank::None};
  if (to->is(DynArray))
    return type->is(Nil) || (type->is(Pointer) && type->element->is(Untyped) &&
                             context.getMode() == Mode::Delphi)
               ? Cost{Rank::Second}
               : Cost{};
  if (to->isCharArray() && (from->is(Op::Text) || type->is(ShortString)))
    return {Rank::Third};
  return isEquivalent(type, to->element) ? Cost{Rank::Fourth} : Cost{};
}

const BoundNode *convertToArray(Context &context, const BoundNode *from, const Type *to) {
  const Type *type = from->type;
  if (from->is(Op::List))
    return createArrayLiteral(context, from->operands(), to);
  if (from->is(Op::Nil))
    return context.retype(from, to);
  if (from->is(Op::Text) && to->is(OpenArray) && to->isCharArray())
    return convertToArray(
        context, buildConversion(context, from, createCharArrayType(context, from, to->element)),
        to);
  if (to->is(Array))
    return !type->is(Array) && to->isBitPacked ? context.report(Diag::PackedAddress, from->syntax())
                                               : buildConversion(context, from, to);
  if (to->is(DynArray)) {
    if (type->is(Pointer))
      return context.createImplicitConversion(from, to, ConversionKind::AddressToSequence);
    return type->is(DynArray) ? from
                              : context.createImplicitConversion(checkWholeArray(context, from), to,
                                                                 ConversionKind::DynamicArray);
  }
  if (isConformant(to) && type->isBitPacked)
    return context.reportUnsupported(from->syntax(), "a bit-packed array as a conformant one");
  // An element of the error type accepts any argument, which may have no bounds to pass.
  for (const Type *expectedType = to, *actual = type; isConformant(expectedType);
       expectedType = expectedType->element, actual = actual->element)
    if (!actual->is(Array) && !isConformant(actual))
      return context.report(Diag::TypeMismatch, from->syntax(),
                            {formatType(to), describeType(from)});
  if (isConformant(to))
    return buildSlice(context, from, context.createInteger(0),
                      buildInnermostCount(context, type, to), to);
  if (type->is(ShortString) && to->isCharArray())
    return checkArraySlice(context, from, context.createInteger(1),
                           buildStringLength(context, from));
  if (type->isArray() && isEquivalent(type->element, to->element))
    return checkWholeArray(context, from);
  // One element converts to an array of one; an element of an array stays in that array.
  if (from->is(Op::Element) && from->getOperand(0)->type->isArray())
    return checkArraySlice(context, from->getOperand(0), from->getOperand(1),
                           context.createInteger(1));
  return to->isOpen ? context.createNode(Op::ArrayLiteral, to, {from})
                    : createArrayLiteral(context, {&from, 1}, to);
}

void appendBounds(Context &context, const BoundNode *argument, const Type *conformant,
                  NodeList &arguments) {
  const bool isWhole = argument->is(Op::Slice) && argument->type == conformant;
  const Type *actual = isWhole ? argument->getOperand(0)->type : argument->type;
  for (; isConformant(conformant); conformant = conformant->element, actual = actual->element)
    for (const bool isHigh : {false, true})
      arguments.push_back(
          argument->isError()
              ? argument
              : convert(context, buildArrayBound(context, actual, isHigh), conformant->index));
}

const BoundNode *convertToVarRec(Context &context, const BoundNode *value) {
  value = convertToPrintable(context, resolveValue(context, value));
  const Type *type = value->type;
  if (type->isError() ||
      (type->isCharArray() && !checkTextConversion(context, value, &builtin.ansiString)))
    return context.createError();
  return type->isOrdinal() || type->is(Real) || isTextual(type) || type->isAddress()
             ? context.createImplicitConversion(value, context.getSystemSymbol("tvarrec"_name).type,
                                                ConversionKind::VarRec)
             : context.report(Diag::TypeMismatch, value->syntax(),
                              {"TVarRec", describeType(value)});
}

} // namespace pasj
