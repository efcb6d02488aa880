#include "lowering/generated_methods.h"

#include "lowering/lifetimes.h"
#include "lowering/managed_values.h"
#include "lowering/objects.h"
#include "model/class_hierarchy.h"

#include <algorithm>
#include <array>

namespace pasj {
namespace {

/// Copies `prototype` as a variable of the routine that is being generated.
Variable *copyVariable(Lowerer &lowerer, const Variable &prototype) {
  auto *copy = lowerer.arena.create<Variable>(prototype);
  copy->owner = lowerer.routine;
  return copy;
}

/// Allocates the object, runs `constructor`, and destroys the object if that fails. In place of the
/// class, `factory` may receive an existing object.
const Ir *buildFactoryBody(Lowerer &lowerer, Routine &factory, const Routine &constructor) {
  const Type *type = constructor.self->type;
  std::vector<Variable *> parameters{copyVariable(lowerer, *constructor.self)};
  parameters[0]->type = lowerer.createClassReferenceType(type);
  factory.result = copyVariable(lowerer, *constructor.self);
  factory.result->role = Variable::Role::Result;
  const Ir *object = lowerer.createVariableReference(factory.result);
  NodeList arguments{object};
  for (const Variable *parameter : constructor.signature.parameters) {
    Variable *copy = parameters.emplace_back(copyVariable(lowerer, *parameter));
    copy->passing = copy->passing == Passing::Value ? Passing::Const : copy->passing;
    arguments.push_back(lowerer.createVariableReference(copy));
  }
  factory.memberOf = constructor.memberOf;
  factory.signature = {lowerer.arena.copy(std::span<Variable *const>(parameters)),
                       factory.type = type};

  Ir *call = lowerer.createNode(Op::Call, &builtin.voidType, arguments);
  call->symbol = &constructor;
  const Ir *isComplete = lowerer.createVariableReference(lowerer.createTemporary(&builtin.boolean));
  const Ir *isConstructed =
      lowerer.createVariableReference(lowerer.createTemporary(&builtin.boolean));
  const Ir *onFailure = lowerer.createBlock(
      {lowerer.createIf(isConstructed, callRootMethod(lowerer, "beforedestruction"_name, object)),
       callRootMethod(lowerer, "destroy"_name, object),
       callRootMethod(lowerer, "freeinstance"_name, object),
       lowerer.createAssignment(object, lowerer.createNode(Op::Nil, type))});
  const Ir *onSuccess =
      lowerer.createBlock({lowerer.createAssignment(isConstructed, lowerer.createBoolean(true)),
                           callRootMethod(lowerer, "afterconstruction"_name, object),
                           lowerer.createAssignment(isComplete, lowerer.createBoolean(true))});
  const Ir *receiver = lowerer.createVariableReference(parameters[0]);
  const Ir *existingObject = lowerer.retype(receiver, type);
  const Ir *isClass = lowerer.createNode(
      Op::Equal, &builtin.boolean,
      {lowerer.createNode(Op::Convert, receiver->type, {existingObject}), receiver});
  return lowerer.createBlock(
      {lowerer.createIf(
           isClass,
           lowerer.createAssignment(
               object, lowerer.createNode(Op::Convert, type,
                                          {callRootMethod(lowerer, "newinstance"_name, receiver)})),
           lowerer.createAssignment(object, existingObject)),
       lowerer.createNode(
           Op::TryFinally, &builtin.voidType,
           {lowerer.createBlock(
                {call, lowerer.createIf(lowerer.callRuntime("__Constructed"_name, {}), onSuccess)}),
            lowerer.createIf(buildNot(lowerer, isComplete), onFailure)})});
}

/// Gives `method` the heading of the nearest method of its name in the ancestors of `structure`.
void declareOverride(Lowerer &lowerer, Routine &method, const Structure &structure) {
  for (const Type *ancestor = structure.parent; method.overridden == nullptr;
       ancestor = ancestor->structure->parent)
    for (const Routine *inherited : lowerer.program.getMethods(*ancestor->structure))
      if (inherited->name == method.name)
        method.overridden = inherited;
  method.memberOf = structure.type;
  method.isVirtual = true;
  method.self = copyVariable(lowerer, *method.overridden->self);
  method.self->type = structure.type;
  std::vector<Variable *> parameters;
  for (const Variable *parameter : method.overridden->signature.parameters)
    parameters.push_back(copyVariable(lowerer, *parameter));
  method.signature = {lowerer.arena.copy(std::span<Variable *const>(parameters)),
                      method.type = method.overridden->signature.result};
  method.result = method.overridden->result == nullptr
                      ? nullptr
                      : copyVariable(lowerer, *method.overridden->result);
}

const Ir *callOverridden(Lowerer &lowerer) {
  NodeList operands{lowerer.createVariableReference(lowerer.routine->self)};
  for (const Variable *parameter : lowerer.routine->signature.parameters)
    operands.push_back(lowerer.createVariableReference(parameter));
  return buildCall(lowerer, *lowerer.routine->overridden, operands, Ir::Inherited);
}

/// Initializes the fields of `structure` after the inherited ones, or finalizes them before those.
const Ir *buildFieldLifetimes(Lowerer &lowerer, const Structure &structure,
                              LifetimeOperation operation) {
  const Ir *self = lowerer.createVariableReference(lowerer.routine->self);
  NodeList code;
  for (const Field *field : structure.fields)
    code.push_back(applyToValue(lowerer, operation,
                                lowerer.createNode(Op::Field, field->type, field, {self})));
  code.insert(operation == LifetimeOperation::Initialize ? code.begin() : code.end(),
              callOverridden(lowerer));
  return lowerer.createBlock(code);
}

/// Returns to GetInterface the value of the property that implements an interface.
const Ir *buildDelegateLookup(Lowerer &lowerer, const Structure &structure) {
  const Ir *self = lowerer.createVariableReference(lowerer.routine->self);
  const Ir *guid = lowerer.createVariableReference(lowerer.routine->signature.parameters[0]);
  const Ir *result = lowerer.createVariableReference(lowerer.routine->result);
  const Ir *code = lowerer.createAssignment(result, callOverridden(lowerer));
  for (const Type *interface : structure.interfaces) {
    const Ir *implementation = buildConversion(lowerer, self, interface);
    if (const auto delegate =
            std::ranges::find(structure.delegates, interface->structure,
                              [](const Delegate &entry) { return entry.interface->structure; });
        delegate != structure.delegates.end()) {
      lowerer.substitutions[delegate->self] = self;
      implementation = lowerer.lower(delegate->value);
    }
    code = lowerer.createIf(buildStringComparison(lowerer, Tok::Equal, guid,
                                                  lowerer.createText(interface->structure->guid)),
                            lowerer.createAssignment(
                                result, buildConversion(lowerer, implementation, &builtin.pointer)),
                            code);
  }
  return code;
}

/// `keyKind` is Ordinal for Dispatch, and Text for DispatchStr.
bool handlesMessage(const Symbol *member, Op keyKind) {
  const Routine *method = member->as<Routine>();
  return method != nullptr && method->message != nullptr && method->message->is(keyKind);
}

/// Calls the method of `structure` for the number or string at the start of the message.
const Ir *buildMessageDispatch(Lowerer &lowerer, const Structure &structure, Op keyKind) {
  const Ir *message = lowerer.createVariableReference(lowerer.routine->signature.parameters[0]);
  const auto reinterpretMessage = [&](const Type *type) -> const Ir * {
    return type->is(TypeKind::Untyped) ? message
                                       : lowerer.createNode(Op::Reinterpret, type, {message});
  };
  const Ir *code = callOverridden(lowerer);
  for (const Symbol *member : structure.members.symbols()) {
    if (!handlesMessage(member, keyKind))
      continue;
    const Routine &handler = *member->as<Routine>();
    const Ir *key = reinterpretMessage(handler.message->type);
    const Ir *self = lowerer.createVariableReference(lowerer.routine->self);
    code = lowerer.createIf(
        keyKind == Op::Text ? buildStringComparison(lowerer, Tok::Equal, key, handler.message)
                            : buildIntegerOperation(lowerer, Tok::Equal, key, handler.message),
        buildCall(lowerer, handler,
                  std::array{handler.isClassMethod
                                 ? lowerer.createNode(Op::Convert,
                                                      lowerer.createClassReferenceType(self->type),
                                                      {self})
                                 : self,
                             reinterpretMessage(handler.signature.parameters[0]->type)}),
        code);
  }
  return code;
}

bool hasDelegates(const Type *type) {
  return type != nullptr &&
         (!type->structure->delegates.empty() || hasDelegates(type->structure->parent));
}

} // namespace

const Routine *generateFactory(LoweredProgram &program, const Routine &constructor) {
  const Structure &structure = *constructor.memberOf->structure;
  const std::string name =
      std::string(constructor.spelling) + "$new" +
      std::to_string(constructor.declaration.beginToken() - structure.syntax.beginToken());
  return program.generateRoutine(*structure.unit, name, structure.syntax,
                                 [&](Lowerer &lowerer, Routine &factory) {
                                   return buildFactoryBody(lowerer, factory, constructor);
                                 });
}

void generateOverrides(LoweredProgram &program, const Structure &structure,
                       std::vector<const Routine *> &methods) {
  if (!structure.type->is(TypeKind::Class) || structure.extendedType != nullptr ||
      isJava(structure.type))
    return;
  const auto addOverride = [&](std::string_view name,
                               const std::function<const Ir *(Lowerer &)> &buildBody) {
    methods.push_back(program.generateRoutine(*structure.unit, name, structure.syntax,
                                              [&](Lowerer &lowerer, Routine &method) {
                                                declareOverride(lowerer, method, structure);
                                                return buildBody(lowerer);
                                              }));
  };
  for (const Op keyKind : {Op::Ordinal, Op::Text})
    if (std::ranges::any_of(structure.members.symbols(),
                            [&](const Symbol *member) { return handlesMessage(member, keyKind); }))
      addOverride(keyKind == Op::Text ? "__DispatchStr" : "__Dispatch", [&](Lowerer &lowerer) {
        return buildMessageDispatch(lowerer, structure, keyKind);
      });
  if (!structure.interfaces.empty() && hasDelegates(structure.type))
    addOverride("__Implementer", [&](Lowerer &lowerer) {
      return insertLifetimes(lowerer, buildDelegateLookup(lowerer, structure));
    });
  Management management = Management::None;
  for (const Field *field : structure.fields)
    management = std::max(management, program.getManagement(field->type));
  if (management == Management::Operator)
    addOverride("__InitializeFields", [&](Lowerer &lowerer) {
      return buildFieldLifetimes(lowerer, structure, LifetimeOperation::Initialize);
    });
  if (management != Management::None)
    addOverride("__FinalizeFields", [&](Lowerer &lowerer) {
      return buildFieldLifetimes(lowerer, structure, LifetimeOperation::Finalize);
    });
}

} // namespace pasj
