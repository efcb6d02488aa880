// Jumps, references, highlights, rename and call hierarchy.
#include "protocol/uri.h"
#include "tests/server/client.h"

namespace pasj::test {
namespace {

const Json withDeclaration = R"({"context": {"includeDeclaration": true}})"_json;

void checkFeature(const std::string &feature, std::string_view program) {
  Client client;
  client.open("p.pas", program);
  client.checkMarked(client.requestFeature(feature, withDeclaration));
}

std::string getRenameError(std::string_view program, const std::string &newName) {
  Client client;
  client.open("p.pas", program);
  const Json reply =
      client.call("textDocument/rename", client.createCursorParams({{"newName", newName}}));
  return reply.contains("error") ? reply["error"]["message"] : "accepted";
}

TEST_CASE("definition finds what a name means") {
  checkFeature("definition", "var «total»: byte; begin ‸total := 1 end.");
  checkFeature("definition", "var n: byte; procedure P(«n»: byte); begin N‸ := 1 end; begin end.");
  checkFeature("definition", "var r: record «x»: byte end; x: char; begin with r do ‸x := 1 end.");
  checkFeature("definition", "type P = ^‸R; «R» = record next: P end; begin end.");
  checkFeature("definition", "var «n»: byte; begin if then; WriteLn(‸n, end.");
  checkFeature("definition", "begin { ‸WriteLn } end.");
}

TEST_CASE("a forward routine has a declaration and a definition") {
  checkFeature("definition", "procedure P; forward; procedure «P»; begin end; begin ‸P end.");
  checkFeature("definition", "procedure «P»; forward; procedure ‸P; begin end; begin end.");
  checkFeature("declaration", "procedure «P»; forward; procedure P; begin end; begin ‸P end.");
  checkFeature("implementation", "procedure ‸P; forward; procedure «P»; begin end; begin end.");
}

TEST_CASE("a method belongs with those that override it") {
  checkFeature("implementation",
               "{$mode objfpc} type A = class procedure ‸M; virtual; abstract; end;\n"
               "B = class(A) procedure M; override; end;\n"
               "procedure B.«M»; begin end; begin end.");
  checkFeature("implementation",
               "{$mode objfpc} type ‸A = class end; «B» = class(A) end; begin end.");
  const std::string program =
      "{$mode objfpc} type A = class procedure «M»; virtual; end;\n"
      "B = class(A) procedure «M»; override; end;\n"
      "procedure A.«M»; begin end; procedure B.«M»; begin inherited «M» end;\n"
      "begin B.Create.«‸M» end.";
  checkFeature("references", program);
  CHECK(getRenameError(program, "Fresh") == "accepted");
}

TEST_CASE("type definition looks through types with no name") {
  checkFeature("typeDefinition",
               "type «R» = record end; var a: array[1..2] of ^R; begin ‸a[1] := nil end.");
  checkFeature("typeDefinition", "type «E» = (x, y); function ‸F: E; begin F := x end; begin end.");
}

TEST_CASE("definition leads into units, include files and the library") {
  Client client;
  client.write("lib.pas", "unit «Lib»; interface implementation end.");
  client.write("part.inc", "");
  client.open("p.pas", "uses ‸Lib; {$I part.inc} var b: Byte; begin end.");
  client.checkMarked(client.requestFeature("definition"));
  client.moveCursor("p.pas", client.getText("p.pas").find("part"));
  CHECK(client.requestFeature("definition").at(0)["uri"] == client.getUri("part.inc"));

  setenv("XDG_CACHE_HOME", (client.directory / ".cache").c_str(), 1);
  client.moveCursor("p.pas", client.getText("p.pas").find("Byte"));
  const Json location = client.requestFeature("definition").at(0);
  client.open(location["uri"],
              readFile(*lsp::convertUriToPath(location["uri"].get<std::string>())).value());
  CHECK(client.getRangeText(location["uri"], location["range"]) == "Byte");
  CHECK(client.getErrors(location["uri"]) == "");
  unsetenv("XDG_CACHE_HOME");
}

TEST_CASE("definition on a directive leads to the file that it includes, and no other") {
  const auto target = [](const std::string &directives) {
    Client client;
    for (const char *name : {"debug.inc", "two words.inc", "a/part.inc", "b/part.inc"})
      client.write(name, "");
    client.open("p.pas", directives + " begin end.");
    const Json locations = client.requestFeature("definition");
    return locations.empty() ? "none" : client.getFileName(locations[0]["uri"]);
  };
  CHECK(target("{$I debug} {$define ‸debug}") == "none");
  CHECK(target("(*$include\t‸DEBUG*)") == "debug.inc");
  CHECK(target("{$I '‸two words.inc'}") == "two words.inc");
  CHECK(target("{$I a/part.inc} {$I ‸b\\part.inc}") == "b/part.inc");
}

TEST_CASE("references are those of the symbol, not of its spelling") {
  checkFeature("references",
               "var «n»: byte; procedure P(n: byte); begin n := 1 end; begin «‸N» := «n» end.");
  checkFeature("references",
               "function «F»(n: byte): byte; forward;\n"
               "function «F»(n: byte): byte; begin «F» := «F»(n) end; begin «‸F»(1) end.");
  checkFeature("references", "procedure P(«n»: byte); forward;\n"
                             "procedure P(«n»: byte); begin «‸n» := 1 end; begin end.");
  checkFeature("references", "procedure «P»(c: char); begin end; procedure P(n: byte); begin end;\n"
                             "begin «‸P»('c'); P(1) end.");
  checkFeature("references", "type R = record «x»: byte end; const C: R = («x»: 1);\n"
                             "begin with C do WriteLn(«x», C.«‸x») end.");
}

TEST_CASE_FIXTURE(Client, "references reach files that are not open") {
  write("sub/b.pas", "uses Lib in '../lib.pas'; begin {$I b.inc} end.");
  write("sub/b.inc", "«Go»");
  write("c.pas", "procedure Go; begin end; begin Go end.");
  write("lib.pas",
        "unit Lib; interface procedure Go; implementation procedure Go; begin end; end.");
  open("a.pas", "uses Lib; begin «‸Go»; Lib.«Go» end.");
  checkMarked(requestFeature("references", R"({"context": {"includeDeclaration": false}})"_json));
}

TEST_CASE_FIXTURE(Client, "highlights tell reading from writing") {
  open("p.pas",
       "var «i»: byte; a: array[0..9] of byte; begin for «i» := 1 to 2 do a[«‸i»] := «i» end.");
  checkMarked(requestFeature("documentHighlight"));
  CHECK(joinField(requestFeature("documentHighlight"), "/kind") == "1 3 2 2 ");
}

TEST_CASE_FIXTURE(Client, "an argument that the callee may change is highlighted as a write") {
  open("p.pas", "var «n»: byte; procedure P(a: byte; var b: byte); begin end;\n"
                "begin Inc(«‸n»); ReadLn(«n»); P(«n», «n»); WriteLn(«n», PtrUInt(@«n»)) end.");
  checkMarked(requestFeature("documentHighlight"));
  CHECK(joinField(requestFeature("documentHighlight"), "/kind") == "1 3 3 2 3 2 2 ");
}

TEST_CASE_FIXTURE(Client, "rename changes every file") {
  write("lib.pas", "unit Lib; interface function «Old»: byte; implementation\n"
                   "function «Old»: byte; begin «Old» := 1 end; end.");
  open("a.pas", "uses Lib; begin WriteLn(«‸Old», 'Old') end.");
  CHECK(getRangeText("a.pas", requestFeature("prepareRename")) == "Old");
  Json locations;
  const Json changes = requestFeature("rename", {{"newName", "Fresh"}})["changes"];
  for (const auto &[file, edits] : changes.items())
    for (const Json &change : edits)
      locations.push_back({{"uri", file}, {"range", change["range"]}, {"text", change["newText"]}});
  checkMarked(locations);
  CHECK(joinField(locations, "/text") == "Fresh Fresh Fresh Fresh ");

  write("lib2.pas", "unit Lib2; interface const Taken = 1; implementation end.");
  write("b.pas", "uses Lib2, Lib; begin WriteLn(Taken) end.");
  CHECK_CONTAINS(call("textDocument/rename", createCursorParams({{"newName", "Taken"}})).dump(),
                 "b.pas:1");
}

TEST_CASE("rename rejects what would break the program or change its meaning") {
  const std::string program =
      "var ‸a, b: byte; procedure P(c: byte); begin a := Abs(c) end; begin end.";
  CHECK(getRenameError(program, "A") == "accepted");
  CHECK(getRenameError(program, "Sqrt") == "accepted");
  CHECK_CONTAINS(getRenameError(program, "b"), "would cause an error");
  CHECK_CONTAINS(getRenameError(program, "c"), "would clash");
  CHECK_CONTAINS(getRenameError(program, "Abs"), "that name would");
  CHECK_CONTAINS(getRenameError(program, "begin"), "reserved");
  CHECK_CONTAINS(getRenameError(program, "1st"), "does not start with a digit");
  CHECK_CONTAINS(getRenameError(program, ""), "only letters");
  CHECK_CONTAINS(getRenameError("begin ‸WriteLn end.", "Say"), "library");
}

TEST_CASE("references reach into the text of a generic") {
  checkFeature("references", "{$mode delphi} type G<T> = class «n»: T; procedure M; end;\n"
                             "procedure G<T>.M; begin «n» := Default(T) end;\n"
                             "var v: G<Byte>; begin v.«‸n» := 1 end.");
  checkFeature("references", "{$mode delphi} type G<«T»> = class n: «T»; procedure M; end;\n"
                             "procedure G<«T»>.M; var x: «‸T»; begin x := n end; begin end.");
  checkFeature("references",
               "{$mode objfpc} type generic «G»<T> = class procedure M; end;\n"
               "procedure «G».M; begin end; var v: specialize «‸G»<Byte>; begin end.");
  checkFeature("references",
               "{$mode delphi} type B = class procedure «Go»; virtual; abstract; end;\n"
               "L<T> = class item: T; end; G<T: B> = class items: L<T>; procedure M; end;\n"
               "procedure G<T>.M; begin items.item.«‸Go» end; begin end.");
  checkFeature("references", "{$mode delphi} var «count»: Byte;\n"
                             "function F<T>(x: T): T; begin Inc(«count»); Result := x end;\n"
                             "begin «‸count» := 1 end.");
}

TEST_CASE("rename rejects when the name also occurs in unchecked code") {
  const std::string generic = "type G<T> = class n: T; procedure M; end;\n"
                              "procedure G<T>.M; begin Inc(n.count) end;\n";
  const std::string head = "{$mode delphi} var count: Byte;\n";
  CHECK_CONTAINS(getRenameError(head + generic + "begin ‸count := 1 end.", "x"),
                 "'count' at p.pas:3 occurs after a generic's parameter");
  CHECK(getRenameError(head + "type ‸G<T> = class n: T; end; var v: G<Byte>; begin end.", "x") ==
        "accepted");
  CHECK_CONTAINS(getRenameError("var ‸n: Byte; begin {$ifdef NO} N := 1 {$endif} end.", "x"),
                 "not compiled");
  CHECK_CONTAINS(getRenameError("const ‸N = 1; {$if N > 0} {$endif} begin end.", "x"), "condition");

  CHECK(getRenameError(head + generic + "procedure P(‸count: Byte); begin end; begin end.", "x") ==
        "accepted");
  CHECK(getRenameError("var ‸n: Byte; begin {$ifdef N} Write('n') { n } {$endif} end.", "x") ==
        "accepted");
  CHECK(
      getRenameError("{$mode objfpc} type A = class ‸read: Byte; property P: Byte read read; end;\n"
                     "begin end.",
                     "x") == "accepted");
}

TEST_CASE_FIXTURE(Client, "call hierarchy goes both ways") {
  open("p.pas",
       "program Top;\nfunction Leaf: byte; begin Leaf := 1 end;\n"
       "procedure ‸Middle; procedure Inner; begin Leaf end; begin Inner; Inner; Leaf end;\n"
       "begin Middle end.");
  const Json outgoing = request("callHierarchy/outgoingCalls",
                                {{"item", requestFeature("prepareCallHierarchy").at(0)}});
  CHECK(joinField(outgoing, "/to/name") == "Inner Leaf ");
  CHECK(outgoing[0]["fromRanges"].size() == 2);
  const Json callers = request("callHierarchy/incomingCalls", {{"item", outgoing[1]["to"]}});
  CHECK(joinField(callers, "/from/name") == "Inner Middle ");
  const Json topCallers = request("callHierarchy/incomingCalls", {{"item", callers[1]["from"]}});
  CHECK(joinField(topCallers, "/from/name") == "Top ");
  CHECK(joinField(request("callHierarchy/outgoingCalls", {{"item", topCallers[0]["from"]}}),
                  "/to/name") == "Middle ");
}

TEST_CASE_FIXTURE(Client, "call hierarchy has property accessors, and no routine values") {
  open("p.pas",
       "{$mode objfpc} type T = class function GetN: byte; procedure SetN(v: byte);\n"
       "property N: byte read GetN write SetN; end;\n"
       "function T.GetN: byte; begin Result := 1 end; procedure T.SetN(v: byte); begin end;\n"
       "procedure Callback; begin end; var handler: procedure;\n"
       "procedure ‸Caller(o: T); begin handler := @Callback; if o.N = 1 then o.N := 2 end;\n"
       "begin Caller(nil) end.");
  const Json outgoing = request("callHierarchy/outgoingCalls",
                                {{"item", requestFeature("prepareCallHierarchy").at(0)}});
  CHECK(joinField(outgoing, "/to/name") == "GetN SetN ");
}

} // namespace
} // namespace pasj::test
