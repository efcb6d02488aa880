// The syntax of types, other than records and classes.
#include "sema/declarations/classes.h"
#include "sema/declarations/declarations.h"
#include "sema/declarations/layout.h"
#include "sema/declarations/restrictions.h"
#include "sema/expressions/conversions.h"
#include "sema/expressions/expressions.h"
#include "sema/expressions/sets.h"
#include "sema/generics/generics.h"
#include "sema/java/names.h"

namespace pasj {
namespace {

using enum TypeKind;

const Type *reportTypeError(Context &context, Diag kind, Node location,
                            std::initializer_list<std::string_view> arguments = {}) {
  return context.report(kind, location, arguments)->type;
}

const Type *requireOrdinal(Context &context, const Type *type, Node location,
                           std::string_view role) {
  return type->isOrdinal() || type->isError() ? type
                                              : reportTypeError(context, Diag::OrdinalTypeExpected,
                                                                location, {role, formatType(type)});
}

/// An alias of `type`. A simple type is copied, so that messages can use the alias's name.
const Type *createAlias(Context &context, const Type *type, Symbol *typeSymbol, bool isDistinct) {
  const bool isSimple = type->kind >= Integer && type->kind <= UnicodeString;
  if (typeSymbol == nullptr || type->isError() || (!isSimple && !isDistinct))
    return type;
  if (isDistinct && type->is(Class))
    return context.reportUnsupported(context.location, "a distinct copy of a class")->type;
  Type *copy = defineType(context, *type, typeSymbol);
  copy->original = isDistinct ? nullptr : type->identity();
  return copy;
}

const Type *resolveSubrange(Context &context, Node node, Symbol *typeSymbol) {
  const RangeSyntax syntax(node);
  if (node.token().kind == Tok::LeftParen &&
      (node.tokenBefore() == Tok::Equal || node.tokenBefore() == Tok::Colon))
    return reportTypeError(context, Diag::ParenthesizedBound, syntax.getLowerBound());
  const BoundNode *low = checkConstant(context, syntax.getLowerBound());
  const BoundNode *high = checkConstant(context, syntax.getUpperBound());
  if (requireOrdinal(context, low->type, syntax.getLowerBound(), "a bound")->isError() ||
      high->isError())
    return &builtin.error;
  if (!isSameOrdinalFamily(low->type, high->type))
    return reportTypeError(context, Diag::TypeMismatch, syntax.getUpperBound(),
                           {formatType(low->type), describeType(high)});
  const Interval range{low->ordinal(), high->ordinal()};
  if (range.low > range.high)
    return reportTypeError(context, Diag::EmptyRange, node);
  Type *type =
      defineType(context,
                 low->type->is(Integer) ? *getIntegerTypeForRange(range)
                                        : *(low->type->size < high->type->size ? high : low)->type,
                 typeSymbol);
  type->range = range;
  return type;
}

/// An explicit enumeration value is a number, a character or an earlier value of the same type.
const BoundNode *checkExplicitValue(Context &context, Node node) {
  const BoundNode *value = checkConstant(context, node);
  return value->type->is(Integer) || value->type->is(Char) || value->isError()
             ? value
             : context.report(Diag::TypeMismatch, node,
                              {formatType(&builtin.longInt), describeType(value)});
}

/// Returns the name in `item`, and its value if the source states one.
std::pair<Node, Node> splitEnumerationItem(Node item) {

  if (item.is(Syn::NamedValue))
    return {NamedValueSyntax(item).getName(), NamedValueSyntax(item).getValue()};
  if (item.is(Syn::Binary) && BinarySyntax(item).getOperator() == Tok::Equal)
    return {BinarySyntax(item).getLeft(), BinarySyntax(item).getRight()};
  return {item, Node()};
}

const Type *resolveEnumeration(Context &context, Node node, Symbol *typeSymbol) {
  Type *type = defineType(context, {.kind = Enum, .isSigned = true, .size = 8}, typeSymbol);
  Structure &values = *(type->structure = context.checkResult.arena.create<Structure>());
  values.type = type;
  restrictSeparators(context, node, Tok::Comma);
  const NodeRange items = ParenthesizedSyntax(node).getItems();
  std::vector<Constant *> constants;
  WideInt next = 0;
  for (const Node item : items) {
    const auto [name, valueSyntax] = splitEnumerationItem(item);
    if (!name.is(Syn::Name) ||
        (item.is(Syn::NamedValue) && (context.isBorland() || name.tokenAfter() == Tok::Colon)))
      return reportTypeError(context, Diag::TypeExpected, item);
    if (const BoundNode *explicitValue =
            valueSyntax ? checkExplicitValue(context, valueSyntax) : nullptr;
        explicitValue != nullptr && explicitValue->is(Op::Ordinal)) {
      values.hasGaps = values.hasGaps || explicitValue->ordinal() != next;
      next = explicitValue->ordinal();
    }
    type->range = item == items.front()
                      ? Interval{next, next}
                      : Interval{std::min(type->range.low, next), std::max(type->range.high, next)};
    auto *value = context.createSymbol<Constant>(name);
    // Until the list ends, each value is a number for the expressions of the later ones.
    value->value = context.createInteger(next++);
    value->type = value->value->type;
    value->memberOf = typeSymbol == nullptr ? nullptr : context.enclosingType;
    constants.push_back(value);
    values.members.add(value);
    if (!context.isSwitchOn(Switch::ScopedEnums))
      context.declare(*value);
  }
  for (Constant *constant : constants) {
    constant->value = context.createOrdinal(constant->value->ordinal(), type);
    constant->type = type;
  }
  const Type *baseType = getIntegerTypeForRange(type->range);
  type->size =
      std::max<std::int64_t>(baseType->size, node.token().switches.getPacking(Packing::Enum));
  type->align = static_cast<std::uint8_t>(type->size);
  type->isSigned = type->range.low < 0 || (type->size == 4 && baseType != &builtin.longWord);
  return !items.empty() ? type : reportTypeError(context, Diag::TypeExpected, node);
}

const Type *resolveDimensions(Context &context, ArrayTypeSyntax array, NodeRange dimensions,
                              Symbol *typeSymbol) {
  if (dimensions.empty())
    return array.isOfConst() ? reportTypeError(context, Diag::TypeExpected, array)
                             : resolveType(context, array.getElementType());
  const DimensionSyntax dimension(dimensions.front());
  if (dimension.getBoundType())
    return reportTypeError(context, Diag::ConformantOutsideParameter, dimension);
  const Type *index = requireOrdinal(context, resolveType(context, dimension.getIndexType()),
                                     dimension, "an array's index");
  const Type *element = resolveDimensions(context, array, dimensions.dropFront(), nullptr);
  if (index->is(Enum) && index->structure->hasGaps &&
      index->range == index->structure->type->range && context.getMode() != Mode::Delphi)
    return reportTypeError(context, Diag::OrdinalTypeExpected, dimension,
                           {"an array's index", "an enumeration with gaps"});
  if (index->isError() || !requireComplete(context, element, array.getElementType()))
    return &builtin.error;
  const bool isBitPacked = requestsBitPacking(array) && element->isOrdinal() &&
                           getPackedBitCount(element) != element->size * 8;
  const WideInt count = std::min<WideInt>(index->range.count(), INT64_MAX);
  const WideInt size =
      isBitPacked ? (count * getPackedBitCount(element) + 7) / 8 : count * element->size;
  if (size > INT64_MAX)
    return reportTypeError(context, Diag::VariableTooLarge, array);
  return defineType(
      context,
      {.kind = Array,
       .isPacked = array.tokenBefore() == Tok::Packed || array.tokenBefore() == Tok::Bitpacked,
       .isBitPacked = isBitPacked,
       .align = element->align,
       .size = static_cast<std::int64_t>(size),
       .range = index->range,
       .element = element,
       .index = index},
      typeSymbol);
}

const Type *resolveArray(Context &context, Node node, Symbol *typeSymbol) {
  const ArrayTypeSyntax syntax(node);
  if (!syntax.getDimensions().empty() || syntax.isOfConst())
    return resolveDimensions(context, syntax, syntax.getDimensions(), typeSymbol);
  Type *type = defineType(
      context, {.kind = DynArray, .align = 8, .size = 8, .element = &builtin.error}, typeSymbol);
  const Type *element = resolveType(context, syntax.getElementType());

  type->element = element == type ? reportTypeError(context, Diag::IncompleteType,
                                                    syntax.getElementType(), {type->name})
                                  : element;
  return type;
}

const Type *resolveSet(Context &context, Node node, Symbol *typeSymbol) {
  const Node elementSyntax = SetTypeSyntax(node).getElementType();
  const Type *element = requireOrdinal(context, resolveType(context, elementSyntax), elementSyntax,
                                       "a set's element");
  if (element->isError())
    return element;
  if (!Interval{0, 255}.contains(element->range))
    return reportTypeError(context, Diag::SetTooLarge, elementSyntax, {formatType(element)});
  return defineType(context, *createSetType(context, element, element->range), typeSymbol);
}

const Type *resolveFile(Context &context, Node node, Symbol *typeSymbol) {
  const Node elementSyntax = FileTypeSyntax(node).getElementType();
  if (!elementSyntax)
    return &builtin.file;
  const Type *element = resolveType(context, elementSyntax);
  if (containsType(element, [](const Type *candidateType) {
        return candidateType->isSequence() || candidateType->isFile() ||
               candidateType->is(Interface);
      }))
    return reportTypeError(context, Diag::BadFileElement, elementSyntax, {formatType(element)});
  Type *type = defineType(context, builtin.file, typeSymbol);
  type->element = element;
  return type;
}

const Type *resolvePointer(Context &context, Node node, Symbol *typeSymbol) {
  Type *type = defineType(context, *context.createPointerType(&builtin.error), typeSymbol);
  resolveTarget(context, *type, PointerTypeSyntax(node).getTargetType());
  return type;
}

const Type *resolveProcedural(Context &context, Node node, Symbol *typeSymbol) {
  auto *signature = context.checkResult.arena.create<Signature>();
  const Type *type = defineType(context,
                                {.kind = Procedure,
                                 .align = 8,
                                 .size = node.has(Tok::Object) || node.has(Tok::Nested) ? 16 : 8,
                                 .signature = signature},
                                typeSymbol);
  *signature = checkSignature(context, node, nullptr);
  if (SignatureSyntax(node).isFunction() && !SignatureSyntax(node).getResult())
    context.report(Diag::FunctionWithoutResult, node, {type->name.empty() ? "type" : type->name});
  signature->ofObject = node.has(Tok::Object);
  signature->isNested = node.has(Tok::Nested) || node.is(Syn::Heading);
  // A procedural type may name itself only through a pointer.
  const auto isItself = [&](const Variable *parameter) { return parameter->type == type; };
  if (signature->result != type && std::ranges::none_of(signature->parameters, isItself))
    return type;
  *signature = {};
  return reportTypeError(context, Diag::IncompleteType, node, {type->name});
}

const Type *resolveShortString(Context &context, Node node, Symbol *typeSymbol) {
  const NodeRange indices = IndexSyntax(node).getIndices();
  const BoundNode *length =
      requireConstant(context, checkValue(context, indices.front(), &builtin.int64));
  if (length->isError())
    return length->type;
  if (!Interval{1, 255}.contains(length->ordinal()) || indices.size() > 1)
    return reportTypeError(context, Diag::BadStringLength, indices.front());
  Type *type = defineType(context, builtin.shortString, typeSymbol);
  type->range.high = length->ordinal();
  type->size = length->bits + 1;
  return type;
}

const Type *resolveConformant(Context &context, ArrayTypeSyntax array, NodeRange dimensions) {
  if (dimensions.empty()) {
    const Node elementSyntax = array.getElementType();
    if (const ArrayTypeSyntax inner(elementSyntax.is(Syn::ArrayType) ? elementSyntax : Node());
        DimensionSyntax(inner.getDimensions().front()).getBoundType())
      return resolveConformant(context, inner, inner.getDimensions());
    return array.isOfConst() ? reportTypeError(context, Diag::TypeExpected, array)
                             : resolveType(context, elementSyntax);
  }
  const DimensionSyntax dimension(dimensions.front());
  const RangeSyntax bounds(dimension.getIndexType().is(Syn::Range) ? dimension.getIndexType()
                                                                   : Node());
  if (!bounds.getLowerBound().is(Syn::Name) || !bounds.getUpperBound().is(Syn::Name) ||
      !dimension.getBoundType())
    return reportTypeError(context, Diag::AnonymousParameterType, array);
  const Type *index = requireOrdinal(context, resolveTypeName(context, dimension.getBoundType()),
                                     dimension.getBoundType(), "an array's index");
  const auto bound = [&](Node name) {
    auto *variable = context.createSymbol<Variable>(name);
    variable->type = index;
    variable->role = Variable::Role::Parameter;
    variable->isHidden = variable->isReadOnly = true;
    return variable;
  };
  const Type *element = resolveConformant(context, array, dimensions.dropFront());
  return context.createType({.kind = OpenArray,
                             .isPacked = array.tokenBefore() == Tok::Packed,
                             .size = element->size,
                             .element = element,
                             .index = index,
                             .lowBound = bound(bounds.getLowerBound()),
                             .highBound = bound(bounds.getUpperBound())});
}

} // namespace

Type *defineType(Context &context, const Type &prototype, Symbol *typeSymbol) {
  Type *type = context.createType(prototype);
  type->original = nullptr;
  type->name = typeSymbol == nullptr ? std::string_view() : typeSymbol->spelling;
  type->symbol = typeSymbol;
  if (typeSymbol != nullptr)
    typeSymbol->type = type;
  return type;
}

void resolveTarget(Context &context, Type &pointer, Node target) {
  if (context.forwardPointers != nullptr && target.is(Syn::Name))
    context.forwardPointers->push_back({&pointer, target, context.scope});
  // An existing type is the target until the end of the section, which may declare the name again.
  const Symbol *known = target.is(Syn::Name) ? context.lookup(target.name()).symbol : nullptr;
  if (context.forwardPointers == nullptr || !target.is(Syn::Name))
    pointer.element = checkTargetType(context, pointer, resolveType(context, target), target);
  else if (known != nullptr && known->kind == SymbolKind::Type && !known->type->is(Void) &&
           known->type != &pointer)
    pointer.element = known->type;
}

const Type *checkTargetType(Context &context, const Type &pointer, const Type *target,
                            Node location) {
  const bool isValid = !pointer.is(ClassRef) || target->is(Class) || target->isError();
  return isValid ? target
                 : reportTypeError(context, Diag::BadAncestor, location, {formatType(target)});
}

bool requireComplete(Context &context, const Type *type, Node location) {
  const bool isComplete = !type->is(Record) || type->structure->isComplete;
  if (!isComplete)
    context.report(Diag::IncompleteType, location, {formatType(type)});
  return isComplete;
}

const Type *resolveTypeName(Context &context, Node node) {
  if (const Type *type = resolveBareGenericName(context, node))
    return type;
  const BoundNode *hidden = findShadowedJavaClass(context, node, {});
  const BoundNode *named = hidden != nullptr ? hidden : checkExpression(context, node);
  if (!named->is(Op::TypeName) && !named->isError()) {
    // `Int` and `Str` are routines of System.
    auto foreign = named->is(Op::OverloadSet) && named->symbol->unit->isLibrary
                       ? diagnoseForeignName(node)
                       : std::nullopt;
    return foreign ? context.report(std::move(*foreign))->type
                   : reportTypeError(context, Diag::TypeExpected, node);
  }
  if (named->type->structure != nullptr && named->type->structure->extendedType != nullptr &&
      node.tokenBefore() != Tok::LeftParen)
    return reportTypeError(context, Diag::TypeExpected, node);
  return named->type->is(Void) ? reportTypeError(context, Diag::IncompleteType, node, {node.text()})
                               : named->type;
}

const Type *resolveType(Context &context, Node node, Symbol *typeSymbol) {
  const ScopedLocation location(context, node);
  switch (node.kind()) {
  case Syn::Range:
    return resolveSubrange(context, node, typeSymbol);
  case Syn::Parenthesized:
    return resolveEnumeration(context, node, typeSymbol);
  case Syn::ArrayType:
    return resolveArray(context, node, typeSymbol);
  case Syn::SetType:
    return resolveSet(context, node, typeSymbol);
  case Syn::FileType:
    return resolveFile(context, node, typeSymbol);
  case Syn::PointerType:
    return resolvePointer(context, node, typeSymbol);
  case Syn::ProcedureType:
  case Syn::Heading:
    return resolveProcedural(context, node, typeSymbol);
  case Syn::RecordType:
    return MemberContainerSyntax(node).isHelper() ? resolveHelper(context, node, typeSymbol)
                                                  : resolveRecord(context, node, typeSymbol);
  case Syn::ClassType:
    return resolveClass(context, node, typeSymbol);
  case Syn::DistinctType:
    if (MemberContainerSyntax(node).isHelper())
      return resolveHelper(context, node, typeSymbol);
    if (const Node base = DistinctTypeSyntax(node).getBaseType();
        base.is(Syn::Call) &&
        resolveTypeName(context, CallSyntax(base).getCallee())->is(AnsiString))
      return context.unit.isLibrary
                 ? createAlias(context, &builtin.ansiString, typeSymbol, true)
                 : context.reportUnsupported(node, "a string type with a code page")->type;
    return createAlias(context, resolveType(context, DistinctTypeSyntax(node).getBaseType()),
                       typeSymbol, true);
  default:
    if (const Node base = node.is(Syn::Index) ? IndexSyntax(node).getBase() : Node();
        base.is(Syn::Name) && base.name() == "string"_name)
      return resolveShortString(context, node, typeSymbol);
    return createAlias(context, resolveTypeName(context, node), typeSymbol, false);
  }
}

const Type *resolveParameterType(Context &context, Node node, Passing passing) {
  const ArrayTypeSyntax array(node.is(Syn::ArrayType) ? node : Node());
  const ScopedLocation location(context, node);
  if (!array.getDimensions().empty())
    return resolveConformant(context, array, array.getDimensions());
  if (array) {
    const Type *element = array.isOfConst() ? context.getSystemSymbol("tvarrec"_name).type
                                            : resolveTypeName(context, array.getElementType());
    return context.createType({.kind = OpenArray, .isOpen = array.isOfConst(), .element = element});
  }
  const bool isNamed = node.is(Syn::Name) || node.is(Syn::Member) || node.is(Syn::TypeArguments) ||
                       (node.is(Syn::FileType) && !FileTypeSyntax(node).getElementType());
  if (!isNamed)
    return reportTypeError(context, Diag::AnonymousParameterType, node);
  const Type *type = resolveType(context, node);
  const bool isReference = passing == Passing::Var || passing == Passing::Out;
  if (type->is(ShortString) && type->size == 256 &&
      (type->isOpen || context.isSwitchOn(Switch::OpenStrings)))
    return isReference ? &builtin.openString : &builtin.shortString;
  return type;
}

} // namespace pasj
