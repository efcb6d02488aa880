#include "workspace/semantic_model.h"

#include "sema/lookup/members.h"

#include <ranges>

namespace pasj {

const SemanticInfo *SemanticModel::findInfo(const Fragment &fragment) const {
  const CheckResult *checkResult = unit.findCheckResult(fragment);
  return checkResult == nullptr || checkResult->semanticInfo.referents.empty()
             ? nullptr
             : &checkResult->semanticInfo;
}

const Type *SemanticModel::findType(Node expression) const {
  const SemanticInfo *info = findInfo(expression.fragment());
  return info == nullptr ? nullptr : info->types[expression.index()];
}

ReferenceKind SemanticModel::getReferenceKind(const Fragment &fragment, TokenIndex token) const {
  const SemanticInfo *info = findInfo(fragment);
  return info == nullptr ? ReferenceKind::Read : info->referenceKinds[token];
}

const Routine *SemanticModel::findCallee(const Fragment &fragment, TokenIndex token) const {
  const Symbol *symbol = findReferent(unit, fragment, token);
  const ReferenceKind kind = getReferenceKind(fragment, token);
  if (const Property *property = symbol == nullptr ? nullptr : symbol->as<Property>()) {
    const Property::Accessor accessor =
        kind == ReferenceKind::Write ? property->writer : property->reader;
    const Node name = property->declaration;
    const bool isDeclaration = name && &name.fragment() == &fragment && name.beginToken() == token;
    return accessor.empty() || isDeclaration ? nullptr : accessor.back()->as<Routine>();
  }
  return symbol != nullptr && kind == ReferenceKind::Call ? symbol->as<Routine>() : nullptr;
}

std::span<const Routine *const> SemanticModel::getOverloads(const Fragment &fragment,
                                                            TokenIndex token) const {
  const SemanticInfo *info = findInfo(fragment);
  return info != nullptr && info->overloadSets.contains(token) ? info->overloadSets.at(token)
                                                               : std::span<const Routine *const>();
}

Context SemanticModel::restoreContext(CheckResult &scratch, const Fragment &fragment,
                                      TokenIndex token) const {
  // The declaration fragment's semantic info exists already, so the context allocates none.
  Context context(workspace, unit, scratch, unit.tree.declarationFragment);
  context.location = fragment.root();
  if (const Body *body = unit.findBody(fragment))
    context.visibilityLimit = body->visibilityLimit;
  if (const SemanticInfo *info = findInfo(fragment))
    for (const SemanticInfo::ScopeRange &range : info->scopes)
      if (range.begin <= token && token < range.end)
        context.scope = range.scope;
  for (const Scope *scope = context.scope; scope != nullptr && context.enclosingType == nullptr;
       scope = scope->parent)
    if (scope->isForDeclarations && scope->receiver->type->structure != nullptr)
      context.enclosingType = scope->receiver->type;
  return context;
}

std::vector<const Symbol *> SemanticModel::findVisibleSymbols(const Fragment &fragment,
                                                              TokenIndex token) const {
  CheckResult scratch;
  const Context context = restoreContext(scratch, fragment, token);
  std::vector<const Symbol *> symbols;
  const auto addScope = [&](const Scope &scope) {
    for (const Symbol *symbol : std::views::reverse(scope.symbols())) {
      // The checker had not seen these yet. A pointer type may name a later type.
      const Node name = symbol->declaration;
      const bool isDeclaredLater = name && &name.fragment() == &fragment &&
                                   name.beginToken() > token && symbol->kind != SymbolKind::Type;
      if (context.canSee(*symbol) && !isDeclaredLater && !symbol->isInternal())
        symbols.push_back(symbol);
    }
  };
  for (const Scope *scope = context.scope; scope != nullptr; scope = scope->parent) {
    addScope(*scope);
    if (scope->receiver != nullptr)
      symbols.append_range(collectAccessibleMembers(context, scope->receiver));
  }
  for (const bool isJavaPackage : {false, true})
    for (const Unit *used : std::views::reverse(context.getUsedUnits()))
      if (used->isJavaPackage == isJavaPackage)
        addScope(used->scope);
  return symbols;
}

std::vector<const Symbol *> SemanticModel::findAccessibleMembers(const Type *receiverType,
                                                                 bool isTypeName,
                                                                 const Fragment &fragment,
                                                                 TokenIndex token) const {
  CheckResult scratch;
  Context context = restoreContext(scratch, fragment, token);
  return collectAccessibleMembers(
      context,
      resolveReceiver(
          context, context.createNode(isTypeName ? Op::TypeName : Op::DefaultValue, receiverType)));
}

bool SemanticModel::isAccessibleFrom(const Structure &structure, const Symbol &member) const {
  CheckResult scratch;
  Context context(workspace, unit, scratch, unit.tree.declarationFragment);
  context.enclosingType = structure.type;
  return isAccessible(context, member, structure.type);
}

} // namespace pasj
