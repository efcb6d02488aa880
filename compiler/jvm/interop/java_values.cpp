#include "jvm/interop/java_values.h"

#include "jvm/output/runtime_calls.h"

#include <algorithm>

namespace pasj {
namespace {

using enum TypeKind;
using jvm::Opcode;

constexpr auto boxes =
    std::to_array<std::pair<char, std::string_view>>({{'Z', "Ljava/lang/Boolean;"},
                                                      {'B', "Ljava/lang/Byte;"},
                                                      {'S', "Ljava/lang/Short;"},
                                                      {'C', "Ljava/lang/Character;"},
                                                      {'I', "Ljava/lang/Integer;"},
                                                      {'J', "Ljava/lang/Long;"},
                                                      {'F', "Ljava/lang/Float;"},
                                                      {'D', "Ljava/lang/Double;"}});

/// Returns the primitive that boxes a value of `type` where Java expects any object.
char getDefaultBoxPrimitive(const Type *type) {
  if (type->is(Boolean) || type->is(Char))
    return type->is(Char) ? 'C' : 'Z';
  return type->is(Real)                                            ? getPrimitiveCode(type)
         : builtin.longInt.range.contains(type->getStorageRange()) ? 'I'
                                                                   : 'J';
}

} // namespace

void JavaValueEmitter::convertNumber(char from, char to) {
  // The opcodes that convert each of these to the other three are consecutive.
  constexpr std::string_view order = "IJFD";
  const auto rank = [&](char primitiveCode) {
    return !order.contains(primitiveCode) ? 0 : static_cast<int>(order.find(primitiveCode));
  };
  if (rank(from) != rank(to))
    code.compute(Opcode::I2l + (3 * rank(from) + rank(to) - (rank(to) > rank(from) ? 1 : 0)), 1,
                 order.substr(static_cast<std::size_t>(rank(to)), 1));
}

void JavaValueEmitter::widenUnsigned(const Type *type, char to) {
  if (getPrimitiveCode(type) == 'I' && !type->isSigned && to == 'J')
    code.call({"java/lang/Integer", "toUnsignedLong", "(I)J"});
  else
    convertNumber(getPrimitiveCode(type), to);
  narrowToDescriptor(to == 'B' ? "B" : to == 'S' ? "S" : "I");
}

void JavaValueEmitter::box(const Type *from, jvm::Descriptor to) {
  const auto *box = std::ranges::find(boxes, to, &decltype(boxes)::value_type::second);
  if (box == boxes.end())
    box =
        std::ranges::find(boxes, getDefaultBoxPrimitive(from), &decltype(boxes)::value_type::first);
  widenUnsigned(from, box->first);
  code.call({box->second.substr(1, box->second.size() - 2), "valueOf",
             names.intern(std::string("(") + box->first + ")" + std::string(box->second))});
}

void JavaValueEmitter::convertToJava(const Type *from, jvm::Descriptor to) {
  if (to == "V")
    return from->is(Void) ? void() : code.pop();
  if (from->is(RealKind::Extended)) {
    callRuntime(code, RuntimeFunction::Float80ToDouble);
    return convertToJava(&builtin.real, to);
  }
  if (!jvm::isReference(to))
    return widenUnsigned(from, to[0]);
  if (getPrimitiveCode(from) != '\0') {
    box(from, to);
  } else if (from->isString()) {
    callRuntime(code, selectToJavaString(from->kind));
  } else if (from->is(DynArray)) {
    code.pushClass(to);
    callRuntime(code, RuntimeFunction::JavaValuesFromDynArray);
  }
  code.checkCast(to);
}

void JavaValueEmitter::convertArrayToJava(jvm::Descriptor to) {
  code.pushClass(to);
  callRuntime(code, RuntimeFunction::JavaValuesFromArray);
  code.checkCast(to);
}

void JavaValueEmitter::convertFromJava(jvm::Descriptor from, const Type *to) {
  const char primitiveCode = getPrimitiveCode(to);
  if (primitiveCode == 'V')
    return from == "V" ? void() : code.pop();
  if (to->is(RealKind::Extended)) {
    convertFromJava(from, &builtin.real);
    pushNewObject(to);
    callRuntime(code, RuntimeFunction::Float80FromDouble);
  } else if (primitiveCode != '\0') {
    if (jvm::isReference(from))
      callRuntime(code, to->is(Real) ? RuntimeFunction::JavaValuesUnboxReal
                                     : RuntimeFunction::JavaValuesUnboxInteger);
    convertNumber(!jvm::isReference(from) ? from[0] : to->is(Real) ? 'D' : 'J', primitiveCode);
    if (to->isOrdinal() && primitiveCode != 'J' &&
        (primitiveCode != from[0] || (!to->isSigned && primitiveCode != 'Z')))
      wrapInt(to);
  } else if (to->isString()) {
    callRuntime(code, selectFromJavaString(to->kind));
  } else if (to->isArray()) {
    pushFlatArray(to->element, 1);
    callRuntime(code, RuntimeFunction::JavaValuesToDynArray);
  } else {
    code.checkCast(getDescriptor(to));
  }
  if (!to->is(OpenArray))
    return;
  code.duplicate();
  pushFlatArray(to->element, 0);
  callRuntime(code, RuntimeFunction::DynArrayGetElements);
  code.checkCast(getDescriptor(to));
  code.swap();
  callRuntime(code, RuntimeFunction::DynArrayLength);
  code.pushInt(0);
  code.swap();
}

} // namespace pasj
