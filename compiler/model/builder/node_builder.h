// Creates nodes at a current source location. The checker and lowering share it, together with the
// `build…` functions of this directory, which hold the typing and folding rules that both need.
// None of them reports a diagnostic.
#pragma once

#include "model/unit.h"
#include "support/scoped_value.h"

namespace pasj {

using NodeList = std::vector<const BoundNode *>;
using Operands = std::initializer_list<const BoundNode *>;
using NodeSpan = std::span<const BoundNode *const>;

class NodeBuilder {
public:
  NodeBuilder(Arena &arena, Unit &unit) : arena(arena), unit(unit) {}
  NodeBuilder(NodeBuilder &&) = default;
  virtual ~NodeBuilder() = default;

  /// Receives each new node that may be no valid IR. Lowering returns its expansion.
  virtual const BoundNode *complete(const BoundNode *node) { return node; }
  /// Returns the result of folding constants that overflow; `wrapped` has its low bits.
  virtual const BoundNode *handleOverflow(const BoundNode *wrapped) { return wrapped; }
  /// Called when code may access an aggregate or a Boolean as another type.
  virtual void noteByteAccess() {}

  BoundNode *createNode(Op op, const Type *type, NodeSpan operands = {});
  BoundNode *createNode(Op op, const Type *type, Operands operands) {
    return createNode(op, type, std::span(operands.begin(), operands.size()));
  }
  BoundNode *createNode(Op op, const Type *type, const Symbol *symbol, Operands operands = {});
  const BoundNode *createError() { return createNode(Op::Error, &builtin.error); }
  /// Copies `value` to the current location, with a `type` of the same representation.
  BoundNode *retype(const BoundNode *value, const Type *type);
  /// A conversion that the source does not state.
  const BoundNode *createImplicitConversion(const BoundNode *value, const Type *type,
                                            ConversionKind kind = ConversionKind::Primitive);
  BoundNode *createOrdinal(WideInt value, const Type *type);
  /// A constant of the smallest type that holds `value`.
  BoundNode *createInteger(WideInt value);
  /// The folded result of an intrinsic: overloads see `resultType`, if that holds `value`.
  BoundNode *createInteger(WideInt value, const Type *resultType);
  const BoundNode *createBoolean(bool value) {
    return createOrdinal(value ? 1 : 0, &builtin.boolean);
  }
  const BoundNode *createReal(long double value, const Type *type);
  const BoundNode *createText(std::u16string_view units, const Type *type);
  const BoundNode *createText(std::string_view bytes);
  const BoundNode *createSet(SetBits bits, const Type *type);
  const BoundNode *createVariableReference(const Variable *variable) {
    return createNode(Op::Variable, variable->type, variable);
  }
  /// `statements`, or with `value` an expression that runs them first.
  const BoundNode *createBlock(NodeList statements, const BoundNode *value = nullptr);
  /// `value` already has the type of `target`. `op` is Assign or Initialize.
  const BoundNode *createAssignment(const BoundNode *target, const BoundNode *value,
                                    Op op = Op::Assign);
  const BoundNode *createIf(const BoundNode *condition, const BoundNode *thenBranch,
                            const BoundNode *elseBranch = nullptr);
  const BoundNode *createLabel(const Label *label) {
    return createNode(Op::Label, &builtin.voidType, label);
  }
  const BoundNode *createGoto(const Label *label) {
    return createNode(Op::Goto, &builtin.voidType, label);
  }

  Type *createType(const Type &prototype) { return arena.create<Type>(prototype); }
  const Type *createPointerType(const Type *target);
  const Type *createClassReferenceType(const Type *type) {
    return createType({.kind = TypeKind::ClassRef, .align = 8, .size = 8, .element = type});
  }

  [[nodiscard]] bool hasFeature(Feature feature) const { return unit.tree.dialect.has(feature); }
  [[nodiscard]] bool isSwitchOn(Switch which) const {
    return location && location.isSwitchOn(which);
  }
  [[nodiscard]] Symbol &getSystemSymbol(Name name) const {
    return pasj::getSystemSymbol(unit, name);
  }

  Arena &arena;
  Unit &unit;
  Node location; // the syntax of new nodes
};

/// Makes `node`, unless it is null, the location of `builder` until the end of a block.
class ScopedLocation : ScopedValue<Node> {
public:
  ScopedLocation(NodeBuilder &builder, Node node)
      : ScopedValue(builder.location, node ? node : builder.location) {}
};

} // namespace pasj
