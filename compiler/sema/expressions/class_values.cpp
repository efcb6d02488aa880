// Classes and interfaces as values, and `is` and `as`.
#include "sema/declarations/classes.h"
#include "sema/expressions/arrays.h"
#include "sema/expressions/expressions.h"
#include "sema/expressions/operators.h"
#include "sema/java/calls.h"
#include "sema/java/conversions.h"
#include "sema/lookup/members.h"
#include "syntax/literals.h"

#include <algorithm>

namespace pasj {
namespace {

using enum TypeKind;

} // namespace

const BoundNode *checkGuidValue(Context &context, std::string_view text) {
  constexpr std::string_view pattern = "{00000000-0000-0000-0000-000000000000}";
  if (!std::ranges::equal(text, pattern, [](unsigned char actual, char expected) {
        return expected == '0' ? std::isxdigit(actual) != 0 : actual == expected;
      }))
    return context.report(Diag::BadGuid, context.location);
  return context.createIntrinsic(IntrinsicKind::Guid, context.getSystemSymbol("tguid"_name).type,
                                 {context.createText(text)});
}

const BoundNode *createClassValue(Context &context, const Type *type) {
  if (isJava(type))
    return createJavaClassValue(context, type);
  if (type->is(Interface) && !type->structure->isReferenceCounted)
    return context.createText(type->structure->guid);
  if (type->is(Interface))
    return checkGuidValue(context, type->structure->guid);
  if (!type->is(Class) || type->structure->extendedType != nullptr)
    return context.report(Diag::NotAValue, context.location, {formatType(type), "a type"});
  BoundNode *value = context.createNode(Op::ClassValue, context.createClassReferenceType(type));
  value->typeOperand = type;
  return value;
}

const BoundNode *checkTypeTest(Context &context, Tok op, const BoundNode *object,
                               const BoundNode *type) {
  object = getJavaOrigin(resolveValue(context, object));
  const bool isNamed = type->is(Op::TypeName) && type->type->isObject();
  type = isNamed ? type : resolveValue(context, type);
  if (object->isError() || type->isError())
    return context.createError();
  const Type *target = isNamed ? type->type : type->type->element;
  const bool isJavaTest =
      isNamed && object->type->isObject() && (isJava(target) || isJava(object->type));
  const bool isRelated = object->type->isObject() && (isNamed || type->type->is(ClassRef)) &&
                         (object->type->is(Interface) || target->is(Interface) ||
                          inheritsFrom(target, object->type) || inheritsFrom(object->type, target));
  if (isRelated && !isJavaTest && target->is(Interface) && target->structure->guid.empty())
    return context.report(Diag::BadGuid, type->syntax());
  if (!isRelated && !isJavaTest)
    return context.report(Diag::BadOperands, context.location,
                          {op == Tok::Is ? "is" : "as", describeType(object), describeType(type)});
  BoundNode *test = context.createNode(op == Tok::Is ? Op::Is : Op::As,
                                       op == Tok::Is ? &builtin.boolean : target, {object, type});
  test->flags |=
      isCountedInterface(target) ? BoundNode::HasEffect : 0; // it may call QueryInterface
  return test;
}

} // namespace pasj
