// Assembles a method's instructions and tables into its Code attribute.
#include "classfile/code_builder.h"

#include <algorithm>
#include <utility>

namespace pasj::jvm {

/// Inserts the stores before all other code.
void CodeBuilder::zeroLocals() {
  const std::uint32_t start = position();
  reachable = true;
  for (const Variable &variable : asSpan(variables).subspan(parameterCount)) {
    pushZero(variable.local.type);
    store(variable.local);
  }
  // A switch's operands are aligned from the start of the method.
  while (hasSwitch && (position() - start) % 4 != 0)
    emit(Opcode::Nop, 0);
  std::ranges::rotate(code, code.begin() + start);
}

void CodeBuilder::writeType(Bytes &out, Descriptor type) {
  constexpr std::string_view primitiveTags = "IFDJ";
  constexpr int object = 7;
  const std::size_t primitive = primitiveTags.find(type[0]);
  out.u1(isReference(type) ? object : primitive == std::string_view::npos ? 1 : primitive + 1);
  if (isReference(type))
    out.u2(addClassConstant(type));
}

std::size_t CodeBuilder::writeStackMap(Bytes &table, std::uint32_t shift) {
  constexpr unsigned shortFrameCount = 64;
  constexpr unsigned oneItemExtended = 247;
  constexpr unsigned sameExtended = 251;
  constexpr unsigned fullFrame = 255;
  std::size_t count = 0;
  std::int64_t previous = -1;
  for (const Label label : boundLabels) {
    const LabelState &state = labels[static_cast<std::size_t>(label)];
    const std::int64_t offset = state.position.value_or(0) + shift;
    if (!state.stack || offset == previous)
      continue;
    const auto delta = static_cast<std::uint32_t>(offset - std::exchange(previous, offset) - 1);
    const std::size_t items = state.stack->size();
    const bool isFull = count++ == 0 || items > 1;
    table.u1(isFull                    ? fullFrame
             : delta < shortFrameCount ? delta + items * shortFrameCount
             : items == 0              ? sameExtended
                                       : oneItemExtended);
    if (isFull || delta >= shortFrameCount)
      table.u2(delta);
    if (isFull) {
      table.u2(variables.size());
      for (const Variable &variable : variables)
        writeType(table, variable.local.type);
      table.u2(items);
    }
    for (const Descriptor type : *state.stack)
      writeType(table, type);
  }
  return count;
}

std::size_t CodeBuilder::writeLines(Bytes &table, std::uint32_t shift) {
  if (!lines.empty() && lines.back().first + shift == position())
    lines.pop_back();
  for (const auto &[start, line] : lines) {
    table.u2(start == 0 ? 0 : start + shift);
    table.u2(line);
  }
  return lines.size();
}

std::size_t CodeBuilder::writeVariables(Bytes &table, std::uint32_t shift) {
  std::size_t count = 0;
  for (const Variable &variable : variables) {
    if (variable.name.empty())
      continue;
    const std::uint32_t start = &variable < variables.data() + parameterCount ? 0 : shift;
    for (const std::uint32_t field : {start, position() - start, pool.utf8(variable.name),
                                      pool.utf8(variable.local.type), variable.local.slot})
      table.u2(field);
    ++count;
  }
  return count;
}

bool CodeBuilder::finish(Bytes &out) {
  for (const Jump &jump : jumps) {
    const std::int64_t distance =
        std::int64_t{labels[static_cast<std::size_t>(jump.target)].position.value()} -
        jump.instruction;
    if (jump.width == 2 && !std::in_range<std::int16_t>(distance))
      return false;
    code.patch(jump.operand, jump.width, static_cast<std::uint64_t>(distance));
  }
  const std::uint32_t length = position();
  zeroLocals();
  const std::uint32_t shift = position() - length;
  const std::uint32_t parameterSlots =
      parameterCount == variables.size() ? slots : variables[parameterCount].local.slot;
  if (std::max({position(), slots, maxDepth}) > UINT16_MAX || parameterSlots > UINT8_MAX)
    return false;

  // An attribute starts with its name and its length.
  const auto beginAttribute = [&] { return out.append(6, '\0').size(); };
  const auto endAttribute = [&](std::size_t start, std::string_view name) {
    out.patch(start - 6, 2, pool.utf8(name));
    out.patch(start - 4, 4, out.size() - start);
  };
  const std::size_t codeStart = beginAttribute();
  out.u2(maxDepth);
  out.u2(slots);
  out.u4(position());
  out.append(code);
  out.u2(handlers.size());
  for (const Handler &handler : handlers)
    for (const std::uint32_t field :
         {handler.begin + shift, handler.end + shift, handler.start + shift, handler.exception})
      out.u2(field);

  const std::size_t countOffset = out.size();
  out.u2(0);
  std::size_t tables = 0;
  for (const auto &[name, write] :
       {std::pair("StackMapTable", &CodeBuilder::writeStackMap),
        std::pair("LineNumberTable", &CodeBuilder::writeLines),
        std::pair("LocalVariableTable", &CodeBuilder::writeVariables)}) {
    const std::size_t start = beginAttribute();
    out.u2(0);
    if (const std::size_t entries = (this->*write)(out, shift); entries == 0) {
      out.resize(start - 6);
    } else {
      out.patch(start, 2, entries);
      endAttribute(start, name);
      out.patch(countOffset, 2, ++tables);
    }
  }
  endAttribute(codeStart, "Code");
  return true;
}

} // namespace pasj::jvm
