#include "jvm/abi/jvm_names.h"

#include "jvm/abi/stored_fields.h"
#include "model/class_hierarchy.h"
#include "model/generic.h"
#include "model/java/imports.h"
#include "model/operator_names.h"

#include <boost/locale/encoding_utf.hpp>

#include <algorithm>

namespace pasj {

using enum TypeKind;

struct JvmNames::UnitNames {
  std::string package; // with its closing slash
  std::string mainClass;
  std::unordered_set<std::string> classes;     // in lower case, for case-insensitive file systems
  std::unordered_map<std::string, int> locals; // the count for each name
  bool hasLocals = false;
};

namespace {

/// `text` may be a file's stem, which can contain any character.
std::string toClassName(std::string_view text) {
  std::string name;
  for (const char16_t unit :
       boost::locale::conv::utf_to_utf<char16_t>(text.data(), text.data() + text.size()))
    name +=
        unit > ' ' && unit < 127 && !std::string_view(".;[/\\<>:").contains(static_cast<char>(unit))
            ? static_cast<char>(unit)
            : '_';
  return name.empty() ? "Program" : name;
}

std::string getPackageName(const Unit &unit) {
  std::string package = toLowerCase(unit.symbol.spelling) + "/";
  std::ranges::replace(package, '.', '/');
  for (const std::string_view reserved :
       {"java/", "javax/", "jdk/", "sun/", "com/", "org/", "pasj/"})
    if (package.starts_with(reserved))
      package.insert(reserved.size() - 1, "_");
  return package;
}

/// Such a `method` overrides through a bridge, and must not override by accident.
bool hidesJavaMember(const Routine &method) {
  const Type *ancestor = method.memberOf;
  while (ancestor != nullptr && getJavaType(ancestor) == nullptr)
    ancestor = ancestor->structure->parent;
  return ancestor != nullptr && method.form == Routine::Form::Plain &&
         ancestor->structure->members.find(method.name) != nullptr;
}

/// An operator's symbol is not a valid JVM name.
std::string getBaseName(const Symbol &symbol) {
  const Routine *routine = symbol.as<Routine>();
  return std::string(routine != nullptr && routine->form == Routine::Form::Operator
                         ? getOperatorName(symbol.spelling)
                         : symbol.spelling);
}

/// `kind` is the `objectKind` of a `Representation`.
std::string_view getRuntimeClassDescriptor(TypeKind kind) {
  switch (kind) {
  case Real:
    return "Lpasj/rt/Float80;";
  case AnsiString:
    return "Lpasj/rt/AnsiString;";
  case UnicodeString:
    return "Lpasj/rt/UnicodeString;";
  case DynArray:
    return "Lpasj/rt/DynArray;";
  case Pointer:
    return ptrType;
  case Procedure:
    return procType;
  case Text:
    return "Lpasj/rt/TextFile;";
  case File:
    return "Lpasj/rt/BinaryFile;";
  default:
    return objectType;
  }
}

bool isMethodOfEveryObject(std::string_view name) {
  constexpr auto names = std::to_array<std::string_view>(
      {"wait", "notify", "notifyAll", "finalize", "hashCode", "equals", "clone"});
  return std::ranges::contains(names, name);
}

} // namespace

bool isInstanceMethod(const Routine &routine) {
  return routine.self != nullptr && routine.memberOf->structure->extendedType == nullptr &&
         !isJavaConstructor(routine);
}

std::string_view JvmNames::getBaseClass(const Structure &structure) {
  if (structure.type->is(Interface) || structure.extendedType != nullptr)
    return "java/lang/Object";
  return structure.type->is(Class) ? "pasj/rt/Instance"
         : std::ranges::any_of(getStoredFields(structure), &Field::variant)
             ? "pasj/rt/VariantStruct"
             : "pasj/rt/Struct";
}

bool becomesJavaString(const Variable &parameter) {
  return parameter.type->isString() && !parameter.isReference();
}

JvmNames::JvmNames(std::string_view package, AnalysisCache &analyses)
    : analyses(analyses), prefix(package), root(analyses.root) {
  std::ranges::replace(prefix, '.', '/');
  prefix += prefix.empty() ? "" : "/";
}
JvmNames::~JvmNames() = default;

JvmNames::UnitNames &JvmNames::getUnitNames(const Unit &unit) {
  auto &names = units[&unit];
  if (names)
    return *names;
  names = std::make_unique<UnitNames>();
  const std::string_view spelling = unit.symbol.spelling;
  const bool isPrivateCopy = unit.isLibrary && !root.isProgram && !root.isLibrary;
  names->package = prefix + (isPrivateCopy ? getPackageName(root) + "pasj/" : "") +
                   (unit.isProgram ? "" : getPackageName(unit));
  names->mainClass =
      names->package +
      toClassName(unit.isProgram ? spelling : spelling.substr(spelling.rfind('.') + 1));
  names->classes.insert(toLowerCase(names->mainClass));
  // In source order. The types in the library's bodies are named on first use.
  for (const Structure *structure : unit.declarationResult.structures)
    assignClassName(*structure, *names);
  for (const auto &body : unit.bodies)
    if (!unit.isLibrary && body->checkResult && !body->isTemplate())
      for (const Structure *structure : body->checkResult->structures)
        assignClassName(*structure, *names);
  return *names;
}

const std::string &JvmNames::assignClassName(const Structure &structure, UnitNames &names) {
  std::string &name = classes[&structure];
  const std::string baseName =
      names.package +
      (structure.type->name.empty() ? "Record$" : toClassName(structure.type->name));
  for (int number = 1; name.empty(); ++number)
    if (std::string candidate = number == 1 ? baseName : baseName + "$" + std::to_string(number);
        names.classes.insert(toLowerCase(candidate)).second)
      name = std::move(candidate);
  return name;
}

const std::string &JvmNames::getClassName(const Unit &unit) { return getUnitNames(unit).mainClass; }

const std::string &JvmNames::getClassName(const Structure &structure) {
  if (structure.java != nullptr)
    return structure.java->source.name;
  if (!namedStructureSet.insert(&structure).second)
    return classes[&structure];
  namedStructures.push_back(&structure);
  return assignClassName(structure, getUnitNames(*structure.unit));
}

std::span<Field *const> JvmNames::getStoredFields(const Structure &structure) {
  if (!structure.type->is(Record) || structure.isObject)
    return structure.fields;
  const auto [entry, isNew] = storedFields.try_emplace(&structure);
  if (isNew)
    entry->second =
        computeStoredFields(structure, analyses.getTypePunning().bytes, analyses.routines.arena);
  return entry->second;
}

std::string JvmNames::formatDescriptor(const Type *type) {
  const Representation representation = analyses.computeRepresentation(type);
  std::string descriptor(static_cast<std::size_t>(representation.arrayRank), '[');
  if (representation.primitiveCode != '\0')
    return descriptor + representation.primitiveCode;
  if (representation.structure != nullptr)
    return descriptor + "L" + getClassName(*representation.structure) + ";";
  return descriptor.append(getRuntimeClassDescriptor(representation.objectKind));
}

const std::string &JvmNames::getDescriptor(const Type *type) {
  const auto entry = descriptors.find(type);
  return entry != descriptors.end() ? entry->second : descriptors[type] = formatDescriptor(type);
}

Parts JvmNames::getParts(const Variable &variable, bool wide) {
  const std::string_view value = getDescriptor(variable.type);
  const bool isPtr = wide && variable.isReference() && variable.type->isAggregate() &&
                     analyses.getTypePunning().isPtrReference(variable);
  if (variable.type->is(OpenArray))
    return {isPtr ? ptrType : value, "I", "I"};
  if (isPtr)
    return {ptrType};
  if (!variable.isReference() || variable.type->is(Untyped))
    return {value};
  if (variable.type->is(Array) && wide)
    return {value, "I"};
  return {variable.type->isAggregate() ? value : wide ? ptrType : getArrayDescriptor(value)};
}

Parts JvmNames::getCapturedParts(const Variable &variable) {
  Parts parts = getParts(variable, true);
  if (analyses.routines.getVariableInfo(variable).isBoxed)
    std::ranges::transform(parts, parts.begin(), [this](std::string_view part) -> std::string_view {
      return getArrayDescriptor(part);
    });
  return parts;
}

std::string_view JvmNames::getPublicPart(const Variable &parameter) {
  return getParts(parameter, false).front();
}

std::string JvmNames::getHeadingDescriptor(const Routine &routine, bool withStrings) {
  std::string descriptor = "(";
  if (routine.self != nullptr && !isInstanceMethod(routine))
    descriptor += getPublicPart(*routine.self);
  for (const Variable *parameter : routine.signature.parameters)
    descriptor +=
        withStrings && becomesJavaString(*parameter) ? stringType : getPublicPart(*parameter);
  const Type *result = routine.signature.result;
  return descriptor.append(")").append(withStrings && result->isString() ? stringType
                                                                         : getDescriptor(result));
}

std::string JvmNames::getStringDescriptor(const Routine &routine) {
  const bool isForJava = !root.isProgram && !routine.unit->isLibrary && routine.owner == nullptr &&
                         routine.declaration && !isJavaConstructor(routine) &&
                         (routine.memberOf == nullptr || !routine.memberOf->is(Interface));
  std::string descriptor = isForJava ? getHeadingDescriptor(routine, true) : "";
  return descriptor == getHeadingDescriptor(routine) ? "" : descriptor;
}

std::string JvmNames::getPublicDescriptor(const Routine &routine) {
  std::string descriptor = getHeadingDescriptor(routine);
  if (routine.signature.isNested && analyses.lowered.hasBody(routine))
    for (const Variable *outer : analyses.routines.getMethod(routine).captures)
      for (const std::string_view part : getCapturedParts(*outer))
        descriptor.insert(descriptor.rfind(')'), part);
  return descriptor;
}

const std::string &JvmNames::assignLocalName(const Symbol &symbol, UnitNames &names) {
  std::string &name = members[&symbol];
  if (name.empty()) {
    const int number = ++names.locals[getBaseName(symbol)] +
                       (symbol.unit->scope.find(symbol.name) == nullptr ? 0 : 1);
    name = getBaseName(symbol) + (number == 1 ? "" : "$local" + std::to_string(number));
  }
  return name;
}

void JvmNames::assignNestedNames(const Routine &routine, UnitNames &names) {
  for (const Routine *nested : routine.nested) {
    assignLocalName(*nested, names);
    assignNestedNames(*nested, names);
  }
}

std::string JvmNames::createGlobalName(const Symbol &symbol) {
  std::string name = getBaseName(symbol);
  const Routine *routine = symbol.as<Routine>();
  if (routine == nullptr)
    return symbol.kind == SymbolKind::Variable && symbol.memberOf != nullptr
               ? getClassName(*symbol.memberOf->structure)
                         .substr(getUnitNames(*symbol.unit).package.size()) +
                     "$" + name
               : name;
  if (routine->overridden != nullptr)
    return getMemberName(*routine->overridden);
  if (routine->form == Routine::Form::Main ||
      (routine->memberOf != nullptr && (isMethodOfEveryObject(name) || hidesJavaMember(*routine))))
    name += "$";
  // Overloads with equal descriptors, and methods that must not override, are numbered.
  int number = 1;
  const auto countEquivalentOverloads = [&](const Symbol *last) {
    for (const Routine *other = last == nullptr ? nullptr : last->as<Routine>(); other != nullptr;
         other = other->previousOverload)
      number += other->java.owner.empty() &&
                        getHeadingDescriptor(*other) == getHeadingDescriptor(*routine)
                    ? 1
                    : 0;
  };
  countEquivalentOverloads(routine->previousOverload);
  for (const Type *type = routine->memberOf; type != nullptr &&
                                             (type = type->structure->parent) != nullptr &&
                                             type->structure->java == nullptr;)
    countEquivalentOverloads(type->structure->members.find(routine->name));
  return number == 1 ? name : name + "$" + std::to_string(number);
}

const std::string &JvmNames::getMemberName(const Symbol &symbol) {
  if (const auto entry = members.find(&symbol); entry != members.end())
    return entry->second;
  const bool isSpecialized =
      symbol.specialization != nullptr && symbol.kind == SymbolKind::Routine &&
      symbol.specialization->scope->find(symbol.name) != nullptr &&
      symbol.specialization->scope->find(symbol.name)->kind == SymbolKind::Routine;
  const bool isHelper =
      symbol.kind == SymbolKind::Routine && symbol.as<Routine>()->form == Routine::Form::Helper;
  if ((symbol.owner == nullptr && !isSpecialized && !isHelper) || symbol.kind == SymbolKind::Field)
    return members[&symbol] = createGlobalName(symbol);
  UnitNames &names = getUnitNames(*symbol.unit);
  if (!symbol.unit->isLibrary && !std::exchange(names.hasLocals, true))
    for (const auto &body : symbol.unit->bodies) {
      if (body->routine == nullptr || !body->checkResult || body->isTemplate())
        continue;
      assignNestedNames(*body->routine, names);
      for (const Variable *constant : body->checkResult->statics)
        assignLocalName(*constant, names);
    }
  return assignLocalName(symbol, names);
}

const std::string &JvmNames::getOwnerName(const Symbol &symbol) {
  const bool isInType = symbol.memberOf != nullptr && symbol.kind != SymbolKind::Variable;
  return isInType ? getClassName(*symbol.memberOf->structure) : getClassName(*symbol.unit);
}

std::optional<JvmMember> JvmNames::findMember(const Symbol &symbol) {
  using Kind = JvmMember::Kind;
  const auto createClassMember = [](const std::string &name) {
    return JvmMember{Kind::Class, name, name, "L" + name + ";"};
  };
  if (isAbstract(symbol))
    return std::nullopt;
  if (const Routine *routine = symbol.as<Routine>();
      routine != nullptr && routine->java.imported != nullptr) {
    const JavaMember &member = *routine->java.imported;
    const bool isField =
        member.use == JavaMember::Use::Read || member.use == JavaMember::Use::Write;
    return JvmMember{isField             ? (routine->isStatic ? Kind::StaticField : Kind::Field)
                     : routine->isStatic ? Kind::StaticMethod
                                         : Kind::Method,
                     std::string(routine->java.owner), member.source->name,
                     member.source->descriptor};
  }
  if (symbol.kind == SymbolKind::Unit && symbol.unit->isJavaPackage)
    return std::nullopt;
  if (symbol.kind == SymbolKind::Unit)
    return createClassMember(getClassName(*symbol.unit));
  if (symbol.kind == SymbolKind::Type && (symbol.type->is(Record) || symbol.type->isObject()))
    return createClassMember(getClassName(*symbol.type->structure));
  if (symbol.kind == SymbolKind::Field &&
      (!symbol.memberOf->is(Record) ||
       std::ranges::contains(getStoredFields(*symbol.memberOf->structure), &symbol)))
    return JvmMember{Kind::Field, getOwnerName(symbol), getMemberName(symbol),
                     getDescriptor(symbol.type)};
  if (const Routine *routine = symbol.as<Routine>();
      routine != nullptr && routine->java.owner.empty())
    return JvmMember{isInstanceMethod(*routine) ? Kind::Method : Kind::StaticMethod,
                     getOwnerName(symbol), getMemberName(symbol), getPublicDescriptor(*routine)};
  const Variable *variable = symbol.as<Variable>();
  if (variable == nullptr || variable->role == Variable::Role::Alias ||
      !variable->java.owner.empty())
    return std::nullopt;
  if (variable->role == Variable::Role::Static)
    return JvmMember{Kind::StaticField, getOwnerName(symbol), getMemberName(symbol),
                     getDescriptor(symbol.type)};
  if (symbol.owner == nullptr || !symbol.owner->java.owner.empty())
    return std::nullopt;
  const bool isAnalyzed =
      variable->role != Variable::Role::Parameter && analyses.lowered.hasBody(*symbol.owner);
  if (isAnalyzed)
    analyses.routines.getMethod(*symbol.owner);
  return JvmMember{
      Kind::Local, getOwnerName(*symbol.owner), std::string(symbol.spelling),
      std::string(isAnalyzed ? getCapturedParts(*variable).front() : getPublicPart(*variable))};
}

} // namespace pasj
