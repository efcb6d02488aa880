// Completion, signature help and quick fixes, all in the middle of unfinished code.
#include "tests/server/client.h"

namespace pasj::test {
namespace {

const std::string declarations = "type PNode = ^TNode; TNode = record key: byte; next: PNode end;\n"
                                 "var head: PNode; nodes: array[1..2] of TNode; total: byte;\n";

std::string getCompletionLabels(const std::string &program) {
  Client client;
  client.write("lib.pas",
               "unit Lib; interface var shown: byte; implementation var hid: byte; end.");
  client.open("p.pas", program);
  return joinField(client.requestFeature("completion")["items"], "/label");
}

bool hasCompletion(const std::string &program, const std::string &label) {
  return (" " + getCompletionLabels(program)).contains(" " + label + " ");
}

/// The active signature and, after a bar, its active parameter.
std::string getActiveSignature(const std::string &statements) {
  Client client;
  client.open("p.pas", "function Area(w, h: Real): Real; begin Area := w * h end;\n"
                       "procedure Put(c: Char); begin end;\n"
                       "procedure Put(c: Char; var n: Byte); begin end;\nbegin\n" +
                           statements + "\nend.");
  const Json help = client.requestFeature("signatureHelp");
  if (help.is_null())
    return "none";
  const Json &active = help["signatures"][help["activeSignature"].get<int>()];
  return active["label"].get<std::string>() + "|" +
         active["parameters"].at(help["activeParameter"].get<int>())["label"].get<std::string>();
}

std::string applyFirstFix(const std::string &program) {
  Client client;
  client.open("p.pas", program);
  client.applyEdits("p.pas",
                    client.requestCodeActions().at(0)["edit"]["changes"][client.getUri("p.pas")]);
  CHECK(client.getErrors("p.pas") == "");
  return client.getText("p.pas");
}

TEST_CASE("completion offers exactly the members that the checker accepts") {
  const auto getMembers = [](const std::string &program) {
    Client client;
    client.write(
        "lib.pas",
        "{$mode objfpc} unit Lib; interface type TBase = class private mPrivate: byte;\n"
        "strict protected mStrict: byte; protected mProtected: byte; public mPublic: byte; end;\n"
        "implementation end.");
    client.open("p.pas",
                "{$mode objfpc} uses Lib; type TOwn = class(TBase) strict private mOwn: byte;\n"
                "public procedure Run; end; var base: TBase; own: TOwn;\n" +
                    program);
    std::string members;
    const Json list = client.requestFeature("completion");
    for (const Json &item : list["items"])
      if (const std::string label = item["label"]; label.starts_with('m') && label != "mod")
        members += label + " ";
    return members;
  };
  const std::string method = "procedure TOwn.Run; begin ";
  CHECK(getMembers(method + "end; begin base.m‸ end.") == "mPublic ");
  CHECK(getMembers(method + "end; begin own.m‸ end.") == "mProtected mPublic ");
  CHECK(getMembers(method + "own.m‸ end; begin end.") == "mOwn mStrict mProtected mPublic ");
  CHECK(getMembers(method + "end; begin with base do mP‸ end.") == "mPublic ");
}

TEST_CASE("signature help lists inherited overloads") {
  Client client;
  client.open(
      "p.pas",
      "{$mode objfpc} type A = class procedure Put(c: Char); overload; virtual; abstract; end;\n"
      "B = class(A) procedure Put(n, m: Byte); overload; virtual; abstract; end;\n"
      "var o: B; begin o.Put(‸) end.");
  CHECK(joinField(client.requestFeature("signatureHelp")["signatures"], "/label") ==
        "Put(c: Char) Put(n: Byte; m: Byte) ");
}

TEST_CASE("completion offers the names in scope, the nearest first") {
  CHECK(getCompletionLabels(declarations + "procedure P(top: byte); begin to‸ end; begin end.")
            .starts_with("top total "));
  CHECK(hasCompletion(declarations + "begin total := 1 + ‸ end.", "total"));
  CHECK(hasCompletion(declarations + "begin wrln‸ end.", "WriteLn"));
  CHECK(hasCompletion("procedure P(n: byte);\nbegin\n  ‸", "n"));
  CHECK(hasCompletion("uses Lib; begin sh‸ end.", "shown"));
  CHECK(!hasCompletion("uses Lib; begin hi‸ end.", "hid"));
  CHECK(!hasCompletion("procedure P; begin la‸ end; var later: byte; begin end.", "later"));
  CHECK(!hasCompletion("procedure P; var inner: byte; begin end; begin inn‸ end.", "inner"));
  CHECK(!getCompletionLabels("begin _‸ end.").contains("__"));
}

TEST_CASE("completion offers members after a dot and inside with") {
  CHECK(getCompletionLabels(declarations + "begin head^.‸ end.") == "key next ");
  CHECK(getCompletionLabels(declarations + "begin\n  nodes[1].next^.‸\n  total := 1\nend.") ==
        "key next ");
  CHECK(getCompletionLabels(declarations + "begin if nodes[total].k‸ then end.") == "key ");
  CHECK(getCompletionLabels(declarations + "begin WriteLn(1, nodes[1].‸); end.") == "key next ");
  CHECK(hasCompletion("{$mode objfpc} type A = class end; var v: A; begin v.‸ end.", "Free"));
  CHECK(getCompletionLabels("uses Lib; begin Lib.‸ end.") == "shown ");
  CHECK(hasCompletion(declarations + "begin with head^ do ke‸ end.", "key"));
  CHECK(hasCompletion(declarations + "begin with head^ do ‸ end.", "key"));
  CHECK(hasCompletion(declarations + "begin with head^ do begin ‸ end end.", "key"));
  CHECK(!hasCompletion(declarations + "begin with head^ do total := 1; ke‸ end.", "key"));
}

TEST_CASE("completion offers the members of helpers") {
  CHECK(
      hasCompletion("{$mode objfpc} uses SysUtils; var s: AnsiString; begin s.‸ end.", "ToUpper"));
  CHECK(getCompletionLabels("{$mode objfpc} var s: AnsiString; begin s.‸ end.") == "");
  CHECK(hasCompletion(
      "{$mode objfpc} type A = class end; H = class helper for TObject procedure Extra; "
      "end; procedure H.Extra; begin end; var v: A; begin v.‸ end.",
      "Extra"));
}

TEST_CASE("completion escapes a name that is a reserved word") {
  CHECK(hasCompletion("var &type: Byte; begin ty‸ end.", "&type"));
}

TEST_CASE("completion depends on the syntactic context") {
  CHECK(hasCompletion("uses Generics.‸; begin end.", "collections"));
  CHECK(hasCompletion("uses ‸; begin end.", "lib"));
  CHECK(hasCompletion(declarations + "v: T‸; begin end.", "TNode"));
  CHECK(!hasCompletion(declarations + "v: T‸; begin end.", "total"));
  CHECK(hasCompletion(declarations + "v: ‸", "record"));
  CHECK(hasCompletion("pro‸", "program"));
  CHECK(hasCompletion("procedure P; begin end;\nfun‸\nbegin end.", "function"));
  CHECK(hasCompletion("procedure P;\nv‸\nbegin end; begin end.", "var"));
  CHECK(hasCompletion("begin wh‸ end.", "while …"));
  CHECK(!hasCompletion("var b: byte; begin b := wh‸ end.", "while"));
  CHECK(getCompletionLabels("begin if true th‸ end.") == "then ");
  CHECK(getCompletionLabels("label done; begin goto ‸ end.") == "done ");
  for (const char *program :
       {"begin { wr‸ } end.", "begin // ‸\nend.", "begin WriteLn('a.‸') end.",
        "begin WriteLn(1.‸) end.", "var wr‸: byte; begin end.", "begin end.‸"})
    CHECK_MESSAGE(getCompletionLabels(program) == "", std::string(program));
}

TEST_CASE("signature help follows the argument under the cursor") {
  CHECK(getActiveSignature("Area(‸") == "Area(w: Real; h: Real): Real|w: Real");
  CHECK(getActiveSignature("Area(Abs(1), ‸)") == "Area(w: Real; h: Real): Real|h: Real");
  CHECK(getActiveSignature("Put(Chr(Round(Area((1 + ‸") == "Area(w: Real; h: Real): Real|w: Real");
  CHECK(getActiveSignature("Put(','‸)") == "Put(c: Char)|c: Char");
  CHECK(getActiveSignature("Put('x', ‸") == "Put(c: Char; var n: Byte)|var n: Byte");
  CHECK(getActiveSignature("Area(1, 2)‸") == "none");
}

TEST_CASE_FIXTURE(Client, "signature help reads comments as the file's mode does") {
  open("p.pas", "{$mode delphi} procedure P(a, b: Byte); begin end; begin P({ { } 1, ‸) end.");
  CHECK(requestFeature("signatureHelp")["activeParameter"] == 1);
}

TEST_CASE("a quick fix fixes the error on the cursor's line") {
  CHECK(applyFirstFix("begin\n  ‸WriteLn(1)\n  WriteLn(2)\nend.") ==
        "begin\n  WriteLn(1);\n  WriteLn(2)\nend.");
  CHECK(applyFirstFix("var total: byte; begin ‸totl := 1 end.") ==
        "var total: byte; begin total := 1 end.");
  CHECK(applyFirstFix("var n: byte; begin ‸n = 1 end.") == "var n: byte; begin n := 1 end.");
}

} // namespace
} // namespace pasj::test
