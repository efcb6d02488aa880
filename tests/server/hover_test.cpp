#include "server/features/raw_tokens.h"
#include "server/support/text.h"
#include "support/whitespace.h"
#include "tests/server/client.h"
#include "tests/support/paths.h"
#include "tests/support/process.h"

namespace pasj::test {
namespace {

namespace fs = std::filesystem;

/// Without the parts on the heap and on recovery, which have tests of their own.
std::string getHoverText(Client &client) {
  const std::string text = client.requestFeature("hover").at("contents")["value"];
  return text.substr(0, std::min(text.find("\n\nHeap"), text.find("\n\nRecovery")));
}

std::string getHover(std::string_view program) {
  Client client(plainText);
  client.open("p.pas", program);
  return getHoverText(client);
}

/// The classes under `directory` and their members, in hover's words: `static field P.n:I`.
std::set<std::string> listJavapMembers(const fs::path &directory) {
  CommandLine command = {"javap", "-J-XX:TieredStopAtLevel=1", "-p", "-s"};
  for (const auto &entry : fs::recursive_directory_iterator(directory))
    if (entry.path().extension() == ".class" && !entry.path().string().contains("/pasj/rt/"))
      command.push_back(entry.path());
  const ProcessResult javap = run(command);
  REQUIRE(javap.code == 0);

  std::set<std::string> members;
  std::string owner;
  std::string member;
  for (const std::string_view line : split(javap.out, '\n')) {
    if (line.ends_with('{') && !line.starts_with(' ')) {
      const std::size_t start =
          line.find(' ', std::min(line.find("class "), line.find("interface ")));
      owner = line.substr(start + 1, line.find(' ', start + 1) - start - 1);
      std::ranges::replace(owner, '.', '/');
      members.insert("class " + owner);
    } else if (line.starts_with("    descriptor: ")) {
      members.insert(member + ":" + std::string(line.substr(line.rfind(' ') + 1)));
    } else if (line.ends_with(';')) {
      const std::string_view head = line.substr(0, line.find_first_of("(;"));
      member = std::string(head.contains(" static ") ? "static " : "") +
               (line.contains("(") ? "method " : "field ") + owner + "." +
               std::string(head.substr(head.rfind(' ') + 1));
    }
  }
  return members;
}

/// What the hovers over the declarations of a program say of classes, fields and methods.
std::set<std::string> listHoverMembers(Client &client, const std::string &name) {
  std::set<std::string> members;
  std::set<std::string> seen;
  for (const RawToken token : scanRawTokens(client.getText(name), Mode::Fpc)) {
    // One declaration of a generic's serves all its specializations.
    const bool mayBeSpecialized =
        client.getText(name)[token.end] == '<' ||
        client.getText(name)[token.begin - (token.begin > 0 ? 1 : 0)] == '.';
    client.moveCursor(name, token.begin);
    const Json locations = isWord(token.kind) && !isReservedWord(token.kind)
                               ? client.requestFeature("declaration")
                               : Json::array();
    if (locations.empty() || locations[0]["uri"] != client.getUri(name) ||
        (!seen.insert(locations.dump()).second && !mayBeSpecialized))
      continue;
    const std::string text = getHoverText(client);
    if (const std::size_t start = text.rfind("\nJVM "); start != std::string::npos)
      for (const std::string_view line : split(std::string_view(text).substr(start + 5), '\n')) {
        if (line.starts_with("read ") || line.starts_with("write "))
          members.emplace(line.substr(line.find(' ') + 1));
        else if (!line.starts_with("local ") && !line.starts_with("descriptor ") &&
                 !line.starts_with("held as "))
          members.emplace(trim(line));
      }
  }
  return members;
}

TEST_CASE("hover gives the declaration, its comment and the JVM's names") {
  CHECK(getHover("program P;\n{ Counts calls. }\nprocedure Ack(a: Longint; var b: Longint);\n"
                 "begin b := a end;\nvar n: Longint; begin A‸ck(1, n) end.") ==
        "procedure Ack(a: Longint; var b: Longint)\n\nCounts calls.\n\n"
        "JVM static method P.Ack:(I[I)V");
  CHECK(getHover("program P; var total: Int64; begin total‸ := 1 end.") ==
        "var total: Int64\n\nJVM static field P.total:J");
  CHECK(getHover("const ‸Size = 6 * 7; begin end.") == "const Size = 42");
  CHECK(getHover("type ‸TPoint = record x: Double; name: string[9] end; begin end.") ==
        "type TPoint = record\n\nJVM class TPoint\n  field TPoint.x:D\n  field TPoint.name:[B");
  CHECK_CONTAINS(getHover("procedure Q; var n: Word; begin ‸n := 1 end; begin end."),
                 "JVM local n:S");
  CHECK_CONTAINS(getHover("var b: ‸Byte; begin end."), "0..255");
}

TEST_CASE("the comment is the one that belongs to the declaration") {
  CHECK_CONTAINS(getHover("// far\n\n// one\n// two\nconst ‸A = 1; begin end."), "1\n\none\ntwo");
  CHECK_CONTAINS(getHover("const\n  ‸A = 1; { trailing }\n  B = 2; begin end."), "trailing");
  CHECK(getHover("const\n  A = 1; { of A }\n  ‸B = 2; begin end.") == "const B = 2");
  CHECK(getHover("{$mode objfpc}\nconst ‸A = 1; begin end.") == "const A = 1");
  CHECK(!getHover("{ of Q }\nprocedure Q(‸n: Byte); begin end; begin end.").contains("of Q"));
}

TEST_CASE_FIXTURE(Client, "a user's text stays text in Markdown") {
  open("p.pas", "{ ![x](y) <b> }\nconst «‸S» = '```'; begin end.");
  const Json response = requestFeature("hover");
  CHECK(response["contents"]["value"] ==
        "````pascal\nconst S = '```'\n````\n\n!\\[x\\](y) \\<b\\>\n");
  checkMarked(Json::array({response}));
}

TEST_CASE_FIXTURE(Client, "hover shows a recovery frame") {
  open("p.pas",
       "type P = ^N; N = record key, count: Byte; next: P end; var head: P; hits, limit: Byte;\n"
       "procedure Bump(var n: Byte); begin Inc(n) end;\n"
       "{$recovery on} procedure ‸Visit(var last, first: Byte); var own: Byte;\n"
       "begin own := first; Bump(own); Bump(hits); last := head^.next^.key; head^.count := limit "
       "end;\n"
       "begin end.");
  CHECK_CONTAINS(
      requestFeature("hover")["contents"]["value"].get<std::string>(),
      "  may be saved: N.count, hits, last\n  only read: N.key, N.next, first, head, limit");
}

TEST_CASE("hover says when a type is held as bytes, and only then") {
  const std::string head = "type ‸P = ^R; R = record a, b: Word end; var x: P; any: Pointer; "
                           "bytes: array[0..9] of Byte;\n";
  CHECK_CONTAINS(getHover(head + "begin any := @bytes;\nx := any end."),
                 "Lpasj/rt/Ptr;\nheld as bytes behind a pointer or var parameter, since p.pas:3");
  CHECK_CONTAINS(getHover(head + "begin Inc(x) end."), "held as bytes");
  CHECK(getHover(head + "begin New(x); any := x; x := any; GetMem(x, SizeOf(R)) end.")
            .ends_with("descriptor LR;"));
  CHECK_CONTAINS(getHover("type ‸R = bitpacked record a, b: 0..3 end; begin end."),
                 "R.bytes$:[B\nheld as bytes, since it is bit-packed");
}

TEST_CASE("hover shows a property's accessors, and what a generic is specialized to") {
  CHECK(
      getHover("{$mode objfpc} type A = class n: Byte; procedure Put(v: Byte); virtual; abstract;\n"
               "property ‸P: Byte read n write Put; end; begin end.") ==
      "property A.P: Byte\n\nJVM read field A.n:B\nwrite method A.Put:(B)V");
  CHECK(getHover("{$mode delphi} type ‸G<T> = class end; begin end.") == "generic G<T>");
  CHECK(getHover("{$mode delphi} type G<T> = class n: T; procedure M; end;\n"
                 "procedure G<T>.M; begin ‸n := n end; begin end.") == "G<T>.n: T");
  CHECK_CONTAINS(getHover("{$mode objfpc} type generic G<T> = class item: T; end;\n"
                          "var a: specialize G<Byte>; b: specialize ‸G<Double>; begin end."),
                 "field G_Double_.item:D");
  CHECK_CONTAINS(getHover("{$mode delphi} function Same<T>(v: T): T; begin Result := v end;\n"
                          "begin Same<Byte>(1); ‸Same<Double>(1) end."),
                 "JVM descriptor (D)D");
}

TEST_CASE("hover agrees with javap on classes, properties and specializations") {
  Client client(plainText);
  client.open("p.pas", R"({$mode delphi}
type
  IShape = interface function Area: Double; end;
  TBox<T> = class item: T; procedure Put(value: T); end;
  TSquare = class(TInterfacedObject, IShape)
    width: Double;
    constructor Create(side: Double);
    function Area: Double; virtual;
    procedure Resize(side: Double);
    class function Corners: Longint;
    property Size: Double read width write Resize;
  end;
procedure TBox<T>.Put(value: T); begin item := value end;
constructor TSquare.Create(side: Double); begin Size := side end;
function TSquare.Area: Double; begin Result := Size * Size end;
procedure TSquare.Resize(side: Double); begin width := side end;
class function TSquare.Corners: Longint; begin Result := 4 end;
var shape: IShape;
begin
  shape := TSquare.Create(TSquare.Corners);
  TBox<Double>.Create.Put(shape.Area);
  TBox<Int64>.Create.Put(1);
end.)");
  REQUIRE(run({getPasjExecutable(), "build", client.directory / "p.pas", "-o",
               client.directory / "out"})
              .code == 0);
  const std::set<std::string> expected = listJavapMembers(client.directory / "out");
  const std::set<std::string> members = listHoverMembers(client, "p.pas");
  for (const std::string &member : members)
    CHECK_MESSAGE(expected.contains(member), "javap does not list ", member);
  for (const char *member :
       {"class TSquare", "method IShape.Area:()D", "method TSquare.Resize:(D)V",
        "method TBox_Double_.Put:(D)V", "field TBox_Int64_.item:J"})
    CHECK_MESSAGE(members.contains(member), "no hover shows ", std::string(member));
}

TEST_CASE("hover agrees with javap on every symbol of the test programs") {
  std::size_t compared = 0;
  for (const auto &entry :
       fs::recursive_directory_iterator(getSourceDirectory() / "tests/programs")) {
    fs::path program = entry.path();
    if (program.extension() != ".out")
      continue;
    Client client(plainText);
    const std::string text = *readFile(program.replace_extension(".pas"));
    if (!isUtf8(text))
      continue; // JSON cannot carry it
    const std::string name = "file://" + program.string();
    client.open(name, text);
    const ProcessResult buildResult =
        run({getPasjExecutable(), "build", program, "-o", client.directory.path()});
    CHECK_MESSAGE(buildResult.code == 0, buildResult.err);
    if (buildResult.code != 0)
      continue;
    const std::set<std::string> expected = listJavapMembers(client.directory.path());
    for (const std::string &member : listHoverMembers(client, name)) {
      CHECK_MESSAGE(expected.contains(member), program.string(), ": javap does not list ", member);
      ++compared;
    }
  }
  CHECK(compared > 30);
}

} // namespace
} // namespace pasj::test
