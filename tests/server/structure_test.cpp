// Symbols, folding, selections, semantic tokens, hints, the Run link and bytecode.
#include "tests/server/client.h"

namespace pasj::test {
namespace {

constexpr std::string_view sample = R"(program Sample;
{ A comment
  of two lines. }
type
  TColour = (Red, Green);
  TPoint = record
    x, y: Real;
  end;
const Limit = 3;
var corner: TPoint;
procedure Shift(var point: TPoint; by: Real);
  var spare: Real;
  procedure Inner; begin end;
begin
  point.x := point.‸x + by;
end;
begin
  Shift(corner, Limit);
end.)";

std::string formatSymbolTree(const Json &symbols) {
  std::string text;
  for (const Json &symbol : symbols) {
    text += (text.empty() ? "" : " ") + symbol["name"].get<std::string>();
    if (!symbol["children"].empty())
      text += "(" + formatSymbolTree(symbol["children"]) + ")";
  }
  return text;
}

/// Each token as `text:type`, then a `+` and the bits of its modifiers if it has any.
std::string decodeTokens(const Client &client, const Json &tokens) {
  const Json types =
      client
          .messages[0]["result"]["capabilities"]["semanticTokensProvider"]["legend"]["tokenTypes"];
  const std::vector<Offset> data = tokens["data"];
  std::string text;
  for (Offset offset = 0, line = 0, column = 0; offset < data.size(); offset += 5) {
    line += data[offset];
    column = data[offset + 1] + (data[offset] == 0 ? column : 0);
    const Offset begin = client.getOffset("p.pas", {{"line", line}, {"character", column}});
    text += client.getText("p.pas").substr(begin, data[offset + 2]) + ":" +
            types[data[offset + 3]].get<std::string>() +
            (data[offset + 4] != 0 ? "+" + std::to_string(data[offset + 4]) : "") + " ";
  }
  return text;
}

TEST_CASE("document symbols form a tree, or a list for a client that takes none") {
  Client client;
  client.open("p.pas", sample);
  const Json symbols = client.requestFeature("documentSymbol");
  CHECK(formatSymbolTree(symbols) ==
        "TColour(Red Green) TPoint(x y) Limit corner Shift(spare Inner)");
  CHECK(symbols[4]["detail"] == "(var point: TPoint; by: Real)");
  CHECK(client.getRangeText("p.pas", symbols[4]["range"]).ends_with("by;\nend;"));

  Client plain(R"({"capabilities": {"textDocument": null}})"_json);
  plain.open("p.pas", "type R = record x: byte end; begin end.");
  CHECK(joinField(plain.requestFeature("documentSymbol"), "/containerName") == " R ");
}

TEST_CASE_FIXTURE(Client, "an interface is a symbol of another kind than a class") {
  open("p.pas", "{$mode objfpc} type I = interface end; C = class end; begin end.");
  CHECK(joinField(requestFeature("documentSymbol"), "/kind") == "11 5 ");
}

TEST_CASE_FIXTURE(Client, "workspace symbols match fuzzily, in files that are not open") {
  write("deep/p.pas", sample);
  write(".hidden/q.pas", sample);
  CHECK(joinField(request("workspace/symbol", {{"query", "tpt"}}), "/name") == "TPoint ");
  CHECK(joinField(request("workspace/symbol", {{"query", "re"}}), "/name") == "Red Green corner ");
}

TEST_CASE_FIXTURE(Client, "folds cover comments, sections, records, routines and branches") {
  open("p.pas", sample);
  CHECK(joinField(requestFeature("foldingRange"), "/startLine") == "1 3 5 10 13 16 ");
  CHECK(joinField(requestFeature("foldingRange"), "/endLine") == "2 7 6 14 14 17 ");
  open("q.pas", "‸// a\n// b\n{$ifdef X}\nx\n{$else}\n\n{$endif}\nbegin end.");
  CHECK(joinField(requestFeature("foldingRange"), "/endLine") == "1 3 5 ");
}

TEST_CASE_FIXTURE(Client, "a selection widens from the name to the file") {
  open("p.pas", sample);
  std::vector<std::string> steps;
  const Json chains =
      requestFeature("selectionRange", {{"positions", {createCursorParams()["position"]}}});
  for (const Json *step = &chains.at(0); step;
       step = step->contains("parent") ? &step->at("parent") : nullptr)
    steps.push_back(getRangeText("p.pas", step->at("range")));
  CHECK(Json(std::vector(steps.begin(), steps.begin() + 4)) ==
        Json{"x", "point.x", "point.x + by", "point.x := point.x + by"});
  CHECK(steps.back() == getText("p.pas"));
}

TEST_CASE_FIXTURE(Client, "semantic tokens class the names and dim what is not compiled") {
  open("p.pas", "const N = 1;\nprocedure P(a: Byte);\nbegin\n  a := N;\n{$ifdef X}\n  skip\n"
                "{$endif}\nend;\nbegin P(1) end.");
  const std::string all = decodeTokens(*this, requestFeature("semanticTokens/full"));
  CHECK(all.starts_with("N:variable+3 P:function+1 a:parameter+1 Byte:type+4 a:parameter "
                        "N:variable+2 "));
  CHECK_CONTAINS(all, "  skip:comment ");
  const Json lastLine = {{"start", {{"line", 8}, {"character", 0}}},
                         {"end", {{"line", 9}, {"character", 0}}}};
  CHECK(decodeTokens(*this, requestFeature("semanticTokens/range", {{"range", lastLine}})) ==
        "P:function ");
}

TEST_CASE_FIXTURE(Client, "inlay hints name parameters, and give descriptors when enabled") {
  open("p.pas", "var by: Real;\nprocedure Shift(steps: Longint; by: Real); begin end;\n"
                "begin Shift(3, by); WriteLn(by) end.");
  const Json whole = {{"range", getFileRange("p.pas")}};
  const Json hints = requestFeature("inlayHint", whole);
  CHECK(joinField(hints, "/label") == "steps: ");
  CHECK(getOffset("p.pas", hints[0]["position"]) == getText("p.pas").find('3'));
  notify("workspace/didChangeConfiguration",
         R"({"settings": {"pasj": {"parameterHints": false, "descriptorHints": true}}})"_json);
  CHECK(joinField(requestFeature("inlayHint", whole), "/label") == "D (ID)V ");
}

TEST_CASE("a program gets a Run link from a client that can run it") {
  Client client(R"({"initializationOptions": {"runLens": true}})"_json);
  client.open("p.pas", "procedure P; begin end; «begin» end.");
  client.checkMarked(client.requestFeature("codeLens"));
  client.open("u.pas", "‸unit U; interface implementation begin end.");
  CHECK(client.requestFeature("codeLens").empty());
}

TEST_CASE_FIXTURE(Client, "the bytecode command lists the routine at the cursor") {
  open("p.pas", sample);
  const Json command = {{"command", "pasj.bytecode"}, {"arguments", {createCursorParams()}}};
  const std::string listing = request("workspace/executeCommand", command);
  CHECK_CONTAINS(listing, "putfield");
  CHECK(!listing.contains("Shift(corner"));
  replace("p.pas", "+ by", "+ bye");
  CHECK(call("workspace/executeCommand", command)["error"]["code"] == -32803);
}

} // namespace
} // namespace pasj::test
