// Methods that only forward a call: bridges, virtual slots, stubs and dispatchers.
#pragma once

#include "jvm/output/program_output.h"

namespace pasj {

/// In a unit's jar, emits the call that initializes the units. Emits nothing in a program.
void emitLibraryStart(ProgramOutput &output, jvm::CodeBuilder &code);
/// Declares the parameters of the descriptor `method`, and returns their locals.
std::vector<jvm::Local> declareParameters(jvm::CodeBuilder &code, jvm::Descriptor method);
/// Pushes `argument`, converted from the public form of `parameter` to the form of the body.
void forwardArgument(ProgramOutput &output, jvm::CodeBuilder &code, const Variable &parameter,
                     jvm::Local argument);
/// Writes the method with the public descriptor of `routine`, unless its body or slot has it.
void writeBridge(ProgramOutput &output, jvm::ClassWriter &owner, const Routine &routine);
/// Writes the instance method for the slot of `declared`, which calls `target`.
void writeSlot(ProgramOutput &output, jvm::ClassWriter &owner, const Routine &declared,
               const Routine &target, bool dispatch);
/// Writes a static method of `owner` that calls `target` in another class.
void writeStub(ProgramOutput &output, jvm::ClassWriter &owner, const jvm::Member &target);
/// Writes the method that selects the routine, for each signature of an indirect call.
void writeDispatchers(ProgramOutput &output);

} // namespace pasj
