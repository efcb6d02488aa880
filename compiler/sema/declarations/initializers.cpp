// The values of typed constants and initialized variables.
#include "sema/declarations/classes.h"
#include "sema/declarations/declarations.h"
#include "sema/declarations/restrictions.h"
#include "sema/expressions/arrays.h"
#include "sema/expressions/expressions.h"
#include "sema/lookup/members.h"

#include <algorithm>

namespace pasj {
namespace {

using enum TypeKind;

/// Returns true if `value` is known when the program starts: constants, and addresses of static
/// variables.
bool isStaticValue(const BoundNode *value, bool isAddressed) {
  if (value->is(Op::Variable))
    return value->variable()->role == Variable::Role::Temporary ||
           (isAddressed && value->variable()->role == Variable::Role::Static);
  if (value->is(Op::Call) || (value->op >= Op::Construct && value->op <= Op::Destroy) ||
      (value->is(Op::RoutineValue) && value->routine()->signature.isNested))
    return false;
  const bool addresses =
      value->is(Op::AddressOf) || (isAddressed && value->isLvalue() && !value->is(Op::Dereference));
  return std::ranges::all_of(value->operands(), [&](const BoundNode *operand) {
    return isStaticValue(operand, addresses && operand == value->getOperand(0));
  });
}

const BoundNode *checkScalar(Context &context, Node node, const Type *type) {
  const BoundNode *value = checkValue(context, node, type);
  const bool isFixed =
      type->isOrdinal() || type->is(Real) ? value->isConstant() : isStaticValue(value, false);
  return isFixed || value->isError() ? value : context.report(Diag::ConstantExpected, node);
}

/// The elements of `node`, a constant of the type `array`; empty after a diagnostic.
NodeRange checkElementList(Context &context, Node node, const Type *array) {
  if (node.is(Syn::Parenthesized))
    restrictSeparators(context, node, Tok::Comma);
  if (!node.is(Syn::Parenthesized))
    context.report(Diag::ParenthesesExpected, node, {"an array"});
  else if (static_cast<WideInt>(ParenthesizedSyntax(node).getItems().size()) !=
           array->range.count())
    context.report(Diag::WrongElementCount, node,
                   {formatOrdinal(array->range.count(), &builtin.int64),
                    std::to_string(ParenthesizedSyntax(node).getItems().size())});
  else
    return ParenthesizedSyntax(node).getItems();
  return {};
}

void appendBytes(std::u16string &bytes, std::uint64_t bits, std::int64_t size) {
  for (std::int64_t byte = 0; byte < size; ++byte)
    bytes += static_cast<char16_t>(bits >> (8 * byte) & 0xFF);
}

void appendCharacters(Context &context, Node node, const Type *array, std::u16string &bytes) {
  const BoundNode *text =
      requireConstant(context, checkValue(context, node,
                                          array->element->size == 1 ? &builtin.ansiString
                                                                    : &builtin.unicodeString));
  if (text->isError())
    return;
  if (static_cast<WideInt>(text->text->size()) > array->range.count())
    context.report(
        Diag::WrongElementCount, node,
        {formatOrdinal(array->range.count(), &builtin.int64), std::to_string(text->text->size())});
  for (std::size_t index = 0; index < array->range.count(); ++index)
    appendBytes(bytes, index < text->text->size() ? (*text->text)[index] : 0, array->element->size);
}

void appendScalarData(Context &context, Node node, const Type *type, std::u16string &bytes) {
  const ScopedLocation location(context, node);
  if (type->isCharArray() &&
      (!node.is(Syn::Parenthesized) ||
       (ParenthesizedSyntax(node).getItems().dropFront().empty() && type->range.count() > 1)))
    return appendCharacters(context, node, type, bytes);
  if (type->is(Array)) {
    for (const Node element : checkElementList(context, node, type))
      appendScalarData(context, element, type->element, bytes);
    return;
  }
  const BoundNode *value = checkScalar(context, node, type);
  auto bits = static_cast<std::uint64_t>(value->bits);
  if (value->is(Op::Real))
    bits = type->size == 4 ? std::bit_cast<std::uint32_t>(static_cast<float>(*value->real))
                           : std::bit_cast<std::uint64_t>(static_cast<double>(*value->real));
  appendBytes(bytes, bits, type->size);
}

bool hasScalarElements(const Type *array) {
  while (array->is(Array) && !array->isBitPacked)
    array = array->element;
  return array->isOrdinal() || (array->is(Real) && array->real <= RealKind::Double);
}

const BoundNode *createInitialization(Context &context, const BoundNode *target,
                                      const BoundNode *value) {
  return context.createAssignment(target, value, Op::Initialize);
}

void appendInitialization(Context &context, const BoundNode *lvalue, Node node, NodeList &code);

void appendRecordInitialization(Context &context, const BoundNode *lvalue, Node node,
                                NodeList &code) {
  if (!node.is(Syn::Parenthesized)) {
    const BoundNode *value = lvalue->type->name == "TGuid"
                                 ? checkValue(context, node)
                                 : context.report(Diag::ParenthesesExpected, node, {"a record"});
    code.push_back(createInitialization(
        context, lvalue,
        convert(context,
                value->is(Op::Text) && !checkExpression(context, node)->is(Op::TypeName)
                    ? checkGuidValue(context, std::string(value->text->begin(), value->text->end()))
                    : value,
                lvalue->type)));
    return;
  }
  if (lvalue->type->structure->isObject && hasVirtualTable(lvalue->type) && !context.isBorland())
    context.report(Diag::ConstantExpected, node);
  const NodeRange items = ParenthesizedSyntax(node).getItems();
  if (items.front().is(Syn::NamedValue))
    restrictSeparators(context, node, Tok::Semicolon);
  std::int64_t reached = -1;
  for (const Node item : items) {
    if (!item.is(Syn::NamedValue) || !NamedValueSyntax(item).getName().is(Syn::Name)) {
      context.report(Diag::FieldValueExpected, item);
      return;
    }
    const BoundNode *field = selectMember(context, lvalue, NamedValueSyntax(item).getName());
    if (!field->is(Op::Field))
      continue;
    const Field &namedField = *field->symbol->as<Field>();
    const bool skips = namedField.index > reached + 1 && namedField.variant == 0 &&
                       !context.isBorland() && !lvalue->type->structure->isObject;
    if (std::exchange(reached, namedField.index) >= namedField.index || skips) {
      context.report(Diag::FieldsOutOfOrder, NamedValueSyntax(item).getName(),
                     {field->symbol->spelling});
      return;
    }
    appendInitialization(context, field, NamedValueSyntax(item).getValue(), code);
  }
}

void appendInitialization(Context &context, const BoundNode *lvalue, Node node, NodeList &code) {
  const ScopedLocation location(context, node);
  const Type *type = lvalue->type;
  if (type->is(Array) && hasScalarElements(type)) {
    std::u16string bytes;
    appendScalarData(context, node, type, bytes);
    BoundNode *data = context.retype(context.createText(bytes, type), type);
    data->op = Op::ScalarData;
    code.push_back(createInitialization(context, lvalue, data));
  } else if (type->is(Array) || (type->is(DynArray) && node.is(Syn::Parenthesized))) {
    if (type->is(DynArray))
      code.push_back(
          context.createIntrinsic(IntrinsicKind::SetLength, &builtin.voidType,
                                  {lvalue, context.createInteger(static_cast<WideInt>(
                                               ParenthesizedSyntax(node).getItems().size()))}));
    int index = 0;
    for (const Node element : type->is(Array) ? checkElementList(context, node, type)
                                              : ParenthesizedSyntax(node).getItems())
      appendInitialization(
          context,
          context.createNode(Op::Element, type->element, {lvalue, context.createInteger(index++)}),
          element, code);
  } else if (type->is(Record)) {
    appendRecordInitialization(context, lvalue, node, code);
  } else if (!type->isError()) {
    code.push_back(createInitialization(context, lvalue, checkScalar(context, node, type)));
  }
}

} // namespace

const BoundNode *checkInitializer(Context &context, const BoundNode *lvalue, Node value) {
  NodeList code;
  appendInitialization(context, lvalue, value, code);
  return context.createBlock(code);
}

} // namespace pasj
