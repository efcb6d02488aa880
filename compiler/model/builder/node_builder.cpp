#include "model/builder/node_builder.h"

namespace pasj {

BoundNode *NodeBuilder::createNode(Op op, const Type *type, NodeSpan operands) {
  BoundNode *node = BoundNode::create(
      arena, {.op = op, .node = location.index(), .fragment = &location.fragment(), .type = type},
      operands);
  node->flags = type->isError() ? BoundNode::HasError : 0;
  for (const BoundNode *operand : operands)
    node->flags |= operand->flags & BoundNode::propagatedFlags;
  return node;
}

BoundNode *NodeBuilder::createNode(Op op, const Type *type, const Symbol *symbol,
                                   Operands operands) {
  BoundNode *node = createNode(op, type, operands);
  node->symbol = symbol;
  return node;
}

BoundNode *NodeBuilder::retype(const BoundNode *value, const Type *type) {
  BoundNode *copy = BoundNode::create(arena, *value, value->operands());
  copy->type = type;
  copy->flags |= type->isError() ? BoundNode::HasError : 0;
  copy->fragment = &location.fragment();
  copy->node = location.index();
  return copy;
}

BoundNode *NodeBuilder::createOrdinal(WideInt value, const Type *type) {
  BoundNode *node = createNode(Op::Ordinal, type);
  node->bits =
      static_cast<std::int64_t>(type->isOrdinal() ? type->getStorageRange().wrap(value) : value);
  return node;
}

BoundNode *NodeBuilder::createInteger(WideInt value) {
  BoundNode *node = createOrdinal(value, getLiteralType(value));
  node->flags |= BoundNode::IsImplicit;
  return node;
}

BoundNode *NodeBuilder::createInteger(WideInt value, const Type *resultType) {
  BoundNode *constant = createInteger(value);
  constant->type = resultType->range.contains(value) ? resultType : constant->type;
  return constant;
}

const BoundNode *NodeBuilder::createReal(long double value, const Type *type) {
  BoundNode *node = createNode(Op::Real, type);
  node->real = arena.create<long double>(value);
  return node;
}

const BoundNode *NodeBuilder::createText(std::u16string_view units, const Type *type) {
  BoundNode *node = createNode(Op::Text, type);
  const auto kept = arena.copy(std::span(units.data(), units.size()));
  node->text = arena.create<std::u16string_view>(kept.data(), kept.size());
  return node;
}

const BoundNode *NodeBuilder::createText(std::string_view bytes) {
  std::u16string units;
  for (const unsigned char byte : bytes)
    units += byte;
  return createText(units, &builtin.textLiteral);
}

const BoundNode *NodeBuilder::createBlock(NodeList statements, const BoundNode *value) {
  if (value == nullptr)
    return statements.size() == 1 && statements[0]->type->is(TypeKind::Void)
               ? statements[0]
               : createNode(Op::Block, &builtin.voidType, statements);
  if (statements.empty())
    return value;
  statements.push_back(value);
  return createNode(Op::Block, value->type, statements);
}

const BoundNode *NodeBuilder::createIf(const BoundNode *condition, const BoundNode *thenBranch,
                                       const BoundNode *elseBranch) {
  return elseBranch == nullptr
             ? createNode(Op::If, &builtin.voidType, {condition, thenBranch})
             : createNode(Op::If, &builtin.voidType, {condition, thenBranch, elseBranch});
}

const Type *NodeBuilder::createPointerType(const Type *target) {
  Type *pointer = createType(builtin.pointer);
  pointer->name = {};
  pointer->element = target;
  pointer->allowsArithmetic = isSwitchOn(Switch::PointerMath);
  return pointer;
}

const BoundNode *NodeBuilder::createImplicitConversion(const BoundNode *value, const Type *type,
                                                       ConversionKind kind) {
  BoundNode *node = createNode(Op::Convert, type, {value});
  node->flags |= BoundNode::IsImplicit;
  node->conversion = kind;
  return kind == ConversionKind::Primitive ? node : complete(node);
}

const BoundNode *NodeBuilder::createSet(SetBits bits, const Type *type) {
  BoundNode *node = createNode(Op::Set, type);
  node->set = arena.create<SetBits>(type->isSmallSet() ? bits & SetBits(UINT32_MAX) : bits);
  return node;
}

const BoundNode *NodeBuilder::createAssignment(const BoundNode *target, const BoundNode *value,
                                               Op op) {
  BoundNode *node = createNode(op, &builtin.voidType, {target, value});
  const bool isVariable = target->is(Op::Variable);
  if (!isVariable || target->variable()->role != Variable::Role::Temporary)
    node->flags |= BoundNode::HasEffect;
  if (target->type->isOrdinal() &&
      (isVariable ? target->variable()->isReference()
                  : !target->is(Op::Field) && !target->is(Op::Element)))
    node->flags |= BoundNode::Clobbers;
  return node;
}

} // namespace pasj
