// Diagnostics for undeclared names.
#include "sema/expressions/expressions.h"
#include "sema/generics/generics.h"
#include "sema/lookup/members.h"
#include "sema/lookup/unimplemented.h"
#include "source/library.h"
#include "support/edit_distance.h"
#include "support/embedded.h"
#include "syntax/scanner.h"

#include <algorithm>
#include <ranges>

namespace pasj {
namespace {

/// The first of `candidates` with the least edit distance from `written`; null if none is near
/// enough.
const Symbol *findClosestSymbol(std::string_view written,
                                std::span<const Symbol *const> candidates) {
  const Symbol *best = nullptr;
  std::size_t bestDistance = SIZE_MAX;
  for (const Symbol *candidate : candidates)
    if (const auto distance = computeEditDistance(written, candidate->spelling);
        distance && *distance > 0 && *distance < bestDistance && !candidate->isInternal()) {
      best = candidate;
      bestDistance = *distance;
    }
  return best;
}

std::vector<const Symbol *> collectSuggestionCandidates(const Context &context,
                                                        const BoundNode *receiver) {
  if (receiver != nullptr)
    return collectAccessibleMembers(context, receiver);
  std::vector<const Symbol *> symbols;
  const auto addScope = [&](const Scope &scope) {
    std::ranges::copy_if(scope.symbols(), std::back_inserter(symbols),
                         [&](const Symbol *candidate) { return context.canSee(*candidate); });
  };
  for (const Scope *scope = context.scope; scope != nullptr; scope = scope->parent) {
    addScope(*scope);
    if (scope->receiver != nullptr)
      symbols.append_range(collectAccessibleMembers(context, scope->receiver));
  }
  for (const Unit *used : context.getUsedUnits())
    addScope(used->scope);
  return symbols;
}

/// Returns true if the source of the library `unit`, or a file in its directory, contains `word`.
bool libraryContainsWord(std::string_view unit, std::string_view word) {
  const std::boyer_moore_horspool_searcher searcher(
      word.begin(), word.end(), [](char context) { return toLower(context); },
      [](char left, char right) { return toLower(left) == toLower(right); });
  return std::ranges::any_of(getLibraryFiles(), [&](const EmbeddedFile &file) {
    return file.path.starts_with(unit) &&
           std::search(file.bytes.begin(), file.bytes.end(), searcher) != file.bytes.end();
  });
}

/// A library unit that exports the name. Units are loaded only if their text has it.
const Unit *findExportingLibraryUnit(Context &context, Node name) {
  constexpr std::size_t minNameLength = 3;
  if (context.unit.isLibrary || name.text().size() < minNameLength)
    return nullptr;
  for (const EmbeddedFile &file : getLibraryFiles()) {
    const std::string_view stem = file.path.substr(0, file.path.rfind(".pas"));
    if (stem == file.path || stem == "system" || stem == "objpas" || stem == "iso7185" ||
        !libraryContainsWord(stem, name.text()))
      continue;
    const Unit *unit = context.workspace.requireUnit(context.unit, stem, {});
    if (unit != nullptr && unit->isLibrary && context.lookupInUnit(*unit, name.name()) != nullptr)
      return unit;
  }
  return nullptr;
}

Diagnostic diagnoseMissingUnit(const Context &context, Node name, const Unit &needed) {
  const std::string unit(needed.symbol.spelling);
  Diagnostic diagnostic(Diag::UnitNotUsed, name.span(), {name.text(), unit});
  const Node root = context.unit.tree.declarationFragment.root();
  const Node part = context.unit.isProgram ? root
                    : context.inInterface  ? UnitSyntax(root).getInterfacePart()
                                           : UnitSyntax(root).getImplementationPart();
  const Node uses = DeclarationPartSyntax(part).getUses();
  const Node heading = context.unit.isProgram ? ProgramSyntax(root).getHeading() : Node();
  const Fragment &declarationFragment = context.unit.tree.declarationFragment;
  const Span after = uses      ? UsesSyntax(uses).getUsedUnits().back().span()
                     : heading ? heading.span()
                               : declarationFragment.span(part.beginToken());
  const Offset offset = uses || heading || !context.unit.isProgram ? after.end : after.begin;
  diagnostic.fixes.push_back({"Add '" + unit + "' to uses",
                              {after.file, offset, offset},
                              uses                    ? ", " + unit
                              : offset == after.begin ? "uses " + unit + ";\n"
                                                      : "\nuses " + unit + ";"});
  return diagnostic;
}

/// Whether an `inline var` of the current fragment has this name, so that its error covers `name`.
bool isInlineVariable(Node name) {
  return std::ranges::any_of(name.fragment().diagnostics, [&](const Diagnostic &diagnostic) {
    const std::string_view text = diagnostic.span.file->text().substr(0, diagnostic.span.end);
    for (RawToken token{.end = diagnostic.span.begin};
         diagnostic.kind == Diag::InlineVariable && token.end < text.size();) {
      token = scanPastSpace(text, token.end, false);
      if (hashName(text.substr(token.begin, token.end - token.begin)) == name.name())
        return true;
    }
    return false;
  });
}

bool declaresEnumValue(Node node, Name name) {
  for (const Node child : node.first())
    if (node.is(Syn::Parenthesized) ? child.name() == name : declaresEnumValue(child, name))
      return true;
  return false;
}

/// Whether `name` would be a member of Self, or of the receiver of a `with`.
bool isUnimplementedInScope(const Context &context, Node name) {
  for (const Scope *scope = context.scope; scope != nullptr; scope = scope->parent)
    if (const Structure *members =
            scope->receiver == nullptr ? nullptr : findMemberStructure(scope->receiver);
        members != nullptr && isUnimplementedMember(members->type, name.text()))
      return true;
  return false;
}

/// Whether at least `count` bodies have an error. It stops counting there.
bool hasFaultyBodies(const Unit &unit, std::size_t count) {
  return std::ranges::any_of(unit.bodies, [&count](const auto &body) {
    return body->checkResult &&
           std::ranges::any_of(body->checkResult->diagnostics, &Diagnostic::isError) &&
           --count == 0;
  });
}

} // namespace

std::optional<Diagnostic> diagnoseForeignName(Node name) {
  struct Translation {
    Name foreign;
    std::string_view kind;
    std::string_view pascal;
  };
  constexpr auto translations = std::to_array<Translation>({{"int"_name, "type", "Integer"},
                                                            {"long"_name, "type", "Longint"},
                                                            {"float"_name, "type", "Real"},
                                                            {"bool"_name, "type", "Boolean"},
                                                            {"str"_name, "type", "string"},
                                                            {"print"_name, "routine", "WriteLn"},
                                                            {"println"_name, "routine", "WriteLn"},
                                                            {"printf"_name, "routine", "Write"},
                                                            {"puts"_name, "routine", "WriteLn"},
                                                            {"scanf"_name, "routine", "Read"},
                                                            {"null"_name, "constant", "nil"},
                                                            {"nullptr"_name, "constant", "nil"}});
  if (!name.is(Syn::Name))
    return std::nullopt;
  const auto withFix = [&](Diagnostic diagnostic, std::string_view pascal) {
    diagnostic.fixes.push_back(
        {"Change to '" + std::string(pascal) + "'", name.span(), std::string(pascal)});
    return diagnostic;
  };
  if (name.name() == "return"_name)
    return withFix({Diag::ReturnStatement, name.span()}, "Exit");
  const auto *match = std::ranges::find(translations, name.name(), &Translation::foreign);
  if (match == translations.end())
    return std::nullopt;
  return withFix({Diag::ForeignName, name.span(), {match->kind, name.text(), match->pascal}},
                 match->pascal);
}

const BoundNode *reportUnknown(Context &context, Node name, const BoundNode *receiver) {
  constexpr std::size_t maxExplainedCount = 100;
  const bool isRepeat =
      receiver == nullptr && std::ranges::contains(context.unknownNames, name.name());
  // If the parser skipped part of the declarations, this name's may have been among them.
  const bool mayBeSkipped = std::ranges::contains(context.unit.tree.declarationFragment.diagnostics,
                                                  Diag::UnexpectedToken, &Diagnostic::kind);
  if (name.isMissing() || mayBeSkipped || isRepeat ||
      (receiver == nullptr &&
       (context.unit.hasUnknownUnit || context.hasUnknownScope || isInlineVariable(name) ||
        (context.getCurrentType() != nullptr &&
         context.getCurrentType()->structure->hasUnknownAncestor))))
    return context.createError();
  const bool explains = context.unknownNames.size() < maxExplainedCount;
  // A suggestion reads the library and every name in scope, which is too slow for a file with many
  // errors.
  const bool suggests = explains && !hasFaultyBodies(context.unit, maxExplainedCount);
  if (explains && receiver == nullptr) {
    context.unknownNames.push_back(name.name());
    if (context.unit.scope.find(name.name()) != nullptr)
      return context.report(Diag::DeclaredLater, name, {name.text()});
    if (auto foreign = diagnoseForeignName(name))
      return context.report(std::move(*foreign));
    if (isUnimplementedName(context, name.text()) || isUnimplementedInScope(context, name))
      return context.reportUnimplemented(name);
    if (std::ranges::any_of(context.unit.generics, [&](const auto &generic) {
          return !generic->parts.empty() &&
                 declaresEnumValue(generic->parts[0].declaration, name.name());
        }))
      return context.reportUnsupported(name,
                                       "a value of an enumeration that a generic type declares");
    if (const Type *type = context.getCurrentType();
        name.name() == "self"_name && type != nullptr && type->structure->isObject)
      return context.reportUnsupported(name, "'Self' in a static method of an object");
    if (const Unit *needed = suggests ? findExportingLibraryUnit(context, name) : nullptr)
      return context.report(diagnoseMissingUnit(context, name, *needed));
    if (name.name() == "result"_name && context.current.routine != nullptr &&
        context.current.routine->result != nullptr)
      return context.report(Diag::ResultNeedsMode, name, {context.current.routine->spelling});
  }
  if (receiver != nullptr && findMemberStructure(receiver) != nullptr &&
      isUnimplementedMember(findMemberStructure(receiver)->type, name.text()))
    return context.reportUnimplemented(name);
  Diagnostic diagnostic =
      receiver == nullptr
          ? Diagnostic(Diag::UnknownName, name.span(), {name.text()})
          : Diagnostic(Diag::UnknownMember, name.span(), {formatType(receiver->type), name.text()});
  if (const Symbol *candidate =
          suggests ? findClosestSymbol(name.text(), collectSuggestionCandidates(context, receiver))
                   : nullptr) {
    const std::string spelling(candidate->spelling);
    diagnostic.message += "; did you mean '" + spelling + "'?";
    diagnostic.fixes.push_back({"Change to '" + spelling + "'", name.span(), spelling});
  }
  return context.report(std::move(diagnostic));
}

} // namespace pasj
