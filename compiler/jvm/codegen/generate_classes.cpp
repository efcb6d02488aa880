#include "jvm/codegen/generate_classes.h"

#include "jvm/codegen/method_emitter.h"
#include "jvm/codegen/program_class.h"
#include "jvm/codegen/type_classes.h"
#include "jvm/interop/exports.h"
#include "jvm/interop/java_glue.h"
#include "jvm/output/field_access.h"
#include "jvm/output/forwarding.h"

#include <boost/locale/encoding_utf.hpp>

namespace pasj {
namespace {

using jvm::CodeBuilder;

class RoutineWriter {
public:
  explicit RoutineWriter(ProgramOutput &output)
      : output(output), remainingRoutineCount(output.program.routines.size()) {}

  void write(const Routine &routine) {
    constexpr int abstractError = 211;
    --remainingRoutineCount;
    jvm::ClassWriter &owner = routine.memberOf == nullptr
                                  ? output.getClass(*routine.unit)
                                  : output.getClass(*routine.memberOf->structure);
    const bool isInInterface =
        routine.memberOf != nullptr && routine.memberOf->is(TypeKind::Interface);
    if (isInInterface) {
      const jvm::Member slot = output.getSlotMethod(routine);
      owner.addMethod(jvm::Public | jvm::Abstract, slot.name, slot.descriptor, nullptr);
    } else if (output.analyses.lowered.hasBody(routine)) {
      write(owner, output.analyses.routines.getMethod(routine));
    } else {
      const jvm::Member &body = output.getBodyMethod(routine);
      output.addMethod(owner, jvm::Public | jvm::Static, body.name, body.descriptor, {},
                       [&](CodeBuilder &code) {
                         declareParameters(code, body.descriptor);
                         ValueEmitter(output, code).emitRunError(abstractError);
                       });
    }
    if (routine.isVirtual && !isInInterface)
      writeSlot(output, owner, routine, routine, false);
    if (!routine.unit->isLibrary && routine.declaration)
      writeBridge(output, owner, routine);
  }

private:
  struct HostClass {
    jvm::ClassWriter *writer = nullptr;
    const SourceFile *file = nullptr;
  };

  /// Returns the class for a method of `owner` from `file`. A class has one source file and a
  /// limited constant pool, so other code goes to a further class and leaves a stub in `owner`.
  jvm::ClassWriter &selectHostClass(jvm::ClassWriter &owner, const SourceFile *file,
                                    bool isUnitClass) {
    constexpr std::size_t maxPoolSize = 50'000;
    constexpr std::size_t constantsPerStub = 4;
    std::vector<HostClass> &hosts = hostClasses[&owner];
    if (hosts.empty())
      hosts.push_back({&owner, nullptr});
    for (HostClass &host : hosts) {
      const std::size_t reserved =
          host.writer == &owner && isUnitClass
              ? constantsPerStub * remainingRoutineCount + output.program.statics.size()
              : 0;
      if ((file == nullptr || host.file == nullptr || host.file == file) &&
          host.writer->pool.size() + reserved < maxPoolSize)
        return assignSourceFile(host, file);
    }
    return assignSourceFile(hosts.emplace_back(HostClass{&output.getClassByName(
                                owner.name + "$$Part" + std::to_string(hosts.size() + 1))}),
                            file);
  }

  static jvm::ClassWriter &assignSourceFile(HostClass &host, const SourceFile *file) {
    if (host.file == nullptr && file != nullptr) {
      host.file = file;
      host.writer->setSourceFile(
          boost::locale::conv::utf_to_utf<char16_t>(file->path().filename().string()));
    }
    return *host.writer;
  }

  void write(jvm::ClassWriter &owner, const Method &method) {
    const Routine &routine = *method.routine;
    const jvm::Member &body = output.getBodyMethod(method);
    const Node syntax = method.code->syntax();
    const SourceFile *file =
        routine.unit->isLibrary || !syntax ||
                (routine.body == nullptr && routine.form != Routine::Form::Main)
            ? nullptr
            : syntax.fragment().span(syntax.endToken() - 1).file;
    jvm::ClassWriter &host = selectHostClass(owner, file, routine.memberOf == nullptr);
    output.addMethod(host, jvm::Public | jvm::Static, body.name, body.descriptor,
                     routine.declaration ? routine.declaration : syntax, [&](CodeBuilder &code) {
                       // A unit's own class starts the library when it is loaded.
                       if (routine.memberOf != nullptr && routine.isStatic && file != nullptr)
                         emitLibraryStart(output, code);
                       MethodEmitter(output, code, method, file).emit();
                     });
    if (&host != &owner)
      writeStub(output, owner, {host.name, body.name, body.descriptor});
    if (file != nullptr && output.keepsOrigins)
      output.origins.push_back(
          {&routine, file, host.name, std::string(body.name), std::string(body.descriptor)});
    for (const Method *outlinedMethod : method.outlinedMethods)
      write(owner, *outlinedMethod);
  }

  ProgramOutput &output;
  std::size_t remainingRoutineCount;
  std::unordered_map<const jvm::ClassWriter *, std::vector<HostClass>> hostClasses;
};

} // namespace

GeneratedClasses generateClasses(ProgramSource &source, Unit &root,
                                 const PassOptions &passOptions) {
  ProgramOutput output(source, root, passOptions);
  if (!output.program.diagnostics.empty())
    return {std::move(output.program.diagnostics)};
  output.getClass(root);
  registerExports(output);
  RoutineWriter routines(output);
  for (const Routine *routine : output.program.routines)
    routines.write(*routine);
  writeExports(output);
  writeJavaGlue(output);
  writeStatics(output);
  writeDispatchers(output);
  writeEntryPoints(output);
  // Writing one type may name others.
  for (std::size_t next = 0; next < output.names.getNamedStructures().size(); ++next)
    writeTypeClass(output, *output.names.getNamedStructures()[next]);
  std::vector<ClassFile> classes = output.finish();
  return {std::move(output.diagnostics), std::move(classes), std::move(output.origins),
          output.names.getClassName(root)};
}

} // namespace pasj
