#include "classpath/signature.h"

namespace pasj::java {
namespace {

using Kind = TypeRef::Kind;

class SignatureReader {
public:
  SignatureReader(std::string_view text, MemoryBudget &budget) : rest(text), budget(budget) {}

  [[nodiscard]] bool isAtEnd() const { return rest.empty(); }

  bool accept(char character) {
    if (!rest.starts_with(character))
      return false;
    rest.remove_prefix(1);
    return true;
  }

  static void expect(bool condition) { require(condition, "a type signature is malformed"); }

  TypeRef readType(int depth = 0) {
    require(depth <= maxTypeDepth, "a type is nested more than 256 deep");
    budget.consumeBytes(sizeof(TypeRef));
    if (accept('L'))
      return readClassType(depth);
    if (accept('['))
      return wrapType(Kind::Array, readType(depth + 1));
    if (accept('T')) {
      TypeRef variable{.kind = Kind::Variable, .name = readName()};
      expect(accept(';'));
      return variable;
    }
    for (const char letter : std::string_view("IZJDBCFS"))
      if (accept(letter))
        return {.primitive = letter};
    throw MalformedInput("a type signature names an unknown kind of type");
  }

  TypeRef readReferenceType(int depth = 0) {
    TypeRef result = readType(depth);
    expect(result.kind != Kind::Primitive);
    return result;
  }

  TypeRef readSupertype() {
    TypeRef result = readType();
    expect(result.kind == Kind::Class);
    return result;
  }

  std::vector<TypeParameter> readTypeParameters() {
    std::vector<TypeParameter> result;
    if (!accept('<'))
      return result;
    do {
      TypeParameter &parameter = result.emplace_back();
      parameter.name = readName();
      expect(accept(':'));
      accept(':'); // The class bound is omitted when the first bound is an interface.
      parameter.bound = readReferenceType();
      while (accept(':'))
        readReferenceType();
    } while (!accept('>'));
    return result;
  }

private:
  static TypeRef wrapType(Kind kind, TypeRef inner, bool isLowerBound = false) {
    TypeRef outer{.kind = kind, .isLowerBound = isLowerBound};
    outer.arguments.push_back(std::move(inner));
    return outer;
  }

  std::string readName() {
    const std::size_t end = rest.find_first_of(";<.:>[");
    expect(end != 0 && end != std::string_view::npos);
    std::string text(rest.substr(0, end));
    rest.remove_prefix(end);
    return text;
  }

  TypeRef readClassType(int depth) {
    TypeRef result{.kind = Kind::Class, .name = readName()};
    result.arguments = readTypeArguments(depth + 1);
    while (accept('.')) {
      result.name += '$' + readName();
      result.arguments = readTypeArguments(depth + 1);
    }
    expect(accept(';'));
    return result;
  }

  std::vector<TypeRef> readTypeArguments(int depth) {
    std::vector<TypeRef> result;
    if (accept('<'))
      do
        result.push_back(readTypeArgument(depth));
      while (!accept('>'));
    return result;
  }

  TypeRef readTypeArgument(int depth) {
    budget.consumeBytes(sizeof(TypeRef));
    if (accept('*'))
      return {.kind = Kind::Wildcard};
    const bool isLowerBound = accept('-');
    if (isLowerBound || accept('+'))
      return wrapType(Kind::Wildcard, readReferenceType(depth), isLowerBound);
    return readReferenceType(depth);
  }

  std::string_view rest;
  MemoryBudget &budget;
};

} // namespace

TypeRef parseFieldType(std::string_view text, MemoryBudget &budget) {
  SignatureReader reader(text, budget);
  TypeRef type = reader.readType();
  reader.expect(reader.isAtEnd());
  return type;
}

void parseMethodType(std::string_view text, MemoryBudget &budget, Member &method) {
  SignatureReader reader(text, budget);
  method.typeParameters = reader.readTypeParameters();
  reader.expect(reader.accept('('));
  method.parameters.clear();
  while (!reader.accept(')'))
    method.parameters.push_back(reader.readType());
  method.type = reader.accept('V') ? TypeRef{.primitive = 'V'} : reader.readType();
  while (reader.accept('^')) // the exceptions that it throws
    reader.readReferenceType();
  reader.expect(reader.isAtEnd());
}

void parseClassSignature(std::string_view text, MemoryBudget &budget, JavaClass &owner) {
  SignatureReader reader(text, budget);
  owner.typeParameters = reader.readTypeParameters();
  owner.parent = reader.readSupertype();
  owner.interfaces.clear();
  while (!reader.isAtEnd())
    owner.interfaces.push_back(reader.readSupertype());
}

} // namespace pasj::java
