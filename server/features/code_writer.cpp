#include "server/features/code_writer.h"

#include "server/support/text.h"
#include "support/join.h"

#include <format>

namespace pasj {
namespace {

/// Returns the indentation of the line on which `span` begins.
std::string getIndentation(Span span) {
  const std::string_view line = span.file->getLineText(span.file->locate(span.begin).line);
  return std::string(line.substr(0, line.find_first_not_of(" \t")));
}

bool isFirstOnLine(Span span) {
  return getIndentation(span).size() == span.file->locate(span.begin).column;
}

/// One level of indentation: that of the first line of code that has any.
std::string detectIndentUnit(const Unit &unit) {
  const auto findFirstIndentation = [](const Fragment &fragment) {
    for (TokenIndex token = 0; token < fragment.tokens.size(); ++token)
      if (const Span span = fragment.span(token);
          isFirstOnLine(span) && !getIndentation(span).empty())
        return getIndentation(span);
    return std::string();
  };
  std::string indentUnit = findFirstIndentation(unit.tree.declarationFragment);
  for (const auto &body : unit.tree.bodies)
    if (indentUnit.empty())
      indentUnit = findFirstIndentation(body->fragment);
  return indentUnit.empty() ? "  " : indentUnit;
}

/// Converts the line breaks of `text` to those of `file`.
Insertion createInsertion(const SourceFile &file, Offset offset, std::string_view text) {
  const std::size_t firstBreak = file.text().find_first_of("\r\n");
  const std::string_view rest = file.text().substr(std::min(firstBreak, file.text().size()));
  const std::string_view lineEnding = rest.starts_with("\r\n") ? "\r\n"
                                      : rest.starts_with('\r') ? "\r"
                                                               : "\n";
  return {{&file, offset, offset}, join(split(text, '\n'), lineEnding)};
}

/// Inserts `lines` before `token`, which moves to a new line unless it starts one.
Insertion insertLinesBefore(Span token, const std::string &lines, const std::string &indentation) {
  if (isFirstOnLine(token))
    return createInsertion(*token.file,
                           token.begin - static_cast<Offset>(getIndentation(token).size()), lines);
  return createInsertion(*token.file, token.begin, "\n" + lines + indentation);
}

/// The `begin`, `initialization`, `finalization` or `end` that follows the last declaration.
Span findDeclarationsEnd(const Unit &unit) {
  const Node root = unit.tree.declarationFragment.root();
  const TokenIndex token = root.is(Syn::Unit) ? UnitSyntax(root).getImplementationPart().endToken()
                                              : ProgramSyntax(root).getMainBlock().beginToken();
  for (const auto &body : unit.tree.bodies)
    if (body->placeholderToken == token)
      return body->fragment.span(0);
  return unit.tree.declarationFragment.span(token);
}

std::string formatQualifier(const Type *type) {
  const Symbol *symbol = type ? type->symbol : nullptr;
  return symbol ? formatQualifier(symbol->memberOf) + std::string(symbol->spelling) + "." : "";
}

bool isMember(Node node) {
  return node.is(Syn::Fields) || node.is(Syn::Method) || node.is(Syn::ClassMember) ||
         node.is(Syn::Property);
}

} // namespace

std::vector<Insertion> writeDeclarations(const Structure &structure,
                                         std::span<const RoutineStub> stubs) {
  const MemberContainerSyntax type(structure.syntax);
  const Fragment &fragment = type.fragment();
  const std::string indentation = getIndentation(type.span());
  std::string sectionIndentation = indentation;
  std::string memberIndentation = indentation + detectIndentUnit(*structure.unit);
  std::string_view section = "public";
  for (const Node member : type.getMembers())
    if (member.is(Syn::Visibility)) {
      section = getSpanText(member.span());
      sectionIndentation = getIndentation(member.span());
    } else if (isMember(member) && isFirstOnLine(member.span())) {
      memberIndentation = getIndentation(member.span());
    }

  std::string lines;
  for (const RoutineStub &stub : stubs) {
    if (!equalsIgnoringCase(std::exchange(section, stub.visibility), stub.visibility))
      lines += std::format("{}{}\n", sectionIndentation, section);
    lines += std::format("{}{}{}{};{}\n", memberIndentation, stub.keywords, stub.name,
                         stub.signature, stub.directives);
  }

  const TokenIndex last = type.endToken() - 1;
  const Span closing = fragment.span(last);
  if (!type.has(Tok::End))
    return {createInsertion(*closing.file, closing.end, "\n" + lines + indentation + "end")};
  std::vector<Insertion> insertions;
  // The last member needs no semicolon until another follows it.
  if (isMember(type.getMembers().back()) && fragment.tokens[last - 1].kind != Tok::Semicolon)
    insertions.push_back(
        createInsertion(*fragment.span(last - 1).file, fragment.span(last - 1).end, ";"));
  insertions.push_back(insertLinesBefore(closing, lines, indentation));
  return insertions;
}

Insertion writeBodies(const Unit &unit, const Type *ownerType, std::span<const RoutineStub> stubs) {
  const Span location = findDeclarationsEnd(unit);
  const std::string indentation = getIndentation(location);
  const std::string innerIndentation = indentation + detectIndentUnit(unit);
  std::string lines;
  for (const RoutineStub &stub : stubs)
    lines += std::format("{0}{1}{2}{3}{4};\n{0}begin\n{5}{0}end;\n\n", indentation, stub.keywords,
                         formatQualifier(ownerType), stub.name, stub.signature,
                         stub.statement.empty() ? "" : innerIndentation + stub.statement + "\n");
  return insertLinesBefore(location, lines, indentation);
}

} // namespace pasj
