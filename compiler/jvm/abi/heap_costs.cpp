#include "jvm/abi/heap_costs.h"

#include "classfile/class_writer.h"

#include <format>

namespace pasj {
namespace {

using enum TypeKind;

/// The minimum capacity that `UnicodeString.setLength` allocates.
constexpr std::int64_t minWideCapacity = 8;

std::string_view getInternalName(std::string_view descriptor) {
  return descriptor.starts_with('L') ? descriptor.substr(1, descriptor.size() - 2) : descriptor;
}

std::string_view getElementName(std::string_view descriptor) {
  constexpr std::string_view primitiveCodes = "ZCFDBSIJ";
  constexpr auto primitiveNames = std::to_array<std::string_view>(
      {"boolean", "char", "float", "double", "byte", "short", "int", "long"});
  return jvm::isReference(descriptor) ? getInternalName(descriptor)
                                      : primitiveNames.at(primitiveCodes.find(descriptor.front()));
}

HeapCost computeObjectCost(HeapObject object) {
  const Footprint total{1, object.size.bytes};
  return {{std::move(object)}, total};
}

HeapCost computeArrayCost(std::string_view element, std::int64_t count) {
  return computeObjectCost(
      {std::format("{} {}", jvm::isReference(element) ? "anewarray" : "newarray",
                   getElementName(element)),
       std::format("length {}", count), computeArraySize(element, count)});
}

HeapCost computeRuntimeObjectCost(std::string_view descriptor, std::string note) {
  const std::string_view name = getInternalName(descriptor);
  return computeObjectCost(
      {std::format("new {}", name), std::move(note), FieldPacking(name).size()});
}

std::string formatConstructorCall(std::string_view descriptor, std::string_view parameters = "") {
  return std::format("then invokespecial {}.<init>:({})V", getInternalName(descriptor), parameters);
}

void appendCost(HeapCost &cost, const HeapCost &addend) {
  cost.parts.insert(cost.parts.end(), addend.parts.begin(), addend.parts.end());
  cost.total.add(addend.total);
}

} // namespace

void Footprint::add(Footprint addend, std::int64_t times) {
  const auto sum = [times](std::int64_t a, std::int64_t b) {
    return static_cast<std::int64_t>(std::min<WideInt>(a + WideInt{b} * times, INT64_MAX));
  };
  objects = sum(objects, addend.objects);
  bytes = sum(bytes, addend.bytes);
}

Footprint HeapCosts::computeOwnedFootprint(const Type *type) {
  if (!type->isAggregate())
    return {};
  if (ownedFootprints.try_emplace(type).second)
    ownedFootprints[type] = computeValueCost(type).total;
  return ownedFootprints[type];
}

FieldPacking HeapCosts::computeFieldPacking(const Structure &structure) {
  FieldPacking packing = structure.parent != nullptr
                             ? computeFieldPacking(*structure.parent->structure)
                             : FieldPacking(names.getBaseClass(structure));
  std::vector<std::string_view> descriptors;
  descriptors.reserve(structure.fields.size());
  for (const Field *field : names.getStoredFields(structure))
    descriptors.emplace_back(names.getDescriptor(field->type));
  packing.addClass(std::move(descriptors));
  return packing;
}

HeapCost HeapCosts::computeStructureCost(const Structure &structure) {
  HeapCost cost = computeObjectCost({"new " + names.getClassName(structure),
                                     formatConstructorCall(names.getDescriptor(structure.type)),
                                     computeFieldPacking(structure).size()});
  for (const Type *ancestor = structure.type; ancestor != nullptr;
       ancestor = ancestor->structure->parent)
    for (const Field *field : names.getStoredFields(*ancestor->structure))
      cost.total.add(computeOwnedFootprint(field->type));
  return cost;
}

HeapCost HeapCosts::computeFlatArrayCost(const Type *type, std::int64_t count) {
  const Type *elementType = getInnermostElementType(type);
  const std::int64_t elementCount =
      std::min<std::int64_t>(count * countInnermostElements(type), INT32_MAX);
  HeapCost cost = computeArrayCost(names.getDescriptor(elementType), elementCount);
  cost.total.add(computeOwnedFootprint(elementType), elementCount);
  return cost;
}

HeapCost HeapCosts::computeValueCost(const Type *type) {
  const std::string &descriptor = names.getDescriptor(type);
  if (type->is(Array))
    return computeFlatArrayCost(type, 1);
  if (type->is(ShortString) || type->is(Set))
    return computeArrayCost(std::string_view(descriptor).substr(1), type->is(Set) ? 4 : type->size);
  if (type->isFile() || type->is(Real))
    return computeRuntimeObjectCost(descriptor,
                                    formatConstructorCall(descriptor, type->is(File) ? "I" : ""));
  return computeStructureCost(*type->structure);
}

HeapCost HeapCosts::computeNewCost(const Type *target) {
  HeapCost cost =
      target->isAggregate() ? computeValueCost(target) : computeFlatArrayCost(target, 1);
  if (!target->is(Record))
    appendCost(cost, computeRuntimeObjectCost(ptrType, "the pointer, allocated in that class"));
  return cost;
}

HeapCost HeapCosts::computeSequenceCost(const Type *type, std::span<const std::int64_t> lengths) {
  const std::string &handle = names.getDescriptor(type);
  const std::string allocationNote = std::format("in {}.setLength", getInternalName(handle));
  const std::int64_t length = lengths.front();
  HeapCost cost = computeRuntimeObjectCost(handle, allocationNote);
  if (type->isLongString()) {
    // One more element, for the terminator of a PChar.
    appendCost(cost, type->is(AnsiString)
                         ? computeArrayCost("B", length + 1)
                         : computeArrayCost("C", std::max(length + 1, minWideCapacity)));
    cost.parts.back().note += ", " + allocationNote;
    return cost;
  }
  appendCost(cost, computeFlatArrayCost(type->element, length));
  HeapObject &elements = cost.parts.back();
  elements.instruction.replace(0, elements.instruction.find(' '), "Array.newInstance");
  elements.note += ", " + allocationNote;
  appendCost(cost, computeFlatArrayCost(type->element, 1));
  cost.parts.back().note += ", the prototype for new elements";
  if (lengths.size() > 1)
    cost.total.add(computeSequenceCost(type->element, lengths.subspan(1)).total, length);
  return cost;
}

} // namespace pasj
