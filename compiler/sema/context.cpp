// Diagnostics, scopes and the semantic info for editors.
#include "sema/context.h"

#include "model/java/imports.h"
#include "sema/declarations/restrictions.h"
#include "sema/generics/generics.h"
#include "sema/java/names.h"
#include "sema/lookup/members.h"

#include <algorithm>
#include <ranges>

namespace pasj {
namespace {

constexpr std::size_t maxDiagnosticsInFragment = 500;
/// Each call and each declaration visits all of them.
constexpr std::size_t maxOverloadCount = 1000;

/// After such a repair the tree is as intended, so further errors on the line are not cascading
/// ones.
bool isCertainRepair(Diag kind) {
  return kind == Diag::MissingSemicolon || kind == Diag::SemicolonBeforeElse ||
         kind == Diag::DoubleQuotes || kind == Diag::EqualsForAssign;
}

/// The last overload of `symbol` whose order is within `visibilityLimit`.
Symbol *findDeclaredWithin(Symbol *symbol, std::uint32_t visibilityLimit) {
  while (symbol != nullptr && symbol->order > visibilityLimit) {
    Routine *routine = symbol->as<Routine>();
    symbol = routine == nullptr ? symbol->shadowed : routine->previousOverload;
  }
  return symbol;
}

} // namespace

Context::Context(UnitLoader &workspace, Unit &unit, CheckResult &tryRegion,
                 const Fragment &fragment, Specialization *specialization)
    : NodeBuilder(tryRegion.arena, unit), workspace(workspace), checkResult(tryRegion),
      specialization(specialization), scope(&unit.scope), fragment(fragment) {
  if (workspace.getPurpose() != Purpose::Edit ||
      (specialization != nullptr && !specialization->isTemplate))
    return;
  semanticInfo = &fragment == &unit.tree.declarationFragment ? &unit.declarationResult.semanticInfo
                                                             : &tryRegion.semanticInfo;
  semanticInfo->referents.resize(fragment.tokens.size());
  semanticInfo->referenceKinds.resize(fragment.tokens.size());
  semanticInfo->types.resize(fragment.nodes.size());
}

bool Context::isCascadingError(Span span) const {
  if (!fragment.hasSyntaxErrors)
    return false;
  if (current.routine != nullptr && &fragment != &unit.tree.declarationFragment &&
      (fragment.root().is(Syn::MainBlock) ? MainBlockSyntax(fragment.root()).getCompound()
                                          : RoutineBodySyntax(fragment.root()).getStatement())
          .isMissing())
    return true; // the parser inserted its `begin`, so these may not be statements
  const std::uint32_t first = span.file->locate(span.begin).line;
  const std::uint32_t last = span.file->locate(span.end).line;
  return std::ranges::any_of(fragment.diagnostics, [&](const Diagnostic &syntax) {
    const std::uint32_t line = syntax.span.file->locate(syntax.span.begin).line;
    return syntax.span.file == span.file && first <= line && line <= last &&
           !isCertainRepair(syntax.kind);
  });
}

const BoundNode *Context::report(Diagnostic diagnostic) {
  if (specialization != nullptr && specialization->isAbstract &&
      !isValidForAnyArguments(diagnostic.kind))
    return createError();
  auto &diagnostics = checkResult.diagnostics;
  if (diagnostic.kind == Diag::MissingCaret || diagnostic.kind == Diag::PointerForValue)
    diagnostic.fixes.push_back(
        {"Insert '^'", {diagnostic.span.file, diagnostic.span.end, diagnostic.span.end}, "^"});
  // The limit never drops the first error, or invalid code would be compiled.
  const bool isSurplus = !diagnostics.empty() &&
                         (diagnostics.back().isError() || !diagnostic.isError()) &&
                         (diagnostics.back().span == diagnostic.span ||
                          diagnostics.size() >= maxDiagnosticsInFragment);
  if (!isSurplus && !isCascadingError(diagnostic.span))
    diagnostics.push_back(std::move(diagnostic));
  return createError();
}

const BoundNode *Context::report(Diag kind, Node syntax,
                                 std::initializer_list<std::string_view> arguments) {
  const Node node = syntax ? syntax : location;
  return node.isMissing() ? createError() : report(Diagnostic(kind, node.span(), arguments));
}

const BoundNode *Context::reportUnsupported(Node location, std::string_view what) {
  return report(Diag::Unsupported, location, {what});
}

std::span<Unit *const> Context::getUsedUnits() const {
  return std::span(unit.uses).first(inInterface ? unit.interfaceUses : unit.uses.size());
}

void Context::visitSymbols(Name name, const std::function<bool(LookupResult)> &visit) const {
  for (const Scope *enclosingScope = scope; enclosingScope != &unit.scope;
       enclosingScope = enclosingScope->parent) {
    Symbol *symbol = enclosingScope->find(name);
    const BoundNode *receiver = nullptr;
    if (symbol == nullptr && enclosingScope->receiver != nullptr) {
      symbol = findVisibleMember(*this, enclosingScope->receiver, name);
      receiver = enclosingScope->receiver;
      if (symbol != nullptr && enclosingScope->isForDeclarations &&
          symbol->kind != SymbolKind::Constant && symbol->kind != SymbolKind::Type &&
          symbol->kind != SymbolKind::Variable)
        continue;
    }
    if (symbol != nullptr && visit({symbol, receiver}))
      return;
  }
  if (Symbol *ownSymbol = findDeclaredWithin(unit.scope.find(name), visibilityLimit);
      ownSymbol != nullptr && visit({ownSymbol}))
    return;
  for (const Unit *used : std::views::reverse(getUsedUnits()))
    if (Symbol *symbol = used->isJavaPackage ? nullptr : lookupInUnit(*used, name);
        symbol != nullptr && visit({symbol}))
      return;
  // Java's classes come last, or `Integer` would be one.
  if (Symbol *symbol = findJavaClass(*this, name))
    visit({symbol});
}

LookupResult Context::lookup(Name name) const {
  LookupResult first;
  visitSymbols(name, [&first](LookupResult lookupResult) {
    first = lookupResult;
    return true;
  });
  return first;
}

Symbol *Context::lookupInUnit(const Unit &named, Name name) const {
  if (Symbol *symbol = named.isJavaPackage ? named.scope.find(name) : nullptr)
    return workspace.getJavaImports().resolve(*symbol) ? symbol : nullptr;
  return findDeclaredWithin(named.scope.find(name),
                            &named == &unit ? visibilityLimit : named.interfaceEnd);
}

bool Context::canSee(const Symbol &global) const {
  return global.order <= (global.unit == &unit ? visibilityLimit : global.unit->interfaceEnd);
}

void Context::recordUse(Node name, const Symbol &symbol) {
  if (symbol.owner != nullptr && symbol.owner->form != Routine::Form::Main)
    symbol.isUsed = true;
  else if (symbol.unit == &unit && symbol.order != 0)
    checkResult.globalsUsed.push_back(symbol.order);
  recordReferent(name, symbol);
}

void Context::recordReferent(Node name, const Symbol &symbol) {
  if (semanticInfo == nullptr || !name || &name.fragment() != &fragment)
    return;
  // In its own text, a generic's name stands for the specialization being checked.
  const Symbol *generic =
      symbol.specialization == nullptr ? nullptr : symbol.specialization->generic->symbol;
  const bool isGeneric = generic != nullptr && symbol.specialization->isTemplate &&
                         generic->declaration == symbol.declaration;
  semanticInfo->referents[name.endToken() - 1] = isGeneric ? generic : &symbol;
}

void Context::recordType(Node expression, const Type *type) {
  if (semanticInfo != nullptr && &expression.fragment() == &fragment)
    semanticInfo->types[expression.index()] = type;
}

std::optional<TokenIndex> Context::findNameToken(const BoundNode *node) const {
  if (semanticInfo == nullptr || node->fragment != &fragment)
    return std::nullopt;
  const Node name = getReferencedName(node->syntax());
  return name.is(Syn::Name) ? std::optional(name.beginToken()) : std::nullopt;
}

void Context::recordReferenceKind(const BoundNode *node, ReferenceKind kind) {
  if (semanticInfo == nullptr)
    return;
  if (const auto token = findNameToken(node))
    semanticInfo->referenceKinds[*token] = kind;
  const bool isPart = node->is(Op::Element) || node->is(Op::Character) || node->is(Op::Slice) ||
                      node->is(Op::Reinterpret) ||
                      (node->is(Op::Field) && node->getOperand(0)->type->isAggregate());
  if (isPart && node->getOperand(0)->isLvalue())
    recordReferenceKind(node->getOperand(0), kind);
}

void Context::recordOverloads(const BoundNode *overloadSet,
                              std::span<const Routine *const> candidates) {
  if (const auto token = candidates.size() > 1 ? findNameToken(overloadSet) : std::nullopt)
    semanticInfo->overloadSets[*token].assign_range(candidates);
}

Scope *Context::createScope(TokenIndex begin, TokenIndex end) {
  auto *inner = checkResult.arena.create<Scope>();
  inner->parent = scope;
  if (semanticInfo != nullptr && &location.fragment() == &fragment)
    semanticInfo->scopes.push_back({begin, end, inner});
  return inner;
}

void Context::initializeSymbol(Symbol &symbol, Node name) {
  symbol.unit = &unit;
  symbol.owner = current.routine;
  symbol.visibility = visibility;
  symbol.specialization = specialization;
  if (!name)
    return;
  symbol.declaration = name;
  symbol.spelling = checkResult.arena.copy(name.text());
  symbol.name = hashName(symbol.spelling);
  recordReferent(name, symbol);
}

void Context::declare(Symbol &symbol, Scope &destination) {
  if (symbol.spelling.empty())
    return;
  Symbol *earlier = destination.find(symbol.name);
  Routine *routine = symbol.as<Routine>();
  if (earlier != nullptr && routine != nullptr && earlier->kind == SymbolKind::Routine) {
    if (findOverloads(destination, symbol.name).size() >= maxOverloadCount) {
      report(Diag::TooManyOverloads, symbol.declaration, {symbol.spelling});
      return;
    }
    routine->previousOverload = earlier->as<Routine>();
  } else if (earlier != nullptr) {
    report(Diag::DuplicateName, symbol.declaration, {symbol.spelling});
    return;
  } else if (symbol.name == "string"_name && isStringKeyword(*this, symbol.declaration)) {
    report(Diag::ReservedWordAsName, symbol.declaration, {symbol.spelling});
    return;
  }
  if (&destination == &unit.scope) {
    restrictGlobalName(*this, symbol);
    symbol.order = static_cast<std::uint32_t>(destination.symbols().size() + 1);
  }
  destination.add(&symbol);
}

Scope &Context::getDeclaringScope(bool isMember) const {
  if (isMember && enclosingType != nullptr)
    return enclosingType->structure->members;
  Scope *open = scope;
  while (open->isForDeclarations)
    open = open->parent;
  return *open;
}

const Type *Context::getCurrentType() const {
  for (const Routine *routine = current.routine; enclosingType == nullptr && routine != nullptr;
       routine = routine->owner)
    if (routine->memberOf != nullptr)
      return routine->memberOf;
  return enclosingType;
}

bool isStringKeyword(const Context &context, Node name) {
  return name.token().length == 6 && name.name() == "string"_name && context.getMode() != Mode::Iso;
}

const Type *Context::getDefaultStringType() const {
  if (!isSwitchOn(Switch::LongStrings))
    return &builtin.shortString;
  return hasFeature(Feature::UnicodeStrings) ? &builtin.unicodeString : &builtin.ansiString;
}

Variable *Context::createTemporary(const Type *type, Variable::Role role) {
  auto *variable = createSymbol<Variable>({});
  variable->role = role;
  variable->type = type;
  return variable;
}

const BoundNode *Context::createIntrinsic(IntrinsicKind kind, const Type *type, NodeSpan operands) {
  BoundNode *node = createNode(Op::Intrinsic, type, operands);
  node->intrinsic = kind;
  node->flags |=
      type->is(TypeKind::Void) || kind == IntrinsicKind::ReallocMem ? BoundNode::HasEffect : 0;
  return node;
}

const BoundNode *
Context::createLet(Variable::Role role, const BoundNode *value,
                   const std::function<const BoundNode *(const BoundNode *)> &bindBody) {
  const bool isRepeatable = role == LetKind::reference
                                ? !value->has(BoundNode::HasEffect)
                                : role == LetKind::value && value->isConstant();
  if (isRepeatable || value->isError())
    return bindBody(value);
  const Variable *variable = createTemporary(value->type, role);
  const BoundNode *letBody = bindBody(createVariableReference(variable));
  return createNode(Op::Let, letBody->type, variable, {value, letBody});
}

} // namespace pasj
