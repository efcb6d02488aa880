#include "jvm/output/forwarding.h"

#include "jvm/output/runtime_calls.h"

#include "jvm/output/value_emitter.h"

#include <algorithm>

namespace pasj {
namespace {

using jvm::CodeBuilder;
using jvm::Opcode;

/// The address type as which `parameter` is passed to a procedural value; null if it is no address.
const Type *getAddressType(JvmNames &names, const Variable &parameter) {
  if (!parameter.isReference())
    return parameter.type->isAddress() ? parameter.type : nullptr;
  if (const Parts parts = names.getParts(parameter, true); parts.size() == 1 && parts[0] == ptrType)
    return &builtin.pchar;
  return parameter.type->is(TypeKind::Record)
             ? names.analyses.routines.arena.create<Type>(
                   Type{.kind = TypeKind::Pointer, .size = 8, .element = parameter.type})
             : nullptr;
}

/// A cast of a procedural value may change the target types of its addresses, but nothing else.
bool isCallableAs(JvmNames &names, const Signature &declared, const Signature &called) {
  const bool hasCompatibleResult =
      (declared.result->isAddress() && called.result->isAddress()) ||
      names.getDescriptor(declared.result) == names.getDescriptor(called.result);
  return hasCompatibleResult &&
         std::ranges::equal(declared.parameters, called.parameters,
                            [&](const Variable *a, const Variable *b) {
                              return names.getParts(*a, true) == names.getParts(*b, true) ||
                                     (getAddressType(names, *a) != nullptr &&
                                      getAddressType(names, *b) != nullptr);
                            });
}

void emitDispatchCase(ProgramOutput &output, CodeBuilder &code, const Routine &target,
                      const Signature &called, std::span<const jvm::Local> arguments) {
  ValueEmitter values(output, code);
  const auto loadContext = [&, proc = arguments.front()](jvm::Descriptor type) {
    code.load(proc);
    loadRuntimeField(code, RuntimeField::ProcContext);
    code.checkCast(type);
  };
  if (output.hasPtrSelf(target)) {
    loadContext(objectType);
    values.convertAddress(&builtin.pointer, &builtin.pchar);
  } else if (target.self != nullptr) {
    loadContext(values.getDescriptor(target.self->type));
  }
  std::size_t next = 1;
  for (std::size_t index = 0; index < called.parameters.size(); ++index) {
    const Variable &parameter = *called.parameters[index];
    for (std::size_t parts = output.names.getParts(parameter, true).size(); parts > 0; --parts)
      code.load(arguments[next++]);
    const Variable &ownParameter = *target.signature.parameters[index];
    if (output.names.getParts(parameter, true) != output.names.getParts(ownParameter, true))
      values.convertAddress(getAddressType(output.names, parameter),
                            getAddressType(output.names, ownParameter));
    if (!target.java.owner.empty())
      values.narrowToDescriptor(code.top());
  }
  std::int32_t index = 0;
  if (target.signature.isNested)
    for (const Variable *outer : output.analyses.routines.getMethod(target).captures)
      for (const jvm::Descriptor part : output.names.getCapturedParts(*outer)) {
        loadContext(objectsType);
        code.pushInt(index++);
        code.loadElement();
        code.checkCast(part);
      }
  if (!target.java.owner.empty() && target.signature.result->is(RealKind::Extended))
    values.pushNewObject(target.signature.result);
  values.invoke(target, true);
  if (values.getDescriptor(target.signature.result) != values.getDescriptor(called.result))
    values.convertAddress(target.signature.result, called.result);
  code.returnFromMethod();
}

} // namespace

void emitLibraryStart(ProgramOutput &output, CodeBuilder &code) {
  if (!output.root.isProgram)
    code.call({output.getSyntheticClassName("Library"), "start$", "()V"});
}

std::vector<jvm::Local> declareParameters(CodeBuilder &code, jvm::Descriptor method) {
  std::vector<jvm::Local> parameters;
  auto types = jvm::splitDescriptor(method);
  types.pop_back();
  parameters.reserve(types.size());
  for (const jvm::Descriptor type : types)
    parameters.push_back(code.addParameter(type));
  return parameters;
}

void forwardArgument(ProgramOutput &output, CodeBuilder &code, const Variable &parameter,
                     jvm::Local argument) {
  code.load(argument);
  const bool isOpen = parameter.type->is(TypeKind::OpenArray);
  const Type *elementType = getInnermostElementType(parameter.type);
  const bool isPtr =
      parameter.type->isAggregate() &&
      output.names.getParts(parameter, output.program.references.isWide(parameter)).front() ==
          ptrType;
  if (isPtr && elementType != parameter.type && elementType->isAggregate())
    ValueEmitter(output, code).convertFlatArrayToPtr(elementType);
  else if (isPtr)
    ValueEmitter(output, code).convertAddress(&builtin.pointer, &builtin.pchar);
  if (isPtr && !isOpen)
    return;
  if (!isOpen &&
      (!output.program.references.isWide(parameter) ||
       output.names.getParts(parameter, true) == output.names.getParts(parameter, false)))
    return;
  code.pushInt(0);
  if (isOpen) {
    code.load(argument);
    code.compute(Opcode::Arraylength, 1, "I");
    code.pushInt(std::max(countInnermostElements(parameter.type), 1));
    code.arithmetic(Opcode::Idiv, 2);
  } else if (!parameter.type->is(TypeKind::Array)) {
    callRuntime(code, RuntimeFunction::PtrToElement);
  }
}

void writeBridge(ProgramOutput &output, jvm::ClassWriter &owner, const Routine &routine) {
  JvmNames &names = output.names;
  const bool isInstance = isInstanceMethod(routine);
  const std::string &name = names.getMemberName(routine);
  if ((routine.isVirtual ? output.getSlotMethod(routine) : output.getBodyMethod(routine)).name ==
      name)
    return;
  const std::string &descriptor = names.intern(names.getPublicDescriptor(routine));
  output.addMethod(owner, jvm::Public | (isInstance ? 0 : jvm::Static), name, descriptor,
                   routine.declaration, [&](CodeBuilder &code) {
                     if (routine.memberOf != nullptr)
                       emitLibraryStart(output, code);
                     if (isInstance)
                       forwardArgument(output, code, *routine.self,
                                       code.addParameter(names.getDescriptor(routine.memberOf)));
                     const std::vector<jvm::Local> arguments = declareParameters(code, descriptor);
                     std::size_t next = 0;
                     if (routine.self != nullptr && !isInstance)
                       forwardArgument(output, code, *routine.self, arguments[next++]);
                     for (const Variable *parameter : routine.signature.parameters)
                       forwardArgument(output, code, *parameter, arguments[next++]);
                     while (next < arguments.size())
                       code.load(arguments[next++]);
                     ValueEmitter(output, code).invoke(routine, true);
                     code.returnFromMethod();
                   });
}

void writeSlot(ProgramOutput &output, jvm::ClassWriter &owner, const Routine &declared,
               const Routine &target, bool dispatch) {
  const jvm::Member slot = output.getSlotMethod(declared);
  const jvm::Descriptor ownType = output.names.intern("L" + owner.name + ";");
  output.addMethod(owner, jvm::Public, slot.name, slot.descriptor, target.declaration,
                   [&](CodeBuilder &code) {
                     const jvm::Local self = code.addParameter(ownType);
                     if (!output.hasPtrSelf(declared))
                       code.load(self);
                     for (const jvm::Local parameter : declareParameters(code, slot.descriptor))
                       code.load(parameter);
                     ValueEmitter(output, code).invoke(target, dispatch);
                     code.returnFromMethod();
                   });
  if (!output.hasPtrSelf(declared) || declared.overridden != nullptr)
    return;
  const jvm::Member dispatcher = output.getPtrDispatcher(declared);
  output.addMethod(owner, jvm::Public | jvm::Static, dispatcher.name, dispatcher.descriptor, {},
                   [&](CodeBuilder &code) {
                     const auto parameters = declareParameters(code, dispatcher.descriptor);
                     code.load(parameters.front());
                     code.pushInt(getVirtualTableOffset(declared.memberOf));
                     callRuntime(code, RuntimeFunction::ObjectTypesGetInstance);
                     code.checkCast(ownType);
                     for (const jvm::Local parameter : parameters)
                       code.load(parameter);
                     code.invoke(Opcode::Invokevirtual, slot);
                     code.returnFromMethod();
                   });
}

void writeStub(ProgramOutput &output, jvm::ClassWriter &owner, const jvm::Member &target) {
  output.addMethod(owner, jvm::Public | jvm::Static, target.name, target.descriptor, {},
                   [&](CodeBuilder &code) {
                     for (const jvm::Local parameter : declareParameters(code, target.descriptor))
                       code.load(parameter);
                     code.call(target);
                     code.returnFromMethod();
                   });
}

void writeDispatchers(ProgramOutput &output) {
  constexpr int accessViolation = 216;
  for (const auto &[method, signature] : output.dispatchers)
    output.addMethod(
        output.getClassByName(std::string(method.owner)), jvm::Public | jvm::Static, method.name,
        method.descriptor, {}, [&, method = method, signature = signature](CodeBuilder &code) {
          const std::vector<jvm::Local> arguments = declareParameters(code, method.descriptor);
          std::vector<std::pair<std::int32_t, jvm::Label>> cases;
          for (std::size_t id = 0; id < output.program.values.size(); ++id)
            if (isCallableAs(output.names, output.program.values[id]->signature, *signature))
              cases.emplace_back(id, code.newLabel());
          const jvm::Label otherwise = code.newLabel();
          code.load(arguments.front());
          loadRuntimeField(code, RuntimeField::ProcId);
          code.switchOn(cases, otherwise);
          for (const auto &[id, label] : cases) {
            code.bindLabel(label);
            emitDispatchCase(output, code, *output.program.values[static_cast<std::size_t>(id)],
                             *signature, arguments);
          }
          code.bindLabel(otherwise);
          ValueEmitter(output, code).emitRunError(accessViolation);
        });
}

} // namespace pasj
