// Java's packages and classes as Pascal units and types, each loaded on first use. They live as
// long as the workspace, or until a Pascal type among their type arguments is evicted.
#pragma once

#include "classpath/class_path.h"
#include "model/unit.h"
#include "syntax/preprocessor.h"

#include <map>

namespace pasj {

class JavaImports;

/// The type argument for each type variable.
using TypeSubstitution = std::vector<std::pair<std::string_view, const Type *>>;

/// A class with its type arguments; with none, a generic class is raw.
struct JavaType : Scope::LazyLoader {
  JavaType(JavaImports &imports, const java::JavaClass &source)
      : imports(imports), source(source) {}

  /// Adds the members, the inherited ones too.
  void load() override;
  [[nodiscard]] bool is(std::string_view binaryName) const { return source.name == binaryName; }

  JavaImports &imports;
  const java::JavaClass &source;
  std::vector<const Type *> arguments;
  TypeSubstitution bindings;
  std::set<const Unit *> dependencies;
  std::string spelling;
  Symbol symbol;
  Type type;
  Structure structure;
  Arena arena;
};

struct JavaMember {
  enum class Use : std::uint8_t { Call, Construct, Read, Write };

  [[nodiscard]] bool has(std::uint16_t flag) const { return (source->flags & flag) != 0; }

  Use use;
  const java::Member *source;
  const JavaType *declaringType; // binds the type variables in it
  /// For varargs spread over one parameter each, the method that takes them as one array.
  const Routine *varargsMethod = nullptr;
};

class JavaImports {
public:
  /// The position of a Java type in a declaration, which decides the Pascal type for it.
  enum class Role : std::uint8_t { Parameter, Result, Argument };

  JavaImports(std::vector<std::filesystem::path> classPath, std::unique_ptr<SourceHost> host);

  /// The unit for a package, or for one class; null if there is neither.
  Unit *findPackage(std::string_view dottedName);
  /// Loads the class that `symbol` of a package names. Returns false if it is not public. A
  /// malformed class keeps the error type.
  bool resolve(Symbol &symbol);
  /// Null if the class is absent or malformed.
  const Type *findClass(std::string_view binaryName, std::vector<const Type *> arguments = {});
  /// The class `simpleName` of java.lang; the error type if there is no JDK.
  const Type *getLangClass(std::string_view simpleName);
  const Type *mapType(const java::TypeRef &type, const TypeSubstitution &bindings, Role role);
  /// The class that bounds a type variable; else Object.
  const Type *getErasure(const java::TypeParameter &variable);
  /// The canonical Pascal type among those with the box class of `type`; null if it cannot be
  /// boxed.
  const Type *toTypeArgument(const Type *type);
  /// The box class for a value of `type`.
  const Type *getBoxType(const Type *type);
  /// Sets the parameters and result of `routine`, with `bindings` for its type variables.
  void setSignature(Routine &routine, const TypeSubstitution &bindings, Arena &arena);

  /// The first error in opening the JDK or an entry of the class path; else empty.
  [[nodiscard]] std::string_view getClassPathError() const { return firstError; }
  /// Why the class that a package's symbol names could not be read; else empty.
  [[nodiscard]] std::string_view getLoadError(const Symbol &symbol) const;
  std::vector<std::string> packageNames() { return path.packages(); }
  void evict(const std::set<const Unit *> &evictedUnits);

  /// Declares every class and member.
  Unit declaringUnit;

private:
  struct Entry {
    std::string binaryName;
    bool isResolved = false;
    bool isPublic = true;
    std::string loadError;
  };

  const Type *getArrayType(const Type *element, Role role);
  void inherit(JavaType &javaType);
  const std::vector<std::string> &getErrors();

  std::unique_ptr<SourceHost> host;
  java::ClassPath path;
  std::vector<std::string> classPathErrors;
  std::string firstError;
  std::map<Name, std::unique_ptr<Unit>> packages;
  std::map<const Symbol *, Entry> entries;
  std::map<std::pair<const java::JavaClass *, std::vector<const Type *>>, std::unique_ptr<JavaType>>
      types;
  std::map<std::pair<const Type *, bool>, Type> arrays;
};

/// The class that a type was read from; null for any other type.
inline const JavaType *getJavaType(const Type *type) {
  return type->isObject() ? type->structure->java : nullptr;
}
/// The Pascal type for a string or a boxed number; any other type stays as it is.
const Type *getUnboxedType(const Type *type);
/// `java/util/Map$Entry` gives `Entry`.
std::string_view getSimpleName(std::string_view binaryName);

} // namespace pasj
