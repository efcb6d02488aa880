// Packages and types. members.cpp has the members of a class.
#include "model/java/imports.h"

#include "model/generic.h"
#include "model/managed_types.h"
#include "support/join.h"

#include <algorithm>

namespace pasj {
namespace {

using enum TypeKind;

/// Stops a class whose supertypes have ever larger type arguments.
constexpr std::size_t maxTypeArgumentsLength = 400;

constexpr auto boxes =
    std::to_array<std::pair<std::string_view, const Type *>>({{"String", &builtin.ansiString},
                                                              {"Integer", &builtin.longInt},
                                                              {"Long", &builtin.int64},
                                                              {"Double", &builtin.real},
                                                              {"Float", &builtin.single},
                                                              {"Boolean", &builtin.boolean},
                                                              {"Character", &builtin.wideChar}});

const Type *mapPrimitiveType(char letter) {
  constexpr std::string_view letters = "BCDFIJSZV";
  constexpr std::array types{&builtin.shortInt, &builtin.wideChar, &builtin.real,
                             &builtin.single,   &builtin.longInt,  &builtin.int64,
                             &builtin.smallInt, &builtin.boolean,  &builtin.voidType};
  return types.at(letters.find(letter));
}

bool descendsFrom(const Type *type, const java::JavaClass &ancestor) {
  const auto descends = [&](const Type *candidateType) {
    return candidateType != nullptr && descendsFrom(candidateType, ancestor);
  };
  return &getJavaType(type)->source == &ancestor || descends(type->structure->parent) ||
         std::ranges::any_of(type->structure->interfaces, descends);
}

void makeEmptyUnit(Unit &unit, std::string_view name) {
  unit.stage = Unit::Stage::DeclarationsChecked;
  unit.isLibrary = unit.isJavaPackage = true;
  unit.symbol.kind = SymbolKind::Unit;
  unit.symbol.unit = &unit;
  unit.symbol.spelling = unit.declarationResult.arena.copy(name);
  unit.symbol.name = hashName(name);
}

std::shared_ptr<SourceFile> createEmptySource() {
  return std::make_shared<SourceFile>("java", "unit Java; interface implementation end.");
}

} // namespace

std::string_view getSimpleName(std::string_view binaryName) {
  return binaryName.substr(binaryName.substr(0, binaryName.size() - 1).find_last_of("/$") + 1);
}

const Type *getUnboxedType(const Type *type) {
  const JavaType *imported = getJavaType(type);
  constexpr std::string_view package = "java/lang/";
  if (imported != nullptr && imported->source.name.starts_with(package))
    for (const auto &[name, view] : boxes)
      if (std::string_view(imported->source.name).substr(package.size()) == name)
        return view;
  return type;
}

JavaImports::JavaImports(std::vector<std::filesystem::path> classPath,
                         std::unique_ptr<SourceHost> host)
    : declaringUnit(createEmptySource(), *host), host(std::move(host)), path(std::move(classPath)) {
  makeEmptyUnit(declaringUnit, "java");
  path.hasPackage("java/lang"); // opens every entry
  firstError = join(getErrors(), "; ");
}

Unit *JavaImports::findPackage(std::string_view dottedName) {
  if (const auto known = packages.find(hashName(dottedName)); known != packages.end())
    return known->second.get();
  std::string slashed(dottedName);
  std::ranges::replace(slashed, '.', '/');
  std::vector<std::string> classes;
  const std::string outer = slashed.substr(
      0, std::max<std::ptrdiff_t>(0, static_cast<std::ptrdiff_t>(slashed.rfind('/'))));
  if (path.hasPackage(slashed))
    classes = path.listClasses(slashed);
  else if (path.hasPackage(outer))
    std::ranges::copy_if(
        path.listClasses(outer), std::back_inserter(classes),
        [&](const std::string &entry) { return hashName(entry) == hashName(slashed); });
  if (classes.empty())
    return nullptr;

  Unit &unit =
      *(packages[hashName(dottedName)] = std::make_unique<Unit>(createEmptySource(), *host));
  makeEmptyUnit(unit, dottedName);
  for (std::string &name : classes) {
    auto *symbol = unit.declarationResult.arena.create<Symbol>();
    symbol->unit = &unit;
    symbol->spelling = getSimpleName((entries[symbol] = {std::move(name)}).binaryName);
    symbol->name = hashName(symbol->spelling);
    unit.scope.add(symbol);
  }
  return &unit;
}

bool JavaImports::resolve(Symbol &symbol) {
  Entry &entry = entries.at(&symbol);
  if (std::exchange(entry.isResolved, true))
    return entry.isPublic;
  const std::size_t known = getErrors().size();
  const Type *type = findClass(entry.binaryName);
  if (type != nullptr && !type->structure->hasUnknownAncestor)
    symbol.type = type;
  else
    entry.loadError = getErrors().size() > known
                          ? getErrors().back()
                          : "the class '" + entry.binaryName + "' cannot be read";
  return entry.isPublic =
             type == nullptr || (getJavaType(type)->source.flags & java::flag::isPublic) != 0;
}

std::string_view JavaImports::getLoadError(const Symbol &symbol) const {
  const auto entry = entries.find(&symbol);
  return entry == entries.end() ? std::string_view() : entry->second.loadError;
}

const std::vector<std::string> &JavaImports::getErrors() {
  std::ranges::move(path.consumeErrors(), std::back_inserter(classPathErrors));
  return classPathErrors;
}

const Type *JavaImports::findClass(std::string_view binaryName,
                                   std::vector<const Type *> arguments) {
  const java::JavaClass *source = path.find(binaryName);
  if (source == nullptr)
    return nullptr;
  std::string list;
  for (const Type *argument : arguments)
    list += (list.empty() ? "<" : ",") + formatType(argument);
  if (arguments.size() != source->typeParameters.size() || list.size() > maxTypeArgumentsLength)
    arguments.clear();
  std::unique_ptr<JavaType> &slot = types[{source, arguments}];
  if (slot)
    return &slot->type;
  JavaType &javaType = *(slot = std::make_unique<JavaType>(*this, *source));
  javaType.arguments = std::move(arguments);
  javaType.spelling =
      std::string(getSimpleName(source->name)) + (javaType.arguments.empty() ? "" : list + ">");
  javaType.symbol.unit = javaType.structure.unit = &declaringUnit;
  javaType.symbol.spelling = javaType.spelling;
  javaType.symbol.name = hashName(getSimpleName(source->name));
  javaType.symbol.type = javaType.structure.type = &javaType.type;
  javaType.type = {.kind = (source->flags & java::flag::isInterface) != 0 ? Interface : Class,
                   .align = 8,
                   .size = 8,
                   .name = javaType.spelling,
                   .symbol = &javaType.symbol,
                   .structure = &javaType.structure};
  javaType.structure.java = &javaType;
  javaType.structure.members.loader = &javaType;
  javaType.structure.isComplete = true;
  javaType.structure.isSealed = (source->flags & java::flag::isFinal) != 0;
  for (const Type *argument : javaType.arguments)
    collectDependencies(argument, javaType.dependencies);
  inherit(javaType);
  return &javaType.type;
}

void JavaImports::inherit(JavaType &javaType) {
  for (const java::TypeParameter &parameter : javaType.source.typeParameters) {
    const std::size_t index = javaType.bindings.size();
    javaType.bindings.emplace_back(parameter.name, index < javaType.arguments.size()
                                                       ? javaType.arguments[index]
                                                       : getErasure(parameter));
  }
  const auto supertype = [&](const java::TypeRef &named) -> const Type * {
    const Type *type = path.find(named.name) == nullptr
                           ? nullptr
                           : mapType(named, javaType.bindings, Role::Parameter);
    // Only a malformed class path has a class among its own ancestors.
    if (type != nullptr && !descendsFrom(type, javaType.source)) {
      javaType.structure.hasUnknownAncestor |= type->structure->hasUnknownAncestor;
      return type;
    }
    classPathErrors.push_back("the class '" + javaType.source.name + "' needs '" + named.name +
                              "', which is not on the class path");
    javaType.structure.hasUnknownAncestor = true;
    return nullptr;
  };
  if (javaType.source.parent && javaType.type.is(Class))
    javaType.structure.parent = supertype(*javaType.source.parent);
  for (const java::TypeRef &named : javaType.source.interfaces)
    if (const Type *type = supertype(named))
      javaType.structure.interfaces.push_back(type);
}

const Type *JavaImports::getLangClass(std::string_view simpleName) {
  const Type *type = findClass("java/lang/" + std::string(simpleName));
  return type != nullptr ? type : &builtin.error;
}

const Type *JavaImports::getErasure(const java::TypeParameter &variable) {
  const Type *bound =
      variable.bound.kind == java::TypeRef::Kind::Class ? findClass(variable.bound.name) : nullptr;
  return bound != nullptr ? bound : getLangClass("Object");
}

const Type *JavaImports::getArrayType(const Type *element, Role role) {
  const bool isOpen = role == Role::Parameter;
  return &arrays
              .try_emplace({element, isOpen}, Type{.kind = isOpen ? OpenArray : DynArray,
                                                   .isJavaArray = isOpen,
                                                   .align = 8,
                                                   .size = 8,
                                                   .element = element})
              .first->second;
}

const Type *JavaImports::mapType(const java::TypeRef &type, const TypeSubstitution &bindings,
                                 Role role) {
  using Kind = java::TypeRef::Kind;
  if (type.kind == Kind::Primitive)
    return mapPrimitiveType(type.primitive);
  if (type.kind == Kind::Array)
    return getArrayType(type.arguments[0].primitive == 'B'
                            ? &builtin.byte
                            : mapType(type.arguments[0], bindings, Role::Argument),
                        role);
  if (type.kind == Kind::Wildcard)
    return type.arguments.empty() ? getLangClass("Object")
                                  : mapType(type.arguments[0], bindings, role);
  if (type.kind == Kind::Variable) {
    const auto bound = std::ranges::find(bindings, type.name, &TypeSubstitution::value_type::first);
    return bound != bindings.end() ? bound->second : getLangClass("Object");
  }
  std::vector<const Type *> arguments;
  for (const java::TypeRef &argument : type.arguments)
    arguments.push_back(mapType(argument, bindings, Role::Argument));
  const Type *named = findClass(type.name, std::move(arguments));
  return named == nullptr         ? getLangClass("Object")
         : role == Role::Argument ? getUnboxedType(named)
                                  : named;
}

const Type *JavaImports::toTypeArgument(const Type *type) {
  if (computeManagement(type) > Management::Counted)
    return nullptr;
  const bool isLasting = type->symbol != nullptr && type->symbol->owner == nullptr;
  switch (type->kind) {
  case Integer:
    return builtin.longInt.range.contains(type->getStorageRange()) ? &builtin.longInt
                                                                   : &builtin.int64;
  case Boolean:
    return &builtin.boolean;
  case Char:
    return &builtin.wideChar;
  case Real:
    return type->is(RealKind::Single) ? &builtin.single : &builtin.real;
  case Class:
  case Interface:
    return getUnboxedType(type->structure->type);
  case Enum:
    return isLasting ? type->structure->type : nullptr;
  case Pointer:
    return isLasting || type == &builtin.pointer ? type->identity() : nullptr;
  case DynArray: {
    const Type *element = type->element->isNumber() && type->element->size != 8
                              ? type->element->identity()
                              : toTypeArgument(type->element);
    return element != nullptr && element->symbol == nullptr && isEquivalent(element, type->element)
               ? getArrayType(element, Role::Argument)
               : nullptr;
  }
  default:
    return type->isString() ? &builtin.ansiString : nullptr;
  }
}

const Type *JavaImports::getBoxType(const Type *type) {
  if (isJava(type))
    return type;
  const auto *box =
      std::ranges::find(boxes, type->is(Enum) ? &builtin.longInt : toTypeArgument(type),
                        &decltype(boxes)::value_type::second);
  return getLangClass(box == boxes.end() ? "Object" : box->first);
}

void JavaImports::evict(const std::set<const Unit *> &evictedUnits) {
  std::erase_if(types, [&](const auto &entry) {
    return std::ranges::any_of(entry.second->dependencies,
                               [&](const Unit *unit) { return evictedUnits.contains(unit); });
  });
}

} // namespace pasj
