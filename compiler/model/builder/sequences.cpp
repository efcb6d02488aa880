#include "model/builder/sequences.h"

#include "model/builder/conversions.h"
#include "model/builder/operators.h"
#include "syntax/literals.h"

#include <algorithm>

namespace pasj {
namespace {

using enum TypeKind;

/// As for a literal, a signed type comes before the unsigned one of its size.
const Type *getBoundType(Interval range) {
  const Type *type = getLiteralType(range.high);
  return type->range.contains(range) ? type : getIntegerTypeForRange(range);
}

} // namespace

bool isWideText(const Type *type) { return (type->is(Char) ? type : type->element)->size == 2; }

bool isConstantText(const BoundNode *value) {
  return value->is(Op::Text) || value->is(Op::Ordinal);
}

std::u16string getCodeUnits(const BoundNode *constant) {
  return constant->is(Op::Text) ? std::u16string(*constant->text)
                                : std::u16string(1, static_cast<char16_t>(constant->bits));
}

const BoundNode *buildTextConstant(NodeBuilder &builder, const BoundNode *constant,
                                   const Type *to) {
  std::u16string units = getCodeUnits(constant);
  const bool isWideLiteral =
      isWideText(constant->type) && (!constant->type->isString() || constant->type->isLiteral);
  if (isWideLiteral && to->is(AnsiString) && builder.isSwitchOn(Switch::Utf8Source))
    return builder.retype(builder.createText(TextValue{.units = units, .wide = true}.bytes()), to);
  // Without a widestring manager, fpc makes '?' of what one byte cannot hold.
  if (!to->is(UnicodeString))
    std::ranges::replace_if(units, [](char16_t unit) { return unit > 255; }, u'?');
  if (to->is(ShortString) && units.size() > maxShortStringLength)
    units.resize(maxShortStringLength);
  return builder.createText(units, to->is(ShortString) ? &builtin.shortString : to);
}

bool isCharPointerSource(const BoundNode *from, const Type *to) {
  const Type *type = from->type;
  return from->is(Op::Text) || (from->is(Op::Ordinal) && type->is(Char)) ||
         (type->isCharArray() && type->range.low == 0 && type->element->size == to->element->size);
}

const Type *getCommonStringType(const NodeBuilder &builder, const BoundNode *left,
                                const BoundNode *right) {
  bool anyShort = false;
  bool anyLong = false;
  for (const BoundNode *value : {left, right}) {
    const Type *type = value->type;
    if (isWideText(type))
      return &builtin.unicodeString;
    anyShort = anyShort || type->is(ShortString);
    anyLong = anyLong || (type->isLiteral ? value->text->size() > maxShortStringLength ||
                                                builder.isSwitchOn(Switch::LongStrings)
                                          : !type->is(ShortString) && !type->is(Char) &&
                                                (!type->is(Array) || type->size > 255));
  }
  return anyLong || (!anyShort && builder.isSwitchOn(Switch::LongStrings)) ? &builtin.ansiString
                                                                           : &builtin.shortString;
}

bool isConformant(const Type *type) { return type->lowBound != nullptr; }

const BoundNode *buildArrayBound(NodeBuilder &builder, const Type *type, bool isHigh) {
  if (isConformant(type))
    return builder.createVariableReference(isHigh ? type->highBound : type->lowBound);
  return builder.createOrdinal(isHigh ? type->range.high : type->range.low,
                               type->index->is(Integer) ? getBoundType(type->range) : type->index);
}

const BoundNode *buildStringAddress(NodeBuilder &builder, const BoundNode *string, const Type *to) {
  const Type *characterPointer = string->type->is(AnsiString) ? &builtin.pchar : &builtin.pwideChar;
  return buildConversion(builder,
                         to->isCharPointer()
                             ? builder.createImplicitConversion(string, characterPointer,
                                                                ConversionKind::CharacterPointer)
                             : builder.createImplicitConversion(string, &builtin.pointer,
                                                                ConversionKind::SequenceToAddress),
                         to);
}

const BoundNode *buildStringComparison(NodeBuilder &builder, Tok op, const BoundNode *left,
                                       const BoundNode *right) {
  if (isConstantText(left) && isConstantText(right))
    return builder.createBoolean(compare(op, getCodeUnits(left), getCodeUnits(right)));
  const Type *type = getCommonStringType(builder, left, right);
  return builder.complete(builder.createNode(
      getOperation(op), &builtin.boolean,
      {buildConversion(builder, left, type), buildConversion(builder, right, type)}));
}

const BoundNode *buildStringLength(NodeBuilder &builder, const BoundNode *string) {
  if (string->is(Op::Text))
    return builder.createInteger(static_cast<WideInt>(string->text->size()));
  if (string->type->is(ShortString))
    return builder.createNode(
        Op::Convert, &builtin.byte,
        {builder.createNode(Op::Element, &builtin.character, {string, builder.createInteger(0)})});
  return buildConversion(
      builder, builder.complete(builder.createNode(Op::ElementCount, &builtin.longInt, {string})),
      &builtin.int64);
}

const BoundNode *buildStringIndex(NodeBuilder &builder, const BoundNode *string,
                                  const BoundNode *index) {
  const Type *type = string->type;
  if (type->is(ShortString))
    return builder.createNode(Op::Element, type->element,
                              {string, buildRangeCheck(builder, index, type->range)});
  if (builder.isSwitchOn(Switch::ZeroBasedStrings))
    index = buildIntegerOperation(builder, Tok::Plus, index, builder.createInteger(1));
  if (index->isError())
    return index;
  if (string->is(Op::Text) && index->is(Op::Ordinal) &&
      Interval{1, static_cast<WideInt>(string->text->size())}.contains(index->ordinal()))
    return builder.createOrdinal((*string->text)[static_cast<std::size_t>(index->bits - 1)],
                                 type->element);
  BoundNode *character = builder.createNode(Op::Character, type->element, {string, index});
  character->flags |= builder.isSwitchOn(Switch::RangeChecks) && !string->has(BoundNode::HasEffect)
                          ? BoundNode::IsChecked
                          : 0;
  return builder.complete(character);
}

const BoundNode *buildArrayExtent(NodeBuilder &builder, const Type *type) {
  const auto buildBound = [&](bool isHigh) {
    return buildConversion(builder, buildArrayBound(builder, type, isHigh), &builtin.int64);
  };
  const BoundNode *high = buildBound(true);
  return buildIntegerOperation(builder, Tok::Plus,
                               buildIntegerOperation(builder, Tok::Minus, high, buildBound(false)),
                               builder.createInteger(1));
}

const BoundNode *buildArrayLength(NodeBuilder &builder, const BoundNode *array) {
  if (array->type->is(Array) || isConformant(array->type))
    return buildArrayExtent(builder, array->type);
  return buildConversion(
      builder, builder.complete(builder.createNode(Op::ElementCount, &builtin.longInt, {array})),
      &builtin.int64);
}

const Type *createOpenArrayType(NodeBuilder &builder, const Type *element) {
  return builder.createType({.kind = OpenArray, .element = element});
}

const BoundNode *buildSlice(NodeBuilder &builder, const BoundNode *array, const BoundNode *start,
                            const BoundNode *count, const Type *type) {
  if (start->isError() || count->isError())
    return builder.createError();
  return builder.createNode(
      Op::Slice, type != nullptr ? type : createOpenArrayType(builder, array->type->element),
      {array, buildConversion(builder, start, &builtin.longInt),
       buildConversion(builder, count, &builtin.longInt)});
}

const BoundNode *buildWholeArray(NodeBuilder &builder, const BoundNode *array) {
  if (array->type->is(OpenArray))
    return array;
  return array->type->is(DynArray)
             ? builder.createImplicitConversion(array,
                                                createOpenArrayType(builder, array->type->element),
                                                ConversionKind::OpenArray)
             : buildSlice(builder, array, builder.createInteger(0),
                          buildArrayLength(builder, array));
}

} // namespace pasj
