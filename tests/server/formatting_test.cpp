#include "server/features/formatting.h"
#include "server/features/raw_tokens.h"
#include "server/support/text.h"
#include "support/whitespace.h"
#include "tests/server/client.h"
#include "tests/support/paths.h"

#include <random>

namespace pasj::test {
namespace {

const Json twoSpaces = R"({"options": {"tabSize": 2, "insertSpaces": true}})"_json;

std::string formatText(std::string_view text) {
  return applyEdits(text, computeFormattingEdits(text, Mode::Fpc, "  "));
}

/// Checks that formatting `expected` without its indentation restores it.
void checkLayout(const std::string &expected) {
  std::string flat;
  for (const std::string_view line : split(expected, '\n'))
    flat.append(flat.empty() ? "" : "\n").append(trim(line));
  CHECK(formatText(flat) == expected);
}

std::string joinTokens(std::string_view text) {
  std::string joined;
  for (const RawToken token : scanRawTokens(text, Mode::Fpc))
    joined.append(getTokenText(text, token)).append("\1");
  return joined;
}

TEST_CASE("statements are indented by what controls them") {
  checkLayout(R"(begin
  if a then
    if b then
      x
    else
      y
  else if c and
    d then begin
    // why
    z;
    { last }
  end
  else
  begin
    repeat
      n := n +
        Sum(1,
          2);
    until n > 9;
  end;
  case n of
    1,
    2: x;
    3:
      begin
        y
      end;
  else
    x;
    y
  end;
  try
    try(1);
  except
    on E: Exception do
      x;
  end;
end.)");
}

TEST_CASE("declarations are indented by their section and routine") {
  checkLayout(R"(unit U;
interface
uses
  A,
  B;
type
  TLater = class;
  TShape = class(TObject)
  private
    size: Integer;
  public
    procedure Draw; virtual;
  end;
  TCall = procedure(n: Byte) of object;
  TEither = record
    case tag: Boolean of
      True: (n: Byte);
  end;
procedure P;
implementation
procedure Q; forward;
procedure P;
var
  n: Byte;
  function Inner: Byte;
  begin
  end;
{$ifdef X}
begin
{$else}
begin
{$endif}
  n := 1;
end;
initialization
  P;
end.)");
}

TEST_CASE("spaces are normalized, but never so that tokens change") {
  CHECK(formatText("begin x:=-a [ i ] . b^ .c*( y-1 ) ;if(a<>b)and not(c<1)then Write ( x : 8 : 2 "
                   ",@ p)end.") ==
        "begin x := -a[i].b^ .c * (y - 1); if (a <> b) and not (c < 1) then Write(x:8:2, @p) end.");
  CHECK(formatText("var p:^T;a:array [1 .. 2]of specialize L<T>;   { kept }  \r\n") ==
        "var p: ^T; a: array[1..2] of specialize L<T>;   { kept }\r\n");
  CHECK(formatText("begin x:=a>>1;c:=^M;f( *) end.  after  ,  the end") ==
        "begin x := a>>1; c := ^M; f( *) end.  after  ,  the end");
}

TEST_CASE("a caret character is neither a bracket nor a comment") {
  checkLayout(R"(const
  Escape = ^[;
  Separator = ^{;
  Keys: array[1..3] of Char = (^\, ^], ^();
  Pair: TPair = (key: ^{; text: ^['[0m'^M^J);
type
  PByte = ^{ a comment }Byte;
begin
  if key = ^[ then
    Write(^M'a', 'b'^M#10, ^M, rows^[1]);
  case key of
    ^{, ^': Halt;
  end;
end.)");
  CHECK(formatText("const S=^{ ;\nvar n:Byte;") == "const S = ^{;\nvar n: Byte;");
}

TEST_CASE("the examples are formatted already") {
  for (const auto &entry : std::filesystem::directory_iterator(getSourceDirectory() / "examples"))
    if (entry.path().extension() == ".pas")
      checkLayout(*readFile(entry.path()));
}

TEST_CASE("on any text, formatting keeps the tokens and is idempotent") {
  const auto snippets = split(
      "begin|end|if|then|else|case|of|record|procedure|var|class|=|(|)|[|]|*|.|..|:|;|,|<|>|^|"
      "-|/|@|1|1.|e|x|'s'|'|#9|{c}|{|}|//c|{$ifdef X}|{$else}|{$endif}|\n|\r|\n| | | |\t|é|$|&",
      '|');
  std::minstd_rand random;
  for (int iteration = 0; iteration < 20'000; ++iteration) {
    std::string text;
    for (int count = 0; count < 12; ++count)
      text += snippets[random() % snippets.size()];
    const std::string formattedOnce = formatText(text);
    INFO(text);
    REQUIRE(joinTokens(formattedOnce) == joinTokens(text));
    REQUIRE(formatText(formattedOnce) == formattedOnce);
  }
}

TEST_CASE_FIXTURE(Client, "the server formats a range or the document") {
  open("p.pas", "begin\na:=1;\nb:=2;\nc:=3\nend.");
  Json params = twoSpaces;
  params["range"] = {{"start", {{"line", 2}, {"character", 0}}},
                     {"end", {{"line", 3}, {"character", 0}}}};
  applyEdits("p.pas", requestFeature("rangeFormatting", params));
  CHECK(getText("p.pas") == "begin\na:=1;\n  b := 2;\nc:=3\nend.");
  applyEdits("p.pas", requestFeature("formatting",
                                     R"({"options": {"tabSize": 8, "insertSpaces": false}})"_json));
  CHECK(getText("p.pas") == "begin\n\ta := 1;\n\tb := 2;\n\tc := 3\nend.");
}

} // namespace
} // namespace pasj::test
