// Lvalues: computing their location, loading and storing them, and taking their address.
#include "jvm/codegen/method_emitter.h"
#include "jvm/output/thread_variables.h"
#include "model/type.h"

#include <algorithm>

namespace pasj {

using enum TypeKind;
using jvm::Opcode;

namespace {

bool isPackedBits(const Ir *lvalue) {
  return isAggregateComponent(lvalue) && lvalue->getOperand(0)->type->isBitPacked &&
         lvalue->type->isOrdinal();
}

/// Returns true if `lvalue` is inside an aggregate that is a separate JVM object within a larger
/// variable.
bool isInNestedObject(const Ir *lvalue) {
  bool crossesObject = false;
  for (const Ir *part = lvalue; isAggregateComponent(part); part = part->getOperand(0)) {
    if (part->is(Op::Field) && part->symbol->as<Field>()->variant != 0 && !crossesObject)
      return false;
    crossesObject =
        crossesObject || (part->type->isAggregate() &&
                          (!part->is(Op::Element) || (part != lvalue && !part->type->is(Array))));
  }
  return crossesObject;
}

/// Returns true if `node` may be emitted twice. Without the limit `depth`, each level could double
/// the code.
bool isRepeatable(const Ir *node, int depth = 32) {
  if (node->is(Op::SpeculativeFloat))
    node = node->getOperand(0);
  return !node->has(Ir::HasEffect) && depth > 0 &&
         std::ranges::all_of(node->operands(),
                             [&](const Ir *operand) { return isRepeatable(operand, depth - 1); });
}

} // namespace

bool MethodEmitter::isLocatedInInstance(const Ir *lvalue) const {
  return lvalue->is(Op::Field) && lvalue->getOperand(0)->type->is(Class) &&
         !isJava(lvalue->getOperand(0)->type) && analyses.getTypePunning().computesInstances;
}

void MethodEmitter::emitMemory(const Ir *lvalue, bool fromOutermost) {
  lvalue = emitBlockPrefix(lvalue);
  if (fromOutermost && isLocatedInInstance(lvalue)) {
    emitValue(lvalue->getOperand(0));
    code.pushInt(0);
    callRuntime(code, RuntimeFunction::PtrToElement);
    return code.pushInt(static_cast<std::int32_t>(lvalue->symbol->as<Field>()->offset));
  }
  if (!isInMemory(lvalue) && !(fromOutermost && isAggregateComponent(lvalue))) {
    emitPtr(lvalue);
    return code.pushInt(0);
  }
  if (!fromOutermost && analyses.getTypePunning().bytes.isOverlaidField(lvalue) &&
      !isInMemory(lvalue->getOperand(0))) {
    const Field &bytes = **std::ranges::find(
        names.getStoredFields(*lvalue->symbol->memberOf->structure), "bytes$", &Field::spelling);
    emitObject(lvalue->getOperand(0), Access::Modify);
    code.accessField(Opcode::Getfield, output.getField(bytes));
    code.pushInt(0);
    callRuntime(code, RuntimeFunction::PtrToElement);
    return code.pushInt(
        static_cast<std::int32_t>(lvalue->symbol->as<Field>()->offset - bytes.offset));
  }
  if (isAggregateComponent(lvalue)) {
    emitMemory(lvalue->getOperand(0), fromOutermost);
    if (lvalue->is(Op::Field))
      code.pushInt(static_cast<std::int32_t>(lvalue->symbol->as<Field>()->offset));
    else
      emitIndex(lvalue->getOperand(1),
                static_cast<std::int32_t>(
                    (lvalue->is(Op::Slice) ? lvalue->type->element : lvalue->type)->size));
    return code.arithmetic(Opcode::Iadd, 2);
  }
  if (lvalue->is(Op::Variable)) {
    loadPart(*lvalue->variable(), 0);
  } else if (lvalue->is(Op::Reinterpret)) {
    emitEnclosingPtr(lvalue->getOperand(0));
  } else {
    emitAddress(lvalue->getOperand(0));
    if (lvalue->operandCount == 2) {
      emitInt(lvalue->getOperand(1));
      code.arithmetic(Opcode::Iadd, 2);
    }
    return;
  }
  code.pushInt(0);
}

void MethodEmitter::emitFieldBase(const Ir *field) {
  const Ir *base = field->getOperand(0);
  base->type->is(Record) ? emitObject(base, Access::Modify) : emitValue(base);
  if (const std::uint32_t variant = field->symbol->as<Field>()->variant; variant != 0) {
    code.duplicate();
    code.pushInt(static_cast<std::int32_t>(variant));
    output.rollback.mustSave(field, routine) ? callRuntime(code, RuntimeFunction::WritesUseVariant)
                                             : callRuntime(code, RuntimeFunction::VariantStructUse);
  }
}

MethodEmitter::Location MethodEmitter::emitLocation(const Ir *lvalue) {
  using enum Location::Kind;
  const Type *type = lvalue->type;
  if (const auto variableSlots =
          lvalue->is(Op::Variable) ? slots.find(lvalue->variable()) : slots.end();
      variableSlots != slots.end() && variableSlots->second.value)
    return {Local, type, *variableSlots->second.value};
  if (isPackedBits(lvalue)) {
    emitMemory(lvalue->getOperand(0));
    joinAddress();
    code.pushLong(lvalue->is(Op::Field) ? lvalue->symbol->as<pasj::Field>()->bitOffset
                                        : getPackedBitCount(type));
    if (lvalue->is(Op::Element)) {
      emitLong(lvalue->getOperand(1));
      code.arithmetic(Opcode::Imul, 2);
    }
    return {Bits, type};
  }
  if (isInMemory(lvalue)) {
    emitMemory(lvalue);
    return {Memory, type};
  }
  if (lvalue->is(Op::Field)) {
    emitFieldBase(lvalue);
    return {Field, type, {}, lvalue->symbol};
  }
  if (lvalue->is(Op::Element)) {
    emitViewWithStart(lvalue);
    return {Element, type};
  }
  const Variable &variable = *lvalue->variable();
  if (output.program.isPerThread(variable) && !type->isAggregate()) {
    code.call(getThreadVariableGetter(output, variable));
    code.pushInt(0);
    return {Element, type};
  }
  if (variable.role == Variable::Role::Static)
    return {Static, type, {}, &variable};
  const Slots &variableSlots = slots.at(&variable);
  if (!variableSlots.isBoxed && (!variable.isReference() || type->isAggregate()))
    return {Local, type, variableSlots.parts[0]};
  code.load(variableSlots.parts[0]);
  code.pushInt(0);
  return {Element, type};
}

void MethodEmitter::load(const Location &location) {
  switch (location.kind) {
  case Location::Kind::Local:
    return code.load(location.local);
  case Location::Kind::Element:
    code.loadElement();
    break;
  case Location::Kind::Bits:
    code.pushInt(static_cast<std::int32_t>(getPackedBitCount(location.type)));
    code.pushInt(location.type->range.low < 0 ? 1 : 0);
    callRuntime(code, RuntimeFunction::PackedBitsGet);
    if (getPrimitiveCode(location.type) != 'J')
      code.compute(Opcode::L2i, 1, "I");
    return;
  case Location::Kind::Memory:
    callRuntime(code, selectPtrGetter(getDescriptor(location.type)));
    if (jvm::isReference(getDescriptor(location.type)))
      convertAddress(&builtin.pointer, location.type);
    break;
  case Location::Kind::Static:
    if (const Variable &variable = *location.symbol->as<Variable>();
        output.program.isPerThread(variable))
      return code.call(getThreadVariableGetter(output, variable));
    code.accessField(Opcode::Getstatic, output.getField(*location.symbol));
    break;
  case Location::Kind::Field:
    code.accessField(Opcode::Getfield, output.getField(*location.symbol));
  }
  extendLoaded(location.type);
}

void MethodEmitter::store(const Location &location) {
  switch (location.kind) {
  case Location::Kind::Local:
    return code.store(location.local);
  case Location::Kind::Element:
    return code.storeElement();
  case Location::Kind::Bits:
    if (getPrimitiveCode(location.type) != 'J')
      code.compute(Opcode::I2l, 1, "J");
    code.pushInt(static_cast<std::int32_t>(getPackedBitCount(location.type)));
    return callRuntime(code, RuntimeFunction::PackedBitsSet);
  case Location::Kind::Memory:
    narrowToDescriptor(getDescriptor(location.type));
    return callRuntime(code, selectPtrSetter(getDescriptor(location.type)));
  default:
    code.accessField(location.kind == Location::Kind::Static ? Opcode::Putstatic : Opcode::Putfield,
                     output.getField(*location.symbol));
  }
}

void MethodEmitter::emitPtr(const Ir *location) {
  location = emitBlockPrefix(location);
  const Type *elementType = getInnermostElementType(location->type);
  if (isInMemory(location)) {
    if (location->is(Op::Variable))
      return loadPart(*location->variable(), 0);
    emitMemory(location);
    return joinAddress();
  }
  if (location->is(Op::Reinterpret))
    return emitPtr(location->getOperand(0));
  if (location->is(Op::Dereference)) {
    emitValue(location->getOperand(0));
    return convertAddress(location->getOperand(0)->type, &builtin.pchar);
  }
  const bool isElement = location->is(Op::Element) || elementType != location->type;
  if (!isElement && elementType->isAggregate()) {
    emitObject(location, Access::Modify);
    return convertAddress(&builtin.pointer, &builtin.pchar);
  }
  const Location scalar =
      isElement ? Location{Location::Kind::Element, elementType} : emitLocation(location);
  if (isElement)
    emitViewWithStart(location);
  if (scalar.kind == Location::Kind::Field && isJava(location->symbol->memberOf)) {
    const std::string &name = names.getMemberName(*location->symbol);
    code.pushClass(getDescriptor(location->symbol->memberOf));
    code.pushString(std::u16string(name.begin(), name.end()));
    code.pushInt(getInnermostElementSize(elementType));
    return callRuntime(code, RuntimeFunction::JavaFieldGetAddress);
  }
  if (scalar.kind == Location::Kind::Static)
    code.accessField(Opcode::Getstatic, output.getGlobalsField());
  if (scalar.kind != Location::Kind::Element)
    code.pushInt(scalar.kind == Location::Kind::Static
                     ? output.getStaticIndex(*location->variable())
                     : static_cast<std::int32_t>(location->symbol->as<Field>()->index));
  code.pushInt(getInnermostElementSize(elementType));
  if (scalar.kind != Location::Kind::Element)
    return callRuntime(code, RuntimeFunction::PtrToField);
  if (elementType->isAggregate())
    return callRuntime(code, RuntimeFunction::PtrToAggregateElement);
  code.arithmetic(Opcode::Imul, 2);
  callRuntime(code, RuntimeFunction::PtrToElement);
}

void MethodEmitter::emitEnclosingPtr(const Ir *lvalue) {
  emitPtr(lvalue);
  const Ir *root = lvalue;
  bool isOverlaid = false;
  for (; isAggregateComponent(root); root = root->getOperand(0))
    isOverlaid |= analyses.getTypePunning().bytes.isOverlaidField(root);
  const bool isNested = isOverlaid || (isInNestedObject(lvalue) && !isInMemory(lvalue)) ||
                        (root->type->isAggregate() && isLocatedInInstance(root));
  if (!isNested || isInMemory(root) || !isRepeatable(lvalue))
    return;
  emitMemory(lvalue, true);
  callRuntime(code, RuntimeFunction::PtrWithin);
}

void MethodEmitter::loadFromMemory(const Type *type) {
  if (type->is(ShortString)) {
    code.pushInt(static_cast<std::int32_t>(type->size));
    return callRuntime(code, RuntimeFunction::MemoryLoadString);
  }
  if (type->is(Real)) {
    pushExtendedTemporary();
    return callRuntime(code, RuntimeFunction::Float80Load);
  }
  const jvm::Local source = spillToLocal();
  pushNewObject(type);
  code.duplicate();
  if (const Type *elementType = getInnermostElementType(type);
      elementType != type && elementType->isAggregate())
    convertFlatArrayToPtr(elementType);
  else
    convertAddress(&builtin.pointer, &builtin.pchar);
  reloadSpilled(source);
  code.swap();
  moveBytes(type);
}

void MethodEmitter::storeInMemory(const Type *type) {
  if (type->is(ShortString)) {
    code.pushInt(static_cast<std::int32_t>(type->size));
    return callRuntime(code, RuntimeFunction::MemoryStoreString);
  }
  if (type->is(Real))
    return callRuntime(code, RuntimeFunction::Float80Store);
  code.swap();
  convertAddress(&builtin.pointer, &builtin.pchar);
  code.swap();
  moveBytes(type);
}

void MethodEmitter::convertPtrToArrayView(const Type *array) {
  const jvm::Descriptor arrayDescriptor = getDescriptor(array);
  code.duplicate();
  code.pushClass(arrayDescriptor);
  callRuntime(code, RuntimeFunction::PtrGetArray);
  code.checkCast(arrayDescriptor);
  code.swap();
  code.pushInt(getInnermostElementSize(getInnermostElementType(array)));
  callRuntime(code, RuntimeFunction::PtrGetStartIndex);
}

void MethodEmitter::emitAddressedPtr(const Ir *lvalue) {
  emitEnclosingPtr(lvalue);
  if (!lvalue->is(Op::Element) || !lvalue->getOperand(0)->type->is(DynArray) ||
      !isRepeatable(lvalue))
    return;
  emitValue(lvalue->getOperand(0));
  callRuntime(code, RuntimeFunction::PtrOwnedBy);
}

void MethodEmitter::emitAddressOf(const Ir *node) {
  if (getDescriptor(node->type) != ptrType && node->type->element->is(Record))
    return emitObject(node->getOperand(0), Access::Modify);
  emitAddressedPtr(node->getOperand(0));
  code.widen(getDescriptor(node->type));
}

void MethodEmitter::emitIndex(const Ir *index, std::int32_t stride) {
  if (index->is(Op::Ordinal) && Interval::of<std::int32_t>().contains(index->ordinal() * stride))
    return code.pushInt(static_cast<std::int32_t>(index->bits * stride));
  // A sum of a few 32-bit values can wrap around to a valid index only if it was out of range.
  if (Interval::ofBits(36, true).contains(computeValueRange(index))) {
    emitInt(index);
  } else {
    emitLong(index);
    callRuntime(code, RuntimeFunction::IntegersIndex);
  }
  if (stride != 1) {
    code.pushInt(stride);
    code.arithmetic(Opcode::Imul, 2);
  }
}

bool MethodEmitter::emitView(const Ir *node) {
  node = emitBlockPrefix(node);
  const Type *type = node->type;
  const bool isPart = node->is(Op::Element) || node->is(Op::Slice);
  if (node->is(Op::Dereference) || isInMemory(node)) {
    emitPtr(node);
    convertPtrToArrayView(type);
    return true;
  }
  if (node->is(Op::Variable) && node->variable()->role != Variable::Role::Static) {
    const bool hasStart = slots.at(node->variable()).parts.size() > 1;
    loadPart(*node->variable(), 0);
    if (hasStart)
      loadPart(*node->variable(), 1);
    return hasStart;
  }
  if (!isPart) {
    node->isLvalue() ? load(emitLocation(node)) : emitValue(node);
    return false;
  }

  const Ir *base = node->getOperand(0);
  const std::int32_t stride = countInnermostElements(type);
  const auto scale = [&] {
    if (stride != 1) {
      code.pushInt(stride);
      code.arithmetic(Opcode::Imul, 2);
    }
  };
  if (base->type->is(DynArray)) {
    const jvm::Descriptor arrayDescriptor =
        names.getArrayDescriptor(getDescriptor(getInnermostElementType(base->type->element)));
    emitValue(base);
    if (node->is(Op::Slice)) {
      code.pushInt(0);
      code.newArray(arrayDescriptor);
      callRuntime(code, RuntimeFunction::DynArrayGetElements);
      code.checkCast(arrayDescriptor);
      emitIndex(node->getOperand(1), stride);
      return true;
    }
    code.duplicate();
    emitIndex(node->getOperand(1), 1);
    callRuntime(code, RuntimeFunction::DynArrayCheck);
    scale();
    code.swap();
    loadRuntimeField(code, RuntimeField::DynArrayElements);
    code.checkCast(arrayDescriptor);
    code.swap();
    return true;
  }
  const bool hasStart = !base->type->is(ShortString) && emitView(base);
  if (base->type->is(ShortString))
    emitObject(base, Access::Modify);
  if (node->is(Op::Element) && base->is(Op::Variable) && base->type->is(OpenArray)) {
    emitIndex(node->getOperand(1), 1);
    loadPart(*base->variable(), 2);
    callRuntime(code, RuntimeFunction::IntegersCheckIndex);
    scale();
  } else {
    emitIndex(node->getOperand(1), stride);
  }
  if (hasStart)
    code.arithmetic(Opcode::Iadd, 2);
  return true;
}

void MethodEmitter::emitViewWithStart(const Ir *node) {
  if (!emitView(node))
    code.pushInt(0);
}

void MethodEmitter::emitOpenArray(const Ir *node, Access access) {
  node = emitBlockPrefix(node);
  // Type-punned bytes are not a JVM array of the element type, so a reader receives a copy.
  const bool mayCopy = access == Access::Read && isInMemory(node);
  access == Access::Address || mayCopy ? emitPtr(node) : emitViewWithStart(node);
  if (access == Access::Address)
    code.pushInt(0);
  if (node->is(Op::Variable))
    loadPart(*node->variable(), 2);
  else if (node->is(Op::Slice))
    emitInt(node->getOperand(2));
  else
    code.pushInt(static_cast<std::int32_t>(node->operandCount));
  if (!mayCopy)
    return;
  code.duplicate();
  const jvm::Local count = spillToLocal();
  pushFlatArray(node->type->element, 1);
  code.pushInt(static_cast<std::int32_t>(node->type->element->size));
  callRuntime(code, RuntimeFunction::MemoryToReadableArray);
  convertPtrToArrayView(node->type);
  reloadSpilled(count);
}

void MethodEmitter::emitObject(const Ir *node, Access access) {
  node = emitBlockPrefix(node);
  const Type *type = node->type;
  if (!node->isLvalue())
    return emitValue(node);
  if (isInMemory(node) && access == Access::Read) {
    emitPtr(node);
    return loadFromMemory(type);
  }
  if (type->is(Array)) {
    // A subarray of a flat array is not a separate object.
    if (emitView(node)) {
      code.pushInt(countInnermostElements(type));
      duplicateElements(type);
    }
  } else if (node->is(Op::Dereference) && type->is(Record) && !isInMemory(node)) {
    emitValue(node->getOperand(0));
  } else if (node->is(Op::Dereference) || isInMemory(node)) {
    emitPtr(node);
    callRuntime(code, RuntimeFunction::PtrGetObject);
    code.checkCast(getDescriptor(type));
  } else {
    load(emitLocation(node));
  }
}

} // namespace pasj
