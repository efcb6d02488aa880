// Finding the methods with which a class implements its interfaces.
#include "sema/declarations/classes.h"
#include "sema/lookup/members.h"

#include <algorithm>
#include <set>

namespace pasj {
namespace {

/// The name that a clause such as `procedure IFoo.Run = Walk` maps an interface's method to; empty
/// for an unsupported clause.
std::optional<Name> findImplementingName(Context &context, const Structure &structure,
                                         std::span<const Node> clauses, const Routine &declared) {
  for (const Node heading : clauses) {
    if (getHeadingNames(heading).back().name() != declared.name)
      continue;
    const Symbol *named = context.lookup(getHeadingNames(heading).front().name()).symbol;
    if (named != nullptr && std::ranges::any_of(structure.interfaces, [&](const Type *listed) {
          return listed->structure != named->type->structure && inheritsFrom(listed, named->type);
        }))
      context.reportUnsupported(heading,
                                "a resolution clause for an ancestor of another listed interface");
    if (named == nullptr || named->type->structure == declared.memberOf->structure)
      return HeadingSyntax(heading).getImplementingMethod().name();
    if (inheritsFrom(named->type, declared.memberOf)) {
      context.reportUnsupported(heading,
                                "a resolution clause for a method that the interface inherits");
      return std::nullopt;
    }
  }
  return declared.name;
}

void implementMethod(Context &context, Structure &structure, const Routine &declared, Name name) {
  for (const Type *type = structure.type; type != nullptr; type = type->structure->parent) {
    const std::vector<const Routine *> methods = findOverloads(type->structure->members, name);
    for (const Routine *method : methods)
      if (!method->isClassMethod && hasSameParameters(method->signature, declared.signature) &&
          hasSamePassing(*method, declared) && isEquivalent(method->type, declared.type)) {
        structure.implementations.emplace_back(&declared, method);
        return;
      }
    // Without `overload`, these hide the ancestors' methods.
    if (!methods.empty() && !type->structure->unit->isLibrary &&
        std::ranges::none_of(methods, &Routine::isOverload))
      break;
  }
  if (!structure.hasUnknownAncestor)
    context.report(Diag::InterfaceMethodMissing,
                   MemberContainerSyntax(structure.syntax).getHeritage(),
                   {formatType(structure.type), formatDeclaration(declared)});
}

} // namespace

void implementInterfaces(Context &context, Structure &structure) {
  if (structure.interfaces.empty())
    return;
  std::vector<Node> clauses;
  for (const Node member : MemberContainerSyntax(structure.syntax).getMembers())
    if (const HeadingSyntax heading(member.is(Syn::Method) ? MethodSyntax(member).getHeading()
                                                           : Node());
        heading.getImplementingMethod())
      clauses.push_back(heading);
  std::set<const Structure *> done;
  for (const Type *listed : structure.interfaces)
    for (const Type *type = findDelegateProperty(structure.type, listed) == nullptr ? listed
                                                                                    : nullptr;
         type != nullptr && type->structure->java == nullptr && done.insert(type->structure).second;
         type = type->structure->parent)
      for (const Symbol *member : type->structure->members.symbols())
        if (const Routine *declared = member->as<Routine>())
          if (const auto name = findImplementingName(context, structure, clauses, *declared))
            implementMethod(context, structure, *declared, *name);
}

} // namespace pasj
