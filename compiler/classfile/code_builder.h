// Builds one method's code, and tracks its labels, stack types, locals and stack map frames.
//
// Every local has one type and is zeroed on entry, so all frames differ only in their stack.
// Unreachable instructions are dropped. Types are descriptors, whose text must outlive the builder.
#pragma once

#include "classfile/constant_pool.h"
#include "classfile/opcodes.h"
#include "support/small_vector.h"

#include <optional>
#include <span>

namespace pasj::jvm {

using Descriptor = std::string_view;
enum class Label : std::uint32_t {};

struct Local {
  std::uint32_t slot = 0;
  Descriptor type;
};

/// In the order of `ifeq` to `ifle`; flipping the lowest bit negates one.
enum class Condition : std::uint8_t { Equal, NotEqual, Less, GreaterEqual, Greater, LessEqual };
constexpr Condition negate(Condition condition) {
  return static_cast<Condition>(static_cast<int>(condition) ^ 1);
}

constexpr bool isReference(Descriptor type) { return type[0] == 'L' || type[0] == '['; }
constexpr std::uint32_t getSlotCount(Descriptor type) {
  return type[0] == 'J' || type[0] == 'D' ? 2 : 1;
}
/// Returns the descriptors of the parameters of `method`, then that of its result.
std::vector<Descriptor> splitDescriptor(Descriptor method);

class CodeBuilder {
public:
  explicit CodeBuilder(ConstantPool &pool) : pool(pool) { code.reserve(initialCapacity); }

  /// Parameters come first, `this` among them. A name goes into the LocalVariableTable.
  Local addParameter(Descriptor type, std::string_view name = {});
  Local addLocal(Descriptor type, std::string_view name = {});
  void load(Local local);
  void store(Local local);
  void increment(Local local, std::int16_t amount);

  void pushInt(std::int32_t value);
  void pushLong(std::int64_t value);
  void pushFloat(float value);
  void pushDouble(double value);
  void pushNull(Descriptor type);
  void pushZero(Descriptor type);
  /// `text` may exceed the length limit of a constant.
  void pushString(std::u16string_view text);
  void pushClass(Descriptor type);

  /// Emits `opcode`, which has no operand bytes, pops `operandCount` values and pushes a `result`.
  void compute(Opcode opcode, std::size_t operandCount, Descriptor result);
  /// Emits the variant of `intOpcode`, such as `iadd`, for the type of the first operand.
  void arithmetic(Opcode intOpcode, std::size_t operandCount);
  void duplicate();
  void pop();
  /// Both values must occupy one slot.
  void swap();

  void loadElement();
  void storeElement();
  void newArray(Descriptor arrayType);
  /// Creates an object of `type`, and calls its constructor with `argument` or with none.
  void newObject(Descriptor type, std::optional<std::int32_t> argument = {});
  /// Pushes two references to an uninitialized object of `type`. No branch may precede the call of
  /// its constructor.
  void beginObject(Descriptor type);
  /// Does nothing if the value has that type already.
  void checkCast(Descriptor type);
  void instanceOf(Descriptor type);
  /// Changes the tracked type of the top value to `type`, and emits nothing.
  void widen(Descriptor type);
  void accessField(Opcode opcode, const Member &field);
  void invoke(Opcode opcode, const Member &method, bool isOfInterface = false);
  void call(const Member &method) { invoke(Opcode::Invokestatic, method); }

  Label newLabel();
  /// With `mayBeJumpedTo`, the code after it counts as reachable, with an empty stack.
  void bindLabel(Label label, bool mayBeJumpedTo = false);
  void jump(Label label);
  /// Compares an int with 0, or a reference with null.
  void jumpIf(Condition condition, Label label);
  /// Compares two ints or two references.
  void jumpIfPair(Condition condition, Label label);
  void switchOn(std::vector<std::pair<std::int32_t, Label>> cases, Label defaultLabel);
  /// Returns the top value, if there is one.
  void returnFromMethod();
  void throwException() { emitTerminator(Opcode::Athrow, 1); }

  [[nodiscard]] std::uint32_t position() const { return static_cast<std::uint32_t>(code.size()); }
  /// Binds the current position as the handler of `exception` for the code from `begin` to `end`.
  void bindHandler(std::uint32_t begin, std::uint32_t end, Descriptor exception);
  void markLine(std::uint32_t line);
  [[nodiscard]] bool isReachable() const { return reachable; }
  [[nodiscard]] std::size_t stackSize() const { return reachable ? stack.size() : 0; }
  [[nodiscard]] Descriptor top() const { return reachable ? stack.back() : "I"; }

  /// Appends the Code attribute to `out`. Returns false if the method exceeds a limit of the JVM.
  bool finish(Bytes &out);

private:
  static constexpr std::size_t initialCapacity = 480;

  struct LabelState {
    std::optional<std::uint32_t> position;
    std::optional<std::vector<Descriptor>> stack; // once something jumps to it
  };
  struct Jump {
    std::uint32_t instruction;
    std::uint32_t operand;
    std::uint8_t width;
    Label target;
  };
  struct Handler {
    std::uint32_t begin, end, start, exception;
  };
  struct Variable {
    Local local;
    std::string_view name;
  };

  /// Returns false and emits nothing if the current position is unreachable.
  bool emit(Opcode opcode, std::size_t operandCount, Descriptor result = {});
  void emitTerminator(Opcode opcode, std::size_t operandCount);
  void accessLocal(Opcode indexedOpcode, Opcode slotZeroOpcode, Local local,
                   std::size_t operandCount, Descriptor result);
  void pushConstant(ConstantPool::Index index, Descriptor type);
  void emitJumpOffset(Label label, std::uint32_t instruction, std::uint8_t width);
  void emitBranch(Opcode opcode, std::size_t operandCount, Label label);
  ConstantPool::Index addClassConstant(Descriptor type);
  void zeroLocals();
  void writeType(Bytes &out, Descriptor type);
  /// Each of these appends a table's entries, and returns their count.
  std::size_t writeStackMap(Bytes &table, std::uint32_t shift);
  std::size_t writeLines(Bytes &table, std::uint32_t shift);
  std::size_t writeVariables(Bytes &table, std::uint32_t shift);

  ConstantPool &pool;
  Bytes code;
  bool reachable = true;
  bool hasSwitch = false;
  SmallVector<Descriptor, 16> stack;
  std::uint32_t depth = 0;
  std::uint32_t maxDepth = 0;
  SmallVector<Variable, 16> variables;
  std::size_t parameterCount = 0;
  std::uint32_t slots = 0;
  SmallVector<LabelState, 32> labels;
  SmallVector<Label, 32> boundLabels;
  SmallVector<Jump, 32> jumps;
  std::vector<Handler> handlers;
  SmallVector<std::pair<std::uint32_t, std::uint32_t>, 32> lines;
};

} // namespace pasj::jvm
