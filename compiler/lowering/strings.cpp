#include "lowering/strings.h"

#include "lowering/managed_values.h"

#include <algorithm>

namespace pasj {
namespace {

using enum TypeKind;

/// Characters that end at a #0 or fill their array, as a long string of their own width.
const Ir *convertCharactersToString(Lowerer &lowerer, const Ir *from) {
  const bool isWide = isWideText(from->type);
  if (from->type->is(Pointer))
    return lowerer.callRuntime(isWide ? "__PCharToUnicode"_name : "__PCharToAnsi"_name, {from});
  const bool stopsAtZero =
      from->type->is(OpenArray) ? !isConformant(from->type) : from->type->range.low == 0;
  return lowerer.callRuntime(isWide ? "__CharsToUnicode"_name : "__CharsToAnsi"_name,
                             {buildWholeArray(lowerer, from), lowerer.createBoolean(stopsAtZero)});
}

bool callsOneOf(const Ir *value, std::initializer_list<Name> names) {
  return value->is(Op::Call) && std::ranges::contains(names, value->symbol->name);
}

bool isConcatenation(const Ir *value) {
  return callsOneOf(value, {"__ShortConcat"_name, "__ShortConcatThree"_name, "__AnsiConcat"_name,
                            "__UnicodeConcat"_name, "__AnsiAppend"_name, "__UnicodeAppend"_name});
}

/// The one character from which `string` is converted; else null.
const Ir *findSingleCharacter(Lowerer &lowerer, const Ir *string) {
  if (string->is(Op::Text) && string->text->size() == 1)
    return lowerer.createOrdinal(string->text->front(), string->type->element);
  return callsOneOf(string, {"__CharToShort"_name, "__CharToAnsi"_name, "__CharToUnicode"_name})
             ? string->getOperand(0)
             : nullptr;
}

const Ir *concatenate(Lowerer &lowerer, const Ir *left, const Ir *right) {
  if (callsOneOf(left, {"__ShortConcat"_name}))
    return lowerer.callRuntime("__ShortConcatThree"_name,
                               {left->getOperand(0), left->getOperand(1), right});
  // The result of a concatenation has no other reference, so it can be extended in place.
  const Name name = isConcatenation(left)
                        ? selectForString(left->type, "__ShortConcat"_name, "__AnsiAppend"_name,
                                          "__UnicodeAppend"_name)
                        : selectForString(left->type, "__ShortConcat"_name, "__AnsiConcat"_name,
                                          "__UnicodeConcat"_name);
  return lowerer.callRuntime(name, {left, right});
}

void collectConcatenatedParts(const Ir *value, NodeList &parts) {
  if (!isConcatenation(value))
    return parts.push_back(value);
  collectConcatenatedParts(value->getOperand(0), parts);
  parts.append_range(value->operands().subspan(1));
}

/// If `value` is a block that ends in a concatenation, returns that and sets `code` to the block's
/// statements. Otherwise returns `value`.
const Ir *unwrapConcatenation(const Ir *value, NodeList &code) {
  if (!value->is(Op::Block) || !isConcatenation(value->operands().back()))
    return value;
  code.assign(value->operands().begin(), value->operands().end() - 1);
  return value->operands().back();
}

/// `index`, checked against the length of `string` if the node `character` needs that.
const Ir *checkCharacterIndex(Lowerer &lowerer, const Ir *character, const Ir *string,
                              const Ir *index) {
  return character->has(Ir::IsChecked)
             ? lowerer.callRuntime("__CheckRange"_name, {index, lowerer.createInteger(1),
                                                         buildStringLength(lowerer, string)})
             : index;
}

} // namespace

Name selectForString(const Type *type, Name shortString, Name ansi, Name unicode) {
  return type->is(ShortString) ? shortString : type->is(AnsiString) ? ansi : unicode;
}

const Ir *convertToString(Lowerer &lowerer, const Ir *from, const Type *to) {
  const Type *type = from->type;
  if (type->is(Char))
    return lowerer.callRuntime(
        selectForString(to, "__CharToShort"_name, "__CharToAnsi"_name, "__CharToUnicode"_name),
        {from});
  if (!type->isString())
    return buildConversion(lowerer, convertCharactersToString(lowerer, from), to);
  if (to->is(AnsiString))
    return lowerer.callRuntime(
        type->is(ShortString) ? "__ShortToAnsi"_name : "__UnicodeToAnsi"_name, {from});
  return lowerer.callRuntime(to->is(ShortString) ? "__AnsiToShort"_name : "__AnsiToUnicode"_name,
                             {from});
}

const Ir *convertToCharacterArray(Lowerer &lowerer, const Ir *from, const Type *to) {
  const Ir *array = lowerer.createVariableReference(lowerer.createTemporary(to));
  const Name name = to->element->size == 1 ? "__AnsiToChars"_name : "__UnicodeToChars"_name;
  return lowerer.createBlock({lowerer.callRuntime(name, {buildWholeArray(lowerer, array), from})},
                             array);
}

const Ir *expandStringConcatenation(Lowerer &lowerer, const Ir *node) {
  NodeList code;
  const Ir *left = unwrapConcatenation(node->getOperand(0), code);
  if (!isConcatenation(left))
    return concatenate(lowerer, left, node->getOperand(1));
  // With three parts or more, fpc makes the calls from left to right, and reads variables last.
  if (left->has(Ir::HasEffect)) {
    NodeList parts;
    collectConcatenatedParts(left, parts);
    left = lowerer.hoistSideEffects(parts[0], code);
    for (const Ir *part : std::span(parts).subspan(1))
      left = concatenate(lowerer, left, lowerer.hoistSideEffects(part, code));
  }
  const Ir *right = lowerer.hoistSideEffects(node->getOperand(1), code);
  if (code.size() > 1)
    code = {lowerer.createBlock(code)}; // so that the next part need not copy them all
  return lowerer.createBlock(code, concatenate(lowerer, left, right));
}

const Ir *expandStringComparison(Lowerer &lowerer, const Ir *node) {
  const Ir *left = node->getOperand(0);
  const Ir *right = node->getOperand(1);
  const auto compareWithZero = [&](const Ir *number) {
    return lowerer.createNode(node->op, &builtin.boolean,
                              {buildConversion(lowerer, number, &builtin.int64),
                               lowerer.createOrdinal(0, &builtin.int64)});
  };
  if (!node->is(Op::Equal) && !node->is(Op::NotEqual))
    return compareWithZero(
        lowerer.callRuntime(selectForString(left->type, "__ShortCompare"_name, "__AnsiCompare"_name,
                                            "__UnicodeCompare"_name),
                            {left, right}));
  if (right->is(Op::Text) && right->text->empty())
    return compareWithZero(buildStringLength(lowerer, left));
  const Ir *isEqual = lowerer.callRuntime(
      selectForString(left->type, "__ShortEqual"_name, "__AnsiEqual"_name, "__UnicodeEqual"_name),
      {left, right});
  return node->is(Op::Equal) ? isEqual : buildNot(lowerer, isEqual);
}

const Ir *buildAppendInPlace(Lowerer &lowerer, const Ir *target, const Ir *value) {
  NodeList code;
  NodeList parts;
  collectConcatenatedParts(unwrapConcatenation(value, code), parts);
  if (parts.size() < 2 || !isSameLvalue(parts[0], target))
    return nullptr;
  const Ir *suffix = parts[1];
  for (const Ir *part : std::span(parts).subspan(2))
    suffix = concatenate(lowerer, suffix, part);
  const Type *type = target->type;
  const Ir *character = findSingleCharacter(lowerer, suffix);
  const Ir *call =
      character != nullptr
          ? lowerer.callRuntime(selectForString(type, "__ShortAppendChar"_name,
                                                "__AnsiAppendChar"_name,
                                                "__UnicodeAppendChar"_name),
                                {target, character})
          : lowerer.callRuntime(selectForString(type, "__ShortAppend"_name, "__AnsiAppend"_name,
                                                "__UnicodeAppend"_name),
                                {target, suffix});
  code.push_back(type->is(ShortString) ? call : storeUncounted(lowerer, target, call));
  return lowerer.createBlock(code);
}

const Ir *expandCharacter(Lowerer &lowerer, const Ir *node) {
  NodeList code;
  const Ir *string = node->getOperand(0);
  const Ir *index = node->getOperand(1);
  if (node->has(Ir::IsChecked) && string->operandCount != 0 && !index->has(Ir::HasEffect))
    string = lowerer.spillToTemporary(string, code);
  const Name name = string->type->is(AnsiString) ? "__AnsiCharAt"_name : "__UnicodeCharAt"_name;
  return lowerer.createBlock(
      code, lowerer.callRuntime(name, {string, checkCharacterIndex(lowerer, node, string, index)}));
}

const Ir *lowerCharacterAssignment(Lowerer &lowerer, const BoundNode *node) {
  const BoundNode *character = node->getOperand(0);
  NodeList code;
  const Ir *string = lowerer.hoistSideEffects(lowerer.lower(character->getOperand(0)), code);
  const Ir *index = lowerer.hoistSideEffects(
      checkCharacterIndex(lowerer, character, string, lowerer.lower(character->getOperand(1))),
      code);
  const Name name = string->type->is(AnsiString) ? "__AnsiSetChar"_name : "__UnicodeSetChar"_name;
  code.push_back(storeUncounted(
      lowerer, string,
      lowerer.callRuntime(name, {string, index, lowerer.lower(node->getOperand(1))})));
  return lowerer.createBlock(code);
}

const Ir *lowerCharacterAddress(Lowerer &lowerer, const BoundNode *character) {
  NodeList code;
  const Ir *string = lowerer.hoistSideEffects(lowerer.lower(character->getOperand(0)), code);
  if (isWritable(string))
    code.push_back(buildUniqueString(lowerer, string));
  const Name name =
      string->type->is(AnsiString) ? "__AnsiCharAddress"_name : "__UnicodeCharAddress"_name;
  return lowerer.createBlock(
      code, lowerer.callRuntime(
                name, {string, checkCharacterIndex(lowerer, character, string,
                                                   lowerer.lower(character->getOperand(1)))}));
}

const Ir *buildUniqueString(Lowerer &lowerer, const Ir *target) {
  return storeUncounted(lowerer, target,
                        lowerer.callRuntime(target->type->is(AnsiString) ? "__AnsiUnique"_name
                                                                         : "__UnicodeUnique"_name,
                                            {target}));
}

} // namespace pasj
