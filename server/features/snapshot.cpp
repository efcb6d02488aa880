#include "server/features/snapshot.h"

#include "syntax/scanner.h"

namespace pasj {
namespace {

const Fragment &getCheckedFragment(const Snapshot &snapshot, std::size_t body) {
  snapshot.workspace.check(*snapshot.unit.bodies[body]);
  return snapshot.unit.tree.bodies[body]->fragment;
}

/// The declaration fragment records the spans of bodies in the main file only, so this searches the
/// tokens.
const Fragment &findNearestFragment(const Snapshot &snapshot, Offset offset) {
  const Fragment *nearest = &snapshot.unit.tree.declarationFragment;
  Offset nearestBegin = 0;
  for (const Fragment *fragment : snapshot.getAllFragments())
    if (const auto token = fragment->findToken(snapshot.file, offset);
        token && fragment->span(*token).begin >= nearestBegin) {
      nearest = fragment;
      nearestBegin = fragment->span(*token).begin;
    }
  return *nearest;
}

} // namespace

const Fragment &Snapshot::findFragment(Offset offset) const {
  if (&file != &unit.file())
    return findNearestFragment(*this, offset);
  const Fragment &fragment = unit.tree.findFragment(file, offset);
  for (std::size_t body = 0; body < unit.bodies.size(); ++body)
    if (&unit.tree.bodies[body]->fragment == &fragment)
      return getCheckedFragment(*this, body);
  return fragment;
}

std::vector<const Fragment *> Snapshot::findOverlappingFragments(Span span) const {
  const SyntaxTree &tree = unit.tree;
  std::vector<const Fragment *> fragments = {&tree.declarationFragment};
  for (std::size_t body = 0; body < unit.bodies.size(); ++body)
    if (span.file != &unit.file() ||
        overlaps(tree.declarationFragment.span(tree.bodies[body]->placeholderToken), span))
      fragments.push_back(&getCheckedFragment(*this, body));
  return fragments;
}

std::vector<const Fragment *> Snapshot::getAllFragments() const {
  return findOverlappingFragments({});
}

void Snapshot::checkBodies() const {
  for (const auto &body : unit.bodies)
    workspace.check(*body);
}

std::optional<Occurrence> findOccurrence(const Snapshot &snapshot, Offset cursor) {
  for (const Offset offset : {cursor, cursor - (cursor > 0 ? 1 : 0)}) {
    const Fragment &fragment = snapshot.findFragment(offset);
    const std::optional<TokenIndex> token = fragment.findToken(snapshot.file, offset);
    if (!token || offset >= fragment.span(*token).end)
      continue;
    if (const Symbol *symbol = findTokenSymbol(snapshot.unit, fragment, *token))
      return Occurrence{symbol, &fragment, *token};
  }
  return std::nullopt;
}

const Symbol *findTokenSymbol(const Unit &unit, const Fragment &fragment, TokenIndex token) {
  if (fragment.tokens[token].missing || !isWord(fragment.tokens[token].kind))
    return nullptr;
  const Symbol *symbol = findReferent(unit, fragment, token);
  const bool isResultVariable = symbol && symbol->owner && symbol->owner->result == symbol &&
                                hashName(fragment.text(token)) == symbol->owner->name;
  return isResultVariable ? symbol->owner : symbol;
}

const Symbol *findNodeSymbol(const Unit &unit, Node node) {
  if (node.is(Syn::Member))
    node = MemberSyntax(node).getName();
  else if (node.is(Syn::Inherited))
    node = InheritedSyntax(node).getName();
  else if (node.is(Syn::RoutineName))
    node = node.last(); // no symbol if it ends with type parameters
  return node.is(Syn::Name) ? findTokenSymbol(unit, node.fragment(), node.beginToken()) : nullptr;
}

Node findDefiningName(const Symbol &symbol) {
  const auto *routine = symbol.as<Routine>();
  return routine
             ? QualifiedNameSyntax(HeadingSyntax(routine->definition).getName()).getNames().back()
             : Node();
}

const Type *getValueType(const Symbol &symbol) {
  const auto *routine = symbol.as<Routine>();
  return routine ? routine->signature.result : symbol.type;
}

bool isDeclaration(const Occurrence &occurrence) {
  const auto isOccurrence = [&](Node name) {
    return name && &name.fragment() == occurrence.fragment && name.beginToken() == occurrence.token;
  };
  return isOccurrence(occurrence.symbol->declaration) ||
         isOccurrence(findDefiningName(*occurrence.symbol));
}

void walkSyntax(const Unit &unit, Node root, const std::function<bool(Node)> &visit) {
  if (root.is(Syn::BodyPlaceholder))
    root = unit.tree.bodies[unit.tree.getBodyIndex(root)]->fragment.root();
  if (root && visit(root))
    for (const Node child : root.first())
      walkSyntax(unit, child, visit);
}

std::string_view getSpanText(Span span) {
  return span.file->text().substr(span.begin, span.end - span.begin);
}

} // namespace pasj
