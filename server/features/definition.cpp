#include "server/features/definition.h"

#include "server/features/hierarchy.h"
#include "server/features/raw_tokens.h"
#include "syntax/directives/directive.h"

namespace pasj {
namespace {

std::vector<Span> toList(std::optional<Span> span) {
  return span ? std::vector{*span} : std::vector<Span>();
}

/// `unit` does not record which directive included a file, so `name` is matched as a path suffix.
std::optional<Span> findIncludedFile(const Unit &unit, std::string name) {
  std::ranges::replace(name, '\\', '/');
  const std::filesystem::path suffix = (std::filesystem::path("/") / name).lexically_normal();
  for (const char *extension : {"", ".inc", ".pp", ".pas"})
    for (const auto &file : std::span(unit.tree.files).subspan(1))
      if (toLowerCase(file->path().native()).ends_with(toLowerCase(suffix.native()) + extension))
        return Span{file.get(), 0, 0};
  return std::nullopt;
}

std::optional<Span> findIncludeTarget(const Snapshot &snapshot, Offset cursor) {
  const auto [line, column] = snapshot.file.locate(cursor);
  const std::string_view text = snapshot.file.getLineText(line);
  for (const RawToken token : scanRawTokens(text, snapshot.unit.tree.dialect.mode))
    if (const auto [name, argument] = parseRawDirective(getTokenText(text, token));
        token.begin <= column && column < token.end && isOneOf(name, {"i"_name, "include"_name}))
      return findIncludedFile(snapshot.unit, std::string(unquote(argument)));
  return std::nullopt;
}

} // namespace

std::optional<Span> findDeclarationSpan(const Symbol &symbol) {
  if (symbol.declaration)
    return symbol.declaration.span();
  if (symbol.kind == SymbolKind::Unit && symbol.unit && !symbol.unit->isJavaPackage)
    return Span{&symbol.unit->file(), 0, 0};
  return std::nullopt;
}

std::optional<Span> findDefinitionSpan(const Symbol &symbol) {
  const auto *label = symbol.as<Label>();
  const Node name = label ? label->definition : findDefiningName(symbol);
  return name ? name.span() : findDeclarationSpan(symbol);
}

std::vector<Span> findDefinitions(const Snapshot &snapshot, Offset cursor) {
  const std::optional<Occurrence> occurrence = findOccurrence(snapshot, cursor);
  if (!occurrence)
    return toList(findIncludeTarget(snapshot, cursor));
  const std::optional<Span> definition = findDefinitionSpan(*occurrence->symbol);
  return toList(definition == occurrence->span() ? findDeclarationSpan(*occurrence->symbol)
                                                 : definition);
}

std::vector<Span> findDeclarations(const Snapshot &snapshot, Offset cursor) {
  const std::optional<Occurrence> occurrence = findOccurrence(snapshot, cursor);
  return toList(occurrence ? findDeclarationSpan(*occurrence->symbol) : std::nullopt);
}

std::vector<Span> findImplementations(const Snapshot &snapshot, Offset cursor) {
  const std::optional<Occurrence> occurrence = findOccurrence(snapshot, cursor);
  if (!occurrence)
    return {};
  std::vector<Span> spans;
  if (const Symbol *type = findHierarchyType(snapshot, cursor))
    for (const Symbol *descendant : findDescendants(snapshot.workspace, *type))
      spans.push_back(descendant->declaration.span());
  if (const auto *routine = occurrence->symbol->as<Routine>())
    for (const Symbol *implementation : findMethodImplementations(snapshot.workspace, *routine))
      if (const Node name = findDefiningName(*implementation))
        spans.push_back(name.span());
  return spans;
}

std::vector<Span> findTypeDefinitions(const Snapshot &snapshot, Offset cursor) {
  const std::optional<Occurrence> occurrence = findOccurrence(snapshot, cursor);
  if (!occurrence)
    return {};
  const Type *type = getValueType(*occurrence->symbol);
  while (!type->symbol && type->element && type->element != type)
    type = type->element;
  return toList(type->symbol ? findDeclarationSpan(*type->symbol) : std::nullopt);
}

} // namespace pasj
