#include "jvm/output/program_output.h"

#include "jvm/output/inner_classes.h"
#include "jvm/output/runtime_calls.h"

#include <algorithm>
#include <cmath>

namespace pasj {
namespace {

/// Keeps a class's constant pool and its initializer within their limits.
constexpr std::size_t maxLiteralsPerClass = 3000;

std::string toInternalName(std::string_view dotted) {
  std::string name(dotted);
  std::ranges::replace(name, '.', '/');
  return name;
}

/// The fields of the x87's 80-bit format.
struct ExtendedBits {
  std::int64_t significand;
  std::uint16_t signAndExponent;
};

ExtendedBits getExtendedBits(long double value) {
  constexpr int exponentBias = 16383;
  constexpr std::uint64_t integerBit = std::uint64_t{1} << 63;
  // The sign of a folded NaN is arbitrary; fpc's is the processor's default NaN.
  if (std::isnan(value))
    return {static_cast<std::int64_t>(integerBit | integerBit >> 1), 0xFFFF};
  const int sign = std::signbit(value) ? 0x8000 : 0;
  if (std::isinf(value))
    return {static_cast<std::int64_t>(integerBit), static_cast<std::uint16_t>(sign | 0x7FFF)};
  const int exponent = std::max(std::ilogb(value), 1 - exponentBias);
  const auto significand = static_cast<std::uint64_t>(std::scalbn(std::fabs(value), 63 - exponent));
  return {
      static_cast<std::int64_t>(significand),
      static_cast<std::uint16_t>(sign | (significand >= integerBit ? exponent + exponentBias : 0))};
}

/// Returns the UTF-16 code units from which the run-time support decodes `constant`.
std::u16string encodeLiteral(const Ir *constant) {
  if (constant->is(Op::Text))
    return std::u16string(*constant->text);
  std::u16string units;
  if (constant->is(Op::Real)) {
    const ExtendedBits bits = getExtendedBits(*constant->real);
    const auto significand = std::bit_cast<std::array<char16_t, 4>>(bits.significand);
    return units.append(significand.data(), significand.size()) +
           static_cast<char16_t>(bits.signAndExponent);
  }
  for (std::size_t bit = 0; bit < constant->set->size(); bit += 8)
    units += static_cast<char16_t>((*constant->set >> bit & SetBits(0xFF)).to_ulong());
  return units;
}

void pushLiteral(jvm::CodeBuilder &code, const Ir *constant, const std::u16string &units) {
  if (constant->is(Op::Real)) {
    const ExtendedBits bits = getExtendedBits(*constant->real);
    code.pushLong(bits.significand);
    code.pushInt(bits.signAndExponent);
    return callRuntime(code, RuntimeFunction::Float80Literal);
  }
  code.pushString(units);
  callRuntime(code, selectLiteralFactory(constant->type->kind));
}

} // namespace

ProgramOutput::ProgramOutput(ProgramSource &source, Unit &root, const PassOptions &passOptions)
    : passes(root, passOptions), analyses(passes.analyses),
      names(source.getOptions().package, analyses), program(source, root, analyses),
      rollback(program), root(root), keepsOrigins(source.getPurpose() == Purpose::Edit),
      source(source) {
  // Naming a structure schedules its class, so these are written first, and even if no code uses
  // them.
  for (const Structure *structure : program.structures.getItems())
    names.getClassName(*structure);
}

jvm::ClassWriter &ProgramOutput::getClassByName(const std::string &name, std::string_view superName,
                                                unsigned access) {
  if (const auto entry = byName.find(name); entry != byName.end())
    return *entry->second;
  jvm::ClassWriter &writer = classes.emplace_back(name, superName, access);
  return *(byName[writer.name] = &writer);
}

jvm::ClassWriter &ProgramOutput::getClass(const Unit &unit) {
  return getClassByName(names.getClassName(unit),
                        unit.isProgram ? "pasj/rt/Program" : "java/lang/Object");
}

std::string_view ProgramOutput::getSuperclassName(const Structure &structure) {
  const bool extends = structure.parent != nullptr && !structure.type->is(TypeKind::Interface) &&
                       structure.extendedType == nullptr;
  return extends ? std::string_view(names.getClassName(*structure.parent->structure))
                 : names.getBaseClass(structure);
}

jvm::ClassWriter &ProgramOutput::getClass(const Structure &structure) {
  const bool isInterface = structure.type->is(TypeKind::Interface);
  return getClassByName(names.getClassName(structure), getSuperclassName(structure),
                        jvm::Public | (isInterface ? jvm::Interface | jvm::Abstract : jvm::Super));
}

void ProgramOutput::addMethod(jvm::ClassWriter &owner, unsigned access, std::string_view name,
                              jvm::Descriptor type, Node syntax,
                              const std::function<void(jvm::CodeBuilder &)> &write) {
  jvm::CodeBuilder code(owner.pool);
  write(code);
  const auto exported = exports.empty()
                            ? exports.end()
                            : exports.find({owner.name, std::string(name) + std::string(type)});
  const Export defaults;
  const Export &attributes = exported == exports.end() ? defaults : exported->second;
  if (!owner.addMethod(access | (attributes.isHidden ? jvm::Synthetic : 0), name, type, &code,
                       attributes.parameterNames))
    diagnostics.push_back({Diag::JvmLimit,
                           syntax ? syntax.span() : Span{&root.file()},
                           {"the code, or the parameter list, for this"}});
}

const jvm::Member &ProgramOutput::getField(const Symbol &symbol) {
  jvm::Member &member = members[&symbol];
  if (member.name.empty()) {
    const Variable *variable = symbol.as<Variable>();
    const std::string &type = names.getDescriptor(symbol.type);
    member =
        variable != nullptr && !variable->java.owner.empty()
            ? jvm::Member{names.intern(toInternalName(variable->java.owner)), variable->java.member,
                          getPrimitiveCode(symbol.type) == 'Z' ? jvm::Descriptor("Z") : type}
            : jvm::Member{names.getOwnerName(symbol), names.getMemberName(symbol), type};
  }
  return member;
}

std::string_view ProgramOutput::createUniqueName(std::string_view owner,
                                                 const std::string &baseName) {
  const int number = ++nameCounts[std::string(owner) + "." + baseName];
  return names.intern(number == 1 ? baseName : baseName + std::to_string(number));
}

std::string ProgramOutput::computeWideDescriptor(const Signature &signature) {
  std::string descriptor = "(";
  for (const Variable *parameter : signature.parameters)
    for (const std::string_view part : names.getParts(*parameter, true))
      descriptor += part;
  return descriptor + ")" + names.getDescriptor(signature.result);
}

const jvm::Member &ProgramOutput::getBodyMethod(const Routine &routine) {
  jvm::Member &member = members[&routine];
  if (!member.name.empty())
    return member;
  const bool isJava = !routine.java.owner.empty();
  // Java cannot name the program's classes.
  const auto eraseForJava = [&](const Type *type, std::string_view part) {
    if (isJava && part == "B" && getPrimitiveCode(type) == 'Z')
      return std::string_view("Z");
    return isJava && (type->isObject() || type->is(TypeKind::ClassRef)) && part[0] == 'L' &&
                   part != ptrType
               ? objectType
               : part;
  };
  std::string descriptor = "(";
  const auto add = [&](const Variable &parameter) {
    for (const std::string_view part :
         names.getParts(parameter, isJava || program.references.isWide(parameter)))
      descriptor += eraseForJava(parameter.type, part);
  };
  if (routine.self != nullptr)
    add(*routine.self);
  for (const Variable *parameter : routine.signature.parameters)
    add(*parameter);
  if (routine.signature.isNested)
    for (const Variable *outer : analyses.routines.getMethod(routine).captures)
      for (const std::string_view part : names.getCapturedParts(*outer))
        descriptor += part;
  if (isJava && routine.signature.result->is(RealKind::Extended))
    descriptor += names.getDescriptor(routine.signature.result); // the object for the result
  descriptor.append(")").append(
      eraseForJava(routine.signature.result, names.getDescriptor(routine.signature.result)));
  if (isJava)
    return member = {names.intern(toInternalName(routine.java.owner)), routine.java.member,
                     names.intern(descriptor)};
  const std::string &owner = names.getOwnerName(routine);
  const std::string &name = names.getMemberName(routine);
  const bool isPublic =
      !isInstanceMethod(routine) && descriptor == names.getPublicDescriptor(routine);
  return member = {owner,
                   isPublic ? name
                            : createUniqueName(
                                  owner, name + (isInstanceMethod(routine) ? "$body" : "$ref")),
                   names.intern(descriptor)};
}

const jvm::Member &ProgramOutput::getBodyMethod(const Method &outlinedMethod) {
  if (outlinedMethod.parent == nullptr)
    return getBodyMethod(*outlinedMethod.routine);
  jvm::Member &member = members[&outlinedMethod];
  if (!member.name.empty())
    return member;
  std::string descriptor = outlinedMethod.entries.empty() ? "(" : "(I";
  for (const Variable *outer : outlinedMethod.captures)
    for (const std::string_view part : names.getCapturedParts(*outer))
      descriptor += part;
  descriptor +=
      ")" + (outlinedMethod.exits.empty() ? names.getDescriptor(outlinedMethod.code->type) : "I");
  const std::string &owner = names.getOwnerName(*outlinedMethod.routine);
  const std::string &name = names.getMemberName(*outlinedMethod.routine);
  return member = {owner, createUniqueName(owner, name + (name.ends_with('$') ? "part" : "$part")),
                   names.intern(descriptor)};
}

bool ProgramOutput::hasPtrSelf(const Routine &method) {
  return method.self != nullptr && method.self->type->is(TypeKind::Record) &&
         program.references.isPtr(*method.self);
}

jvm::Member ProgramOutput::getPtrDispatcher(const Routine &method) {
  const jvm::Member slot = getSlotMethod(getVirtualSlot(method));
  return {slot.owner, names.intern(std::string(slot.name) + "$dispatch"), slot.descriptor};
}

jvm::Member ProgramOutput::getSlotMethod(const Routine &method) {
  const Routine &slot = getVirtualSlot(method);
  const std::string &descriptor = names.intern(
      computeWideDescriptor(slot.signature).insert(1, hasPtrSelf(slot) ? ptrType : ""));
  const bool isPublic =
      descriptor == names.getPublicDescriptor(slot) && !slot.memberOf->is(TypeKind::Interface);
  // The slot's class and token index make its name unique, even among the interfaces of one class.
  std::string suffix =
      "$" + names.getOwnerName(slot) + "$" + std::to_string(slot.declaration.beginToken());
  std::ranges::replace(suffix, '/', '$');
  return {names.getOwnerName(method),
          isPublic ? names.getMemberName(slot) : names.intern(names.getMemberName(slot) + suffix),
          descriptor};
}

jvm::Member ProgramOutput::addConstantField(jvm::Descriptor type,
                                            const std::function<void(jvm::CodeBuilder &)> &push) {
  if (++constantFieldCount > literalClasses.size() * maxLiteralsPerClass) {
    jvm::ClassWriter &writer = getClassByName(getSyntheticClassName(
        "Literals" + (literalClasses.empty() ? "" : std::to_string(literalClasses.size() + 1))));
    literalClasses.push_back({writer, jvm::CodeBuilder(writer.pool)});
  }
  auto &[writer, initializer] = literalClasses.back();
  const jvm::Member field{writer.name, names.intern("c" + std::to_string(constantFieldCount)),
                          type};
  writer.addField(jvm::Public | jvm::Static | jvm::Final, field.name, field.descriptor);
  push(initializer);
  initializer.accessField(jvm::Opcode::Putstatic, field);
  return field;
}

jvm::Member ProgramOutput::getLiteralField(const Ir *constant) {
  const std::u16string units = encodeLiteral(constant);
  jvm::Member &field = literals[units + static_cast<char16_t>(constant->type->kind)];
  if (field.name.empty())
    field = addConstantField(names.getDescriptor(constant->type),
                             [&](jvm::CodeBuilder &code) { pushLiteral(code, constant, units); });
  return field;
}

jvm::Member ProgramOutput::getGlobalsField() {
  const std::string &globals = getSyntheticClassName("Globals");
  return {globals, "all", names.intern("L" + globals + ";")};
}

jvm::Member ProgramOutput::createSiteObject(jvm::Descriptor type) {
  return addConstantField(type, [&](jvm::CodeBuilder &code) { code.newObject(type); });
}

jvm::Member ProgramOutput::getDispatcher(const Signature &signature) {
  const std::string &descriptor =
      names.intern(computeWideDescriptor(signature).insert(1, procType));
  // A record by value and a pointer to it have one descriptor, but accept different routines.
  std::string name = "call";
  for (const Variable *parameter : signature.parameters)
    name += parameter->isReference() || parameter->type->isAddress() ? 'A' : 'V';
  name += signature.result->isAddress() ? 'A' : 'V';
  for (const auto &[dispatcher, unused] : dispatchers)
    if (dispatcher.descriptor == descriptor && dispatcher.name == name)
      return dispatcher;
  return dispatchers
      .emplace_back(jvm::Member{getSyntheticClassName("Calls"), names.intern(name), descriptor},
                    &signature)
      .first;
}

std::int32_t ProgramOutput::getStaticIndex(const Variable &variable) {
  const auto [entry, isNew] = staticIndices.emplace(&variable, addressedStatics.size());
  if (isNew)
    addressedStatics.push_back(&variable);
  return entry->second;
}

void ProgramOutput::close(jvm::ClassWriter &writer) {
  byName.erase(writer.name);
  if (program.usesJava && !writer.pool.isTooLarge())
    addInnerClasses(writer, source.getJavaImports());
  if (auto bytes = writer.finish())
    files.push_back({writer.name, std::move(*bytes)});
  else
    diagnostics.push_back(
        {Diag::JvmLimit,
         {&root.file()},
         {"the number of declarations, or the length of a name, in " + writer.name}});
}

std::vector<ClassFile> ProgramOutput::finish() {
  for (auto &[writer, initializer] : literalClasses) {
    initializer.returnFromMethod();
    writer.addMethod(jvm::Static, "<clinit>", "()V", &initializer);
  }
  for (jvm::ClassWriter &writer : classes)
    if (byName.contains(writer.name))
      close(writer);
  return std::move(files);
}

} // namespace pasj
