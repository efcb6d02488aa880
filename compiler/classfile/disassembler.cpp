#include "classfile/class_reader.h"
#include "classfile/opcodes.h"

#include <array>
#include <format>

namespace pasj::jvm {
namespace {

using enum Opcode;

std::string_view getMnemonic(Opcode opcode) {
  std::string_view rest = mnemonics;
  for (auto skipped = static_cast<int>(opcode); skipped > 0; --skipped)
    rest.remove_prefix(rest.find(' ') + 1);
  return rest.substr(0, rest.find(' '));
}

std::int32_t readSigned(ByteReader &reader, std::size_t width) {
  const auto unusedBitCount = static_cast<int>(32 - 8 * width);
  return static_cast<std::int32_t>(reader.read(width) << unusedBitCount) >> unusedBitCount;
}

std::string formatSwitchTargets(ByteReader &reader, Opcode opcode, std::uint32_t offset) {
  reader.consume(3 - offset % 4);
  const std::uint32_t defaultTarget = offset + reader.read(4);
  const std::int64_t low = opcode == Tableswitch ? readSigned(reader, 4) : 1;
  const std::int64_t high = readSigned(reader, 4);
  std::string text;
  for (std::int64_t index = low; index <= high; ++index) {
    const std::int64_t key = opcode == Tableswitch ? index : readSigned(reader, 4);
    text += std::format("{}: {}, ", key, offset + reader.read(4));
  }
  return std::format("{}default: {}", text, defaultTarget);
}

std::string formatOperands(ByteReader &reader, Opcode opcode, std::uint32_t offset,
                           std::size_t width, const ClassReader &owner,
                           const ClassReader::Method &method) {
  const auto isInRange = [&](Opcode first, Opcode last) {
    return first <= opcode && opcode <= last;
  };
  const auto appendVariableName = [&](std::uint32_t slot, std::string text) {
    const auto variable = method.variables.find(slot);
    return variable == method.variables.end() ? text
                                              : std::format("{}  // {}", text, variable->second);
  };
  if (isInRange(Iload0, Aload3) || isInRange(Istore0, Astore3))
    return appendVariableName(static_cast<std::uint32_t>(getMnemonic(opcode).back() - '0'), "");
  if (isInRange(Iload, Aload) || isInRange(Istore, Astore) || opcode == Iinc) {
    const std::uint32_t slot = reader.read(width);
    return appendVariableName(
        slot, std::to_string(slot) +
                  (opcode == Iinc ? std::format(", {}", readSigned(reader, width)) : ""));
  }
  if (isInRange(Bipush, Sipush))
    return std::to_string(readSigned(reader, opcode == Bipush ? 1 : 2));
  if (isInRange(Ifeq, Goto) || isInRange(Ifnull, Ifnonnull))
    return std::to_string(offset + static_cast<std::uint32_t>(readSigned(reader, 2)));
  if (isInRange(Tableswitch, Lookupswitch))
    return formatSwitchTargets(reader, opcode, offset);
  if (opcode == Newarray)
    return std::array<const char *, 8>{"boolean", "char",  "float", "double",
                                       "byte",    "short", "int",   "long"}
        .at(reader.read(1) - 4);
  if (!isInRange(Ldc, Ldc2W) && !isInRange(Getstatic, Anewarray) &&
      !isInRange(Checkcast, Instanceof))
    return "";
  std::string constant = owner.describe(reader.read(opcode == Ldc ? 1 : 2));
  reader.consume(opcode == Invokeinterface ? 2 : 0);
  return constant;
}

} // namespace

std::map<std::uint32_t, std::string> disassemble(const ClassReader &owner,
                                                 const ClassReader::Method &method) {
  std::map<std::uint32_t, std::string> instructions;
  for (ByteReader reader{method.code}; !reader.rest.empty();) {
    const auto offset = static_cast<std::uint32_t>(method.code.size() - reader.rest.size());
    auto opcode = static_cast<Opcode>(reader.read(1));
    const bool isWide = opcode == Wide;
    opcode = isWide ? static_cast<Opcode>(reader.read(1)) : opcode;
    const std::string operands =
        formatOperands(reader, opcode, offset, isWide ? 2 : 1, owner, method);
    instructions[offset] =
        std::format("{:{}}{}", getMnemonic(opcode), operands.empty() ? 0 : 16, operands);
  }
  return instructions;
}

} // namespace pasj::jvm
