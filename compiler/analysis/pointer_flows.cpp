#include "analysis/pointer_flows.h"

#include "ir/nodes.h"
#include "ir/value_layout.h"
#include "model/class_hierarchy.h"
#include "model/unit.h"

#include <algorithm>
#include <set>

namespace pasj {
namespace {

using enum TypeKind;

bool isUntypedPointer(const Type *type) { return type->is(Pointer) && type->element->is(Untyped); }

bool callsLibraryRoutine(const Ir *node, Name name) {
  return node->is(Op::Call) && node->symbol->name == name && node->symbol->unit->isLibrary;
}

/// Returns the variable or field from which `node` reads an untyped pointer; null if the program
/// does not declare it.
const Symbol *findPointerVariable(const Ir *node) {
  const Symbol *symbol = node->is(Op::Call)                              ? node->routine()->result
                         : node->is(Op::Variable) || node->is(Op::Field) ? node->symbol
                                                                         : nullptr;
  return symbol == nullptr || symbol->unit->isLibrary ? nullptr : symbol;
}

/// Returns the type at the address that `source` creates; null for untyped bytes.
const Type *findTargetType(const Ir *source) {
  if (source->is(Op::Convert))
    return source->getOperand(0)->type->element;
  if (callsLibraryRoutine(source, "__SequenceAddress"_name))
    return source->getOperand(0)->type->element;
  const Ir *prototype = source->operandCount != 0 ? source->operands().back() : source;
  return prototype->is(Op::ElementPrototype) ? prototype->typeOperand : nullptr;
}

/// Returns true if storage allocated as `allocatedType` has a `targetType` at offset 0, so that a
/// cast needs no byte access.
bool startsWith(const Type *allocatedType, const Type *targetType) {
  if (allocatedType == nullptr)
    return getPrimitiveCode(getInnermostElementType(targetType)) == 'B';
  allocatedType = getInnermostElementType(allocatedType);
  targetType = getInnermostElementType(targetType);
  if (allocatedType->is(Record) && targetType->is(Record))
    return allocatedType->structure == targetType->structure ||
           inheritsFrom(allocatedType, targetType);
  if (allocatedType->is(Record))
    return !allocatedType->isBitPacked && !allocatedType->structure->fields.empty() &&
           allocatedType->structure->variants == 0 &&
           startsWith(allocatedType->structure->fields[0]->type, targetType);
  return getPrimitiveCode(targetType) != '\0'
             ? getPrimitiveCode(allocatedType) == getPrimitiveCode(targetType)
             : allocatedType->kind == targetType->kind;
}

/// Returns true if the record `whole` begins with the record `prefix`, or with a copy of its
/// fields.
bool hasPrefix(const Type *whole, const Type *prefix) {
  const std::span<Field *const> fields = whole->structure->fields;
  const std::span<Field *const> prefixFields = prefix->structure->fields;
  if (fields.empty() || prefixFields.empty())
    return false;
  if (fields[0]->type->is(Record) &&
      (fields[0]->type->structure == prefix->structure || hasPrefix(fields[0]->type, prefix)))
    return true;
  return fields.size() >= prefixFields.size() &&
         std::ranges::equal(prefixFields, fields.first(prefixFields.size()),
                            [](const Field *left, const Field *right) {
                              return left->offset == right->offset &&
                                     left->type->size == right->type->size &&
                                     left->type->kind == right->type->kind;
                            });
}

} // namespace

void PointerFlows::visit(const Ir *node) {
  const Type *allocatedType = node->is(Op::New)                ? node->type->element
                              : node->is(Op::AddressOf)        ? node->getOperand(0)->type
                              : node->is(Op::ElementPrototype) ? node->typeOperand
                                                               : nullptr;
  if (allocatedType != nullptr)
    allocatedRecords.insert(getInnermostElementType(allocatedType)->structure);
  else if (node->is(Op::Assign) && isUntypedPointer(node->getOperand(0)->type))
    addFlow(node->getOperand(1), flows[findPointerVariable(node->getOperand(0))]);
  else if (node->is(Op::Convert) && node->type->is(Pointer) && node->type->element->is(Record) &&
           node->getOperand(0)->type->is(Pointer))
    addCastFlow(node, castsToRecords[node->type->element->structure]);
  else if (node->is(Op::CallValue) || (node->is(Op::Call) && node->routine()->java.owner.empty()))
    visitCall(node);
}

void PointerFlows::visitCall(const Ir *call) {
  const auto parameters = getCallParameters(call);
  for (std::size_t index = 0; index < call->operandCount; ++index) {
    const Variable *parameter = parameters[index];
    const Ir *argument = call->getOperand(index);
    if (parameter == nullptr || !isUntypedPointer(parameter->type) ||
        callsLibraryRoutine(call, "freemem"_name))
      continue;
    const Symbol *receiver =
        parameter->unit->isLibrary || parameter->owner == nullptr ? nullptr : parameter;
    addFlow(argument, flows[receiver]);
    if (parameter->isReference())
      flows[findPointerVariable(argument)].push_back({receiver, nullptr});
  }
}

void PointerFlows::addFlow(const Ir *value, Flows &targetFlows) {
  value = getValueNode(value);
  const Ir *operand =
      value->is(Op::Convert) || value->is(Op::Reinterpret) ? value->getOperand(0) : nullptr;
  if (operand != nullptr && isUntypedPointer(operand->type))
    return addFlow(operand, targetFlows);
  const bool isCreatedHere =
      operand != nullptr ? operand->type->is(Pointer) && value->is(Op::Convert)
                         : (value->is(Op::Call) && (value->symbol->isInternal() ||
                                                    callsLibraryRoutine(value, "allocmem"_name) ||
                                                    callsLibraryRoutine(value, "getmemory"_name)));
  if (isCreatedHere)
    targetFlows.push_back({nullptr, value});
  else if (operand == nullptr && !value->isConstant())
    targetFlows.push_back({findPointerVariable(value), nullptr});
}

void PointerFlows::addCastFlow(const Ir *cast, Flows &targetFlows) {
  if (isUntypedPointer(cast->getOperand(0)->type))
    addFlow(cast->getOperand(0), targetFlows);
  else
    targetFlows.push_back({nullptr, cast});
}

/// An `object` is allocated also where one of its descendants is.
bool PointerFlows::isAllocated(const Type *type) const {
  return allocatedRecords.contains(type->structure) ||
         (type->structure->isObject &&
          std::ranges::any_of(allocatedRecords, [&](const Structure *record) {
            return record != nullptr && record->isObject && inheritsFrom(record->type, type);
          }));
}

bool PointerFlows::isForeignSource(const Ir *source, const Type *targetType,
                                   Distance distance) const {
  const Type *allocatedType = findTargetType(source);
  if (callsLibraryRoutine(source, "__ObjectAddress"_name) || startsWith(allocatedType, targetType))
    return false;
  const Type *target = getInnermostElementType(targetType);
  const bool isObject = target->is(Record) && target->structure->isObject;
  if (allocatedType == nullptr || !getInnermostElementType(allocatedType)->is(Record)) {
    const Distance maxDistance = callsLibraryRoutine(source, "__IntegerToAddress"_name)
                                     ? Distance::Variables
                                 : allocatedType != nullptr || isObject ? Distance::Fields
                                                                        : Distance::Everywhere;
    return distance <= maxDistance;
  }
  const Type *record = getInnermostElementType(allocatedType);
  if (!target->is(Record))
    return distance == Distance::Variables;
  if (!isAllocated(target))
    return true;
  // A cast to a descendant is usually one to the object's own type.
  if (isObject)
    return source->is(Op::Convert) && source->getOperand(0)->is(Op::AddressOf) &&
           distance == Distance::Variables && !hasVirtualTable(record);
  return distance == Distance::Variables || hasPrefix(record, target);
}

bool PointerFlows::mayBeForeign(const Ir *cast) const {
  const Type *targetType = cast->type->element;
  Flows first;
  addCastFlow(cast, first);
  std::vector<std::pair<const Flows *, Distance>> pending{{&first, Distance::Variables}};
  std::set<std::pair<const Flows *, Distance>> visited;
  const auto follow = [&](const auto &table, const auto *key, Distance distance) {
    if (const auto entry = table.find(key);
        entry != table.end() && visited.emplace(&entry->second, distance).second)
      pending.emplace_back(&entry->second, distance);
  };
  while (!pending.empty()) {
    const auto [list, distance] = pending.back();
    pending.pop_back();
    for (const auto &[from, source] : *list) {
      if (source == nullptr) {
        follow(flows, from,
               std::max(distance, from == nullptr                   ? Distance::Everywhere
                                  : from->kind == SymbolKind::Field ? Distance::Fields
                                                                    : Distance::Variables));
        continue;
      }
      // A pointer to a record that never exists only carries the addresses that are cast to it.
      if (const Type *type = source->is(Op::Convert) ? findTargetType(source) : nullptr;
          type != nullptr && type->is(Record) && !type->structure->unit->isLibrary &&
          !isAllocated(type))
        follow(castsToRecords, type->structure, distance);
      else if (isForeignSource(source, targetType, distance))
        return true;
    }
  }
  return false;
}

} // namespace pasj
