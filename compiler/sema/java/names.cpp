#include "sema/java/names.h"

#include "model/java/imports.h"
#include "sema/lookup/members.h"

#include <algorithm>
#include <ranges>

namespace pasj {

Symbol *findJavaClass(const Context &context, Name name) {
  for (const Unit *used : std::views::reverse(context.getUsedUnits()))
    if (Symbol *symbol = used->isJavaPackage ? context.lookupInUnit(*used, name) : nullptr)
      return symbol;
  return nullptr;
}

Symbol *chooseBySpelling(Symbol *member, std::string_view written) {
  for (Symbol *candidate = member; candidate != nullptr && candidate->unit->isJavaPackage;
       candidate = candidate->shadowed)
    if (candidate->spelling == written)
      return candidate;
  return member;
}

const BoundNode *findShadowedJavaClass(Context &context, Node name, Node member) {
  const Symbol *symbol = name.is(Syn::Name) ? findJavaClass(context, name.name()) : nullptr;
  if (symbol == nullptr || symbol->type->isError())
    return nullptr;
  const Symbol *ownSymbol =
      isStringKeyword(context, name) ? nullptr : context.lookup(name.name()).symbol;
  const bool isType = ownSymbol == nullptr || ownSymbol->kind == SymbolKind::Type;
  if (ownSymbol == symbol ||
      (!isType && (ownSymbol->kind != SymbolKind::Routine || !ownSymbol->unit->isLibrary)))
    return nullptr;
  const Type *type = ownSymbol == nullptr ? context.getDefaultStringType() : ownSymbol->type;
  if (member) {
    const Symbol *java =
        chooseBySpelling(symbol->type->structure->findMember(member.name()), member.text());
    const Symbol *pascal =
        isType ? findVisibleMember(context, context.createNode(Op::TypeName, type), member.name())
               : nullptr;
    if (java == nullptr || (pascal != nullptr &&
                            (java->spelling != member.text() || pascal->spelling == member.text())))
      return nullptr;
  } else if (isType) {
    return nullptr;
  }
  context.recordUse(name, *symbol);
  context.recordType(name, symbol->type);
  return context.createNode(Op::TypeName, symbol->type);
}

bool isReadable(Context &context, const Symbol &symbol) {
  const std::string_view problem = symbol.type->isError() && symbol.unit->isJavaPackage
                                       ? context.workspace.getJavaImports().getLoadError(symbol)
                                       : "";
  if (!problem.empty())
    context.report(Diag::ClassPathProblem, context.location, {problem});
  return problem.empty();
}

void importJavaLang(Context &context, Node name, const Unit *used) {
  const bool mayBeJava = used == nullptr ? DottedNameSyntax(name).getNames().size() > 1 ||
                                               !context.workspace.getOptions().classPath.empty()
                                         : used->isJavaPackage;
  if (!mayBeJava || context.unit.isLibrary ||
      std::ranges::any_of(context.unit.uses, &Unit::isJavaPackage))
    return;
  JavaImports &imports = context.workspace.getJavaImports();
  if (Unit *language = imports.findPackage("java.lang");
      language != nullptr && used != nullptr && used != language)
    context.unit.uses.push_back(language);
  if (!imports.getClassPathError().empty())
    context.report(Diag::ClassPathProblem, name, {imports.getClassPathError()});
}

const BoundNode *specializeJava(Context &context, Node node, Node name, const Type &unresolved,
                                std::span<const Type *const> arguments) {
  const java::JavaClass &source = getJavaType(&unresolved)->source;
  JavaImports &imports = context.workspace.getJavaImports();
  context.recordUse(name, *unresolved.symbol);
  if (arguments.size() != source.typeParameters.size())
    return context.report(Diag::UnknownGeneric, name,
                          {name.text(), std::to_string(arguments.size())});
  std::vector<const Type *> boxed;
  NodeRange written = TypeArgumentsSyntax(node).getArguments();
  for (const Type *argument : arguments) {
    if (argument->isError() || argument->isPlaceholder)
      return context.createNode(Op::TypeName, argument->isPlaceholder ? &unresolved : argument);
    const java::TypeRef &bound = source.typeParameters[boxed.size()].bound;
    const Type *expectedType =
        bound.kind == java::TypeRef::Kind::Class ? imports.findClass(bound.name) : nullptr;
    if (boxed.emplace_back(imports.toTypeArgument(argument)) == nullptr)
      return context.report(Diag::BadJavaArgument, written.front(), {formatType(argument)});
    if (expectedType != nullptr &&
        computeObjectCost(argument->isObject() ? argument : imports.getBoxType(argument),
                          expectedType)
                .rank == Rank::None)
      return context.report(Diag::ConstraintNotMet, written.front(),
                            {formatType(argument), source.typeParameters[boxed.size() - 1].name});
    ++written;
  }
  const Type *type = imports.findClass(source.name, std::move(boxed));
  context.recordUse(name, *type->symbol);
  return context.createNode(Op::TypeName, type);
}

} // namespace pasj
