#include "server/features/hover.h"

#include "model/generic.h"
#include "server/features/comments.h"
#include "server/features/heap_hover.h"
#include "server/features/jvm_hover.h"
#include "server/features/recovery_hover.h"
#include "support/join.h"

#include <algorithm>
#include <format>

namespace pasj {
namespace {

/// Returns the specialization for the generic `name` and its type arguments, or null.
const Symbol *findSpecializedSymbol(const Snapshot &snapshot, const Occurrence &name) {
  const CheckResult *checkResult = snapshot.unit.findCheckResult(*name.fragment);
  for (const Node node : name.fragment->findPathTo(name.token)) {
    if (!node.is(Syn::TypeArguments) ||
        TypeArgumentsSyntax(node).getGeneric().endToken() != name.token + 1)
      continue;
    std::vector<const Type *> arguments;
    for (const Node argument : TypeArgumentsSyntax(node).getArguments())
      if (const Type *type = snapshot.getModel().findType(argument))
        arguments.push_back(type);
    for (const Specialization *specialization : checkResult->specializations)
      if (specialization->generic == name.symbol->generic &&
          std::ranges::equal(specialization->arguments, arguments, {}, &Type::identity,
                             &Type::identity))
        return specialization->scope->find(name.symbol->declaration.name());
  }
  return nullptr;
}

std::string formatCodeBlock(std::string_view language, const std::string &code) {
  std::string fence = "```";
  while (code.contains(fence))
    fence += '`';
  return std::format("{0}{1}\n{2}\n{0}\n", fence, language, code);
}

std::string escapeMarkdown(std::string_view text) {
  constexpr std::string_view specialCharacters = "\\`*_[]<>&#|~$";
  constexpr std::string_view specialLineStarts = "-+=";
  std::string result;
  for (const char character : text) {
    const bool startsLine = result.empty() || result.back() == '\n';
    if (specialCharacters.contains(character) ||
        (startsLine && specialLineStarts.contains(character)))
      result += '\\';
    result += character;
  }
  return result;
}

} // namespace

std::optional<HoverInfo> computeHover(const Snapshot &snapshot, Offset cursor) {
  const std::optional<Occurrence> occurrence = findOccurrence(snapshot, cursor);
  if (!occurrence)
    return std::nullopt;
  const Generic *generic = occurrence->symbol->generic;
  const Symbol *specialized = generic ? findSpecializedSymbol(snapshot, *occurrence) : nullptr;
  const Symbol &symbol = specialized ? *specialized : *occurrence->symbol;
  if (generic && !specialized)
    return HoverInfo{
        occurrence->span(),
        std::format("generic {}{}", symbol.spelling, getSpanText(generic->parameters.span())),
        findDocumentation(symbol),
        {},
        {}};
  HoverInfo hover{occurrence->span(), formatDeclaration(symbol), findDocumentation(symbol),
                  computeJvmLines(snapshot, symbol), computeRecoveryLines(snapshot, symbol)};
  if (hover.memory.empty() && !isAbstract(symbol))
    hover.memory = computeHeapLines(snapshot, *occurrence, symbol);
  return hover;
}

std::string formatMarkdown(const HoverInfo &hover) {
  std::string text = formatCodeBlock("pascal", hover.declaration);
  if (!hover.documentation.empty())
    text += "\n" + escapeMarkdown(hover.documentation) + "\n";
  if (!hover.jvm.empty())
    text += "\n" + formatCodeBlock("text", std::format("JVM {}", join(hover.jvm, "\n")));
  if (!hover.memory.empty())
    text += "\n" + formatCodeBlock("text", join(hover.memory, "\n"));
  return text;
}

std::string formatPlainText(const HoverInfo &hover) {
  std::string text = hover.declaration;
  if (!hover.documentation.empty())
    text += "\n\n" + hover.documentation;
  if (!hover.jvm.empty())
    text += std::format("\n\nJVM {}", join(hover.jvm, "\n"));
  if (!hover.memory.empty())
    text += std::format("\n\n{}", join(hover.memory, "\n"));
  return text;
}

} // namespace pasj
