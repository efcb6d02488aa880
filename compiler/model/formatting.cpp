// Types, symbols and constants as Pascal text, for messages and hover.
#include "model/unit.h"

#include <format>

namespace pasj {
namespace {

constexpr std::size_t longestList = 40;

std::string formatText(std::u16string_view units) {
  std::string text;
  bool quoted = false;
  for (const char16_t unit : units) {
    const bool printable = unit >= ' ' && unit < 127;
    if (printable != std::exchange(quoted, printable))
      text += '\'';
    text += printable ? std::string(unit == '\'' ? 2 : 1, static_cast<char>(unit))
                      : "#" + std::to_string(unit);
  }
  return quoted ? text + "'" : text.empty() ? "''" : text;
}

std::string formatRange(Interval range, const Type *type) {
  return formatOrdinal(range.low, type) + ".." + formatOrdinal(range.high, type);
}

std::string formatOrdinalType(const Type *type) {
  if (type->structure == nullptr || type->structure->type->range != type->range)
    return formatRange(type->range, type);
  std::string names;
  const auto values = type->structure->members.symbols();
  for (const Symbol *value : values.first(std::min(values.size(), longestList)))
    names.append(names.empty() ? "(" : ", ").append(value->spelling);
  return names + (values.size() > longestList ? ", ...)" : ")");
}

std::string formatSet(const SetBits &bits, const Type *element) {
  std::string text;
  for (std::size_t low = 0; low < bits.size(); ++low) {
    if (!bits[low])
      continue;
    std::size_t high = low;
    while (high + 1 < bits.size() && bits[high + 1])
      ++high;
    text.append(text.empty() ? "" : ", ")
        .append(low == high ? formatOrdinal(low, element) : formatRange({low, high}, element));
    low = high;
  }
  return "[" + text + "]";
}

std::string_view getPassingKeyword(Passing passing) {
  constexpr std::array<std::string_view, 5> words{"", "const ", "var ", "out ", "constref "};
  return words.at(static_cast<std::size_t>(passing));
}

std::string formatParameters(std::span<Variable *const> parameters) {
  std::string text;
  for (std::size_t index = 0; index < parameters.size(); ++index) {
    const Variable &parameter = *parameters[index];
    if (parameter.isHidden)
      continue;
    const auto sharesGroup = [&](std::size_t other) {
      return other < parameters.size() && parameters[other]->type == parameter.type &&
             parameters[other]->passing == parameter.passing &&
             parameters[other]->initializer == parameter.initializer;
    };
    if (!text.empty())
      text += sharesGroup(index - 1) ? ", " : "; ";
    text.append(sharesGroup(index - 1) ? "" : getPassingKeyword(parameter.passing))
        .append(parameter.spelling);
    if (!sharesGroup(index + 1) && !parameter.type->is(TypeKind::Untyped))
      text += ": " + formatType(parameter.type);
    if (parameter.initializer != nullptr)
      text += " = " + formatConstant(parameter.initializer);
  }
  return text;
}

std::string_view getRoutineKeyword(const Routine &routine) {
  switch (routine.form) {
  case Routine::Form::Constructor:
    return "constructor";
  case Routine::Form::Destructor:
    return "destructor";
  case Routine::Form::Operator:
    return "operator";
  default:
    return routine.isFunction() ? "function" : "procedure";
  }
}

std::string formatDefinition(const Type *type) {
  using enum TypeKind;
  const std::string packed = type->isPacked ? "packed " : "";
  switch (type->kind) {
  case Integer:
  case Boolean:
  case Char:
  case Enum:
    return formatOrdinalType(type);
  case ShortString:
    return std::format("string[{}]", type->size - 1);
  case Set:
    return "set of " + formatType(type->element);
  case Array:
    return std::format("{}array[{}] of {}", packed, formatType(type->index),
                       formatType(type->element));
  case DynArray:
  case OpenArray:
    if (type->lowBound != nullptr)
      return std::format("{}array[{}..{}: {}] of {}", packed, type->lowBound->spelling,
                         type->highBound->spelling, formatType(type->index),
                         formatType(type->element));
    return "array of " + formatType(type->element);
  case Record:
    return packed + "record";
  case Pointer:
    return "^" + formatType(type->element);
  case Procedure:
    return (type->signature->result->is(Void) ? "procedure" : "function") +
           formatDeclaration(*type->signature) + (type->signature->ofObject ? " of object" : "");
  case File:
    return "file of " + formatType(type->element);
  case Class:
  case Interface:
    return (type->is(Class) ? "class" : "interface") +
           (type->structure->parent == nullptr ? ""
                                               : "(" + formatType(type->structure->parent) + ")");
  case ClassRef:
    return "class of " + formatType(type->element);
  default:
    return std::string(type->name);
  }
}

} // namespace

std::string formatType(const Type *type, bool expand) {
  if (!expand && !type->name.empty())
    return std::string(type->name);
  const Type *original = type->identity();
  if (!original->name.empty() && (original != type || original->symbol == nullptr))
    return std::string(original->name);
  return formatDefinition(type);
}

std::string formatOrdinal(WideInt value, const Type *type) {
  if (type->is(TypeKind::Boolean))
    return value == 0 ? "False" : "True";
  if (type->is(TypeKind::Char))
    return formatText(std::u16string(1, static_cast<char16_t>(value)));
  if (type->is(TypeKind::Enum))
    for (const Symbol *member : type->structure->members.symbols())
      if (member->as<Constant>()->value->ordinal() == value)
        return std::string(member->spelling);
  return std::format("{}", value);
}

std::string formatConstant(const BoundNode *constant) {
  switch (constant->op) {
  case Op::Ordinal:
    return formatOrdinal(constant->ordinal(), constant->type);
  case Op::Real: {
    const std::string digits = constant->type->is(RealKind::Extended)
                                   ? std::format("{}", *constant->real)
                                   : std::format("{}", static_cast<double>(*constant->real));
    return digits.find_first_of(".ein") == std::string::npos ? digits + ".0" : digits;
  }
  case Op::Text:
    return formatText(*constant->text);
  case Op::Set:
    return formatSet(*constant->set, constant->type->element);
  case Op::Nil:
    return "nil";
  default:
    return constant->operandCount == 1 ? formatConstant(constant->getOperand(0)) : "?";
  }
}

std::string formatDeclaration(const Signature &signature) {
  const std::string parameters = formatParameters(signature.parameters);
  return (parameters.empty() ? "" : "(" + parameters + ")") +
         (signature.result->is(TypeKind::Void) ? "" : ": " + formatType(signature.result));
}

std::string formatDeclaration(const Symbol &symbol) {
  const std::string name(symbol.spelling);
  const std::string qualified = symbol.memberOf == nullptr || symbol.memberOf->name.empty()
                                    ? name
                                    : formatType(symbol.memberOf) + "." + name;
  switch (symbol.kind) {
  case SymbolKind::Unit:
    return (symbol.unit->isJavaPackage ? "package "
            : symbol.unit->isProgram   ? "program "
                                       : "unit ") +
           name;
  case SymbolKind::Constant:
    if (symbol.type->is(TypeKind::Enum))
      return std::format("const {}: {} = {}", name, formatType(symbol.type),
                         symbol.as<Constant>()->value->ordinal());
    return "const " + name + " = " + formatConstant(symbol.as<Constant>()->value);
  case SymbolKind::Type:
    if (symbol.unit != nullptr && symbol.unit->isJavaPackage && symbol.type->isError())
      return "class " + std::string(symbol.unit->symbol.spelling) + "." + name;
    return "type " + name + " = " +
           formatType(symbol.type, symbol.type->symbol == &symbol ||
                                       (symbol.unit != nullptr && symbol.unit->isJavaPackage));
  case SymbolKind::Variable: {
    const Variable &variable = *symbol.as<Variable>();
    const std::string_view word = variable.role == Variable::Role::Parameter
                                      ? getPassingKeyword(variable.passing)
                                  : variable.isTypedConstant ? "const "
                                                             : "var ";
    return std::string(word) + qualified +
           (symbol.type->is(TypeKind::Untyped) ? "" : ": " + formatType(symbol.type));
  }
  case SymbolKind::Field:
    return qualified + ": " + formatType(symbol.type);
  case SymbolKind::Routine: {
    const Routine &routine = *symbol.as<Routine>();
    return std::format("{}{} {}{}", routine.isClassMethod ? "class " : "",
                       getRoutineKeyword(routine), qualified, formatDeclaration(routine.signature));
  }
  case SymbolKind::Label:
    return "label " + name;
  case SymbolKind::Property: {
    const std::string parameters = formatParameters(symbol.as<Property>()->parameters);
    return "property " + qualified + (parameters.empty() ? "" : "[" + parameters + "]") + ": " +
           formatType(symbol.type);
  }
  }
  return name;
}

} // namespace pasj
