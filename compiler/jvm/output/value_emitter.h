// Emits the instructions that depend only on a value's type: allocation, copying and conversion.
// Operands are on the stack.
#pragma once

#include "jvm/output/program_output.h"
#include "jvm/output/runtime_calls.h"

namespace pasj {

class ValueEmitter {
public:
  ValueEmitter(ProgramOutput &output, jvm::CodeBuilder &code)
      : output(output), analyses(output.analyses), names(output.names), code(code) {}

  jvm::Descriptor getDescriptor(const Type *type) { return names.getDescriptor(type); }
  /// Pushes the object of a new variable of the aggregate `type`.
  void pushNewObject(const Type *type);
  /// Pushes a flat array for `count` values of `type`.
  void pushFlatArray(const Type *type, std::int32_t count);
  /// Pops a flat array of the aggregate `elementType`, and pushes a `Ptr` to its start.
  void convertFlatArrayToPtr(const Type *elementType);
  /// Pops a target and a source of `type`, an aggregate other than an array.
  void copyObject(const Type *type);
  /// Pops the source's flat array and start index, the target's, and an element count.
  void copyElements(const Type *array);

  /// Clears the sign extension of a loaded byte or short if `type` is unsigned.
  void extendLoaded(const Type *type);
  /// Truncates the int on the stack to the storage range of `type`.
  void wrapInt(const Type *type);
  /// Truncates the int on the stack if `type` is a JVM byte or short, as Java code expects.
  void narrowToDescriptor(jvm::Descriptor type);
  /// Converts between the representations of addresses: objects, records, `Ptr` and `Object`.
  void convertAddress(const Type *from, const Type *to);
  /// Converts a scalar of type `from` to the same bits as type `to`.
  void reinterpretValue(const Type *from, const Type *to);

  /// Calls `routine`, whose arguments are on the stack. With `dispatch`, Self selects the override.
  void invoke(const Routine &routine, bool dispatch);
  void emitRunError(int runError);

protected:
  ProgramOutput &output;
  AnalysisCache &analyses;
  JvmNames &names;
  jvm::CodeBuilder &code;
};

} // namespace pasj
