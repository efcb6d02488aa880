#include "jvm/interop/exports.h"

#include "classpath/java_class.h"
#include "jvm/interop/java_values.h"
#include "jvm/output/forwarding.h"
#include "model/class_hierarchy.h"

namespace pasj {
namespace {

using java::getParameterPart;
using jvm::CodeBuilder;

bool isExported(const ProgramOutput &output, const Routine &routine) {
  return !output.root.isProgram && !routine.unit->isLibrary && routine.declaration &&
         routine.owner == nullptr && !isJavaConstructor(routine);
}

std::vector<std::string_view> getParameterNames(const Routine &routine) {
  std::vector<std::string_view> names;
  if (routine.self != nullptr && !isInstanceMethod(routine))
    names.push_back(routine.self->spelling);
  for (const Variable *parameter : routine.signature.parameters)
    names.push_back(parameter->spelling);
  return names;
}

/// Writes the method `name` that calls `routine`. With a `createdClass`, `routine` is a
/// constructor, and the method returns a new instance of that class.
void writeExport(ProgramOutput &output, const Routine &routine, const Type *createdClass,
                 const std::string &name, const std::string &descriptor) {
  const Type *declaringType = createdClass != nullptr ? createdClass : routine.memberOf;
  jvm::ClassWriter &owner = declaringType == nullptr ? output.getClass(*routine.unit)
                                                     : output.getClass(*declaringType->structure);
  if (!output.exports
           .try_emplace({owner.name, name + descriptor}, Export{getParameterNames(routine)})
           .second)
    return;
  const bool isInstance = isInstanceMethod(routine) && createdClass == nullptr;
  const Routine &target =
      createdClass != nullptr ? *output.analyses.lowered.getFactory(routine) : routine;
  output.addMethod(owner, jvm::Public | (isInstance ? 0 : jvm::Static), name, descriptor,
                   routine.declaration, [&](CodeBuilder &code) {
                     JavaValueEmitter values(output, code);
                     emitLibraryStart(output, code);
                     if (isInstance)
                       forwardArgument(output, code, *routine.self,
                                       code.addParameter(values.getDescriptor(routine.memberOf)));
                     else if (createdClass != nullptr)
                       code.accessField(jvm::Opcode::Getstatic,
                                        {owner.name, "class$", values.getDescriptor(createdClass)});
                     std::vector<const Variable *> parameters(target.signature.parameters.begin() +
                                                                  (createdClass != nullptr ? 1 : 0),
                                                              target.signature.parameters.end());
                     if (routine.self != nullptr && !isInstanceMethod(routine))
                       parameters.insert(parameters.begin(), routine.self);
                     const std::vector<jvm::Local> arguments = declareParameters(code, descriptor);
                     for (std::size_t index = 0; index < arguments.size(); ++index) {
                       forwardArgument(output, code, *parameters[index], arguments[index]);
                       if (becomesJavaString(*parameters[index]))
                         values.convertFromJava(stringType, parameters[index]->type);
                     }
                     values.invoke(target, true);
                     if (createdClass != nullptr)
                       code.checkCast(values.getDescriptor(createdClass));
                     if (target.signature.result->isString())
                       values.convertToJava(target.signature.result, stringType);
                     code.returnFromMethod();
                   });
}

void writeCreator(ProgramOutput &output, const Routine &constructor, const Type *createdClass) {
  JvmNames &names = output.names;
  std::string name = names.getMemberName(constructor);
  name = toLower(name[0]) == name[0] ? name + "New" : toLower(name[0]) + name.substr(1);
  writeExport(
      output, constructor, createdClass, names.intern(name),
      names.intern(std::string(getParameterPart(names.getHeadingDescriptor(constructor, true))) +
                   names.getDescriptor(createdClass)));
}

} // namespace

void registerExports(ProgramOutput &output) {
  JvmNames &names = output.names;
  for (const Routine *routine : output.program.routines) {
    if (!isExported(output, *routine))
      continue;
    const std::string descriptor = names.getPublicDescriptor(*routine);
    output.exports[{names.getOwnerName(*routine), names.getMemberName(*routine) + descriptor}] = {
        getParameterNames(*routine),
        getParameterPart(names.getStringDescriptor(*routine)) == getParameterPart(descriptor)};
  }
}

void writeExports(ProgramOutput &output) {
  JvmNames &names = output.names;
  for (const Routine *routine : output.program.routines) {
    if (!isExported(output, *routine))
      continue;
    const std::string &stringDescriptor = names.intern(names.getStringDescriptor(*routine));
    if (!stringDescriptor.empty())
      writeExport(output, *routine, nullptr, names.getMemberName(*routine), stringDescriptor);
  }
  if (const Routine *free = output.program.exportedFree)
    writeBridge(output, output.getClass(*free->memberOf->structure), *free);
  for (const Structure *structure : output.program.classes)
    for (const Routine *constructor :
         findExportedConstructors(*structure, output.root, output.analyses.lowered))
      writeCreator(output, *constructor, structure->type);
}

} // namespace pasj
