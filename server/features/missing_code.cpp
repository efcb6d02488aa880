#include "server/features/missing_code.h"

#include "server/support/text.h"
#include "support/join.h"

#include <algorithm>
#include <array>
#include <format>

namespace pasj {
namespace {

using Routines = std::vector<const Routine *>;

Routines collectRoutines(const Scope &scope) {
  Routines routines;
  for (const Symbol *symbol : scope.symbols())
    if (const auto *routine = symbol->as<Routine>(); routine && routine->heading)
      routines.push_back(routine);
  return routines;
}

bool containsEquivalent(const Routines &routines, const Routine &target) {
  return std::ranges::any_of(routines, [&](const Routine *routine) {
    return routine->name == target.name && hasSameParameters(routine->signature, target.signature);
  });
}

bool isClassMember(Node heading) {
  const std::vector<Node> path = heading.fragment().findPathTo(heading.beginToken());
  return std::ranges::any_of(path, [](Node node) { return node.is(Syn::ClassMember); });
}

/// Copies the heading of `routine`, but formats the signature if it names type parameters.
RoutineStub createStub(const Routine &routine) {
  const Span heading = routine.heading.span();
  const Span name = HeadingSyntax(routine.heading).getName().span();
  RoutineStub stub;
  stub.name = getSpanText(name);
  const bool isInOneFile = name.file == heading.file && name.end <= heading.end;
  stub.keywords = isInOneFile            ? getSpanText({heading.file, heading.begin, name.begin})
                  : routine.isFunction() ? "function "
                                         : "procedure ";
  stub.signature = isInOneFile && !routine.specialization
                       ? std::string(getSpanText({heading.file, name.end, heading.end}))
                       : formatDeclaration(routine.signature);
  // Within a type, the grammar leaves this word outside the heading.
  if (isClassMember(routine.heading))
    stub.keywords.insert(0, "class ");
  std::erase(stub.keywords, '\r');
  std::erase(stub.signature, '\r');
  return stub;
}

/// For a method that must match `prototype`: fpc compares the calling conventions too.
RoutineStub createMatchingStub(const Routine &prototype) {
  constexpr auto repeatedDirectives = std::to_array<std::string_view>(
      {"overload", "cdecl", "stdcall", "safecall", "pascal", "register"});
  RoutineStub stub = createStub(prototype);
  for (const Node part : prototype.heading.next())
    if (part.is(Syn::Directive) &&
        std::ranges::any_of(repeatedDirectives, [&](std::string_view word) {
          return equalsIgnoringCase(word, part.text());
        }))
      stub.directives += std::format(" {};", part.text());
  return stub;
}

std::string formatInheritedCall(const Routine &method, const RoutineStub &stub, Mode mode) {
  std::vector<std::string_view> arguments;
  for (const Variable *parameter : method.signature.parameters)
    if (parameter->declaration && !parameter->isHidden)
      arguments.push_back(getSpanText(parameter->declaration.span()));
  std::string call = "inherited " + stub.name;
  call += arguments.empty() ? ";" : std::format("({});", join(arguments, ", "));
  if (method.form != Routine::Form::Plain || !method.isFunction())
    return call;
  return (mode == Mode::ObjFpc || mode == Mode::Delphi ? "Result" : stub.name) + " := " + call;
}

bool canOverride(const SemanticModel &model, const Structure &structure, const Routine &method) {
  return method.isVirtual && !method.isFinal && !method.isInternal() &&
         model.isAccessibleFrom(structure, method) &&
         (method.isOverload || !structure.members.find(method.name));
}

class ActionCollector {
public:
  ActionCollector(const Snapshot &snapshot, Span lines)
      : model(snapshot.getModel()), unit(snapshot.unit), lines(lines),
        diagnostics(snapshot.workspace.computeDiagnostics(snapshot.unit)) {}

  std::vector<GenerationAction> collect() {
    addBodiesAction(unit.scope, nullptr, false);
    for (const Structure *structure : unit.declarationResult.structures) {
      const Node syntax = structure->syntax;
      if (!syntax || !structure->type->symbol)
        continue;
      const Node heritage = MemberContainerSyntax(syntax).getHeritage();
      const bool isAtHeader = overlaps(syntax.fragment().span(syntax.beginToken()), lines) ||
                              (heritage && overlaps(heritage.span(), lines));
      addBodiesAction(structure->members, structure->type, isAtHeader);
      if (isAtHeader && heritage)
        addInterfaceMethodsAction(*structure, heritage);
      if (isAtHeader && !structure->extendedType && !structure->type->is(TypeKind::Interface))
        addOverrideActions(*structure);
    }
    return std::move(actions);
  }

private:
  [[nodiscard]] std::vector<Diagnostic> findDiagnostics(Diag kind, Node node) const {
    std::vector<Diagnostic> matches;
    for (const Diagnostic &diagnostic : diagnostics)
      if (diagnostic.kind == kind && overlaps(diagnostic.span, node.span()))
        matches.push_back(diagnostic);
    return matches;
  }

  /// One action for all missing bodies in `scope`, since they are usually declared together.
  void addBodiesAction(const Scope &scope, const Type *memberOf, bool isRequested) {
    std::vector<RoutineStub> stubs;
    std::vector<Diagnostic> fixedDiagnostics;
    for (const Routine *routine : collectRoutines(scope))
      if (const auto matches = findDiagnostics(Diag::RoutineWithoutBody, routine->heading);
          !matches.empty()) {
        isRequested = isRequested || overlaps(routine->heading.span(), lines);
        stubs.push_back(createStub(*routine));
        fixedDiagnostics.push_back(matches.front());
      }
    if (isRequested && !stubs.empty())
      actions.push_back({stubs.size() == 1
                             ? std::format("Write the body of '{}'", stubs[0].name)
                             : std::format("Write the {} missing bodies", stubs.size()),
                         std::move(fixedDiagnostics),
                         {writeBodies(unit, memberOf, stubs)}});
  }

  void addInterfaceMethodsAction(const Structure &structure, Node heritage) {
    std::vector<Diagnostic> fixedDiagnostics =
        findDiagnostics(Diag::InterfaceMethodMissing, heritage);
    Routines implemented;
    for (const auto &entry : structure.implementations)
      implemented.push_back(entry.first);
    std::vector<RoutineStub> stubs;
    for (const Type *interface : structure.interfaces)
      for (const Type *type = interface; type; type = type->structure->parent)
        for (const Routine *method : collectRoutines(type->structure->members))
          if (!containsEquivalent(implemented, *method)) {
            implemented.push_back(method);
            stubs.push_back(createMatchingStub(*method));
          }
    if (!fixedDiagnostics.empty() && !stubs.empty())
      addMethodsAction("Write the missing interface methods", std::move(fixedDiagnostics),
                       structure, stubs);
  }

  void addOverrideActions(const Structure &structure) {
    Routines visitedMethods = collectRoutines(structure.members);
    for (const Type *type = structure.parent; type; type = type->structure->parent)
      for (const Routine *method : collectRoutines(type->structure->members)) {
        if (canOverride(model, structure, *method) && !containsEquivalent(visitedMethods, *method))
          addOverrideAction(structure, *method);
        visitedMethods.push_back(method);
      }
  }

  void addOverrideAction(const Structure &structure, const Routine &method) {
    constexpr auto sections = std::to_array<std::string_view>(
        {"public", "protected", "private", "strict protected", "strict private"});
    RoutineStub stub = createMatchingStub(method);
    stub.directives += structure.isObject ? " virtual;" : " override;";
    stub.visibility = sections.at(static_cast<std::size_t>(method.visibility));
    if (!method.isAbstract)
      stub.statement = formatInheritedCall(method, stub, unit.tree.dialect.mode);
    addMethodsAction("Override " + formatDeclaration(method), {}, structure, {&stub, 1});
  }

  void addMethodsAction(std::string title, std::vector<Diagnostic> fixedDiagnostics,
                        const Structure &structure, std::span<const RoutineStub> stubs) {
    actions.push_back(
        {std::move(title), std::move(fixedDiagnostics), writeDeclarations(structure, stubs)});
    actions.back().insertions.push_back(writeBodies(unit, structure.type, stubs));
  }

  SemanticModel model;
  const Unit &unit;
  Span lines;
  std::vector<Diagnostic> diagnostics;
  std::vector<GenerationAction> actions;
};

} // namespace

std::vector<GenerationAction> computeGenerationActions(const Snapshot &snapshot, Span lines) {
  return snapshot.unit.isLibrary ? std::vector<GenerationAction>()
                                 : ActionCollector(snapshot, lines).collect();
}

} // namespace pasj
