// The input of every feature: a file in the unit that compiles it, and queries on its names. A
// snapshot and the results of features are valid until the workspace changes. Queries check bodies
// on demand, so they must run on the workspace's thread.
#pragma once

#include "model/unit.h"
#include "syntax/views.h"
#include "workspace/semantic_model.h"
#include "workspace/workspace.h"

#include <functional>

namespace pasj {

struct Snapshot {
  [[nodiscard]] Span getFileSpan() const {
    return {&file, 0, static_cast<Offset>(file.text().size())};
  }
  /// Returns the declaration fragment or the body that contains `offset`, after checking it.
  [[nodiscard]] const Fragment &findFragment(Offset offset) const;
  /// The declaration fragment and the bodies that may overlap `span`, checked.
  [[nodiscard]] std::vector<const Fragment *> findOverlappingFragments(Span span) const;
  /// The same for the whole unit, with its include files.
  [[nodiscard]] std::vector<const Fragment *> getAllFragments() const;
  void checkBodies() const;
  [[nodiscard]] SemanticModel getModel() const { return {workspace, unit}; }

  Workspace &workspace;
  const Options &options;
  Unit &unit;
  const SourceFile &file; // the unit's own, or one that it includes
};

/// A name in the text, with what it declares or uses.
struct Occurrence {
  [[nodiscard]] Span span() const { return fragment->span(token); }

  const Symbol *symbol = nullptr;
  const Fragment *fragment = nullptr;
  TokenIndex token = 0;
};

/// Returns the name that contains `cursor` or ends at it.
std::optional<Occurrence> findOccurrence(const Snapshot &snapshot, Offset cursor);
/// Like `findReferent`, but returns the function where its name denotes the result variable.
const Symbol *findTokenSymbol(const Unit &unit, const Fragment &fragment, TokenIndex token);
/// Returns the symbol of `node`, a name, or of its last part if it is dotted; else null.
const Symbol *findNodeSymbol(const Unit &unit, Node node);
/// A routine's name in the heading that has its body; else none.
Node findDefiningName(const Symbol &symbol);
/// Returns the name, with any qualifiers, in the heading of `declaration`, which is a Routine,
/// RoutineHeader or Method node. Returns null for a null node.
inline Node getRoutineName(Node declaration) {
  return HeadingSyntax(RoutineDeclarationSyntax(declaration).getHeading()).getName();
}
/// A function's result, or else the symbol's type.
const Type *getValueType(const Symbol &symbol);
/// Returns true if `occurrence` is in a heading or declaration of its symbol.
bool isDeclaration(const Occurrence &occurrence);

/// Visits `root` and its descendants in source order, including the bodies. Skips the children of a
/// node for which `visit` returns false.
void walkSyntax(const Unit &unit, Node root, const std::function<bool(Node)> &visit);

std::string_view getSpanText(Span span);
inline bool overlaps(Span a, Span b) {
  return a.file == b.file && a.begin <= b.end && b.begin <= a.end;
}

} // namespace pasj
