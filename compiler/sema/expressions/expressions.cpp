#include "sema/expressions/expressions.h"

#include "sema/expressions/arrays.h"
#include "sema/expressions/calls.h"
#include "sema/expressions/operators.h"
#include "sema/expressions/reals.h"
#include "sema/expressions/sets.h"
#include "sema/expressions/strings.h"
#include "sema/generics/generics.h"
#include "sema/intrinsics/io.h"
#include "sema/java/conversions.h"
#include "sema/java/names.h"
#include "sema/lookup/members.h"
#include "sema/lookup/unimplemented.h"
#include "syntax/literals.h"

namespace pasj {
namespace {

using enum TypeKind;

const BoundNode *createTypeName(Context &context, const Type *type) {
  return context.createNode(Op::TypeName, type);
}

/// The enclosing function that `name` denotes, if that name is its result variable here.
const Routine *findResultFunction(const Context &context, Node name, const Symbol &symbol) {
  if (name.tokenAfter() == Tok::LeftParen || name.tokenBefore() == Tok::AddressOf)
    return nullptr;
  for (const Routine *candidate = context.current.routine; candidate != nullptr;
       candidate = candidate->owner) {
    if (candidate->name != symbol.name || candidate->result == nullptr ||
        candidate->owner != symbol.owner ||
        (candidate->memberOf != nullptr) != (symbol.memberOf != nullptr))
      continue;
    const Tok next = name.tokenAfter();
    const bool isTarget =
        !context.inOperand && (context.getMode() != Mode::Iso || next == Tok::Assign);
    const bool isCall = context.hasFeature(Feature::ClassicProcVars) && !isTarget &&
                        (candidate->signature.parameters.empty() || context.getMode() == Mode::Iso);
    return isCall ? nullptr : candidate;
  }
  return nullptr;
}

const BoundNode *checkName(Context &context, Node name) {
  if (name.isMissing())
    return context.createError();
  const Name key = name.name();
  if (key == "__CurrentRoutine"_name) // from {$I %CURRENTROUTINE%}
    return context.createText(context.current.routine == nullptr ||
                                      context.current.routine->form == Routine::Form::Main
                                  ? "$main"
                                  : context.current.routine->spelling);
  LookupResult lookupResult = isStringKeyword(context, name) ? LookupResult() : context.lookup(key);
  lookupResult.symbol = chooseBySpelling(lookupResult.symbol, name.text());
  if (key == "fail"_name && context.current.routine != nullptr &&
      context.current.routine->form == Routine::Form::Constructor &&
      lookupResult.receiver == nullptr)
    lookupResult.symbol = &context.getSystemSymbol(key); // a keyword there
  if (lookupResult.symbol == nullptr)
    return key == "string"_name ? createTypeName(context, context.getDefaultStringType())
                                : reportUnknown(context, name);
  if (lookupResult.symbol->kind == SymbolKind::Routine &&
      (lookupResult.receiver == nullptr ||
       lookupResult.symbol->memberOf == context.getCurrentType()))
    if (const Routine *function = findResultFunction(context, name, *lookupResult.symbol)) {
      context.recordReferent(name, *function);
      function->result->isUsed = true;
      return context.createVariableReference(function->result);
    }
  context.recordUse(name, *lookupResult.symbol);
  return bindSymbol(context, *lookupResult.symbol, lookupResult.receiver);
}

const BoundNode *checkMember(Context &context, Node node) {
  const Node base = MemberSyntax(node).getBase();
  const Node name = MemberSyntax(node).getName();
  if (const BoundNode *hidden = findShadowedJavaClass(context, base, name))
    return selectMember(context, hidden, name);
  const Unit *unit = findNamedUnit(context, base);
  Symbol *symbol = unit == nullptr ? nullptr : context.lookupInUnit(*unit, name.name());
  if (symbol == nullptr &&
      (unit == nullptr || (base.is(Syn::Name) && context.lookup(base.name()).symbol != nullptr)))
    return selectMember(context, checkExpression(context, base), name);
  if (symbol == nullptr && unit->isLibrary && isUnimplementedName(context, name.text()))
    return context.reportUnimplemented(name);
  if (symbol == nullptr)
    return context.report(Diag::UnknownMember, name, {unit->symbol.spelling, name.text()});
  context.recordUse(name, *symbol);
  const BoundNode *meaning = bindSymbol(context, *symbol, nullptr);
  BoundNode *qualified = context.retype(meaning, meaning->type);
  qualified->flags |= meaning->is(Op::OverloadSet) ? BoundNode::IsQualified : 0;
  return qualified;
}

const BoundNode *checkNumber(Context &context, Node number) {
  if (number.isMissing())
    return context.createError();
  if (number.token().kind == Tok::Integer) {
    if (const auto value = parseInteger(number.text()))
      return context.createInteger(*value);
    if (std::isdigit(number.text().front()) == 0)
      return context.report(Diag::ConstantOverflow, number);
  }
  return createRealLiteral(context, parseReal(number.text()));
}

/// Whether the name of `routine` alone can only mean the routine itself.
bool hasNoBareValue(const Routine &routine) {
  const auto &parameters = routine.signature.parameters;
  return !routine.isIntrinsic && !routine.isOverload &&
         routine.form != Routine::Form::Constructor &&
         (routine.signature.result->is(Void) ||
          (!parameters.empty() && parameters[0]->initializer == nullptr));
}

const BoundNode *checkElement(Context &context, Node node) {
  if (!node.is(Syn::Range)) {
    const BoundNode *unresolved = checkExpression(context, node);
    const bool isUncallable = unresolved->is(Op::OverloadSet) && context.isBorland() &&
                              hasNoBareValue(*unresolved->routine());
    return unresolved->has(BoundNode::IsAddress) || isUncallable
               ? unresolved
               : resolveValue(context, unresolved,
                              unresolved->type->is(Procedure) ? unresolved->type : nullptr);
  }
  const ScopedLocation location(context, node);
  const BoundNode *low = checkValue(context, RangeSyntax(node).getLowerBound());
  return context.createNode(Op::Range, low->type,
                            {low, checkValue(context, RangeSyntax(node).getUpperBound())});
}

const BoundNode *checkList(Context &context, Node list) {
  NodeList items;
  for (const Node item : ListSyntax(list).getElements())
    items.push_back(checkElement(context, item));
  return context.createNode(Op::List, &builtin.list, items);
}

const BoundNode *indexPointer(Context &context, const BoundNode *pointer, const BoundNode *index) {
  const Type *target = pointer->type->element;
  if (context.hasFeature(Feature::AutoDeref) && target->isArray())
    return indexArray(context, dereference(context, pointer), index);
  if (index->is(Op::Range))
    return context.reportUnsupported(index->syntax(), "a slice of the memory at a pointer");
  if (target->is(Untyped) || context.getMode() == Mode::Iso)
    return context.report(Diag::MissingCaret, pointer->syntax(), {formatType(pointer->type)});
  index = convert(context, index, &builtin.int64);
  if (target->isAggregate() || index->isError())
    return dereference(context,
                       index->isError() ? index : buildPointerOffset(context, pointer, index));
  const BoundNode *offset =
      checkIntegerOperation(context, Tok::Star, index, context.createInteger(target->size), false);
  return context.createNode(Op::Dereference, target,
                            {pointer, coerce(context, offset, &builtin.longInt)});
}

const BoundNode *applyIndex(Context &context, const BoundNode *base, const BoundNode *index) {
  const Type *type = base->type;
  if (type->isError() || index->isError())
    return context.createError();
  if (type->isArray())
    return indexArray(context, base, index);
  if (type->is(Pointer))
    return indexPointer(context, base, index);
  if (type->isString() && index->is(Op::Range))
    return context.report(Diag::UnexpectedToken, index->syntax(), {".."});
  if (type->isString())
    return indexString(context,
                       type->isLiteral ? coerce(context, base,
                                                type->is(AnsiString) ? &builtin.ansiString
                                                                     : &builtin.unicodeString)
                                       : base,
                       index);
  return context.report(Diag::NotIndexable, base->syntax(), {describeType(base)});
}

const BoundNode *checkIndex(Context &context, Node node) {
  const IndexSyntax syntax(node);
  const BoundNode *base = checkExpression(context, syntax.getBase());
  NodeList indices;
  const ScopedValue operand(context.inOperand, true);
  for (const Node index : syntax.getIndices())
    indices.push_back(checkElement(context, index));
  for (std::span<const BoundNode *const> rest = indices; !rest.empty();) {
    if (const BoundNode *property = indexProperty(context, base, rest))
      base = property;
    else
      base = applyIndex(context, resolveValue(context, base),
                        std::exchange(rest, rest.subspan(1)).front());
  }
  return base;
}

const BoundNode *checkParenthesized(Context &context, Node node) {
  const NodeRange items = ParenthesizedSyntax(node).getItems();
  if (items.size() != 1 || items.front().is(Syn::NamedValue))
    return context.report(Diag::OneValueInParentheses, node);
  const BoundNode *inner = checkExpression(context, items.front());
  return context.retype(inner, inner->type);
}

const BoundNode *checkBinary(Context &context, Node node) {
  const BinarySyntax syntax(node);
  const Tok op = syntax.getOperator();
  const BoundNode *left = checkExpression(context, syntax.getLeft());
  const BoundNode *right = checkExpression(context, syntax.getRight());
  return op == Tok::Is || op == Tok::As ? checkTypeTest(context, op, left, right)
                                        : checkBinaryOperation(context, op, left, right);
}

/// `SizeOf(PEntry^)` names the target of a pointer type.
const BoundNode *checkDereference(Context &context, Node node) {
  const BoundNode *pointer = checkExpression(context, DereferenceSyntax(node).getPointer());
  const bool namesType =
      context.needsTypeOnly && pointer->is(Op::TypeName) && pointer->type->is(Pointer);
  return dereference(context, namesType ? context.createNode(Op::Nil, pointer->type)
                                        : resolveValue(context, pointer));
}

const BoundNode *bindConstant(Context &context, const Constant &constant) {

  if (constant.storage != nullptr && context.location.tokenBefore() == Tok::AddressOf)
    return context.createVariableReference(constant.storage);
  const BoundNode *value = constant.value;
  if (constant.type == &builtin.textLiteral && value->text->size() > maxShortStringLength &&
      constant.storage == nullptr && !context.isSwitchOn(Switch::LongStrings) &&
      context.getMode() != Mode::Iso)
    return context.report(Diag::ConstantTooLong, context.location,
                          {constant.spelling, std::to_string(value->text->size())});
  return context.retype(value, constant.type);
}

const BoundNode *checkUnary(Context &context, UnarySyntax syntax) {
  const BoundNode *operand = checkExpression(context, syntax.getOperand());
  return syntax.getOperator() == Tok::AddressOf
             ? checkAddressOf(context, operand)
             : checkUnaryOperation(context, syntax.getOperator(), operand);
}

const BoundNode *checkExpressionByKind(Context &context, Node node) {
  switch (node.kind()) {
  case Syn::Name:
    return checkName(context, node);
  case Syn::Number:
    return checkNumber(context, node);
  case Syn::Text:
    return checkTextLiteral(context, node);
  case Syn::Nil:
    return context.createNode(Op::Nil, &builtin.nil);
  case Syn::Binary:
    return checkBinary(context, node);
  case Syn::Unary:
    return checkUnary(context, UnarySyntax(node));
  case Syn::Address:
    return checkAddressOf(context, checkExpression(context, AddressSyntax(node).getOperand()));
  case Syn::Parenthesized:
    return checkParenthesized(context, node);
  case Syn::List:
    return checkList(context, node);
  case Syn::Call:
    return checkCall(context, node);
  case Syn::Index:
    return checkIndex(context, node);
  case Syn::Member:
    return checkMember(context, node);
  case Syn::Dereference:
    return checkDereference(context, node);
  case Syn::Inherited:
    return checkInherited(context, node);
  case Syn::Specialized:
    return checkName(context, SpecializedSyntax(node).getName());
  case Syn::TypeArguments:
    return checkSpecialization(context, node);
  case Syn::FileType:
    return createTypeName(context, &builtin.file);
  case Syn::Formatted:
    return context.report(Diag::MisplacedWidth, FormattedSyntax(node).getWidth());
  default:
    // Only an anonymous type where a type name is required reaches this.
    return context.report(Diag::AnonymousParameterType, node);
  }
}

} // namespace

Unit *findNamedUnit(Context &context, Node chain) {
  std::string dotted;
  Node part = chain;
  for (; part.is(Syn::Member); part = MemberSyntax(part).getBase())
    dotted.insert(0, "." + std::string(MemberSyntax(part).getName().text()));
  if (!part.is(Syn::Name))
    return nullptr;
  const Name name = hashName(std::string(part.text()) + dotted);
  Unit *namedUnit =
      name == context.unit.symbol.name && context.unit.symbol.declaration ? &context.unit : nullptr;
  for (Unit *used : context.getUsedUnits())
    namedUnit = used->symbol.name == name ? used : namedUnit;
  if (namedUnit == nullptr)
    return nullptr;
  // A unit's name hides what other units export, but not what is declared here.
  const Symbol *conflicting = context.lookup(part.name()).symbol;
  if (namedUnit->isJavaPackage && chain.is(Syn::Name) && conflicting != nullptr)
    return nullptr;
  if (conflicting != nullptr &&
      (conflicting->unit == &context.unit || conflicting->memberOf != nullptr))
    return nullptr;
  context.recordReferent(chain, namedUnit->symbol);
  return namedUnit;
}

const BoundNode *checkExpression(Context &context, Node node) {
  const ScopedLocation location(context, node);
  const BoundNode *result = checkExpressionByKind(context, node);
  context.recordType(node, result->is(Op::OverloadSet) ? result->routine()->signature.result
                                                       : result->type);
  return result;
}

const BoundNode *bindSymbol(Context &context, Symbol &symbol, const BoundNode *receiver) {
  switch (symbol.kind) {
  case SymbolKind::Constant:
    return bindConstant(context, *symbol.as<Constant>());
  case SymbolKind::Type:
    return isReadable(context, symbol) ? createTypeName(context, symbol.type)
                                       : context.createError();
  case SymbolKind::Variable: {
    const Variable *variable = symbol.as<Variable>();
    return variable->role == Variable::Role::Alias
               ? context.retype(variable->initializer, variable->initializer->type)
               : context.createVariableReference(variable);
  }
  case SymbolKind::Routine:
    return receiver == nullptr
               ? context.createNode(Op::OverloadSet, &builtin.voidType, &symbol)
               : context.createNode(Op::OverloadSet, &builtin.voidType, &symbol, {receiver});
  case SymbolKind::Field:
  case SymbolKind::Property:
    return bindMember(context, symbol, receiver);
  default:
    return context.report(Diag::NotAValue, context.location, {symbol.spelling, "a label"});
  }
}

const BoundNode *resolveValue(Context &context, const BoundNode *unresolved,
                              const Type *expectedType) {
  const bool expectsRoutine = expectedType != nullptr && expectedType->is(Procedure);
  if (unresolved->is(Op::Property) && unresolved->getOperand(0)->is(Op::Error))
    return context.report(Diag::PropertyNotReadable, unresolved->syntax(),
                          {unresolved->symbol->spelling});
  if (!unresolved->is(Op::OverloadSet) && !unresolved->is(Op::TypeName) &&
      !unresolved->type->is(Void) && !unresolved->type->is(Procedure))
    return unresolved;
  if (expectedType != nullptr && findFunctionalMethod(expectedType) != nullptr &&
      computeJavaCost(context, unresolved, expectedType).rank != Rank::None)
    return unresolved->is(Op::OverloadSet) ? coerceJava(context, unresolved, expectedType)
                                           : unresolved;
  const ScopedLocation location(context, unresolved->syntax());
  if (unresolved->is(Op::TypeName))
    return unresolved->isError() ? unresolved : createClassValue(context, unresolved->type);
  if (unresolved->is(Op::OverloadSet) &&
      (unresolved->has(BoundNode::IsAddress) ||
       (expectsRoutine &&
        computeRoutineValueCost(context, unresolved, expectedType).rank != Rank::None)))
    return createRoutineValue(context, unresolved, expectedType);
  if (unresolved->is(Op::OverloadSet) && expectsRoutine &&
      !unresolved->routine()->signature.result->is(Procedure))
    return reportRoutineMismatch(context, unresolved, expectedType);
  if (unresolved->is(Op::OverloadSet))
    unresolved = callWithArguments(context, unresolved, {});
  else if (unresolved->type->is(Procedure) && !expectsRoutine &&
           context.hasFeature(Feature::ClassicProcVars) && !unresolved->is(Op::RoutineValue) &&
           unresolved->type->signature->parameters.empty() &&
           !unresolved->type->signature->result->is(Void))
    unresolved = callWithArguments(context, unresolved, {});
  return unresolved->type->is(Void) ? context.report(Diag::ProcedureHasNoValue, context.location)
                                    : unresolved;
}

const BoundNode *checkValue(Context &context, Node node) {
  return resolveValue(context, checkExpression(context, node));
}

const BoundNode *checkValue(Context &context, Node node, const Type *type) {
  const ScopedLocation location(context, node);
  return convert(context, checkExpression(context, node), type);
}

const BoundNode *requireConstant(Context &context, const BoundNode *value) {
  return value->isConstant() || value->isError() || getConstantAddress(value)
             ? value
             : context.report(Diag::ConstantExpected, value->syntax());
}

const BoundNode *checkConstant(Context &context, Node node) {
  const ScopedLocation location(context, node);
  return requireConstant(context, resolveListAsSet(context, checkValue(context, node)));
}

} // namespace pasj
