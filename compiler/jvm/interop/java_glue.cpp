#include "jvm/interop/java_glue.h"

#include "jvm/interop/java_values.h"
#include "jvm/output/field_access.h"
#include "jvm/output/forwarding.h"
#include "model/class_hierarchy.h"
#include "model/java/imports.h"

#include <algorithm>

namespace pasj {
namespace {

using jvm::CodeBuilder;
using jvm::Opcode;
using Use = JavaMember::Use;

/// Emits the body of the Java `method`, which converts its arguments to `signature`. `call` finds
/// them on the stack.
void forwardToPascal(ProgramOutput &output, CodeBuilder &code, jvm::Descriptor method,
                     const Signature &signature, const std::function<void()> &call) {
  JavaValueEmitter values(output, code);
  const std::vector<jvm::Local> arguments = declareParameters(code, method);
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    code.load(arguments[index]);
    values.convertFromJava(arguments[index].type, signature.parameters[index]->type);
  }
  call();
  values.extendLoaded(signature.result);
  values.convertToJava(signature.result, jvm::splitDescriptor(method).back());
  code.returnFromMethod();
}

void writeAdapter(ProgramOutput &output, const JavaGlue::Adapter &adapter) {
  jvm::ClassWriter &writer = output.getClassByName(std::string(adapter.name));
  const std::string &ownType = output.names.intern("L" + writer.name + ";");
  const jvm::Member routine{writer.name, "routine", procType};
  writer.addInterface(output.names.getClassName(*adapter.interface->structure));
  writer.addField(0, routine.name, routine.descriptor);
  addConstructor(output, writer, "java/lang/Object");
  output.addMethod(writer, jvm::Public | jvm::Static, "of", "(Lpasj/rt/Proc;)Ljava/lang/Object;",
                   {}, [&](CodeBuilder &code) {
                     const jvm::Local procedure = code.addParameter(procType);
                     const jvm::Label exists = code.newLabel();
                     code.load(procedure);
                     code.jumpIf(jvm::Condition::NotEqual, exists);
                     code.pushNull(objectType);
                     code.returnFromMethod();
                     code.bindLabel(exists);
                     code.newObject(ownType);
                     code.duplicate();
                     code.load(procedure);
                     code.accessField(Opcode::Putfield, routine);
                     code.returnFromMethod();
                   });
  const java::Member &method = *findFunctionalMethod(adapter.interface)->java.imported->source;
  output.addMethod(writer, jvm::Public, method.name, method.descriptor, {}, [&](CodeBuilder &code) {
    code.load(code.addParameter(ownType));
    code.accessField(Opcode::Getfield, routine);
    forwardToPascal(output, code, method.descriptor, *adapter.signature,
                    [&] { code.call(output.getDispatcher(*adapter.signature)); });
  });
}

/// Writes a JVM constructor of `structure` that forwards its arguments to the superclass.
void writeConstructor(ProgramOutput &output, const Structure &structure,
                      jvm::Descriptor descriptor) {
  jvm::ClassWriter &writer = output.getClass(structure);
  output.addMethod(
      writer, jvm::Public, "<init>", descriptor, structure.syntax, [&](CodeBuilder &code) {
        const jvm::Local self = code.addParameter(output.names.getDescriptor(structure.type));
        const std::vector<jvm::Local> arguments = declareParameters(code, descriptor);
        // First, since Java's constructor may call an override.
        initializeFields(output, code, structure, self);
        code.load(self);
        for (const jvm::Local parameter : arguments)
          code.load(parameter);
        code.invoke(Opcode::Invokespecial,
                    {output.getSuperclassName(structure), "<init>", descriptor});
        code.returnFromMethod();
      });
}

using Constructors = std::set<std::pair<const Structure *, jvm::Descriptor>>;

void writeCreator(ProgramOutput &output, CodeBuilder &code, const JavaGlue::Helper &helper,
                  Constructors &written) {
  const jvm::Descriptor descriptor = helper.target->java.imported->source->descriptor;
  const std::vector<jvm::Local> arguments = declareParameters(code, helper.method.descriptor);
  for (const Structure *createdClass : output.program.classes) {
    if (!inheritsFrom(createdClass->type, helper.host->type))
      continue;
    for (const Structure *ancestor = createdClass; ancestor->java == nullptr;
         ancestor = ancestor->parent->structure)
      if (written.emplace(ancestor, descriptor).second)
        writeConstructor(output, *ancestor, descriptor);
    const jvm::Label other = code.newLabel();
    const jvm::Descriptor type = output.names.getDescriptor(createdClass->type);
    code.load(arguments.front());
    code.pushClass(type);
    code.jumpIfPair(jvm::Condition::NotEqual, other);
    code.beginObject(type);
    for (const jvm::Local parameter : std::span(arguments).subspan(1))
      code.load(parameter);
    code.invoke(Opcode::Invokespecial,
                {output.names.getClassName(*createdClass), "<init>", descriptor});
    code.returnFromMethod();
    code.bindLabel(other);
  }
  code.pushNull(objectType);
  code.returnFromMethod();
}

/// Returns the method of java.lang.Object that corresponds to `method`, an override from TObject.
std::optional<jvm::Member> findObjectMethod(const Routine &method) {
  const Type *declarer = getVirtualSlot(method).memberOf;
  if (method.overridden == nullptr || !declarer->is(TypeKind::Class) ||
      declarer->structure->parent != nullptr)
    return std::nullopt;
  switch (method.name) {
  case "equals"_name:
    return jvm::Member{{}, "equals", "(Ljava/lang/Object;)Z"};
  case "gethashcode"_name:
    return jvm::Member{{}, "hashCode", "()I"};
  case "tostring"_name:
    return jvm::Member{{}, "toString", "()Ljava/lang/String;"};
  default:
    return std::nullopt;
  }
}

void writeObjectMethod(ProgramOutput &output, const Routine &target, const jvm::Member &method) {
  output.addMethod(
      output.getClass(*target.memberOf->structure), jvm::Public, method.name, method.descriptor,
      target.declaration, [&](CodeBuilder &code) {
        const jvm::Local self = code.addParameter(output.names.getDescriptor(target.memberOf));
        if (target.signature.parameters.empty()) {
          code.load(self);
          return forwardToPascal(output, code, method.descriptor, target.signature,
                                 [&] { ValueEmitter(output, code).invoke(target, true); });
        }
        const jvm::Local other = code.addParameter(objectType);
        const jvm::Descriptor root = output.names.getDescriptor(getVirtualSlot(target).memberOf);
        const jvm::Label isPascal = code.newLabel();
        code.load(other);
        code.instanceOf(root);
        code.jumpIf(jvm::Condition::NotEqual, isPascal);
        code.pushInt(0);
        code.returnFromMethod();
        code.bindLabel(isPascal);
        code.load(self);
        code.load(other);
        code.checkCast(root);
        ValueEmitter(output, code).invoke(target, true);
        code.returnFromMethod();
      });
}

} // namespace

std::vector<jvm::Descriptor> getJavaDescriptors(const Routine &member) {
  const jvm::Descriptor descriptor = member.java.imported->source->descriptor;
  switch (member.java.imported->use) {
  case Use::Read:
    return {descriptor};
  case Use::Write:
    return {descriptor, "V"};
  default:
    return jvm::splitDescriptor(descriptor);
  }
}

void accessJavaMember(CodeBuilder &code, const Routine &member, bool isInherited) {
  const JavaMember &imported = *member.java.imported;
  const jvm::Member reference{member.java.owner, imported.source->name,
                              imported.source->descriptor};
  const bool isOfInterface = member.memberOf->is(TypeKind::Interface);
  if (imported.use == Use::Read || imported.use == Use::Write)
    return code.accessField((member.isStatic ? Opcode::Getstatic : Opcode::Getfield) +
                                (imported.use == Use::Write ? 1 : 0),
                            reference);
  code.invoke(member.isStatic                                 ? Opcode::Invokestatic
              : isInherited || imported.use == Use::Construct ? Opcode::Invokespecial
              : isOfInterface                                 ? Opcode::Invokeinterface
                                                              : Opcode::Invokevirtual,
              reference, isOfInterface);
}

jvm::Member createSubclassHelper(ProgramOutput &output, const Structure &host,
                                 const Routine &member, bool isInherited) {
  std::vector<JavaGlue::Helper> &helpers = output.glue.helpers;
  const bool constructs = member.java.imported->use == Use::Construct;
  const std::string &ownType = output.names.getDescriptor(host.type);
  std::vector<jvm::Descriptor> types = getJavaDescriptors(member);
  std::string descriptor = "(" + std::string(constructs        ? objectType
                                             : member.isStatic ? ""
                                                               : std::string_view(ownType));
  for (const jvm::Descriptor type : std::span(types).first(types.size() - 1))
    descriptor += type;
  descriptor.append(")").append(constructs ? ownType : types.back());
  const jvm::Member method{output.names.getClassName(host),
                           output.names.intern("java$" + std::to_string(helpers.size())),
                           output.names.intern(descriptor)};
  return helpers.emplace_back(JavaGlue::Helper{method, &host, &member, isInherited}).method;
}

jvm::Member getAdapterFactory(ProgramOutput &output, const Signature &signature,
                              const Type *interface) {
  std::vector<JavaGlue::Adapter> &adapters = output.glue.adapters;
  auto adapter = std::ranges::find_if(adapters, [&](const JavaGlue::Adapter &candidate) {
    return candidate.signature == &signature && candidate.interface == interface;
  });
  if (adapter == adapters.end())
    adapter = adapters.insert(
        adapter, {output.getSyntheticClassName("Adapter" + std::to_string(adapters.size() + 1)),
                  &signature, interface});
  return {adapter->name, "of", "(Lpasj/rt/Proc;)Ljava/lang/Object;"};
}

void writeJavaGlue(ProgramOutput &output) {
  for (const JavaGlue::Adapter &adapter : output.glue.adapters)
    writeAdapter(output, adapter);
  Constructors written;
  for (const JavaGlue::Helper &helper : output.glue.helpers)
    output.addMethod(output.getClass(*helper.host), jvm::Public | jvm::Static | jvm::Synthetic,
                     helper.method.name, helper.method.descriptor, {}, [&](CodeBuilder &code) {
                       if (helper.target->java.imported->use == Use::Construct)
                         return writeCreator(output, code, helper, written);
                       for (const jvm::Local parameter :
                            declareParameters(code, helper.method.descriptor))
                         code.load(parameter);
                       accessJavaMember(code, *helper.target, helper.isInherited);
                       code.returnFromMethod();
                     });
}

void writeJavaOverrides(ProgramOutput &output, const Structure &structure) {
  std::set<std::pair<std::string_view, std::string_view>> written;
  for (const auto &[declared, overrideMethod] : structure.javaOverrides) {
    const java::Member &method = *declared->java.imported->source;
    const Routine &target = *overrideMethod;
    const bool isPublicAlready = output.names.getMemberName(target) == method.name &&
                                 output.names.getPublicDescriptor(target) == method.descriptor &&
                                 !target.unit->isLibrary;
    if (isPublicAlready || !written.emplace(method.name, method.descriptor).second)
      continue;
    output.addMethod(output.getClass(structure), jvm::Public, method.name, method.descriptor,
                     target.declaration, [&](CodeBuilder &code) {
                       code.load(code.addParameter(output.names.getDescriptor(structure.type)));
                       forwardToPascal(output, code, method.descriptor, target.signature,
                                       [&] { ValueEmitter(output, code).invoke(target, true); });
                     });
  }
  if (!output.program.callsJava && output.root.isProgram)
    return;
  for (const Symbol *member : structure.members.symbols())
    if (const Routine *overrideMethod = member->as<Routine>();
        overrideMethod != nullptr && output.program.isReachable(*overrideMethod))
      if (const auto method = findObjectMethod(*overrideMethod);
          method && written.emplace(method->name, method->descriptor).second)
        writeObjectMethod(output, *overrideMethod, *method);
}

} // namespace pasj
