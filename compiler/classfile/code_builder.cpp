// Emits instructions. code_attribute.cpp assembles them.
#include "classfile/code_builder.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace pasj::jvm {
namespace {

using enum Opcode;

constexpr Descriptor stringType = "Ljava/lang/String;";

/// Returns the distance from an int opcode to its variant for `type`.
int getOpcodeOffset(Descriptor type) {
  return isReference(type) ? 4 : type[0] == 'J' ? 1 : type[0] == 'F' ? 2 : type[0] == 'D' ? 3 : 0;
}

int getArrayOpcodeOffset(Descriptor element) {
  return element[0] == 'B' || element[0] == 'Z' ? 5
         : element[0] == 'C'                    ? 6
         : element[0] == 'S'                    ? 7
                                                : getOpcodeOffset(element);
}

Descriptor consumeType(Descriptor &rest) {
  std::size_t length = rest.find_first_not_of('[');
  length = (rest[length] == 'L' ? rest.find(';', length) : length) + 1;
  return std::exchange(rest, rest.substr(length)).substr(0, length);
}

} // namespace

std::vector<Descriptor> splitDescriptor(Descriptor method) {
  std::vector<Descriptor> types;
  for (method.remove_prefix(1); method[0] != ')';)
    types.push_back(consumeType(method));
  types.push_back(method.substr(1));
  return types;
}

bool CodeBuilder::emit(Opcode opcode, std::size_t operandCount, Descriptor result) {
  if (!reachable)
    return false;
  code.u1(static_cast<unsigned>(opcode));
  for (; operandCount > 0; --operandCount) {
    depth -= getSlotCount(stack.at(stack.size() - 1));
    stack.pop_back();
  }
  if (!result.empty() && result[0] != 'V') {
    stack.push_back(result);
    depth += getSlotCount(result);
    maxDepth = std::max(maxDepth, depth);
  }
  return true;
}

void CodeBuilder::emitTerminator(Opcode opcode, std::size_t operandCount) {
  emit(opcode, operandCount);
  reachable = false;
}

Local CodeBuilder::addParameter(Descriptor type, std::string_view name) {
  ++parameterCount;
  return addLocal(type, name);
}

Local CodeBuilder::addLocal(Descriptor type, std::string_view name) {
  variables.push_back({{std::exchange(slots, slots + getSlotCount(type)), type}, name});
  return variables.back().local;
}

void CodeBuilder::accessLocal(Opcode indexedOpcode, Opcode slotZeroOpcode, Local local,
                              std::size_t operandCount, Descriptor result) {
  if (local.slot < 4) {
    emit(slotZeroOpcode + (getOpcodeOffset(local.type) * 4 + static_cast<int>(local.slot)),
         operandCount, result);
    return;
  }
  const bool isWide = local.slot > UINT8_MAX && emit(Wide, 0);
  if (emit(indexedOpcode + getOpcodeOffset(local.type), operandCount, result))
    isWide ? code.u2(local.slot) : code.u1(local.slot);
}

void CodeBuilder::load(Local local) { accessLocal(Iload, Iload0, local, 0, local.type); }
void CodeBuilder::store(Local local) { accessLocal(Istore, Istore0, local, 1, {}); }

void CodeBuilder::increment(Local local, std::int16_t amount) {
  const bool isWide =
      (local.slot > UINT8_MAX || !std::in_range<std::int8_t>(amount)) && emit(Wide, 0);
  if (!emit(Iinc, 0))
    return;
  for (const std::uint32_t operand : {local.slot, static_cast<std::uint32_t>(amount)})
    isWide ? code.u2(operand) : code.u1(operand);
}

void CodeBuilder::pushConstant(ConstantPool::Index index, Descriptor type) {
  const Opcode opcode = getSlotCount(type) == 2 ? Ldc2W : index > UINT8_MAX ? LdcW : Ldc;
  if (emit(opcode, 0, type))
    opcode == Ldc ? code.u1(index) : code.u2(index);
}

void CodeBuilder::pushInt(std::int32_t value) {
  const auto bits = static_cast<std::uint32_t>(value);
  if (value >= -1 && value <= 5)
    emit(Iconst0 + value, 0, "I");
  else if (!std::in_range<std::int16_t>(value))
    pushConstant(pool.number(Tag::Integer, bits), "I");
  else if (const bool isByte = std::in_range<std::int8_t>(value);
           emit(isByte ? Bipush : Sipush, 0, "I"))
    isByte ? code.u1(bits) : code.u2(bits);
}

void CodeBuilder::pushLong(std::int64_t value) {
  if (value == 0 || value == 1)
    emit(Lconst0 + static_cast<int>(value), 0, "J");
  else
    pushConstant(pool.number(Tag::Long, static_cast<std::uint64_t>(value)), "J");
}

void CodeBuilder::pushFloat(float value) {
  pushConstant(pool.number(Tag::Float, std::bit_cast<std::uint32_t>(value)), "F");
}
void CodeBuilder::pushDouble(double value) {
  pushConstant(pool.number(Tag::Double, std::bit_cast<std::uint64_t>(value)), "D");
}
void CodeBuilder::pushNull(Descriptor type) { emit(AconstNull, 0, type); }
void CodeBuilder::pushClass(Descriptor type) {
  pushConstant(addClassConstant(type), "Ljava/lang/Class;");
}

void CodeBuilder::pushZero(Descriptor type) {
  constexpr std::array zeros{Iconst0, Lconst0, Fconst0, Dconst0, AconstNull};
  emit(zeros.at(static_cast<std::size_t>(getOpcodeOffset(type))), 0, type);
}

void CodeBuilder::pushString(std::u16string_view text) {
  constexpr std::size_t maxChunkLength = UINT16_MAX / 3; // a character needs up to three bytes
  pushConstant(pool.string(text.substr(0, maxChunkLength)), stringType);
  for (std::size_t offset = maxChunkLength; offset < text.size(); offset += maxChunkLength) {
    pushConstant(pool.string(text.substr(offset, maxChunkLength)), stringType);
    invoke(Invokevirtual, {"java/lang/String", "concat", "(Ljava/lang/String;)Ljava/lang/String;"});
  }
}

void CodeBuilder::compute(Opcode opcode, std::size_t operandCount, Descriptor result) {
  emit(opcode, operandCount, result);
}

void CodeBuilder::arithmetic(Opcode intOpcode, std::size_t operandCount) {
  if (!reachable)
    return;
  const Descriptor type = stack[stack.size() - operandCount];
  emit(intOpcode + getOpcodeOffset(type), operandCount, getOpcodeOffset(type) == 0 ? "I" : type);
}

void CodeBuilder::duplicate() { emit(getSlotCount(top()) == 2 ? Dup2 : Dup, 0, top()); }
void CodeBuilder::pop() { emit(getSlotCount(top()) == 2 ? Pop2 : Pop, 1); }

void CodeBuilder::swap() {
  if (emit(Swap, 0))
    std::swap(stack.back(), stack[stack.size() - 2]);
}

void CodeBuilder::loadElement() {
  if (!reachable)
    return;
  const Descriptor element = stack[stack.size() - 2].substr(1);
  emit(Iaload + getArrayOpcodeOffset(element), 2, element);
}

void CodeBuilder::storeElement() {
  if (reachable)
    emit(Iastore + getArrayOpcodeOffset(stack[stack.size() - 3].substr(1)), 3);
}

ConstantPool::Index CodeBuilder::addClassConstant(Descriptor type) {
  return pool.addClass(type[0] == 'L' ? type.substr(1, type.size() - 2) : type);
}

void CodeBuilder::newArray(Descriptor arrayType) {
  const Descriptor element = arrayType.substr(1);
  constexpr std::string_view primitivesFromFour = "ZCFDBSIJ";
  if (emit(isReference(element) ? Anewarray : Newarray, 1, arrayType))
    isReference(element) ? code.u2(addClassConstant(element))
                         : code.u1(primitivesFromFour.find(element[0]) + 4);
}

void CodeBuilder::beginObject(Descriptor type) {
  if (emit(New, 0, type))
    code.u2(addClassConstant(type));
  duplicate();
}

void CodeBuilder::newObject(Descriptor type, std::optional<std::int32_t> argument) {
  beginObject(type);
  if (argument)
    pushInt(*argument);
  invoke(Invokespecial, {type.substr(1, type.size() - 2), "<init>", argument ? "(I)V" : "()V"});
}

void CodeBuilder::checkCast(Descriptor type) {
  if (top() == type || type == "Ljava/lang/Object;")
    widen(type);
  else if (emit(Checkcast, 1, type))
    code.u2(addClassConstant(type));
}

void CodeBuilder::instanceOf(Descriptor type) {
  if (emit(Instanceof, 1, "I"))
    code.u2(addClassConstant(type));
}

void CodeBuilder::widen(Descriptor type) {
  if (reachable)
    stack.back() = type;
}

void CodeBuilder::accessField(Opcode opcode, const Member &field) {
  const bool stores = opcode == Putstatic || opcode == Putfield;
  const std::size_t operandCount = (stores ? 1 : 0) + (opcode >= Getfield ? 1 : 0);
  if (emit(opcode, operandCount, stores ? Descriptor() : field.descriptor))
    code.u2(pool.member(Tag::Field, field));
}

void CodeBuilder::invoke(Opcode opcode, const Member &method, bool isOfInterface) {
  std::size_t operandCount = opcode == Invokestatic ? 0 : 1;
  std::size_t width = operandCount;
  Descriptor rest = method.descriptor.substr(1);
  for (; rest[0] != ')'; ++operandCount)
    width += getSlotCount(consumeType(rest));
  if (!emit(opcode, operandCount, rest.substr(1)))
    return;
  code.u2(pool.member(
      opcode == Invokeinterface || isOfInterface ? Tag::InterfaceMethod : Tag::Method, method));
  if (opcode == Invokeinterface)
    code.u2(width << 8);
}

Label CodeBuilder::newLabel() {
  labels.emplace_back();
  return static_cast<Label>(labels.size() - 1);
}

void CodeBuilder::bindLabel(Label label, bool mayBeJumpedTo) {
  LabelState &state = labels[static_cast<std::size_t>(label)];
  if (!reachable && !state.stack && !mayBeJumpedTo)
    return;
  if (!reachable) {
    const auto &types = state.stack ? *state.stack : state.stack.emplace();
    stack.assign(types.begin(), types.end());
    depth = 0;
    for (const Descriptor type : stack)
      depth += getSlotCount(type);
    maxDepth = std::max(maxDepth, depth);
  }
  reachable = true;
  state.position = position();
  boundLabels.push_back(label);
}

void CodeBuilder::emitJumpOffset(Label label, std::uint32_t instruction, std::uint8_t width) {
  jumps.push_back({instruction, position(), width, label});
  code.append(width, '\0');
  if (LabelState &state = labels[static_cast<std::size_t>(label)]; !state.stack)
    state.stack.emplace(stack.begin(), stack.end());
}

void CodeBuilder::emitBranch(Opcode opcode, std::size_t operandCount, Label label) {
  if (emit(opcode, operandCount))
    emitJumpOffset(label, position() - 1, 2);
}

void CodeBuilder::jump(Label label) {
  emitBranch(Goto, 0, label);
  reachable = false;
}

void CodeBuilder::jumpIf(Condition condition, Label label) {
  emitBranch((isReference(top()) ? Ifnull : Ifeq) + static_cast<int>(condition), 1, label);
}

void CodeBuilder::jumpIfPair(Condition condition, Label label) {
  emitBranch((isReference(top()) ? IfAcmpeq : IfIcmpeq) + static_cast<int>(condition), 2, label);
}

void CodeBuilder::switchOn(std::vector<std::pair<std::int32_t, Label>> cases, Label defaultLabel) {
  std::ranges::sort(cases);
  const std::int64_t span =
      cases.empty() ? 0 : std::int64_t{cases.back().first} - cases.front().first + 1;
  const bool isDense = !cases.empty() && span <= 2 * std::ssize(cases) + 4;
  const std::uint32_t instruction = position();
  if (!emit(isDense ? Tableswitch : Lookupswitch, 1))
    return;
  hasSwitch = true;
  code.append(3 - instruction % 4, '\0');
  emitJumpOffset(defaultLabel, instruction, 4);
  code.u4(isDense ? static_cast<std::uint32_t>(cases.front().first) : cases.size());
  if (isDense)
    code.u4(static_cast<std::uint32_t>(cases.back().first));
  std::int64_t nextKey = isDense ? cases.front().first : 0;
  for (const auto &[key, target] : cases) {
    while (isDense && nextKey++ < key)
      emitJumpOffset(defaultLabel, instruction, 4);
    if (!isDense)
      code.u4(static_cast<std::uint32_t>(key));
    emitJumpOffset(target, instruction, 4);
  }
  reachable = false;
}

void CodeBuilder::returnFromMethod() {
  stack.empty() ? emitTerminator(Return, 0) : emitTerminator(Ireturn + getOpcodeOffset(top()), 1);
}

void CodeBuilder::bindHandler(std::uint32_t begin, std::uint32_t end, Descriptor exception) {
  if (begin == end)
    return;
  const Label start = newLabel();
  labels.back().stack = std::vector{exception};
  bindLabel(start);
  handlers.push_back({begin, end, position(), addClassConstant(exception)});
}

void CodeBuilder::markLine(std::uint32_t line) {
  if (!reachable || (!lines.empty() && lines.back().second == line))
    return;
  if (!lines.empty() && lines.back().first == position())
    lines.pop_back();
  lines.emplace_back(position(), line);
}

} // namespace pasj::jvm
