#include "jvm/codegen/program_class.h"

#include "jvm/output/field_access.h"
#include "jvm/output/forwarding.h"
#include "jvm/output/runtime_calls.h"
#include "jvm/output/thread_variables.h"
#include "jvm/output/value_emitter.h"

namespace pasj {
namespace {

using jvm::CodeBuilder;
using jvm::Opcode;

/// The limit for the size of one method. Only `<clinit>` itself may set a final field.
constexpr std::size_t maxObjectsPerMethod = 1500;

void allocateObjects(ProgramOutput &output, CodeBuilder &code,
                     std::span<const Variable *const> variables) {
  for (const Variable *variable :
       variables.first(std::min(variables.size(), maxObjectsPerMethod))) {
    ValueEmitter(output, code).pushNewObject(variable->type);
    code.accessField(Opcode::Putstatic, output.getField(*variable));
  }
}

void writeUnitStatics(ProgramOutput &output, const Unit &unit,
                      std::span<const Variable *const> variables) {
  jvm::ClassWriter &writer = output.getClass(unit);
  std::vector<const Variable *> objects;
  for (const Variable *variable : variables) {
    if (output.program.isPerThread(*variable)) {
      writeThreadVariable(output, writer, *variable);
      continue;
    }
    if (variable->type->isAggregate())
      objects.push_back(variable);
    const jvm::Member &field = output.getField(*variable);
    const bool isFinal = variable->type->isAggregate() && objects.size() <= maxObjectsPerMethod;
    writer.addField(jvm::Public | jvm::Static | (isFinal ? jvm::Final : 0), field.name,
                    field.descriptor);
  }
  if (objects.empty() && (output.root.isProgram || unit.isLibrary))
    return;
  output.addMethod(writer, jvm::Static, "<clinit>", "()V", {}, [&](CodeBuilder &code) {
    allocateObjects(output, code, objects);
    for (std::size_t first = maxObjectsPerMethod; first < objects.size();
         first += maxObjectsPerMethod) {
      const jvm::Member continuation{
          writer.name, output.names.intern("objects$" + std::to_string(first)), "()V"};
      output.addMethod(writer, jvm::Static, continuation.name, continuation.descriptor, {},
                       [&](CodeBuilder &inner) {
                         allocateObjects(output, inner, std::span(objects).subspan(first));
                         inner.returnFromMethod();
                       });
      code.call(continuation);
    }
    const std::uint32_t end = code.position();
    if (!unit.isLibrary)
      emitLibraryStart(output, code);
    code.returnFromMethod();
    if (!unit.isProgram)
      return;
    code.bindHandler(0, end, "Ljava/lang/OutOfMemoryError;");
    callRuntime(code, RuntimeFunction::ProgramFailedToStart);
    code.returnFromMethod();
  });
}

/// Writes a program's `main`. A jar's units are initialized when one of its classes first calls
/// `start$`.
void writeLauncher(ProgramOutput &output, jvm::ClassWriter &writer, jvm::Descriptor ownType) {
  if (output.root.isProgram)
    return output.addMethod(writer, jvm::Public | jvm::Static, "main", "([Ljava/lang/String;)V", {},
                            [&](CodeBuilder &code) {
                              code.newObject(ownType);
                              code.load(code.addParameter("[Ljava/lang/String;"));
                              code.pushInt(output.program.usesThreads ? 1 : 0);
                              callRuntime(code, RuntimeFunction::ProgramLaunch);
                              code.returnFromMethod();
                            });
  output.addMethod(writer, jvm::Public | jvm::Static, "start$", "()V", {},
                   [](CodeBuilder &code) { code.returnFromMethod(); });
  output.addMethod(writer, jvm::Static, "<clinit>", "()V", {}, [&](CodeBuilder &code) {
    code.newObject(ownType);
    callRuntime(code, RuntimeFunction::LibraryStart);
    code.returnFromMethod();
  });
}

void writeGlobalsClass(ProgramOutput &output) {
  const std::string_view superName =
      output.rollback.isUsed() ? "pasj/rt/MarkedGlobals" : "pasj/rt/Struct";
  const jvm::Member globalsField = output.getGlobalsField();
  jvm::ClassWriter &writer = output.getClassByName(std::string(globalsField.owner), superName);
  writer.addField(jvm::Public | jvm::Static | jvm::Final, globalsField.name,
                  globalsField.descriptor);
  addConstructor(output, writer, superName);
  output.addMethod(writer, jvm::Static, "<clinit>", "()V", {}, [&](CodeBuilder &code) {
    code.newObject(globalsField.descriptor);
    code.accessField(Opcode::Putstatic, globalsField);
    code.returnFromMethod();
  });
  const std::vector<const Symbol *> fields(output.addressedStatics.begin(),
                                           output.addressedStatics.end());
  addFieldAccess(output, writer, superName, fields, 0);
}

} // namespace

void writeStatics(ProgramOutput &output) {
  std::unordered_map<const Unit *, std::vector<const Variable *>> byUnit;
  for (const Variable *variable : output.program.statics)
    byUnit[variable->unit].push_back(variable);
  for (const Unit *unit : output.program.units)
    if (byUnit.contains(unit) || (!output.root.isProgram && !unit->isLibrary))
      writeUnitStatics(output, *unit, byUnit[unit]);
  if (!output.addressedStatics.empty())
    writeGlobalsClass(output);
}

void writeEntryPoints(ProgramOutput &output) {
  jvm::ClassWriter &writer =
      output.root.isProgram
          ? output.getClass(output.root)
          : output.getClassByName(output.getSyntheticClassName("Library"), "pasj/rt/Program");
  const std::string &ownType = output.names.intern("L" + writer.name + ";");
  const std::vector<Unit *> &units = output.program.units;
  // The number of units that are initialized and not yet finalized.
  const jvm::Member initializedCount{writer.name, "started$", "I"};
  writer.addField(jvm::Static | jvm::Synthetic, initializedCount.name, initializedCount.descriptor);
  const auto setInitializedCount = [&](CodeBuilder &code, std::size_t count) {
    code.pushInt(static_cast<std::int32_t>(count));
    code.accessField(Opcode::Putstatic, initializedCount);
  };

  addConstructor(output, writer, "pasj/rt/Program");
  writeLauncher(output, writer, ownType);
  output.addMethod(writer, jvm::Public | jvm::Synthetic, "run$", "()V", {}, [&](CodeBuilder &code) {
    code.addParameter(ownType);
    if (output.program.callsJava)
      callRuntime(code, RuntimeFunction::JavaStart);
    for (const Unit *unit : units)
      if (const Routine *statics = output.program.findStaticInitializer(*unit))
        code.call(output.getBodyMethod(*statics));
    for (std::size_t index = 0; index < units.size(); ++index) {
      for (const Routine *initializer : output.program.initializers[units[index]])
        code.call(output.getBodyMethod(*initializer));
      if (units[index]->isProgram)
        setInitializedCount(code, index + 1);
      if (units[index]->main != nullptr)
        code.call(output.getBodyMethod(*units[index]->main));
      setInitializedCount(code, index + 1);
    }
    code.returnFromMethod();
  });
  output.addMethod(
      writer, jvm::Public | jvm::Synthetic, "finish$", "()V", {}, [&](CodeBuilder &code) {
        code.addParameter(ownType);
        code.call(output.getBodyMethod(output.program.getSystemRoutine("__RunExitProcs"_name)));
        for (std::size_t index = units.size(); index-- > 0;) {
          if (units[index]->finalization == nullptr &&
              output.program.finalizers[units[index]].empty())
            continue;
          const jvm::Label skip = code.newLabel();
          code.accessField(Opcode::Getstatic, initializedCount);
          code.pushInt(static_cast<std::int32_t>(index));
          code.jumpIfPair(jvm::Condition::LessEqual, skip);
          setInitializedCount(code, index);
          if (units[index]->finalization != nullptr)
            code.call(output.getBodyMethod(*units[index]->finalization));
          for (const Routine *finalizer : output.program.finalizers[units[index]])
            code.call(output.getBodyMethod(*finalizer));
          code.bindLabel(skip);
        }
        code.returnFromMethod();
      });
}

} // namespace pasj
