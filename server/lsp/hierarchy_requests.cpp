// The call hierarchy and the type hierarchy.
#include "server/features/calls.h"
#include "server/features/definition.h"
#include "server/features/hierarchy.h"
#include "server/features/references.h"
#include "server/lsp/search.h"

namespace pasj {
namespace {

std::optional<lsp::CallHierarchyItem> createCallItem(Connection &connection, const Symbol &symbol) {
  const auto *routine = symbol.as<Routine>();
  const std::optional<Span> name = findDefinitionSpan(symbol);
  if (!name || (!routine && symbol.kind != SymbolKind::Unit))
    return std::nullopt;
  const lsp::Location location = connection.getLocation(*name);
  return lsp::CallHierarchyItem{std::string(symbol.spelling),
                                routine ? lsp::SymbolKind::Function : lsp::SymbolKind::Module,
                                location.uri, location.range, location.range};
}

std::vector<lsp::CallHierarchyItem>
handlePrepareCallHierarchy(Connection &connection, const Snapshot &snapshot, Offset cursor) {
  const std::optional<Occurrence> occurrence = findOccurrence(snapshot, cursor);
  const auto item = occurrence ? createCallItem(connection, *occurrence->symbol) : std::nullopt;
  return item ? std::vector{*item} : std::vector<lsp::CallHierarchyItem>();
}

/// `Call` is the incoming or the outgoing kind: an item, and the ranges of the calls.
template <class Call>
std::vector<Call> handleCalls(Connection &connection, const lsp::CallHierarchyCallsParams &params) {
  constexpr bool isIncoming = std::is_same_v<Call, lsp::CallHierarchyIncomingCall>;
  const std::optional<Snapshot> snapshot = connection.findSnapshot(params.item.uri);
  if (!snapshot)
    return {};
  const auto occurrence = findOccurrence(
      *snapshot, connection.positions.toOffset(snapshot->file, params.item.selectionRange.start));
  if (!occurrence && params.item.kind != lsp::SymbolKind::Module)
    return {};
  const Symbol &target = occurrence ? *occurrence->symbol : snapshot->unit.symbol;

  std::vector<Call> groups;
  std::map<const Symbol *, std::size_t> groupIndices;
  for (const Snapshot &searched :
       isIncoming ? findSnapshotsToSearch(connection, *snapshot, target) : std::vector{*snapshot})
    for (const CallSite &site : findCalls(searched)) {
      const Symbol *other = isIncoming ? site.caller : site.callee;
      if (!isSameSymbol(isIncoming ? *site.callee : *site.caller, target))
        continue;
      const std::optional<lsp::CallHierarchyItem> item = createCallItem(connection, *other);
      if (!item)
        continue;
      if (groupIndices.try_emplace(other, groups.size()).second)
        groups.push_back({*item});
      groups[groupIndices[other]].fromRanges.push_back(connection.positions.toRange(site.span));
    }
  return groups;
}

lsp::TypeHierarchyItem createTypeItem(Connection &connection, const Symbol &type) {
  const lsp::Location location = connection.getLocation(type.declaration.span());
  return {std::string(type.declaration.text()),
          type.type->is(TypeKind::Interface) ? lsp::SymbolKind::Interface : lsp::SymbolKind::Class,
          location.uri, location.range, location.range};
}

std::vector<lsp::TypeHierarchyItem>
handlePrepareTypeHierarchy(Connection &connection, const Snapshot &snapshot, Offset cursor) {
  if (const Symbol *type = findHierarchyType(snapshot, cursor); type && type->declaration)
    return {createTypeItem(connection, *type)};
  return {};
}

enum class Direction : std::uint8_t { Up, Down };

std::vector<lsp::TypeHierarchyItem> handleRelatedTypes(Connection &connection, Direction direction,
                                                       const lsp::TypeHierarchyParams &params) {
  const std::optional<Snapshot> snapshot = connection.findSnapshot(params.item.uri);
  if (!snapshot)
    return {};
  const Symbol *type = findHierarchyType(
      *snapshot, connection.positions.toOffset(snapshot->file, params.item.selectionRange.start));
  if (!type || !type->declaration)
    return {};
  if (direction == Direction::Down)
    loadSubtypeUnits(connection, *snapshot, *type);
  std::vector<lsp::TypeHierarchyItem> items;
  for (const Symbol *related : direction == Direction::Up
                                   ? findSupertypes(snapshot->workspace, *type)
                                   : findSubtypes(snapshot->workspace, *type))
    items.push_back(createTypeItem(connection, *related));
  return items;
}

} // namespace

void registerHierarchyRequests(Connection &connection) {
  connection.onCursor("textDocument/prepareCallHierarchy",
                      connection.bind(handlePrepareCallHierarchy));
  connection.client.onRequest<lsp::CallHierarchyCallsParams>(
      "callHierarchy/incomingCalls", connection.bind(handleCalls<lsp::CallHierarchyIncomingCall>));
  connection.client.onRequest<lsp::CallHierarchyCallsParams>(
      "callHierarchy/outgoingCalls", connection.bind(handleCalls<lsp::CallHierarchyOutgoingCall>));
  connection.onCursor("textDocument/prepareTypeHierarchy",
                      connection.bind(handlePrepareTypeHierarchy));
  connection.client.onRequest<lsp::TypeHierarchyParams>(
      "typeHierarchy/supertypes",
      std::bind_front(connection.bind(handleRelatedTypes), Direction::Up));
  connection.client.onRequest<lsp::TypeHierarchyParams>(
      "typeHierarchy/subtypes",
      std::bind_front(connection.bind(handleRelatedTypes), Direction::Down));
}

} // namespace pasj
