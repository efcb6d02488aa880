#include "classpath/class_parser.h"

#include "classpath/constants.h"
#include "classpath/signature.h"

#include <algorithm>

namespace pasj::java {
namespace {

using jvm::ByteReader;

constexpr std::uint16_t visibleFlags = flag::isPublic | flag::isProtected;

struct Attribute {
  std::string_view name;
  std::string_view bytes;
};
using Attributes = std::vector<Attribute>;

std::optional<ByteReader> findAttribute(const Attributes &attributes, std::string_view name) {
  const auto match = std::ranges::find(attributes, name, &Attribute::name);
  return match == attributes.end() ? std::nullopt : std::optional(ByteReader{match->bytes});
}

class ClassParser {
public:
  explicit ClassParser(std::string_view bytes) : reader{bytes}, constants(reader, budget) {
    result.flags = reader.read(2);
    result.name = constants.getClassName(reader.read(2));
    if (const std::uint32_t parent = reader.read(2))
      result.parent = createClassType(parent);
    for (auto count = reader.read(2); count > 0; --count)
      result.interfaces.push_back(createClassType(reader.read(2)));
    result.fields = readMembers(&ClassParser::parseField);
    result.methods = readMembers(&ClassParser::parseMethod);
    classAttributes = readAttributes(reader);
  }

  JavaClass releaseClass() {
    if (const auto signature = findSignature(classAttributes))
      parseClassSignature(*signature, budget, result);
    if (const auto table = findAttribute(classAttributes, "InnerClasses"))
      readInnerClasses(*table);
    return std::move(result);
  }

  [[nodiscard]] std::vector<std::string> readExports() const {
    auto module = findAttribute(classAttributes, "Module");
    require(module.has_value(), "it describes no module");
    module->consume(6);                                // name, flags and version
    module->consume(std::size_t{module->read(2)} * 6); // the modules that it requires
    std::vector<std::string> packages;
    for (auto count = module->read(2); count > 0; --count) {
      const std::uint32_t package = module->read(2);
      module->consume(2);
      const std::string_view targetModules = module->consume(std::size_t{module->read(2)} * 2);
      if (targetModules.empty())
        packages.push_back(constants.getPackageName(package));
    }
    return packages;
  }

private:
  [[nodiscard]] TypeRef createClassType(std::uint32_t index) const {
    return {.kind = TypeRef::Kind::Class, .name = constants.getClassName(index)};
  }

  Attributes readAttributes(ByteReader &source) const {
    Attributes attributes;
    for (auto count = source.read(2); count > 0; --count) {
      const std::string_view name = constants.getRawText(source.read(2));
      attributes.push_back({name, source.consume(source.read(4))});
    }
    return attributes;
  }

  [[nodiscard]] std::optional<std::string> findSignature(const Attributes &attributes) const {
    auto signature = findAttribute(attributes, "Signature");
    return signature ? std::optional(constants.getText(signature->read(2))) : std::nullopt;
  }

  std::vector<Member> readMembers(void (ClassParser::*parseMember)(Member &, const Attributes &)) {
    std::vector<Member> members;
    for (auto count = reader.read(2); count > 0; --count) {
      const std::uint16_t flags = reader.read(2), name = reader.read(2),
                          descriptor = reader.read(2);
      const Attributes attributes = readAttributes(reader);
      if ((flags & visibleFlags) == 0 || constants.getRawText(name) == "<clinit>")
        continue;
      budget.consumeBytes(sizeof(Member));
      members.push_back({constants.getText(name), constants.getText(descriptor), flags});
      (this->*parseMember)(members.back(), attributes);
    }
    return members;
  }

  void parseField(Member &field, const Attributes &attributes) {
    field.type = parseFieldType(field.descriptor, budget);
    if (const auto signature = findSignature(attributes))
      field.type = parseFieldType(*signature, budget);
    auto value = findAttribute(attributes, "ConstantValue");
    if (value && (field.flags & flag::isStatic) != 0)
      field.constant = constants.getValue(value->read(2));
  }

  void parseMethod(Member &method, const Attributes &attributes) {
    parseMethodType(method.descriptor, budget, method);
    require(method.parameters.size() <= 255, "a method has more than 255 parameters");
    if (const auto table = findAttribute(attributes, "MethodParameters"))
      method.parameterNames = readDeclaredNames(*table);
    if (const auto code = findAttribute(attributes, "Code"); code && !hasAllParameterNames(method))
      method.parameterNames = readLocalNames(*code, method);
    if (!hasAllParameterNames(method))
      method.parameterNames.clear();
    if (const auto signature = findSignature(attributes))
      applySignature(*signature, method);
  }

  /// A constructor's signature omits the leading parameters that the compiler adds, such as the
  /// outer instance.
  void applySignature(std::string_view signature, Member &method) {
    Member generic;
    parseMethodType(signature, budget, generic);
    require(generic.parameters.size() <= method.parameters.size(),
            "a method's signature has more parameters than its descriptor");
    std::ranges::move_backward(generic.parameters, method.parameters.end());
    method.typeParameters = std::move(generic.typeParameters);
    method.type = std::move(generic.type);
  }

  static bool hasAllParameterNames(const Member &method) {
    return method.parameterNames.size() == method.parameters.size() &&
           !std::ranges::contains(method.parameterNames, "");
  }

  [[nodiscard]] std::vector<std::string> readDeclaredNames(ByteReader table) const {
    std::vector<std::string> names(table.read(1));
    for (std::string &name : names) {
      if (const std::uint32_t index = table.read(2))
        name = constants.getText(index);
      table.consume(2);
    }
    return names;
  }

  std::vector<std::string> readLocalNames(ByteReader code, const Member &method) {
    code.consume(4);
    code.consume(code.read(4));
    code.consume(std::size_t{code.read(2)} * 8); // the handlers
    auto table = findAttribute(readAttributes(code), "LocalVariableTable");
    if (!table)
      return {};

    std::vector<std::uint32_t> slots;
    std::uint32_t nextSlot = (method.flags & flag::isStatic) != 0 ? 0 : 1;
    for (const TypeRef &parameter : method.parameters) {
      slots.push_back(nextSlot);
      nextSlot += parameter.primitive == 'J' || parameter.primitive == 'D' ? 2 : 1;
    }
    std::vector<std::string> names(slots.size());
    for (auto count = table->read(2); count > 0; --count) {
      const std::uint32_t start = table->read(2);
      table->consume(2);
      const std::uint32_t name = table->read(2);
      table->consume(2);
      const auto slot = std::ranges::find(slots, table->read(2));
      if (start == 0 && slot != slots.end())
        names[slot - slots.begin()] = constants.getText(name);
    }
    return names;
  }

  void readInnerClasses(ByteReader table) {
    for (auto count = table.read(2); count > 0; --count) {
      std::string inner = constants.getClassName(table.read(2));
      const std::uint32_t outer = table.read(2);
      table.consume(2);
      const std::uint16_t flags = table.read(2);
      if (inner == result.name)
        result.flags = flags;
      else if (outer != 0 && (flags & visibleFlags) != 0 &&
               constants.getClassName(outer) == result.name)
        result.nested.push_back(std::move(inner));
    }
  }

  ByteReader reader;
  MemoryBudget budget;
  Constants constants;
  JavaClass result;
  Attributes classAttributes;
};

template <typename Result> auto runParser(std::string_view bytes, Result result) {
  requireFileSize(bytes.size());
  try {
    ClassParser parser(bytes);
    return (parser.*result)();
  } catch (const std::out_of_range &) {
    throw MalformedInput("it is truncated");
  }
}

} // namespace

JavaClass parseClass(std::string_view bytes) {
  return runParser(bytes, &ClassParser::releaseClass);
}

std::vector<std::string> parseExports(std::string_view bytes) {
  return runParser(bytes, &ClassParser::readExports);
}

} // namespace pasj::java
