#include "server/features/symbols.h"

#include "server/features/raw_tokens.h"

namespace pasj {
namespace {

OutlineKind classifyType(Node type) {
  if (type.is(Syn::ClassType) && ClassTypeSyntax(type).getKeyword() == Tok::Interface)
    return OutlineKind::Interface;
  return type.is(Syn::RecordType)      ? OutlineKind::Record
         : type.is(Syn::Parenthesized) ? OutlineKind::Enum
                                       : OutlineKind::Class;
}

class OutlineBuilder {
public:
  explicit OutlineBuilder(const Snapshot &snapshot) : snapshot(snapshot) {}

  std::vector<OutlineItem> collectChildItems(Node parent) {
    std::vector<OutlineItem> items;
    for (const Node child : parent.first())
      walkSyntax(snapshot.unit, child, [&](Node node) { return collect(node, items); });
    return items;
  }

private:
  /// Returns true if the children of `node` may contain declarations.
  bool collect(Node node, std::vector<OutlineItem> &items) {
    switch (node.kind()) {
    case Syn::Constant:
      add(items, node, ConstantSyntax(node).getName(), OutlineKind::Constant);
      return false;
    case Syn::Property:
      add(items, node, PropertySyntax(node).getName(), OutlineKind::Property);
      return false;
    case Syn::Variable:
    case Syn::Fields:
      for (const Node name : TypedNamesSyntax(node).getNames())
        add(items, node, name, node.is(Syn::Fields) ? OutlineKind::Field : OutlineKind::Variable);
      return false;
    case Syn::TypeDeclaration: {
      std::vector<OutlineItem> members = collectChildItems(node);
      const TypeDeclarationSyntax declaration(node);
      const Node type = declaration.getType();
      if (type.is(Syn::Parenthesized))
        for (const Node item : ParenthesizedSyntax(type).getItems())
          add(members, item, item.is(Syn::Name) ? item : item.first(), OutlineKind::EnumMember);
      add(items, node, declaration.getName(), classifyType(type), std::move(members));
      return false;
    }
    case Syn::Routine:
    case Syn::RoutineHeader:
    case Syn::Method: {
      const Node name = getRoutineName(node);
      const bool isMethod = node.is(Syn::Method) || name.has(Tok::Dot);
      add(items, node, name, isMethod ? OutlineKind::Method : OutlineKind::Function,
          collectChildItems(node));
      return false;
    }
    default:
      return !isOneOf(node.kind(), {Syn::Heading, Syn::Compound, Syn::Initialization});
    }
  }

  void add(std::vector<OutlineItem> &items, Node declaration, Node name, OutlineKind kind,
           std::vector<OutlineItem> children = {}) {
    if (!name || name.span().file != &snapshot.file || getSpanText(name.span()).empty())
      return;
    const Span nameSpan = name.span();
    Span span = declaration.span();
    if (span.file != &snapshot.file || span.end < nameSpan.end)
      span = nameSpan;
    // The detail is the rest of the heading's first line.
    const Span heading = RoutineDeclarationSyntax::matches(declaration)
                             ? RoutineDeclarationSyntax(declaration).getHeading().span()
                             : nameSpan;
    const std::string_view detail = heading.file == &snapshot.file && heading.end > nameSpan.end
                                        ? getSpanText({&snapshot.file, nameSpan.end, heading.end})
                                        : "";
    items.push_back({std::string(getSpanText(nameSpan)),
                     std::string(detail.substr(0, detail.find_first_of("\r\n"))), kind, span,
                     nameSpan, std::move(children)});
  }

  const Snapshot &snapshot;
};

} // namespace

std::vector<OutlineItem> computeOutline(const Snapshot &snapshot) {
  return OutlineBuilder(snapshot).collectChildItems(snapshot.unit.tree.declarationFragment.root());
}

} // namespace pasj
