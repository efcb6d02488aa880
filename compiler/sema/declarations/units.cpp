// Programs and units: their names, the units that they use, and their parts in order.
#include "sema/declarations/classes.h"
#include "sema/declarations/declarations.h"
#include "sema/declarations/link_names.h"
#include "sema/declarations/restrictions.h"
#include "sema/generics/generics.h"
#include "sema/java/names.h"
#include "sema/lookup/unimplemented.h"

#include <algorithm>

namespace pasj {
namespace {

std::string formatDottedName(Node name) {
  std::string text;
  for (const Node part : DottedNameSyntax(name).getNames())
    text.append(text.empty() ? "" : ".").append(part.text());
  return text;
}

void nameUnit(Context &context, Node name) {
  Symbol &symbol = context.unit.symbol;
  symbol.kind = SymbolKind::Unit;
  symbol.unit = &context.unit;
  const bool isNamed = name && !DottedNameSyntax(name).getNames().front().isMissing();
  symbol.spelling = context.checkResult.arena.copy(
      isNamed ? formatDottedName(name) : context.unit.file().path().stem().string());
  symbol.name = hashName(symbol.spelling);
  if (isNamed) {
    symbol.declaration = DottedNameSyntax(name).getNames().back();
    context.recordReferent(name, symbol);
  }
}

void useImplicitUnits(Context &context) {
  if (context.unit.isLibrary && context.unit.symbol.name == "system"_name)
    return declareBuiltinTypes(context);
  const auto use = [&](std::string_view name) {
    if (!context.unit.isLibrary || context.unit.symbol.name != hashName(name))
      context.unit.dependencies.push_back(
          context.unit.uses.emplace_back(context.workspace.requireLibrary(name)));
  };
  use("system");
  if (context.hasFeature(Feature::ObjPas))
    use("objpas");
  if (context.getMode() == Mode::Iso)
    use("iso7185");
}

/// A file without tokens is parsed as a program with a main block, which then holds the error.
bool hasSyntaxError(const Unit &unit, Diag kind) {
  const auto hasError = [&](const Fragment &fragment) {
    return std::ranges::contains(fragment.diagnostics, kind, &Diagnostic::kind);
  };
  return unit.isProgram && (hasError(unit.tree.declarationFragment) ||
                            (!unit.tree.bodies.empty() && hasError(unit.tree.bodies[0]->fragment)));
}

void useUnit(Context &context, Node item) {
  const UsedUnitSyntax syntax(item);
  const Node nameNode = syntax.getName();
  const std::string name = formatDottedName(nameNode);
  const std::string_view quoted = syntax.getPath() ? syntax.getPath().text() : "''";
  Unit *used = DottedNameSyntax(nameNode).getNames().front().isMissing()
                   ? nullptr
                   : context.workspace.requireUnit(
                         context.unit, name,
                         quoted.substr(std::min<std::size_t>(quoted.size(), 1), quoted.size() - 2));
  importJavaLang(context, nameNode, used);
  if (used == nullptr)
    context.report(isUnimplementedUnit(name) ? Diag::UnsupportedUnit : Diag::UnitNotFound, nameNode,
                   {name});
  else if (used == &context.unit ||
           (context.inInterface && used->stage < Unit::Stage::InterfaceChecked))
    context.report(Diag::CircularUnits, nameNode, {name});
  else if (hasSyntaxError(*used, Diag::Utf16Source))
    context.report(Diag::Utf16Dependency, nameNode, {used->file().path().filename().string()});
  else if (hasSyntaxError(*used, Diag::EmptyFile))
    context.report(Diag::EmptyUnit, nameNode, {used->file().path().filename().string(), name});
  else if (used->isProgram || used->symbol.name != hashName(name))
    context.report(Diag::WrongUnitName, nameNode, {name, formatDeclaration(used->symbol)});
  else if (std::ranges::contains(context.unit.uses, used) && !used->isJavaPackage)
    context.report(Diag::DuplicateName, nameNode, {name});
  else
    restrictUnitName(context, nameNode, *context.unit.uses.emplace_back(used));
  if (used != nullptr) {
    context.recordReferent(nameNode, used->symbol);
    context.unit.dependencies.push_back(used);
  }
  context.unit.hasUnknownUnit =
      context.unit.hasUnknownUnit || !std::ranges::contains(context.unit.uses, used);
}

void checkPart(Context &context, Node part) {
  const DeclarationPartSyntax syntax(part);
  for (const Node item : UsesSyntax(syntax.getUses()).getUsedUnits())
    useUnit(context, item);
  if (context.inInterface)
    context.unit.interfaceUses = context.unit.uses.size();
  for (const Node declaration : syntax.getDeclarations())
    checkDeclaration(context, declaration);
  checkClassesDefined(context);
}

Routine *createMainRoutine(Context &context, Node block) {
  auto *routine = context.createSymbol<Routine>({});
  routine->form = Routine::Form::Main;
  routine->spelling = block.is(Syn::Finalization) ? "finalization"
                      : context.unit.isProgram    ? "main"
                                                  : "initialization";
  if (block.is(Syn::BodyPlaceholder))
    deferBlock(context, *routine, block);
  else
    checkBlock(context, *routine, block);
  return routine;
}

void sortGlobalsUsed(CheckResult &checkResult) {
  std::ranges::sort(checkResult.globalsUsed);
  checkResult.globalsUsed.erase(std::ranges::unique(checkResult.globalsUsed).begin(),
                                checkResult.globalsUsed.end());
}

} // namespace

void checkInterface(UnitLoader &workspace, Unit &unit) {
  Context context(workspace, unit, unit.declarationResult, unit.tree.declarationFragment);
  const Node root = context.location = unit.tree.declarationFragment.root();
  unit.stage = Unit::Stage::InInterface;
  unit.isProgram = !root.is(Syn::Unit);
  while (unit.bodies.size() < unit.tree.bodies.size())
    unit.bodies.push_back(std::make_unique<Body>(Body{nullptr, unit.bodies.size()}));
  const ProgramHeadingSyntax heading(unit.isProgram ? ProgramSyntax(root).getHeading() : Node());
  nameUnit(context, unit.isProgram ? heading.getName() : UnitSyntax(root).getName());
  if (heading.isLibrary())
    context.reportUnsupported(heading, "a native library");
  context.inInterface = true;
  useImplicitUnits(context);
  checkPart(context, unit.isProgram ? Node() : UnitSyntax(root).getInterfacePart());
  unit.interfaceEnd = static_cast<std::uint32_t>(unit.scope.symbols().size());
  unit.stage = Unit::Stage::InterfaceChecked;
}

void checkImplementation(UnitLoader &workspace, Unit &unit) {
  Context context(workspace, unit, unit.declarationResult, unit.tree.declarationFragment);
  const Node root = context.location = unit.tree.declarationFragment.root();
  unit.stage = Unit::Stage::DeclarationsChecked;
  checkPart(context, unit.isProgram ? root : UnitSyntax(root).getImplementationPart());
  resolveLinkNames(context);
  checkRoutinesDefined(context, unit.scope);
  checkMethodsDefined(context);
  const UnitSyntax syntax(unit.isProgram ? Node() : root);
  const Node mainBlock =
      unit.isProgram ? ProgramSyntax(root).getMainBlock() : syntax.getMainBlock();
  if (const Node block = mainBlock ? mainBlock : syntax.getInitialization())
    unit.main = createMainRoutine(context, block);
  if (const Node block = syntax.getFinalization())
    unit.finalization = createMainRoutine(context, block);
  checkTemplates(context);

  sortGlobalsUsed(unit.declarationResult);
}

void checkBody(UnitLoader &workspace, Body &body) {
  body.checkResult = std::make_unique<CheckResult>();
  if (body.routine == nullptr)
    return;
  Unit &unit = *body.routine->unit;
  const Fragment &fragment = unit.tree.bodies[body.syntaxIndex]->fragment;
  Context context(workspace, unit, *body.checkResult, fragment, body.specialization);
  context.scope = body.specialization == nullptr ? context.scope : body.specialization->scope;
  context.body = &body;
  context.visibilityLimit = body.visibilityLimit;
  if (body.routine->form == Routine::Form::Main)
    for (Symbol *symbol : unit.scope.symbols())
      if (auto *label = symbol->as<Label>())
        label->definition = {};
  checkBlock(context, *body.routine, fragment.root());
  sortGlobalsUsed(*body.checkResult);
}

} // namespace pasj
