// Emits uses of the run-time support, and selects a function from a family by type.
#pragma once

#include "classfile/code_builder.h"
#include "ir/runtime_function.h"

namespace pasj {

/// Emits a call of `function`, whose arguments are on the stack.
void callRuntime(jvm::CodeBuilder &code, RuntimeFunction function);
/// Emits a load of `field`. For an instance field, the object is on the stack.
void loadRuntimeField(jvm::CodeBuilder &code, RuntimeField field);

/// Returns the method of `Ptr` that reads a scalar of `type`.
RuntimeFunction selectPtrGetter(jvm::Descriptor type);
/// Returns the method of `Ptr` that writes a scalar of `type`.
RuntimeFunction selectPtrSetter(jvm::Descriptor type);
/// `operation` is `Add`, `Subtract`, `Multiply` or `Divide`; `type` is float, double or `Float80`.
RuntimeFunction selectRealOperation(Op operation, jvm::Descriptor type);
/// Returns the method that decodes a constant of `kind`, a string or set type, from a Java string.
RuntimeFunction selectLiteralFactory(TypeKind kind);
/// Returns the conversion of a Pascal string of `kind` to a Java string.
RuntimeFunction selectToJavaString(TypeKind kind);
/// Returns the conversion of a Java object to a Pascal string of `kind`.
RuntimeFunction selectFromJavaString(TypeKind kind);

} // namespace pasj
