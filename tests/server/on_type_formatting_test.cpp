#include "server/features/formatting.h"
#include "server/features/on_type_formatting.h"
#include "server/support/text.h"
#include "support/whitespace.h"
#include "tests/server/client.h"
#include "tests/support/paths.h"

namespace pasj::test {
namespace {

/// Returns `markedText` after the request for `character`, typed before the cursor marker.
std::string formatOnType(const std::string &markedText, const std::string &character) {
  Client client;
  client.open("p.pas", markedText);
  const Json options = {{"tabSize", 2}, {"insertSpaces", true}};
  client.applyEdits("p.pas", client.requestFeature("onTypeFormatting",
                                                   {{"ch", character}, {"options", options}}));
  return client.getText("p.pas");
}

/// Returns the result of typing `program` without its indentation.
std::string typeProgram(std::string_view program) {
  std::string text;
  for (const std::string_view line : split(program, '\n'))
    for (const char character : std::string(trim(line)) + '\n') {
      text += character;
      if (std::string_view("\n; .").contains(character))
        text = applyEdits(text, computeOnTypeEdits(SourceFile("p.pas", text),
                                                   {character, static_cast<Offset>(text.size())},
                                                   Mode::Fpc, "  "));
    }
  return text;
}

TEST_CASE("a line break formats the completed line and indents the new one") {
  CHECK(formatOnType("var\n  n: Byte;\n  begin\n  ‸", "\n") == "var\n  n: Byte;\nbegin\n  ");
  CHECK(formatOnType("begin\r\nif a>1 then \r\n‸\r\nb:=1\r\nend.", "\n") ==
        "begin\r\n  if a > 1 then\r\n    \r\nb:=1\r\nend.");
  CHECK(formatOnType("begin\na:=1;\nb;\n      ‸end  .", "\n") == "begin\na:=1;\n  b;\nend  .");
  CHECK(formatOnType("begin\n  \n  ‸", "\n") == "begin\n\n  ");
  CHECK(formatOnType("‸", "\n").empty());
}

TEST_CASE("a semicolon formats its line up to the cursor") {
  CHECK(formatOnType("begin\na:=1;\nb:=2 ;‸c:=3", ";") == "begin\na:=1;\n  b := 2;c:=3");
}

TEST_CASE("the end of a line's first word indents that line and the comments above it") {
  CHECK(formatOnType("var\n  n: Byte;\n  { Text. }\n  procedure ‸", " ") ==
        "var\n  n: Byte;\n{ Text. }\nprocedure ");
  CHECK(formatOnType("begin\n  end.‸", ".") == "begin\nend.");
}

TEST_CASE("typing leaves manual indentation, comments and strings unchanged") {
  CHECK(formatOnType("begin\n     ‸", " ") == "begin\n     ");
  CHECK(formatOnType("begin\n     a:=b ‸", " ") == "begin\n     a:=b ");
  CHECK(formatOnType("begin\n  { a\n     b:=1;\n     ‸\n  }", "\n") ==
        "begin\n  { a\n     b:=1;\n     \n  }");
  CHECK(formatOnType("begin\n  Write('a  ,b;‸')", ";") == "begin\n  Write('a  ,b;')");
}

TEST_CASE("typing an example without indentation gives the formatter's layout") {
  for (const auto &entry :
       std::filesystem::recursive_directory_iterator(getSourceDirectory() / "examples"))
    if (entry.path().extension() == ".pas") {
      const std::string program = *readFile(entry.path());
      const std::string expected =
          applyEdits(program, computeFormattingEdits(program, Mode::Fpc, "  "));
      CHECK(std::string(trim(typeProgram(program))) == std::string(trim(expected)));
    }
}

} // namespace
} // namespace pasj::test
