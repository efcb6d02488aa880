// Type hierarchy, implementations, and the code actions that write methods.
#include "tests/server/client.h"

namespace pasj::test {
namespace {

const std::string objfpc = "{$mode objfpc}\n";

void checkImplementations(const std::string &program) {
  Client client;
  client.open("p.pas", objfpc + program);
  client.checkMarked(client.requestFeature("implementation"));
}

Json getRelatedTypes(Client &client, const std::string &direction, const Json &item) {
  return client.request("typeHierarchy/" + direction, {{"item", item}});
}

/// The text after the first action whose title has `words`, which must leave no error.
std::string applyAction(const std::string &words, const std::string &program) {
  Client client;
  client.open("p.pas", program);
  for (const Json &action : client.requestCodeActions())
    if (action["title"].get<std::string>().contains(words)) {
      client.applyEdits("p.pas", action["edit"]["changes"][client.getUri("p.pas")]);
      CHECK_MESSAGE(client.getErrors("p.pas") == "", client.getText("p.pas"));
      return client.getText("p.pas");
    }
  return "not offered";
}

TEST_CASE_FIXTURE(Client, "type hierarchy goes both ways, and into files that are not open") {
  write("more.pas",
        objfpc + "unit More; interface uses P; type TFar = class(TMid) end; implementation end.");
  open("p.pas", objfpc + "unit P; interface type IRun = interface end;\n"
                         "TTop = class(TInterfacedObject) end; ‸TMid = class(TTop, IRun) end;\n"
                         "TLow = class(TMid) end; TLowest = class(TLow) end; implementation end.");
  const Json middle = requestFeature("prepareTypeHierarchy").at(0);
  const Json findLeadingComment = getRelatedTypes(*this, "supertypes", middle);
  CHECK(joinField(findLeadingComment, "/name") == "TTop IRun ");
  CHECK(joinField(findLeadingComment, "/kind") == "5 11 ");
  CHECK(joinField(getRelatedTypes(*this, "subtypes", middle), "/name") == "TFar TLow ");
  CHECK(joinField(getRelatedTypes(*this, "subtypes", findLeadingComment.at(1)), "/name") ==
        "TMid ");
}

TEST_CASE_FIXTURE(Client, "type hierarchy covers objects and generics, and no other types") {
  open("a.pas", "type A = object end; B = object(A) end; var v: ‸B; begin end.");
  CHECK(
      joinField(getRelatedTypes(*this, "supertypes", requestFeature("prepareTypeHierarchy").at(0)),
                "/name") == "A ");
  open("b.pas", "{$mode delphi} type ‸G<T> = class end; A = class(G<Byte>) end;\n"
                "B = class(G<Char>) end; begin end.");
  CHECK(joinField(getRelatedTypes(*this, "subtypes", requestFeature("prepareTypeHierarchy").at(0)),
                  "/name") == "A B ");
  open("c.pas", "type ‸R = record end; begin end.");
  CHECK(requestFeature("prepareTypeHierarchy").empty());
}

TEST_CASE("implementations follow interfaces, resolution clauses and overloads") {
  checkImplementations("type ‸I = interface end; «J» = interface(I) end;\n"
                       "«A» = class(TInterfacedObject, J) end; «B» = class(A) end; begin end.");
  checkImplementations(
      "type I = interface procedure ‸Run; end;\n"
      "A = class(TInterfacedObject) procedure Run; virtual; end; B = class(A, I) end;\n"
      "C = class(B) procedure Run; override; end;\n"
      "D = class(TInterfacedObject, I) procedure I.Run = Walk; procedure Walk; procedure Run; "
      "end;\n"
      "procedure A.«Run»; begin end; procedure C.«Run»; begin end;\n"
      "procedure D.«Walk»; begin end; procedure D.Run; begin end; begin end.");
  checkImplementations(
      "type A = class procedure ‸M(n: Byte); virtual; abstract;\n"
      "procedure M(c: Char); virtual; abstract; end;\n"
      "B = class(A) procedure M(n: Byte); override; procedure M(c: Char); override; end;\n"
      "procedure B.«M»(n: Byte); begin end; procedure B.M(c: Char); begin end; begin end.");
}

TEST_CASE_FIXTURE(Client, "implementations are found in files that never name the ancestor") {
  write("mid.pas",
        objfpc + "unit Mid; interface uses P; type TMid = class(TTop) end; implementation end.");
  write("far.pas", objfpc + "uses Mid; type TFar = class(TMid) procedure Go; override; end;\n"
                            "procedure TFar.«Go»; begin end; begin end.");
  open("p.pas", objfpc + "unit P; interface type TTop = class procedure ‸Go; virtual; abstract;\n"
                         "end; implementation end.");
  checkMarked(requestFeature("implementation"));
}

TEST_CASE("an action writes the missing bodies") {
  const std::string head = objfpc + "type\n  A = class\n  type\n    B = class\n"
                                    "      constructor Make(n: Byte = 1);\n";
  const std::string tail = "      class function F: Byte; static;\n    end;\n  end;\n\n";
  CHECK(applyAction("2 missing bodies", head + "‸" + tail + "begin\nend.") ==
        head + tail +
            "constructor A.B.Make(n: Byte = 1);\nbegin\nend;\n\n"
            "class function A.B.F: Byte;\nbegin\nend;\n\nbegin\nend.");
  for (const std::string unitEnd : {"end.", "begin end.", "initialization end."})
    CHECK(applyAction("body of 'Go'",
                      "unit P; interface procedure ‸Go; implementation\n" + unitEnd) ==
          "unit P; interface procedure Go; implementation\nprocedure Go;\nbegin\nend;\n\n" +
              unitEnd);
}

TEST_CASE("an action writes the methods of an interface") {
  const std::string head = objfpc + "type\n  I = interface procedure P(n: Byte); cdecl; end;\n"
                                    "  J = interface(I) function F: Char; end;\n";
  CHECK(applyAction("interface methods", head + "  A = class(‸TInterfacedObject, J)\n  private\n"
                                                "     k: Byte\n  end;\nbegin end.") ==
        head + "  A = class(TInterfacedObject, J)\n  private\n     k: Byte;\n  public\n"
               "     function F: Char;\n     procedure P(n: Byte); cdecl;\n  end;\n"
               "function A.F: Char;\nbegin\nend;\n\nprocedure A.P(n: Byte);\nbegin\nend;\n\n"
               "begin end.");
  CHECK_CONTAINS(applyAction("interface methods", head + "A = class(‸TObject, I); begin end."),
                 "function A._AddRef");
  CHECK_CONTAINS(applyAction("interface methods",
                             "{$mode delphi} type I<T> = interface procedure Put(item: T); end;\n"
                             "‸A = class(TInterfacedObject, I<Char>) end; begin end."),
                 "procedure A.Put(item: Char);");
}

TEST_CASE("an action writes an override, with the file's indentation and line endings") {
  CHECK(applyAction("Equals", "{$mode objfpc}\r\ntype\r\n\t‸A = class\r\n\tend;\r\nbegin end.") ==
        "{$mode objfpc}\r\ntype\r\n\tA = class\r\n"
        "\t\tfunction Equals(Obj: TObject): Boolean; override;\r\n\tend;\r\n"
        "function A.Equals(Obj: TObject): Boolean;\r\nbegin\r\n"
        "\tResult := inherited Equals(Obj);\r\nend;\r\n\r\nbegin end.");
  CHECK_CONTAINS(applyAction("Destroy", objfpc + "type ‸A = class end; begin end."),
                 "inherited Destroy;");
  CHECK_CONTAINS(applyAction("A.F", "type A = object function F: Byte; virtual; end;\n"
                                    "‸B = object(A) end;\n"
                                    "function A.F: Byte; begin F := 1 end; begin end."),
                 "F := inherited F;");

  const std::string program =
      objfpc + "type A = class protected procedure Open; virtual; abstract;\n"
               "procedure Done; virtual; abstract; procedure Plain; end;\n"
               "‸B = class(A) procedure Done; override; end;\n"
               "procedure A.Plain; begin end; procedure B.Done; begin end; begin end.";
  CHECK_CONTAINS(applyAction("Open", program), "protected\n  procedure Open; override;");
  CHECK_CONTAINS(applyAction("Open", program), "procedure B.Open;\nbegin\nend;");
  CHECK(applyAction("Done", program) == "not offered");
  CHECK(applyAction("Override", objfpc + "type ‸I = interface end; begin end.") == "not offered");
  CHECK(applyAction("Plain", program) == "not offered");
}

TEST_CASE_FIXTURE(Client, "a class that is being typed gets responses") {
  const std::string program =
      objfpc + "type I = interface procedure P; end; A = class(TObject, I) class function F: Byte; "
               "end; H = class helper for A procedure Q; end; begin end.";
  for (std::size_t size = objfpc.size(); size <= program.size(); ++size) {
    open("p.pas", program.substr(0, size) + "‸");
    CHECK(requestCodeActions().is_array());
    CHECK(requestFeature("implementation").is_array());
    close("p.pas");
  }
}

TEST_CASE_FIXTURE(Client, "a client gets only the kinds of action that it requests") {
  open("p.pas", objfpc + "type ‸A = class procedure P; end;\nbegin end.");
  CHECK(joinField(requestCodeActions({{"only", {"quickfix"}}}), "/title") ==
        "Write the body of 'P' ");
  CHECK(requestCodeActions({{"only", {"refactor"}}}).at(0)["kind"] == "refactor.rewrite");
}

} // namespace
} // namespace pasj::test
