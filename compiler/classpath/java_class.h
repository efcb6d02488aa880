// The declarations of a Java class that are visible outside its package. All text is UTF-8.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace pasj::java {

/// The bits of `flags`.
namespace flag {
constexpr std::uint16_t isPublic = 0x1, isProtected = 0x4, isStatic = 0x8, isFinal = 0x10,
                        isBridge = 0x40, isVarargs = 0x80, isInterface = 0x200, isAbstract = 0x400,
                        isSynthetic = 0x1000;
} // namespace flag

/// A method's descriptor without the result.
inline std::string_view getParameterPart(std::string_view descriptor) {
  return descriptor.substr(0, descriptor.find(')') + 1);
}

struct TypeRef {
  enum class Kind : std::uint8_t { Primitive, Class, Array, Variable, Wildcard };

  Kind kind = Kind::Primitive;
  char primitive = 0; ///< one of B C D F I J S Z V
  std::string name;   ///< a binary name with slashes, or the type variable
  /// A class's own type arguments (those of `Inner` in `Outer<T>.Inner<U>`), an array's element,
  /// or a wildcard's bound if it has one.
  std::vector<TypeRef> arguments;
  bool isLowerBound = false; ///< `? super`
};

struct TypeParameter {
  std::string name;
  TypeRef bound; ///< the first one, which determines the erasure
};

struct Member {
  std::string name, descriptor;
  std::uint16_t flags = 0;
  std::vector<TypeParameter> typeParameters;
  std::vector<TypeRef> parameters;         ///< one for each in the descriptor
  std::vector<std::string> parameterNames; ///< one for each parameter, or none at all
  TypeRef type;                            ///< a field's type or a method's result
  /// The value of a static constant. Booleans and characters are integers.
  std::variant<std::monostate, std::int64_t, double, std::string> constant;
};

struct JavaClass {
  std::string name;
  std::uint16_t flags = 0; ///< for a nested class, as its source declares them
  std::vector<TypeParameter> typeParameters;
  std::optional<TypeRef> parent; ///< `java/lang/Object` for an interface
  std::vector<TypeRef> interfaces;
  /// The public and protected ones, with constructors (`<init>`), bridges and synthetic members.
  std::vector<Member> fields, methods;
  std::vector<std::string> nested; ///< binary names of the public and protected member classes
};

} // namespace pasj::java
