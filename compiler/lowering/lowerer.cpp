#include "lowering/lowerer.h"

#include "support/small_vector.h"

namespace pasj {

Lowerer::Lowerer(LoweredProgram &program, Arena &arena, Unit &unit, const Routine *routine,
                 Node syntax)
    : NodeBuilder(arena, unit), program(program), routine(routine) {
  location = syntax;
}

const Ir *Lowerer::callRuntime(Name name, Operands arguments) {
  const Routine &function = *getSystemSymbol(name).as<Routine>();
  SmallVector<const Ir *, 4> operands;
  for (const Ir *argument : arguments) {
    if (argument->isError())
      return createError();
    const Variable &parameter = *function.signature.parameters[operands.size()];
    const bool isPassedUnchanged = !parameter.type->is(TypeKind::OpenArray) &&
                                   (parameter.isReference() || parameter.type->isOpen);
    operands.push_back(isPassedUnchanged ? argument
                                         : buildConversion(*this, argument, parameter.type));
  }
  Ir *call = createNode(Op::Call, function.signature.result, asSpan(operands));
  call->symbol = &function;
  return call;
}

const Ir *Lowerer::createElementPrototype(const Type *element) {
  Ir *prototype = createNode(Op::ElementPrototype, &builtin.pointer);
  prototype->typeOperand = element;
  return prototype;
}

const Label *Lowerer::createLabelSymbol() {
  auto *label = arena.create<Label>();
  label->kind = SymbolKind::Label;
  label->unit = &unit;
  label->owner = routine;
  return label;
}

Variable *Lowerer::createTemporary(const Type *type) {
  auto *variable = arena.create<Variable>();
  variable->kind = SymbolKind::Variable;
  variable->role = Variable::Role::Temporary;
  variable->type = type;
  variable->unit = &unit;
  variable->owner = routine;
  return variable;
}

const Ir *Lowerer::createHiddenLocal(const Type *type) {
  Variable *variable = createTemporary(type);
  if (routine != nullptr) {
    variable->role = Variable::Role::Local;
    locals.push_back(variable);
  }
  return createVariableReference(variable);
}

const Ir *Lowerer::spillToTemporary(const Ir *value, NodeList &code) {
  if (value->isConstant())
    return value;
  Variable *temporary = createTemporary(value->type);
  // A computed Extended is in an object that the next statement reuses, so it is copied.
  if (value->type->isAggregate() && !value->type->is(TypeKind::Real)) {
    temporary->passing = Passing::Var;
    code.push_back(createNode(Op::BindReference, &builtin.voidType, temporary, {value}));
  } else {
    code.push_back(createAssignment(createVariableReference(temporary), value));
  }
  return createVariableReference(temporary);
}

const Ir *Lowerer::hoistSideEffects(const Ir *value, NodeList &code) {
  if (!value->has(Ir::HasEffect))
    return value;
  if (!value->isLvalue())
    return spillToTemporary(value, code);
  NodeList operands;
  for (const Ir *operand : value->operands())
    operands.push_back(hoistSideEffects(operand, code));
  Ir *lvalue = createNode(value->op, value->type, operands);
  lvalue->bits = value->bits;
  return lvalue;
}

} // namespace pasj
