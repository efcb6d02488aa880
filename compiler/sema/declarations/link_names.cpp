#include "sema/declarations/link_names.h"

#include "sema/expressions/calls.h"
#include "sema/expressions/expressions.h"

namespace pasj {
namespace {

/// The value of the constant expression `node`; empty unless that is a string.
std::u16string_view evaluateLinkName(Context &context, Node node) {
  const BoundNode *name = convert(context, checkConstant(context, node), &builtin.ansiString);
  return name->is(Op::Text) ? *name->text : std::u16string_view();
}

Node findExternal(const Routine &routine) {
  for (const Node part : (routine.definition ? routine.definition : routine.heading).next())
    if (part.is(Syn::External))
      return part;
  return {};
}

void bindRoutine(Context &context, Routine &routine, const Routine &target) {
  const ScopedValue state(context.current, {&routine});
  NodeList arguments;
  for (const Variable *parameter : routine.signature.parameters)
    arguments.push_back(context.createVariableReference(parameter));
  const BoundNode *call = callRoutine(context, target, nullptr, arguments);
  routine.java = {};
  routine.code =
      routine.result == nullptr
          ? call
          : bindAssignment(context, context.createVariableReference(routine.result), call);
}

} // namespace

bool isLinkedByName(const Context &context, Node external) {
  return !context.unit.isLibrary && context.current.routine == nullptr &&
         context.specialization == nullptr && !ExternalSyntax(external).getLibrary() &&
         !ExternalSyntax(external).getLinkNames().empty();
}

void resolveLinkNames(Context &context) {
  std::vector<Routine *> externals;
  for (Symbol *symbol :
       context.unit.isLibrary ? std::span<Symbol *const>() : context.unit.scope.symbols())
    if (Routine *routine = symbol->as<Routine>();
        routine != nullptr && !routine->java.owner.empty() && findExternal(*routine) &&
        isLinkedByName(context, findExternal(*routine)))
      externals.push_back(routine);
  if (externals.empty())
    return;

  std::map<std::u16string_view, const Routine *> targets;
  for (const Symbol *symbol : context.unit.scope.symbols())
    if (const Routine *routine = symbol->as<Routine>();
        routine != nullptr && routine->body != nullptr)
      for (const Node heading : {routine->heading, routine->definition})
        for (const Node part : heading.next())
          if (const Node linkName = part.is(Syn::Linkage) ? LinkageSyntax(part).getLinkName()
                                    : part.is(Syn::Directive) && part.name() == "alias"_name
                                        ? DirectiveSyntax(part).getValue()
                                        : Node())
            targets[evaluateLinkName(context, linkName)] = routine;

  for (Routine *routine : externals) {
    const Node external = findExternal(*routine);
    const ScopedLocation location(context, external);
    const auto target =
        targets.find(evaluateLinkName(context, ExternalSyntax(external).getLinkNames().front()));
    if (target != targets.end() && acceptsRoutine(routine->signature, target->second->signature))
      bindRoutine(context, *routine, *target->second);
    else
      context.reportUnsupported(
          external, "a declaration that is linked from native code or from another unit");
  }
}

} // namespace pasj
