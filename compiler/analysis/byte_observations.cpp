#include "analysis/byte_observations.h"

#include "ir/nodes.h"
#include "ir/value_layout.h"
#include "model/unit.h"
#include "syntax/views.h"

#include <algorithm>

namespace pasj {
namespace {

using enum TypeKind;

bool isPlainBoolean(const Type *type) { return getPrimitiveCode(type) == 'Z'; }
bool containsBoolean(const Type *type) { return containsType(type, isPlainBoolean); }

/// Returns false if `value` is computed, and so is 0 or 1.
bool isStoredBoolean(const Ir *value) {
  value = getValueNode(value);
  return isPlainBoolean(value->type) && (value->isLvalue() || value->is(Op::Convert) ||
                                         value->is(Op::Call) || value->is(Op::CallValue));
}

bool isVariantField(const Ir *node) {
  return node->is(Op::Field) && node->symbol->as<Field>()->variant != 0;
}

/// A variant part without a tag is usually meant to convert between its variants.
bool isUntagged(const Structure &record) {
  return !VariantPartSyntax(RecordTypeSyntax(record.syntax).getVariantPart()).getTagName();
}

bool hasVariantWith(const Structure &record, bool (*test)(const Type *)) {
  return std::ranges::any_of(record.fields, [&](const Field *field) {
    return field->variant != 0 && containsType(field->type, test);
  });
}

} // namespace

void ByteObservations::visit(const Ir *node) {
  switch (node->op) {
  case Op::Ordinal:
    if (node->bits > 1 && isPlainBoolean(node->type))
      writesBooleans = readsBooleans = true;
    return;
  case Op::Convert:
    return visitConversion(node);
  case Op::Reinterpret:
    addByteAccess(node->type);
    return addByteAccess(node->getOperand(0)->type);
  case Op::Dereference:
    hasRawPointers |= node->type->is(Untyped);
    return;
  case Op::Field:
    if (isVariantField(node) && containsBoolean(node->type) &&
        isUntagged(*node->symbol->memberOf->structure))
      writesBooleans = readsBooleans = true;
    return;
  case Op::AddressOf:
  case Op::BindReference:
    return addReference(node->getOperand(0), node->is(Op::AddressOf));
  case Op::Call:
  case Op::CallValue:
    return visitCall(node);
  case Op::And:
  case Op::Or:
  case Op::Xor:
    readsBooleans |= std::ranges::any_of(node->operands(), isStoredBoolean);
    return;
  default:
    readsBooleans |= node->isComparison() && std::ranges::any_of(node->operands(), isStoredBoolean);
  }
}

void ByteObservations::visitConversion(const Ir *node) {
  const Ir *operand = node->getOperand(0);
  const Type *from = operand->type;
  const Type *to = node->type;
  if (to->isOrdinal() && from->isOrdinal()) {
    writesBooleans |= isPlainBoolean(to) && !to->range.contains(computeValueRange(operand));
    readsBooleans |= !to->is(Boolean) && isStoredBoolean(operand);
  } else if (to->is(Pointer) && from->is(Pointer) && !isEquivalent(from, to)) {
    castTargets.insert(from->element);
    hasRawPointers |= getPrimitiveCode(getInnermostElementType(to->element)) != '\0';
    if (isPlainBoolean(to->element))
      addByteAccess(to->element);
  }
}

void ByteObservations::visitCall(const Ir *call) {
  const bool isJava = call->is(Op::Call) && !call->routine()->java.owner.empty();
  if (isJava && call->symbol->name == "__SequenceAddress"_name)
    castTargets.insert(call->getOperand(0)->type->element);
  const CallParameters parameters = getCallParameters(call);
  for (std::size_t index = 0; index < call->operandCount; ++index) {
    const Variable *parameter = parameters[index];
    if (parameter == nullptr || !parameter->isReference())
      continue;
    if (!isJava)
      addReference(call->getOperand(index), true);
    if (parameter->type->is(Untyped))
      visitUntypedArgument(call, *parameter, call->getOperand(index));
  }
}

void ByteObservations::visitUntypedArgument(const Ir *call, const Variable &parameter,
                                            const Ir *argument) {
  const std::string_view member = call->is(Op::Call) ? call->routine()->java.member : "";
  const Type *type = argument->type;
  if (member == "move" && isEquivalent(getInnermostElementType(call->getOperand(0)->type),
                                       getInnermostElementType(call->getOperand(1)->type)))
    return;
  if (member == "fillBytes") {
    const Interval values = computeValueRange(call->getOperand(2));
    if (values.high == 0 || (values.high == 1 && isPlainBoolean(getInnermostElementType(type))))
      return;
  }
  if (!parameter.isReadOnly)
    addByteWrite(type);
  readsBooleans |= !member.starts_with("fill") && containsBoolean(type);
}

/// A `Ptr` to a scalar follows the current variant, but one to an aggregate cannot. `escapes` is
/// false if only the current statement uses the reference.
void ByteObservations::addReference(const Ir *lvalue, bool escapes) {
  for (const Ir *part = getValueNode(lvalue);
       isAggregateComponent(part) || part->is(Op::Reinterpret); part = part->getOperand(0)) {
    if (!isVariantField(part) || !part->type->isAggregate())
      continue;
    const Structure &record = *part->symbol->memberOf->structure;
    const auto needsObject = [](const Type *type) {
      return type->isFile() || (type->is(Record) && type->structure->isObject);
    };
    // Under a tag, variants with such types are alternatives, and are faster as typed fields.
    const auto isAlternative = [](const Type *type) {
      return type->isAddress() || type->is(ShortString);
    };
    if (!record.unit->isLibrary && !record.type->isBitPacked && record.variants > 1 &&
        !hasVariantWith(record, needsObject) &&
        (isUntagged(record) || (escapes && !hasVariantWith(record, isAlternative))))
      overlays.insert(&record);
  }
}

void ByteObservations::addByteWrite(const Type *type) {
  type = getInnermostElementType(type);
  writesBooleans |= isPlainBoolean(type);
  if (type->is(Record) && paddedRecords.insert(type->structure).second)
    for (const Field *field : type->structure->fields)
      addByteWrite(field->type);
}

void ByteObservations::addByteAccess(const Type *type) {
  addByteWrite(type);
  readsBooleans |= containsBoolean(type);
}

void ByteObservations::finish(bool javaUsesBooleans) {
  if (hasRawPointers)
    for (const Type *type : castTargets)
      addByteAccess(type);
  readsBooleans &= !javaUsesBooleans;
}

bool ByteObservations::isOverlaidField(const Ir *node) const {
  return !overlays.empty() && isVariantField(node) && isOverlay(*node->symbol->memberOf->structure);
}

} // namespace pasj
