// The glue code between Pascal and Java: helpers, adapters and overrides.
#pragma once

#include "jvm/output/program_output.h"

namespace pasj {

/// Calls, reads or writes the Java `member`, with the object and the arguments on the stack.
void accessJavaMember(jvm::CodeBuilder &code, const Routine &member, bool isInherited = false);
/// Returns the descriptors of the arguments of the Java `member`, then that of its result.
std::vector<jvm::Descriptor> getJavaDescriptors(const Routine &member);

/// Returns a static method of `host` for a use of `member` that requires a subclass: protected
/// access, a call of an overridden method, or construction through a Java ancestor.
jvm::Member createSubclassHelper(ProgramOutput &output, const Structure &host,
                                 const Routine &member, bool isInherited);
/// Returns the static method that wraps a `Proc` of `signature` in the functional `interface`.
jvm::Member getAdapterFactory(ProgramOutput &output, const Signature &signature,
                              const Type *interface);

/// Writes the helpers and adapters that were requested so far.
void writeJavaGlue(ProgramOutput &output);
/// Writes the methods through which Java calls those of `structure`.
void writeJavaOverrides(ProgramOutput &output, const Structure &structure);

} // namespace pasj
