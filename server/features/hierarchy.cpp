#include "server/features/hierarchy.h"
#include "model/generic.h"

#include <algorithm>

namespace pasj {
namespace {

using Symbols = std::vector<const Symbol *>;

/// Compares declaration nodes, which a generic shares with its specializations.
bool hasSameDeclaration(const Symbol *left, const Symbol *right) {
  return left && right && left->declaration && left->declaration == right->declaration;
}

bool containsSymbol(const Symbols &symbols, const Symbol *target) {
  return std::ranges::any_of(
      symbols, [&](const Symbol *symbol) { return hasSameDeclaration(symbol, target); });
}

void addUnique(Symbols &symbols, const Symbol *symbol) {
  if (symbol && symbol->declaration && !symbol->isInternal() && !containsSymbol(symbols, symbol))
    symbols.push_back(symbol);
}

const Symbol *findDeclaringSymbol(const Type *type) {
  const Structure *structure = type ? type->structure : nullptr;
  return structure && (type->isObject() || structure->isObject) ? structure->type->symbol : nullptr;
}

std::vector<const Structure *> collectStructures(Workspace &workspace) {
  std::vector<const Structure *> structures;
  const auto add = [&](const CheckResult &checkResult) {
    structures.insert(structures.end(), checkResult.structures.begin(),
                      checkResult.structures.end());
  };
  for (const Unit *unit : workspace.getUnits())
    add(unit->declarationResult);
  for (const auto &entry : workspace.getSpecializations())
    add(entry.second->checkResult);
  return structures;
}

Symbols getBaseTypes(const Structure &structure) {
  Symbols bases;
  addUnique(bases, findDeclaringSymbol(structure.parent));
  for (const Type *interface : structure.interfaces)
    addUnique(bases, findDeclaringSymbol(interface));
  return bases;
}

} // namespace

const Symbol *findHierarchyType(const Snapshot &snapshot, Offset cursor) {
  const std::optional<Occurrence> occurrence = findOccurrence(snapshot, cursor);
  if (!occurrence || occurrence->symbol->kind != SymbolKind::Type)
    return nullptr;
  if (!occurrence->symbol->generic)
    return findDeclaringSymbol(occurrence->symbol->type);
  for (const Structure *structure : collectStructures(snapshot.workspace))
    if (const Symbol *type = findDeclaringSymbol(structure->type);
        hasSameDeclaration(type, occurrence->symbol))
      return type;
  return nullptr;
}

Symbols findSupertypes(Workspace &workspace, const Symbol &type) {
  Symbols result;
  for (const Structure *structure : collectStructures(workspace))
    if (hasSameDeclaration(findDeclaringSymbol(structure->type), &type))
      for (const Symbol *base : getBaseTypes(*structure))
        addUnique(result, base);
  return result;
}

Symbols findSubtypes(Workspace &workspace, const Symbol &type) {
  Symbols result;
  for (const Structure *structure : collectStructures(workspace))
    if (containsSymbol(getBaseTypes(*structure), &type))
      addUnique(result, findDeclaringSymbol(structure->type));
  return result;
}

Symbols findDescendants(Workspace &workspace, const Symbol &type,
                        const std::function<void(const Symbol &)> &beforeSearch) {
  Symbols result = {&type};
  for (std::size_t index = 0; index < result.size(); ++index) {
    if (beforeSearch)
      beforeSearch(*result[index]);
    for (const Symbol *subtype : findSubtypes(workspace, *result[index]))
      addUnique(result, subtype);
  }
  result.erase(result.begin());
  return result;
}

Symbols findMethodImplementations(Workspace &workspace, const Routine &method) {
  const std::vector<const Structure *> structures = collectStructures(workspace);
  Symbols result = {&method};
  for (const Structure *structure : structures)
    for (const auto &[declared, implementing] : structure->implementations)
      if (hasSameDeclaration(declared, &method))
        addUnique(result, implementing);
  for (const Structure *structure : structures)
    for (const Symbol *member : structure->members.symbols())
      for (const auto *overridden = member->as<Routine>(); overridden;
           overridden = overridden->overridden)
        if (containsSymbol(result, overridden))
          addUnique(result, member);
  return result;
}

} // namespace pasj
