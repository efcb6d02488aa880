// Emits conversions between Pascal's and Java's values, on the top of the stack.
#pragma once

#include "jvm/output/value_emitter.h"

namespace pasj {

class JavaValueEmitter : public ValueEmitter {
public:
  using ValueEmitter::ValueEmitter;

  /// `from` must not be an open array.
  void convertToJava(const Type *from, jvm::Descriptor to);
  /// If `to` is an open array, pushes its three parts.
  void convertFromJava(jvm::Descriptor from, const Type *to);
  /// Pops the three parts of an open array, and pushes a Java array of type `to`.
  void convertArrayToJava(jvm::Descriptor to);

private:
  void box(const Type *from, jvm::Descriptor to);
  void widenUnsigned(const Type *type, char to);
  void convertNumber(char from, char to);
};

} // namespace pasj
