// The accessors of the typed views return the children that their labels name.
#include "syntax/library_host.h"
#include "syntax/syntax_tree.h"
#include "syntax/views.h"

#include <doctest/doctest.h>

#include <ranges>

namespace pasj::test {
namespace {

static_assert(sizeof(ForStatementSyntax) == sizeof(Node));
static_assert(std::is_trivially_copyable_v<ForStatementSyntax>);
static_assert(std::ranges::input_range<NodeRange>);

class ParsedSource {
public:
  explicit ParsedSource(const std::string &text)
      : tree(std::make_shared<SourceFile>("main.pas", "{$mode objfpc}" + text), host) {}

  /// Returns the first node that `View` matches, in preorder, the bodies last.
  template <class View> [[nodiscard]] View findView() const {
    Node match = findNode(tree.declarationFragment.root(), View::matches);
    for (const auto &body : tree.bodies)
      match = match ? match : findNode(body->fragment.root(), View::matches);
    REQUIRE(static_cast<bool>(match));
    return View(match);
  }

private:
  static Node findNode(Node start, bool (*matches)(Node)) {
    for (const Node node : start)
      if (const Node match = matches(node) ? node : findNode(node.first(), matches))
        return match;
    return {};
  }

  LibraryHost host;
  SyntaxTree tree;
};

std::string formatSource(Node node) {
  if (!node)
    return "null";
  const Span span = node.span();
  return std::string(span.file->text().substr(span.begin, span.end - span.begin));
}

std::string formatSource(NodeRange nodes) {
  std::string text;
  for (std::string_view separator; const Node node : nodes)
    text.append(std::exchange(separator, "|")).append(formatSource(node));
  return "[" + text + "]";
}

std::string formatSource(bool value) { return value ? "true" : "false"; }

/// Returns the results of `getters` on the first node of their view in `program`, joined by " / ".
template <class View, class... Results>
std::string inspectProgram(const std::string &program, Results (View::*...getters)() const) {
  const ParsedSource source(program);
  const View view = source.findView<View>();
  std::string text;
  ((text += " / " + formatSource((view.*getters)())), ...);
  return text.substr(3);
}

std::string inspectStatement(const std::string &statement, auto... getters) {
  return inspectProgram("begin " + statement + " end.", getters...);
}

std::string inspectDeclaration(const std::string &declaration, auto... getters) {
  return inspectProgram(declaration + " begin end.", getters...);
}

TEST_CASE("a view of a for statement distinguishes its forms") {
  using View = ForStatementSyntax;
  const auto inspect = [](const std::string &statement) {
    return inspectStatement(statement, &View::getVariable, &View::getInitialValue, &View::isDownto,
                            &View::getFinalValue, &View::getCollection, &View::getBody);
  };
  CHECK(inspect("for i := a to b + 1 do p") == "i / a / false / b + 1 / null / p");
  CHECK(inspect("for i := a downto b do") == "i / a / true / b / null / ");
  CHECK(inspect("for i in a do p") == "i / null / false / null / a / p");
}

TEST_CASE("views of statements separate lists from the children beside them") {
  CHECK(inspectStatement("repeat a; b until c", &RepeatStatementSyntax::getStatements,
                         &RepeatStatementSyntax::getCondition) == "[a|b] / c");
  CHECK(inspectStatement("with a, b do c", &WithStatementSyntax::getRecords,
                         &WithStatementSyntax::getBody) == "[a|b] / c");
  CHECK(inspectStatement("case a of 1: b; 2..3: c else d end", &CaseStatementSyntax::getSelector,
                         &CaseStatementSyntax::getArms,
                         &CaseStatementSyntax::getElsePart) == "a / [1: b|2..3: c] / else d");
  CHECK(inspectStatement("try a; b finally c end", &TryStatementSyntax::getStatements,
                         &TryStatementSyntax::getFinallyPart,
                         &TryStatementSyntax::getExceptPart) == "[a|b] / finally c / null");
  CHECK(inspectStatement("if a then b", &IfStatementSyntax::getThenBranch,
                         &IfStatementSyntax::getElseBranch) == "b / null");
}

TEST_CASE("the name before a handler's type or a variant's tag type is optional") {
  const auto inspectHandler = [](const std::string &handler) {
    return inspectStatement("try except " + handler + " end", &HandlerSyntax::getVariable,
                            &HandlerSyntax::getType, &HandlerSyntax::getBody);
  };
  CHECK(inspectHandler("on e: T do p") == "e / T / p");
  CHECK(inspectHandler("on T do p") == "null / T / p");
  const auto inspectTag = [](const std::string &tag) {
    return inspectDeclaration("type R = record case " + tag + " of 1: (a: A); 2: () end;",
                              &VariantPartSyntax::getTagName, &VariantPartSyntax::getTagType,
                              &VariantPartSyntax::getVariants);
  };
  CHECK(inspectTag("k: T") == "k / T / [1: (a: A)|2: ()]");
  CHECK(inspectTag("T") == "null / T / [1: (a: A)|2: ()]");
}

TEST_CASE("views of expressions include the operand that precedes a suffix") {
  CHECK(inspectStatement("a.b(c, d:1)", &CallSyntax::getCallee, &CallSyntax::getArguments) ==
        "a.b / [c|d:1]");
  CHECK(inspectStatement("a^.b", &MemberSyntax::getBase, &MemberSyntax::getName) == "a^ / b");
  CHECK(inspectStatement("a := [b..c]", &RangeSyntax::getLowerBound, &RangeSyntax::getUpperBound) ==
        "b / c");
  CHECK(inspectStatement("a := b * c - d", &BinarySyntax::getLeft, &BinarySyntax::getRight) ==
        "b * c / d");
  const ParsedSource source("begin a += not b - c end.");
  CHECK(source.findView<AssignmentSyntax>().getOperator() == Tok::AssignWith);
  CHECK(source.findView<BinarySyntax>().getOperator() == Tok::Minus);
  CHECK(source.findView<UnarySyntax>().getOperator() == Tok::Not);
}

TEST_CASE("views of declarations distinguish a type from names and values") {
  const auto inspectNames = [](const std::string &declaration) {
    return inspectDeclaration(declaration, &TypedNamesSyntax::getNames, &TypedNamesSyntax::getType);
  };
  CHECK(inspectNames("var a, b: T;") == "[a|b] / T");
  CHECK(inspectNames("type R = record a: packed set of T end;") == "[a] / set of T");
  CHECK(inspectNames("procedure p(var a, b); forward;") == "[a|b] / null");
  CHECK(inspectDeclaration("const a = b;", &ConstantSyntax::getType, &ConstantSyntax::getValue) ==
        "null / b");
  CHECK(inspectDeclaration("const a: T = b platform;", &ConstantSyntax::getType,
                           &ConstantSyntax::getValue,
                           &ConstantSyntax::getHints) == "T / b / [platform]");
  CHECK(inspectDeclaration("type generic G<T> = array[A, B] of T;",
                           &TypeDeclarationSyntax::getTypeParameters,
                           &TypeDeclarationSyntax::getType) == "<T> / array[A, B] of T");
  CHECK(inspectDeclaration("type A = array of const;", &ArrayTypeSyntax::getDimensions,
                           &ArrayTypeSyntax::getElementType,
                           &ArrayTypeSyntax::isOfConst) == "[] / null / true");
}

TEST_CASE("a view of a heading distinguishes a result's name from a method resolution") {
  const auto inspect = [](const std::string &declaration) {
    return inspectDeclaration(declaration, &HeadingSyntax::getName, &HeadingSyntax::getParameters,
                              &HeadingSyntax::getResultName, &HeadingSyntax::getResult,
                              &HeadingSyntax::getImplementingMethod);
  };
  CHECK(inspect("operator = (a, b: T) r: U; forward;") == "= / (a, b: T) / r / : U / null");
  CHECK(inspect("operator = r: U; forward;") == "= / null / r / : U / null");
  CHECK(inspect("type C = class procedure I.P = Q; end;") == "I.P / null / null / null / Q");
}

TEST_CASE("views of classes and properties") {
  const std::string declaration = "type C = class sealed(B, I) a: T; strict private "
                                  "property P[i: T]: U read f write g; default; end;";
  CHECK(inspectDeclaration(declaration, &ClassTypeSyntax::isSealed, &ClassTypeSyntax::getHeritage,
                           &ClassTypeSyntax::getReferencedClass) == "true / (B, I) / null");
  CHECK(inspectDeclaration(declaration, &MemberContainerSyntax::getMembers) ==
        "[a: T;|strict private|property P[i: T]: U read f write g; default;]");
  using View = PropertyDeclarationSyntax;
  CHECK(inspectDeclaration(declaration, &View::getName, &View::getParameters, &View::getAccessors,
                           &View::isDefault) == "P / [i: T] / [read f|write g] / true");
  CHECK(inspectDeclaration("type M = class of C;", &ClassTypeSyntax::getReferencedClass,
                           &ClassTypeSyntax::getMembers) == "C / []");
}

TEST_CASE("the body of an outermost routine is its placeholder") {
  const ParsedSource source("procedure p; inline; var a: T; begin end; begin end.");
  const auto routine = source.findView<RoutineSyntax>();
  CHECK(routine.getBody().is(Syn::BodyPlaceholder));
  CHECK(formatSource(routine.getDirectives()) == "[inline]");
  CHECK(source.findView<ProgramSyntax>().getMainBlock().is(Syn::BodyPlaceholder));
  CHECK(formatSource(source.findView<RoutineBodySyntax>().getDeclarations()) == "[var a: T;]");
}

TEST_CASE("a range skips the siblings that have another label") {
  const ParsedSource source("generic procedure A<T>.B.C<U>; forward; begin end.");
  const NodeRange names = source.findView<QualifiedNameSyntax>().getNames();
  CHECK(names.size() == 3);
  CHECK(formatSource(names.dropFront()) == "[B|C]");
  CHECK(formatSource(findTypeParameters(names.back())) == "<U>");
  CHECK(formatSource(findTypeParameters(names.dropFront().front())) == "null");
}

TEST_CASE("a required child exists after error recovery") {
  const ParsedSource source("begin while do p; q end.");
  CHECK(source.findView<WhileStatementSyntax>().getCondition().isMissing());
}

TEST_CASE("a view of a null node has no children") {
  const HeadingSyntax heading{Node()};
  CHECK(formatSource(heading.getName()) == "null");
  CHECK(!heading.isFunction());
  CHECK(ParametersSyntax(heading.getParameters()).getGroups().empty());
}

} // namespace
} // namespace pasj::test
