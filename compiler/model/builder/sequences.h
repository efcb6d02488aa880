// Operations on strings and arrays.
#pragma once

#include "model/builder/node_builder.h"

namespace pasj {

inline constexpr std::size_t maxShortStringLength = 255;

/// `type` is a character, or has characters as its elements.
bool isWideText(const Type *type);
/// `value` is textual. Returns true if it is a constant string or character.
bool isConstantText(const BoundNode *value);
std::u16string getCodeUnits(const BoundNode *constant);
/// The textual `constant` as a constant of the string type `to`.
const BoundNode *buildTextConstant(NodeBuilder &builder, const BoundNode *constant, const Type *to);
/// Returns true if `from` is a constant or an array that converts to the character pointer `to`.
bool isCharPointerSource(const BoundNode *from, const Type *to);
/// `PChar(string)` or `Pointer(string)`, for a long string.
const BoundNode *buildStringAddress(NodeBuilder &builder, const BoundNode *string, const Type *to);
/// The string type to which an operator converts the textual values `left` and `right`.
const Type *getCommonStringType(const NodeBuilder &builder, const BoundNode *left,
                                const BoundNode *right);
/// `op` is a comparison.
const BoundNode *buildStringComparison(NodeBuilder &builder, Tok op, const BoundNode *left,
                                       const BoundNode *right);
const BoundNode *buildStringLength(NodeBuilder &builder, const BoundNode *string);
/// `string[index]`, where `index` is an integer as the source writes it.
const BoundNode *buildStringIndex(NodeBuilder &builder, const BoundNode *string,
                                  const BoundNode *index);

bool isConformant(const Type *type);
/// The bound of the static or conformant array `type`.
const BoundNode *buildArrayBound(NodeBuilder &builder, const Type *type, bool isHigh);
/// The element count of the static or conformant array `type`.
const BoundNode *buildArrayExtent(NodeBuilder &builder, const Type *type);
const BoundNode *buildArrayLength(NodeBuilder &builder, const BoundNode *array);
const Type *createOpenArrayType(NodeBuilder &builder, const Type *element);
/// `count` elements of `array` from the zero-based index `start`. `type` defaults to an open array.
const BoundNode *buildSlice(NodeBuilder &builder, const BoundNode *array, const BoundNode *start,
                            const BoundNode *count, const Type *type = nullptr);
/// All of `array` as an open array.
const BoundNode *buildWholeArray(NodeBuilder &builder, const BoundNode *array);

} // namespace pasj
