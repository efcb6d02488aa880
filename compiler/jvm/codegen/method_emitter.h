// Translates the IR of one method to bytecode, and applies the `MethodDecisions` of the passes. Its
// members are defined in the emit_*.cpp files. On the stack, an ordinal of up to four bytes is an
// int within its type's range (a LongWord as its bits), and an aggregate is its object, not a copy.
#pragma once

#include "ir/nodes.h"
#include "jvm/output/value_emitter.h"

#include <variant>

namespace pasj {

class MethodEmitter : ValueEmitter {
public:
  /// Line numbers are recorded for the statements in `file`.
  MethodEmitter(ProgramOutput &output, jvm::CodeBuilder &code, const Method &method,
                const SourceFile *file)
      : ValueEmitter(output, code), method(method), routine(*method.routine), file(file),
        decisions(output.passes.computeDecisions({output.program, output.rollback, method})) {}

  void emit();

private:
  /// The locals that hold a variable's parts.
  struct Slots {
    SmallVector<jvm::Local, 3> parts;
    bool isBoxed = false;

    std::optional<jvm::Local> offset; // of a split pointer: bytes to add to its part
    std::optional<jvm::Local> value;  // of a promoted global or a cached parameter
  };

  /// The storage of a scalar lvalue, whose address components are on the stack.
  struct Location {
    enum class Kind : std::uint8_t { Local, Static, Field, Element, Memory, Bits };
    Kind kind;
    const Type *type;
    jvm::Local local;
    const Symbol *symbol = nullptr;
  };

  enum class Access : std::uint8_t {
    Read,
    Modify,
    Address, // of an open array: a `Ptr` instead of the flat array
  };

  // emit_frame.cpp
  void emitNonLocalGotoHandler(std::uint32_t begin, std::uint32_t end);
  void receiveParameters();
  void prepareParameter(const Variable &parameter);
  void createVariable(const Variable &variable);
  void acquirePooledObject(const Variable &variable);
  void exchangeFrames();
  void loadCachedValues();
  void storePromotedGlobals();
  void boxVariable(const Variable &variable);
  void loadPart(const Variable &variable, std::size_t part);
  /// Pops a value for each part of `variable`.
  void storeParts(const Variable &variable);
  void pushCaptures(const Method &callee);
  /// Pops the top value into a scratch local, which `reloadSpilled` pushes and releases.
  jvm::Local spillToLocal();
  void reloadSpilled(jvm::Local scratch);

  // emit_statements.cpp
  void emitStatement(const Ir *statement);
  void markLine(const Ir *node);
  void emitIf(const Ir *node);
  void emitCase(const Ir *node);
  void emitGoto(const Label *label);
  void emitOutlinedCall(const Method &outlinedMethod);
  void emitTryFinally(const Ir *node);
  void emitTryExcept(const Ir *node);
  jvm::Label getLabel(const Label *label);
  /// Pops an int that selects from `targets`, starting at 1. For 0, execution continues.
  void emitIndexedJump(std::span<const Label *const> targets);
  /// Emits the statements of the Blocks around `node`, and returns the node with the value.
  const Ir *emitBlockPrefix(const Ir *node);

  // emit_lvalues.cpp
  [[nodiscard]] bool isInMemory(const Ir *lvalue) const {
    return output.program.references.isInMemory(lvalue);
  }
  Location emitLocation(const Ir *lvalue);
  void load(const Location &location);
  void store(const Location &location);
  /// Pushes a `Ptr` and a byte offset for `lvalue`.
  void emitMemory(const Ir *lvalue, bool fromOutermost = false);
  /// Pushes a `Ptr` to `lvalue` that can also access the rest of the enclosing variable.
  void emitEnclosingPtr(const Ir *lvalue);
  /// Like `emitEnclosingPtr`, and can also access the header of a dynamic array.
  void emitAddressedPtr(const Ir *lvalue);
  /// Returns true if `lvalue` is a field whose address may be turned back into its class instance.
  [[nodiscard]] bool isLocatedInInstance(const Ir *lvalue) const;
  /// Pops a `Ptr`, and pushes a copy of the aggregate of `type` at that address.
  void loadFromMemory(const Type *type);
  /// Pops an aggregate of `type`, which is no array, and a `Ptr`.
  void storeInMemory(const Type *type);
  /// Pops a `Ptr` to an `array`, and pushes its flat array and start index.
  void convertPtrToArrayView(const Type *array);
  [[nodiscard]] bool isPtr(const Variable &variable) const {
    return output.program.references.isPtr(variable);
  }
  void emitPtr(const Ir *lvalue);

  void emitAddressOf(const Ir *node);
  void emitFieldBase(const Ir *field);
  /// Pushes the flat array that contains `node`. Returns true if it also pushed a start index,
  /// which is otherwise 0.
  bool emitView(const Ir *node);
  void emitViewWithStart(const Ir *node);
  void emitIndex(const Ir *index, std::int32_t stride);
  /// Pushes the flat array, the start index and the element count of `node`.
  void emitOpenArray(const Ir *node, Access access = Access::Modify);
  void emitObject(const Ir *node, Access access);

  // emit_assignments.cpp
  void emitAssign(const Ir *target, const Ir *value);
  void assignScalar(const Ir *target, const Ir *value);
  void assignObject(const Ir *target, const Ir *value);
  void assignArray(const Ir *target, const Ir *value);
  /// Pops a short string into the compact `variable`; copies it if `mayModify`.
  void storeCompactString(const Variable &variable, bool mayModify);
  void emitArrayLiteral(const Ir *node);
  /// Pops a source and a target `Ptr`, and copies a value of `type`.
  void moveBytes(const Type *type);
  void duplicateElements(const Type *array);

  // emit_lifetimes.cpp
  void emitLifetimeOperation(const Ir *node);
  void emitCountChange(const Ir *node);
  void emitTryFault(const Ir *node);
  /// Returns true if `statement` only counts references for parameters that are not copied.
  [[nodiscard]] bool isElided(const Ir *statement) const;

  // emit_rollback.cpp. Each `save` reads values on the stack, and leaves them there.
  /// Returns the local with the recovery point, if this method enters one.
  std::optional<jvm::Local> enterRecoveryPoint();
  void saveGlobals();
  void emitRollbackHandler(jvm::Local point, std::uint32_t begin);
  [[nodiscard]] bool mustSave(const Ir *lvalue) const {
    return output.rollback.mustSave(lvalue, routine);
  }
  void saveLocation(const Ir *target, const Location &location);
  void saveElement(const Ir *target, jvm::Local elements, jvm::Local index);
  jvm::Local getSavedArrayLocal(const Ir *target);
  /// Emits the loop at the start of `statements` if it is versioned. Returns its statement count,
  /// or 0.
  std::size_t emitVersionedLoop(std::span<const Ir *const> statements);
  void saveObject(const Ir *target);
  /// The stack has the flat array of `target`, a start index and an element count.
  void saveElements(const Ir *target);
  /// The stack has a `Ptr` to `target`.
  void saveBytes(const Ir *target);
  /// The stack has all arguments of `call`, a call of the run-time support.
  void saveArguments(const Ir *call, std::size_t stackBase);
  void saveSequence(const Ir *call, std::span<const jvm::Local> arguments);
  /// Calls `use` with the top `count` values in locals.
  void inspectOperands(std::size_t count,
                       const std::function<void(std::span<const jvm::Local>)> &use);
  /// Calls `function` with a new `Writes` object for this call site as its last argument.
  void callWrites(RuntimeFunction function);

  // emit_pointers.cpp
  const Ir *skipAddressCasts(const Ir *pointer);
  std::optional<jvm::Local> findPointerOffset(const Ir *pointer);
  void splitPointer(const Variable &variable);
  /// Pushes `pointer` as a `Ptr` and a byte offset.
  void emitAddress(const Ir *pointer);
  void joinAddress();
  /// Emits `call` and returns true only if it compares or subtracts two `Ptr`s.
  bool emitPointerComparison(const Ir *call);

  // emit_java.cpp
  void emitMarshal(const Ir *node);
  void emitJavaCall(const Ir *call);
  std::vector<jvm::Local> emitJavaArray(const Ir *argument, jvm::Descriptor type);

  // emit_values.cpp
  void emitValue(const Ir *node);
  void emitConstant(const Ir *node);
  /// Pops a flat array and a length, and pushes a dynamic `array`.
  void wrapInDynArray(const Type *array);
  void emitConvert(const Ir *node);
  void emitRealOperation(const Ir *node);
  void emitSpeculativeFloat(const Ir *node);
  void emitUntrapped(const Ir *node);
  void emitNew(const Ir *node);
  void emitOperands(const Ir *node, void (MethodEmitter::*emitOperand)(const Ir *));

  // emit_extended.cpp
  /// Pushes the object of a new variable of the aggregate `type`.
  void pushVariableObject(const Type *type);
  /// Pushes the object for an Extended result. It is reserved until the end of the statement, or
  /// until an operation consumes it by lowering `usedTemporaryCount`.
  void pushExtendedTemporary();
  void emitExtendedOperation(const Ir *node);

  // emit_calls.cpp
  void emitRoutineValue(const Ir *node);
  void emitCall(const Ir *call);
  void emitArgument(const Variable *parameter, const Ir *argument, const Routine *callee);

  // emit_integers.cpp
  /// Pushes the low 32 bits of `node`, an ordinal or a small set.
  void emitInt(const Ir *node);
  void emitLong(const Ir *node);
  void emitOperator(const Ir *node, void (MethodEmitter::*emitOperand)(const Ir *));
  void emitIntegerOperation(const Ir *node);
  void emitJump(const Ir *condition, bool expectedValue, jvm::Label target);
  void emitComparison(const Ir *node, bool expectedValue, jvm::Label target);
  void emitConditionalValue(const Ir *node);

  const Method &method;
  const Routine &routine;
  const SourceFile *file;
  const MethodDecisions decisions;
  std::pmr::monotonic_buffer_resource entries;
  std::pmr::unordered_map<const Variable *, Slots> slots{&entries};
  std::pmr::unordered_map<const Label *, jvm::Label> labels{&entries};
  std::unordered_map<const Ir *, jvm::Local> savedArrays; // by the element assigned
  std::vector<const Ir *> savedTargets;                   // whose arrays are saved completely

  std::vector<jvm::Local> freeScratch;
  /// A copy of an lvalue in memory that the run-time support receives. It is written back.
  struct CopiedArgument {
    jvm::Local copy, pointer;
    const Ir *lvalue;
  };
  std::vector<CopiedArgument> copiedArguments;
  /// Each pooled variable, and the pool that it is released to on return.
  std::vector<std::pair<const Variable *, jvm::Member>> pooledObjects;
  /// The objects for Extended results: static fields, or locals that are filled on first use.
  std::vector<std::variant<jvm::Member, jvm::Local>> extendedTemporaries;
  std::size_t usedTemporaryCount = 0;
  Span currentLine;
  bool trapsEachOperation = false; // in the fallback code of a SpeculativeFloat
};

} // namespace pasj
