#include "server/features/routines.h"

namespace pasj {
namespace {

/// Returns the routine that `node` defines, if it is a checked Routine node; else null.
const Routine *findDefinedRoutine(const Unit &unit, Node node) {
  const Symbol *symbol =
      node.is(Syn::Routine) ? findNodeSymbol(unit, getRoutineName(node)) : nullptr;
  return symbol ? symbol->as<Routine>() : nullptr;
}

} // namespace

const Routine *findEnclosingRoutine(const Snapshot &snapshot, Offset cursor) {
  const Routine *result = nullptr;
  const Fragment &fragment = snapshot.findFragment(cursor);
  if (fragment.root().is(Syn::MainBlock))
    return snapshot.unit.main;
  walkSyntax(snapshot.unit, snapshot.unit.tree.declarationFragment.root(), [&](Node node) {
    const bool containsCursor = overlaps(node.span(), {&snapshot.file, cursor, cursor});
    if (const Routine *routine = containsCursor ? findDefinedRoutine(snapshot.unit, node) : nullptr)
      result = routine;
    return containsCursor || node.span().file != &snapshot.file;
  });
  return result;
}

const Routine *findRoutineByName(const Snapshot &snapshot, std::string_view name) {
  snapshot.checkBodies();
  const Routine *result = nullptr;
  walkSyntax(snapshot.unit, snapshot.unit.tree.declarationFragment.root(), [&](Node node) {
    if (const Routine *routine = findDefinedRoutine(snapshot.unit, node);
        !result && routine && routine->name == hashName(name))
      result = routine;
    return !result && !node.is(Syn::Compound);
  });
  return result;
}

std::optional<Span> findProgramStart(const Snapshot &snapshot) {
  if (!snapshot.unit.isProgram || snapshot.unit.tree.bodies.empty())
    return std::nullopt;
  const Fragment &last = snapshot.unit.tree.bodies.back()->fragment;
  if (!last.root().is(Syn::MainBlock) || last.tokens[0].missing ||
      last.span(0).file != &snapshot.file)
    return std::nullopt;
  return last.span(0);
}

} // namespace pasj
