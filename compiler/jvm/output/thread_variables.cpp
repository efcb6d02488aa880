#include "jvm/output/thread_variables.h"

#include "jvm/output/value_emitter.h"

#include <cctype>

namespace pasj {
namespace {

using jvm::Opcode;

jvm::Descriptor getStorageDescriptor(ProgramOutput &output, const Variable &variable) {
  const jvm::Descriptor type = output.names.getDescriptor(variable.type);
  return variable.type->isAggregate() ? type
                                      : jvm::Descriptor(output.names.getArrayDescriptor(type));
}

} // namespace

jvm::Member getThreadVariableGetter(ProgramOutput &output, const Variable &variable) {
  const jvm::Member &field = output.getField(variable);
  std::string name(field.name);
  if (!variable.java.owner.empty())
    name.front() = static_cast<char>(std::toupper(name.front()));
  return {field.owner, output.names.intern((variable.java.owner.empty() ? "get$" : "get") + name),
          output.names.intern("()" + std::string(getStorageDescriptor(output, variable)))};
}

void writeThreadVariable(ProgramOutput &output, jvm::ClassWriter &owner, const Variable &variable) {
  const jvm::Member getter = getThreadVariableGetter(output, variable);
  const jvm::Member threadLocal = output.createSiteObject("Ljava/lang/ThreadLocal;");
  output.addMethod(owner, jvm::Public | jvm::Static, getter.name, getter.descriptor,
                   variable.declaration, [&](jvm::CodeBuilder &code) {
                     const jvm::Label done = code.newLabel();
                     code.accessField(Opcode::Getstatic, threadLocal);
                     code.invoke(Opcode::Invokevirtual,
                                 {"java/lang/ThreadLocal", "get", "()Ljava/lang/Object;"});
                     code.checkCast(getStorageDescriptor(output, variable));
                     code.duplicate();
                     code.jumpIf(jvm::Condition::NotEqual, done);
                     code.pop();
                     ValueEmitter values(output, code);
                     variable.type->isAggregate() ? values.pushNewObject(variable.type)
                                                  : values.pushFlatArray(variable.type, 1);
                     code.duplicate();
                     code.accessField(Opcode::Getstatic, threadLocal);
                     code.swap();
                     code.invoke(Opcode::Invokevirtual,
                                 {"java/lang/ThreadLocal", "set", "(Ljava/lang/Object;)V"});
                     code.bindLabel(done);
                     code.returnFromMethod();
                   });
}

} // namespace pasj
