// Declaring and using properties.
#include "sema/declarations/classes.h"
#include "sema/declarations/declarations.h"
#include "sema/expressions/arrays.h"
#include "sema/expressions/expressions.h"
#include "sema/lookup/members.h"

#include <algorithm>

namespace pasj {
namespace {

bool matchesAccessor(const Property &property, const Routine &routine, bool writes) {
  std::vector<const Type *> expectedType;
  std::ranges::transform(property.parameters, std::back_inserter(expectedType), &Variable::type);
  if (property.index != nullptr)
    expectedType.push_back(property.index->type->is(TypeKind::Integer) ? &builtin.longInt
                                                                       : property.index->type);
  if (writes)
    expectedType.push_back(property.type);
  return isEquivalent(routine.signature.result, writes ? &builtin.voidType : property.type) &&
         std::ranges::equal(routine.signature.parameters, expectedType, isEquivalent,
                            &Variable::type);
}

/// Appends each index to `path` as a constant that has the element's type.
bool collectIndices(Context &context, const Property &property, Node node,
                    std::vector<const Symbol *> &path) {
  for (const Node index : IndexSyntax(node).getIndices()) {
    const Type *array = path.back()->type;
    if (!array->is(TypeKind::Array)) {
      context.report(Diag::BadAccessor, node, {path.back()->spelling, property.spelling});
      return false;
    }
    auto *part = context.createSymbol<Constant>({});
    part->spelling = path.back()->spelling;
    part->value = convert(context, checkConstant(context, index), array->index);
    part->type = array->element;
    if (part->value->isError())
      return false;
    path.push_back(part);
  }
  return true;
}

/// The symbols that `a.b[1].c` names, from a member of the property's own type on.
bool collectPath(Context &context, const Property &property, Node node,
                 std::vector<const Symbol *> &path) {
  if (node.is(Syn::Index))
    return collectPath(context, property, IndexSyntax(node).getBase(), path) &&
           collectIndices(context, property, node, path);
  if (!node.is(Syn::Name) && !node.is(Syn::Member)) {
    context.reportUnsupported(node, "this form of accessor");
    return false;
  }
  if (node.is(Syn::Member) && !collectPath(context, property, MemberSyntax(node).getBase(), path))
    return false;
  const Node name = node.is(Syn::Member) ? MemberSyntax(node).getName() : node;
  const Type *baseType = path.empty() ? property.memberOf : path.back()->type;
  const Symbol *symbol = baseType == nullptr ? context.lookup(name.name()).symbol
                         : baseType->structure == nullptr
                             ? nullptr
                             : baseType->structure->findMember(name.name());
  if (symbol == nullptr && path.empty() && baseType != nullptr &&
      baseType->structure->extendedType != nullptr)
    symbol = findVisibleMember(
        context, context.createNode(Op::TypeName, baseType->structure->extendedType), name.name());
  if (symbol != nullptr && path.empty() && baseType != nullptr) {
    // A helper's property cannot read the fields of the extended type.
    if (symbol->kind == SymbolKind::Field && baseType->structure->extendedType != nullptr) {
      context.report(Diag::BadAccessor, name, {symbol->spelling, property.spelling});
      return false;
    }
    if (symbol->visibility == Visibility::StrictPrivate && symbol->memberOf != baseType &&
        baseType->structure->extendedType == nullptr) {
      context.report(Diag::MemberNotVisible, name,
                     {symbol->spelling, formatType(symbol->memberOf)});
      return false;
    }
  }
  if (symbol == nullptr) {
    reportUnknown(context, name,
                  baseType == nullptr ? nullptr : context.createNode(Op::TypeName, baseType));
    return false;
  }
  context.recordUse(name, *symbol);
  path.push_back(symbol);
  return true;
}

Property::Accessor checkAccessor(Context &context, const Property &property, Node node,
                                 bool writes) {
  std::vector<const Symbol *> path;
  if (!collectPath(context, property, node, path))
    return {};
  const Symbol *&last = path.back();
  bool isValid = (last->kind == SymbolKind::Field || last->kind == SymbolKind::Variable ||
                  (last->kind == SymbolKind::Constant && !last->declaration)) &&
                 isEquivalent(last->type, property.type) && property.parameters.empty();
  for (const Routine *candidate = last->as<Routine>(); candidate != nullptr && !isValid;
       candidate = candidate->previousOverload)
    if ((isValid = matchesAccessor(property, *candidate, writes)))
      last = candidate;
  const bool needsInstance =
      path[0]->kind == SymbolKind::Field ||
      (last->kind == SymbolKind::Routine && last->as<Routine>()->self != nullptr &&
       (!last->as<Routine>()->isClassMethod || last->as<Routine>()->isVirtual));
  const bool leavesRecord =
      std::ranges::any_of(std::span(path).first(path.size() - 1), [](const Symbol *part) {
        return !part->type->is(TypeKind::Record) && !part->type->is(TypeKind::Array);
      });
  if (isValid && !leavesRecord && !(property.isClassProperty && needsInstance))
    return context.checkResult.arena.copy(std::span<const Symbol *const>(path));
  context.report(Diag::BadAccessor, node, {last->spelling, property.spelling});
  return {};
}

void addDelegate(Context &context, const Property &property, Node name) {
  const Type *interface = resolveTypeName(context, name);
  Structure &structure = *property.memberOf->structure;
  if (interface->isError()) {
    structure.hasUnknownAncestor = true;
  } else if (!std::ranges::contains(structure.interfaces, interface->structure, &Type::structure) ||
             property.reader.empty() || !property.parameters.empty() ||
             property.type->structure == &structure ||
             (property.reader.back()->kind == SymbolKind::Routine &&
              findCallingConvention(*property.reader.back()->as<Routine>()))) {
    context.report(Diag::BadDirective, name, {"implements"});
  } else if (computeObjectCost(property.type, interface).rank != Rank::None) {
    structure.delegates.push_back({interface, &property});
  } else if (property.type->is(TypeKind::Class)) {
    context.reportUnsupported(name,
                              "'implements' through a class that does not list the interface");
    structure.hasUnknownAncestor = true;
  } else {
    context.report(Diag::TypeMismatch, name,
                   {formatType(interface), "'" + formatType(property.type) + "'"});
  }
}

const BoundNode *getPropertyReceiver(const BoundNode *accessor) {
  return accessor->getOperand(1)->is(Op::Nil) ? nullptr : accessor->getOperand(1);
}

/// The variable or field that a path names, or the call of its routine.
const BoundNode *bindAccessor(Context &context, const Property &property, Property::Accessor path,
                              const BoundNode *receiver, NodeList arguments,
                              const BoundNode *value) {
  if (const Routine *routine = path.back()->as<Routine>()) {
    for (const BoundNode *extra : {property.index, value})
      if (extra != nullptr)
        arguments.push_back(extra);
    return routine->memberOf == nullptr ? callRoutine(context, *routine, nullptr, arguments)
                                        : callMethod(context, *routine, receiver, arguments, false);
  }
  for (const Symbol *part : path)
    receiver = part->kind == SymbolKind::Variable
                   ? context.createVariableReference(part->as<Variable>())
               : part->kind == SymbolKind::Constant
                   ? indexArray(context, receiver, part->as<Constant>()->value)
                   : bindMember(context, *part, receiver);
  return value == nullptr ? receiver : bindAssignment(context, receiver, value);
}

/// Operand 0 of the result reads the property; it is an Error, reported only on use, if that is
/// impossible.
const BoundNode *createPropertyAccess(Context &context, const Property &property,
                                      const BoundNode *receiver, NodeSpan indices) {
  const bool isReadable = !property.reader.empty() && indices.size() == property.parameters.size();
  NodeList operands{isReadable ? bindAccessor(context, property, property.reader, receiver,
                                              {indices.begin(), indices.end()}, nullptr)
                               : context.createNode(Op::Error, property.type),
                    receiver != nullptr ? receiver : context.createNode(Op::Nil, &builtin.nil)};
  if (operands[0]->isError())
    return operands[0];
  operands.append_range(indices);
  BoundNode *accessor = context.createNode(Op::Property, property.type, operands);
  accessor->symbol = &property;
  return accessor;
}

} // namespace

void declareProperty(Context &context, Node node, const Type *memberOf, bool isClassProperty) {
  const PropertyDeclarationSyntax syntax(node);
  auto *property = context.createSymbol<Property>(syntax.getName());
  const Node result = syntax.getResult();
  const Type *parent = memberOf == nullptr ? nullptr : memberOf->structure->parent;
  const Symbol *inherited =
      result || parent == nullptr ? nullptr : parent->structure->findMember(property->name);
  if (inherited != nullptr && inherited->kind == SymbolKind::Property) {
    const Symbol ownSymbol = *property;
    *property = *inherited->as<Property>();
    static_cast<Symbol &>(*property) = ownSymbol;
    property->type = inherited->type;
  } else if (result) {
    property->parameters = checkParameters(context, syntax.getParameters(), nullptr);
    property->type = resolveParameterType(context, ResultSyntax(result).getType(), Passing::Value);
  } else if (memberOf == nullptr || !memberOf->structure->hasUnknownAncestor) {
    context.report(Diag::UnknownMember, syntax.getName(),
                   {parent == nullptr ? "TObject" : formatType(parent), property->spelling});
  }
  property->memberOf = memberOf;
  if (memberOf == nullptr && context.current.routine != nullptr)
    context.report(Diag::UnexpectedToken, node, {"property"});
  property->isClassProperty = isClassProperty;
  for (const Node accessor : syntax.getAccessors()) {
    const Name word = accessor.name();
    const NodeRange values = AccessorSyntax(accessor).getValues();
    if (word == "index"_name)
      property->index = checkConstant(context, values.front());
    else if (word == "read"_name || word == "write"_name)
      (word == "read"_name ? property->reader : property->writer) =
          checkAccessor(context, *property, values.front(), word == "write"_name);
    else if (word == "implements"_name && memberOf != nullptr)
      for (const Node name : values)
        addDelegate(context, *property, name);
  }
  if (result && syntax.getAccessors().empty())
    context.report(Diag::MissingToken, result, {"read"});
  const Property *conflicting =
      memberOf == nullptr ? nullptr : memberOf->structure->defaultProperty;
  if (syntax.isDefault() && (memberOf == nullptr || property->parameters.empty() ||
                             (conflicting != nullptr && conflicting->memberOf == memberOf)))
    context.report(Diag::BadDirective, syntax.getName(), {"default"});
  else if (syntax.isDefault())
    memberOf->structure->defaultProperty = property;
  context.declare(*property);
}

const BoundNode *bindProperty(Context &context, const Property &property,
                              const BoundNode *receiver) {
  return createPropertyAccess(context, property, receiver, {});
}

const BoundNode *indexProperty(Context &context, const BoundNode *&base, NodeSpan &indices) {
  const Property *property =
      base->is(Op::Property) && base->operandCount == 2 ? base->symbol->as<Property>() : nullptr;
  const BoundNode *receiver = property == nullptr ? nullptr : getPropertyReceiver(base);
  if (property == nullptr || property->parameters.empty()) {
    receiver = base = base->is(Op::TypeName) ? base : resolveValue(context, base);
    property = findDefaultProperty(context, base);
  }
  if (property == nullptr)
    return nullptr;
  const std::size_t count = property->parameters.size();
  const NodeSpan propertyIndices = indices.first(std::min(count, indices.size()));
  for (const BoundNode *index : propertyIndices)
    if (index->is(Op::Range)) {
      indices = {};
      return context.report(Diag::UnexpectedToken, index->syntax(), {".."});
    }
  indices = indices.subspan(propertyIndices.size());
  return propertyIndices.size() < count
             ? reportArgumentCount(context, property->spelling, count, count, propertyIndices)
             : createPropertyAccess(context, *property, receiver, propertyIndices);
}

const BoundNode *assignProperty(Context &context, const BoundNode *accessor,
                                const BoundNode *value) {
  const Property &property = *accessor->symbol->as<Property>();
  const auto indices = accessor->operands().subspan(2);
  context.recordReferenceKind(accessor, ReferenceKind::Write);
  if (property.writer.empty() || indices.size() != property.parameters.size())
    return context.report(property.writer.empty() ? Diag::PropertyNotWritable
                                                  : Diag::PropertyNotReadable,
                          accessor->syntax(), {property.spelling});
  return bindAccessor(context, property, property.writer, getPropertyReceiver(accessor),
                      {indices.begin(), indices.end()}, value);
}

} // namespace pasj
