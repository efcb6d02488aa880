// The members of a Java class as Pascal symbols. Each class lists its inherited members too, since
// Java's overloads accumulate through a hierarchy, and an ancestor may not be public.
#include "model/java/imports.h"

#include "model/bound_node.h"

#include <algorithm>

namespace pasj {
namespace {

using java::getParameterPart;
using Role = JavaImports::Role;
using Use = JavaMember::Use;

/// Collections accept any object as a key, but one with a different box class than the keys never
/// matches.
const Type *getKeyType(const JavaMember &member) {
  const JavaType &declaringType = *member.declaringType;
  const std::string_view name = member.source->name;
  if (declaringType.arguments.empty() || !declaringType.source.name.starts_with("java/util/") ||
      !member.source->descriptor.starts_with("(Ljava/lang/Object;"))
    return nullptr;
  if (name == "containsValue")
    return declaringType.arguments.back();
  const bool takesIndex =
      std::ranges::any_of(declaringType.source.methods, [&](const java::Member &other) {
        return other.name == name && other.descriptor.starts_with("(I)");
      });
  const bool takesKey = name == "get" || name == "getOrDefault" || name == "containsKey" ||
                        name == "contains" || name == "indexOf" || name == "lastIndexOf" ||
                        name == "remove";
  return takesKey && !takesIndex && !declaringType.arguments.front()->isObject()
             ? declaringType.arguments.front()
             : nullptr;
}

Variable *createParameter(Arena &arena, const Routine &owner, std::string_view name,
                          const Type *type) {
  auto *parameter = arena.create<Variable>();
  parameter->kind = SymbolKind::Variable;
  parameter->role = Variable::Role::Parameter;
  parameter->spelling = arena.copy(name);
  parameter->name = hashName(name);
  parameter->type = type;
  parameter->unit = owner.unit;
  parameter->owner = &owner;
  return parameter;
}

class MemberReader {
public:
  explicit MemberReader(JavaType &baseType)
      : declaringType(baseType), imports(baseType.imports), arena(baseType.arena) {}

  void read() {
    // An interface has the methods of Object, which are never abstract.
    if (const JavaType *root = getJavaType(imports.getLangClass("Object"));
        root != nullptr && declaringType.type.is(TypeKind::Interface))
      ancestry.push_back(root);
    for (const Type *type = &declaringType.type; type != nullptr; type = type->structure->parent)
      addAncestor(*getJavaType(type));
    for (std::size_t next = 0; next < ancestry.size(); ++next)
      for (const Type *interface : ancestry[next]->structure.interfaces)
        addAncestor(*getJavaType(interface));
    for (const JavaType *declaringType : ancestry)
      for (const java::Member &method : declaringType->source.methods)
        addMethod(*declaringType, method);
    for (const JavaType *declaringType : ancestry) {
      for (const java::Member &field : declaringType->source.fields)
        addField(*declaringType, field);
      for (const std::string &nested : declaringType->source.nested)
        addNested(nested);
    }
    publish();
  }

private:
  void addAncestor(const JavaType &type) {
    if (std::ranges::none_of(ancestry,
                             [&](const JavaType *entry) { return &entry->source == &type.source; }))
      ancestry.push_back(&type);
  }

  template <class T> T *createMember(std::string_view name, std::uint16_t flags) {
    T *symbol = arena.create<T>();
    if constexpr (!std::is_same_v<T, Symbol>)
      symbol->kind = T::ownKind;
    symbol->spelling = name;
    symbol->name = hashName(name);
    symbol->unit = &imports.declaringUnit;
    symbol->memberOf = &declaringType.type;
    symbol->visibility =
        (flags & java::flag::isPublic) != 0 ? Visibility::Public : Visibility::Protected;
    return symbol;
  }

  Routine *createRoutine(const JavaType &declarer, const java::Member &source, Use use) {
    auto *routine = createMember<Routine>(
        use == Use::Construct ? std::string_view("Create") : source.name, source.flags);
    routine->java = {declaringType.source.name, source.name,
                     arena.create<JavaMember>(use, &source, &declarer)};
    routine->form = use == Use::Construct ? Routine::Form::Constructor : Routine::Form::Plain;
    routine->isStatic = routine->isClassMethod = (source.flags & java::flag::isStatic) != 0;
    imports.setSignature(*routine, declarer.bindings, arena);
    return routine;
  }

  void addMethod(const JavaType &declarer, const java::Member &method) {
    const bool isConstructor = method.name == "<init>";
    const bool isInherited = !isConstructor && (!declarer.type.is(TypeKind::Interface) ||
                                                (method.flags & java::flag::isStatic) == 0);
    if ((method.flags & java::flag::isSynthetic) != 0 ||
        (&declarer != &declaringType && !isInherited))
      return;
    Routine *routine = createRoutine(declarer, method, isConstructor ? Use::Construct : Use::Call);
    Symbol *&last = bySpelling[routine->spelling];
    for (const Routine *other = last == nullptr ? nullptr : last->as<Routine>(); other != nullptr;
         other = other->previousOverload)
      if (overrides(*other, *routine))
        return;
    routine->previousOverload = last == nullptr ? nullptr : last->as<Routine>();
    symbols.push_back(last = routine);
  }

  static bool overrides(const Routine &earlier, const Routine &later) {
    const java::Member &left = *earlier.java.imported->source;
    const java::Member &right = *later.java.imported->source;
    const auto isPrimitive = [](const java::TypeRef &type) {
      return type.kind == java::TypeRef::Kind::Primitive;
    };
    const auto view = [](const Variable *parameter) { return getUnboxedType(parameter->type); };
    return getParameterPart(left.descriptor) == getParameterPart(right.descriptor) ||
           (earlier.java.imported->declaringType != later.java.imported->declaringType &&
            std::ranges::equal(left.parameters, right.parameters, {}, isPrimitive, isPrimitive) &&
            std::ranges::equal(earlier.signature.parameters, later.signature.parameters, {}, view,
                               view));
  }

  const BoundNode *createConstant(const java::Member &field, const Type *type) {
    BoundNode *value = BoundNode::create(arena, {}, {});
    value->type = type;
    if (const auto *text = std::get_if<std::string>(&field.constant)) {
      auto *units = arena.create<std::u16string>();
      for (const unsigned char byte : *text)
        *units += byte;
      value->op = Op::Text;
      value->type = &builtin.textLiteral;
      value->text = arena.create<std::u16string_view>(*units);
    } else if (const auto *real = std::get_if<double>(&field.constant);
               real != nullptr && type->is(TypeKind::Real)) {
      value->op = Op::Real;
      value->real = arena.create<long double>(*real);
    } else if (const auto *number = std::get_if<std::int64_t>(&field.constant);
               number != nullptr && type->isOrdinal()) {
      value->op = Op::Ordinal;
      value->bits = *number;
    }
    return value->is(Op::Error) ? nullptr : value;
  }

  Property::Accessor createAccessor(const JavaType &declaringType, const java::Member &field,
                                    Use use) {
    return {arena.create<const Symbol *>(createRoutine(declaringType, field, use)), 1};
  }

  void addField(const JavaType &declaringType, const java::Member &field) {
    std::string_view name = field.name;
    if (const auto taken = bySpelling.find(name);
        taken != bySpelling.end() && taken->second->kind == SymbolKind::Routine)
      name = arena.copy(field.name + "_");
    if ((field.flags & java::flag::isSynthetic) != 0 || bySpelling.contains(name))
      return;
    const Type *type = imports.mapType(field.type, declaringType.bindings, Role::Result);
    if (const BoundNode *value = createConstant(field, type)) {
      auto *constant = createMember<Constant>(name, field.flags);
      constant->value = value;
      constant->type = value->type;
      return symbols.push_back(bySpelling[name] = constant);
    }
    auto *property = createMember<Property>(name, field.flags);
    property->type = getUnboxedType(type);
    property->isClassProperty = (field.flags & java::flag::isStatic) != 0;
    property->reader = createAccessor(declaringType, field, Use::Read);
    if ((field.flags & java::flag::isFinal) == 0)
      property->writer = createAccessor(declaringType, field, Use::Write);
    symbols.push_back(bySpelling[name] = property);
  }

  void addNested(const std::string &binaryName) {
    const std::string_view name = getSimpleName(binaryName);
    const Type *type = bySpelling.contains(name) ? nullptr : imports.findClass(binaryName);
    if (type == nullptr)
      return;
    auto *symbol = createMember<Symbol>(name, getJavaType(type)->source.flags);
    symbol->type = type;
    symbols.push_back(bySpelling[name] = symbol);
  }

  /// A scope finds the last of a name. That is a method if there is one, and leads to those that
  /// differ from it only in case.
  void publish() {
    std::ranges::stable_partition(
        symbols, [](const Symbol *candidate) { return candidate->kind != SymbolKind::Routine; });
    Scope &members = declaringType.structure.members;
    for (Symbol *symbol : symbols) {
      symbol->shadowed = members.find(symbol->name);
      members.add(symbol);
    }
  }

  JavaType &declaringType;
  JavaImports &imports;
  Arena &arena;
  std::vector<const JavaType *> ancestry; // the nearest first, and classes before interfaces
  std::map<std::string_view, Symbol *> bySpelling;
  std::vector<Symbol *> symbols;
};

} // namespace

void JavaType::load() { MemberReader(*this).read(); }

void JavaImports::setSignature(Routine &routine, const TypeSubstitution &bindings, Arena &arena) {
  const JavaMember &member = *routine.java.imported;
  const java::Member &source = *member.source;
  TypeSubstitution substitution = bindings;
  for (const java::TypeParameter &parameter : source.typeParameters) {
    const auto hidden =
        std::ranges::find(substitution, parameter.name, &TypeSubstitution::value_type::first);
    if (hidden == substitution.end() || &bindings == &member.declaringType->bindings)
      substitution.emplace(substitution.begin(), parameter.name, getErasure(parameter));
  }
  std::vector<Variable *> parameters;
  for (const java::TypeRef &type :
       member.use == Use::Write ? std::span(&source.type, 1) : std::span(source.parameters)) {
    const std::size_t index = parameters.size();
    const Type *key = index == 0 ? getKeyType(member) : nullptr;
    parameters.push_back(
        createParameter(arena, routine,
                        index < source.parameterNames.size() ? source.parameterNames[index]
                                                             : "arg" + std::to_string(index),
                        key != nullptr ? key : mapType(type, substitution, Role::Parameter)));
  }
  routine.signature.parameters = arena.copy(std::span<Variable *const>(parameters));
  routine.type = routine.signature.result = member.use == Use::Write
                                                ? &builtin.voidType
                                                : mapType(source.type, substitution, Role::Result);
}

} // namespace pasj
