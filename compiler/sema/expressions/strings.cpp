#include "sema/expressions/strings.h"

#include "sema/expressions/arrays.h"
#include "sema/expressions/expressions.h"
#include "sema/expressions/operators.h"
#include "syntax/literals.h"
#include "syntax/operators.h"

#include <algorithm>

namespace pasj {
namespace {

using enum TypeKind;

Cost rankStringConversion(const Context &context, const BoundNode *from, const Type *to) {
  const Type *type = from->type;
  if (type->is(Pointer) && isWideText(type))
    return {to->is(UnicodeString) ? Rank::Near : Rank::Fourth};
  if (type->is(Pointer)) {
    const bool isPreferred =
        !to->is(UnicodeString) && to->is(AnsiString) == context.isSwitchOn(Switch::LongStrings);
    return isPreferred ? Cost{Rank::Third}
                       : Cost{Rank::Fourth, to->is(AnsiString)      ? 0
                                            : to->is(UnicodeString) ? 1
                                                                    : 3};
  }
  if (type->isLiteral && context.hasFeature(Feature::UnicodeStrings) && !isWideText(type))
    return to->is(UnicodeString) ? Cost{Rank::Equal}
                                 : Cost{Rank::Fifth, to->is(AnsiString) ? 0 : 1};
  if (isWideText(type) != to->is(UnicodeString))
    return {type->is(UnicodeString) ? Rank::Third
            : to->is(ShortString)   ? Rank::Fifth
                                    : Rank::Fourth,
            to->is(ShortString) ? 3 : 2};
  if (type->kind == to->kind && !type->isLiteral)
    return {Rank::Equal};
  if (type->is(AnsiString) && !type->isLiteral)
    return {Rank::Fifth};
  const bool prefersShort =
      type->is(Char) ||
      (type->is(Array) ? type->size <= std::int64_t{maxShortStringLength}
                       : !context.isSwitchOn(Switch::LongStrings) &&
                             (!from->is(Op::Text) || from->text->size() <= maxShortStringLength));
  const bool isPreferred = to->is(UnicodeString) || to->is(ShortString) == prefersShort;
  if (type->isLiteral)
    return {isPreferred ? Rank::Equal : Rank::Near};
  return {isPreferred || type->isString() ? Rank::Near : Rank::Second};
}

/// The text grows in place, which keeps earlier views valid, so a chain of `+` takes linear space.
const BoundNode *concatenateConstants(Context &context, const BoundNode *left,
                                      const BoundNode *right, const Type *type) {
  // Constants that each double the previous one would need exponential memory.
  constexpr std::size_t maxConstantLength = 16'000'000;
  const std::u16string tail = getCodeUnits(right);
  const std::size_t length = (left->is(Op::Text) ? left->text->size() : 1) + tail.size();
  if (length > maxConstantLength)
    return context.reportUnsupported(context.location, "a constant of over 16 million characters");
  std::u16string *&concatenation = context.lastConcatenation;
  const bool continues = concatenation != nullptr && left->is(Op::Text) &&
                         left->text->data() == concatenation->data() &&
                         left->text->size() == concatenation->size();
  if (!continues || concatenation->capacity() < length) {
    concatenation = context.checkResult.arena.create<std::u16string>(getCodeUnits(left));
    concatenation->reserve(continues ? 2 * length : length);
  }
  BoundNode *node = context.createNode(Op::Text, type);
  node->text = context.checkResult.arena.create<std::u16string_view>(concatenation->append(tail));
  return node;
}

} // namespace

const BoundNode *checkTextLiteral(Context &context, Node literal) {
  if (literal.isMissing())
    return context.createError();
  const Span span = literal.span();
  const std::string_view source = span.file->text();
  const TextEncoding encoding = span.file->transcoded                    ? TextEncoding::Transcoded
                                : context.isSwitchOn(Switch::Utf8Source) ? TextEncoding::Utf8
                                                                         : TextEncoding::Bytes;
  const bool isControl = literal.token().kind == Tok::Caret;
  if (isControl && span.end - span.begin != 2)
    return context.report(Diag::UnexpectedToken, literal, {"^"});
  const TextValue value = decodeText(source.substr(span.begin, span.end - span.begin), encoding);
  if (value.hasBadCode)
    return context.report(Diag::OutOfRange, literal, {"a character's code", "0", "$10FFFF"});
  if (value.units.size() == 1)
    return context.createOrdinal(value.units[0],
                                 value.wide ? &builtin.wideChar : &builtin.character);
  return context.createText(value.units,
                            value.wide ? &builtin.wideTextLiteral : &builtin.textLiteral);
}

bool checkTextConversion(Context &context, const BoundNode *from, const Type *to) {
  if (from->type->isBitPacked && to->isString()) {
    context.report(Diag::PackedAddress, from->syntax());
    return false;
  }
  const bool needsCodePage =
      context.isSwitchOn(Switch::CodePageSource) && isConstantText(from) &&
      !isWideText(from->type) && isWideText(to) &&
      std::ranges::any_of(getCodeUnits(from), [](char16_t unit) { return unit >= 128; });
  if (needsCodePage)
    context.reportUnsupported(from->syntax(),
                              "wide characters from this code page; save the file as UTF-8");
  return !needsCodePage;
}

bool isTextual(const Type *type) {
  return type->isString() || type->is(Char) || type->isCharArray() || type->isCharPointer();
}

Cost computeStringCost(const Context &context, const BoundNode *from, const Type *to) {
  if (!isTextual(from->type))
    return {};
  Cost cost = rankStringConversion(context, from, to);
  cost.distance += to->identity() == &builtin.wideString ? 1 : 0;
  return cost;
}

const BoundNode *coerceToString(Context &context, const BoundNode *value) {
  return value->type->isString() && !value->type->isLiteral
             ? value
             : coerce(context, value, getCommonStringType(context, value, value));
}

const BoundNode *checkStringOperation(Context &context, Tok op, const BoundNode *left,
                                      const BoundNode *right) {
  const Type *type = getCommonStringType(context, left, right);
  if (isConstantText(left) && isConstantText(right))
    return isComparison(op)
               ? buildStringComparison(context, op, left, right)
               : concatenateConstants(context, left, right,
                                      type->is(UnicodeString) ? &builtin.wideTextLiteral
                                                              : &builtin.textLiteral);
  return context.createNode(isComparison(op) ? getOperation(op) : Op::Concatenate,
                            isComparison(op) ? &builtin.boolean : type,
                            {coerce(context, left, type), coerce(context, right, type)});
}

const BoundNode *indexString(Context &context, const BoundNode *string, const BoundNode *index) {
  if (!index->type->is(Integer))
    return convert(context, index, &builtin.longInt);
  if (string->type->is(ShortString) && index->is(Op::Ordinal))
    checkRange(context, index, string->type->range, &builtin.byte);
  return buildStringIndex(context, string, index);
}

Cost getCharPointerCost(const Context &context, const BoundNode *from, const Type *to) {
  const Type *type = from->type;
  if (type->isCharArray())
    return {Rank::Near};
  const bool isPreferred = isWideText(to) == context.hasFeature(Feature::UnicodeStrings);
  if (type->is(Char))
    return {isPreferred ? Rank::Near : Rank::Second, isPreferred && isWideText(type) ? 1 : 0};
  if (isWideText(type))
    return {Rank::Third, isPreferred ? 2 : 3};
  return isPreferred ? Cost{Rank::Third} : Cost{Rank::Fourth, 3};
}

} // namespace pasj
