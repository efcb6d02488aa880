// Java in both directions, with the real javac and a third party's jar, and the editor on Java's
// members. The first cases run under each JDK: the default one, and the one in PASJ_NEWEST_JDK.
#include "tests/server/client.h"
#include "tests/server/shell.h"

#include <cstdlib>

namespace pasj::test {
namespace {

const std::string gson = "/usr/share/java/gson.jar";

struct JavaShell : Shell {
  /// Runs `check` with each JDK as the one that pasj finds.
  void withEachJdk(const std::function<void()> &check) {
    check();
    if (const char *home = std::getenv("PASJ_NEWEST_JDK")) {
      jdk = home;
      CAPTURE(jdk);
      check();
    }
  }

  [[nodiscard]] ProcessResult runTool(CommandLine command) const {
    if (command[0] == "pasj")
      command[0] = getPasjExecutable();
    else if (!jdk.empty())
      command[0] = jdk + "/bin/" + command[0];
    if (!jdk.empty())
      command.insert(command.begin(), {"env", "JAVA_HOME=" + jdk});
    return run(command, path());
  }

  /// What a command that must succeed prints.
  [[nodiscard]] std::string getOutput(const CommandLine &command) const {
    const ProcessResult processResult = runTool(command);
    CHECK_MESSAGE(processResult.code == 0, processResult.err);
    return processResult.out;
  }

  void build(const CommandLine &command) const { CHECK(getOutput(command).empty()); }

  std::string jdk;
};

TEST_CASE("PASJ_NEWEST_JDK names a second JDK" * doctest::skip(!std::getenv("PASJ_NEWEST_JDK"))) {
  const char *home = std::getenv("PASJ_NEWEST_JDK");
  REQUIRE(home);
  CHECK(std::filesystem::exists(std::filesystem::path(home) / "bin/javac"));
}

TEST_CASE_FIXTURE(JavaShell, "Pascal calls Gson, and classes that javac has just compiled") {
  write("src/demo/Odd.java", "package demo; public class Odd {\n"
                             "  public static int size = 1, SIZE = 2; public int count = 3;\n"
                             "  public static int size() { return 4; }\n"
                             "  public static String getid() { return \"lower\"; }\n"
                             "  public static String getID() { return \"upper\"; }\n"
                             "  public static long sum(int[][] rows, short... more) {\n"
                             "    rows[1][0]++; return rows[1][0] + more.length; }\n"
                             "  public enum Kind { ON, OFF } }");
  write("p.pas",
        "{$mode objfpc} uses com.google.gson, demo;\n"
        "var o: JsonObject; e: JsonElement; rows: array of array of Integer;\n"
        "begin o := Gson.Create.fromJson('{\"a\": [1, \"é\"]}', JsonObject);\n"
        "  for e in o.getAsJsonArray('a') do Write(e.getAsString, ' ');\n"
        "  o.addProperty('b', 2); WriteLn(o);\n"
        "  try JsonParser.parseString('{') except on JsonSyntaxException do WriteLn('bad') end;\n"
        "  SetLength(rows, 2, 1); rows[1, 0] := 5;\n"
        "  WriteLn(Odd.size, Odd.size_, Odd.SIZE, Odd.Create.COUNT, Odd.getid, Odd.getID,\n"
        "    Odd.sum(rows, 1, 2), rows[1, 0], Odd.Kind.OFF) end.");
  withEachJdk([&] {
    build({"javac", "--release", "17", "-d", "classes", "src/demo/Odd.java"});
    CHECK(getOutput({"pasj", "run", "p.pas", "--classpath", gson + ":classes"}) ==
          "1 é {\"a\":[1,\"é\"],\"b\":2}\nbad\n4123lowerupper86OFF\n");
  });
}

TEST_CASE_FIXTURE(JavaShell, "the JDK's own classes serve under each JDK") {
  const std::string stem = getSourceDirectory() / "tests/programs/java/extending";
  withEachJdk([&] { CHECK(getOutput({"pasj", "run", stem + ".pas"}) == readFile(stem + ".out")); });
}

TEST_CASE_FIXTURE(JavaShell, "javac compiles against two jars, which share a class path") {
  const std::filesystem::path example = getSourceDirectory() / "examples/inventory";
  write("words.pas", "{$mode objfpc} unit Words; interface uses SysUtils;\n"
                     "var Calls: Integer = 40; function Version: ShortString;\n"
                     "function Shout(const Text: AnsiString): AnsiString; procedure Stop;\n"
                     "implementation function Version: ShortString; begin Result := 'v1' end;\n"
                     "function Shout(const Text: AnsiString): AnsiString;\n"
                     "begin Write('> '); Result := UpperCase(Text) + IntToStr(Length(Text)) end;\n"
                     "procedure Stop; begin Halt(3) end;\n"
                     "initialization Inc(Calls, 2) finalization WriteLn('done') end.");
  write("Both.java", "import acme.words.Words;\n"
                     "public class Both { public static void main(String[] a) throws Exception {\n"
                     "  System.out.println(Words.Calls + Words.Version());\n"
                     "  System.out.println(Words.Shout(\"\\u00e9a\").equals(\"\\u00e9A3\"));\n"
                     "  System.out.println(Words.class.getMethod(\"Shout\", String.class)\n"
                     "    .getParameters()[0].getName());\n"
                     "  try { stock.Stock.Split(1, 0, new int[1], new int[1]); }\n"
                     "  catch (ArithmeticException e) { System.out.println(\"division\"); }\n"
                     "  try { Words.Stop(); }\n"
                     "  catch (RuntimeException e) { System.out.println(e.getMessage()); }\n"
                     "  Shop.main(a); } }");
  withEachJdk([&] {
    build({"pasj", "build", example / "stock.pas", "--jar", "stock.jar"});
    build({"pasj", "build", "words.pas", "--jar", "words.jar", "--package", "acme"});
    build({"javac", "-cp", "words.jar:stock.jar", "-d", ".", "Both.java", example / "Shop.java"});
    CHECK(getOutput({"java", "-cp", "words.jar:stock.jar:.", "Both"}) ==
          "42v1\n> true\nText\ndivision\nHalt(3) was called\n"
          "Welcome to the corner shop, Ada\n5 apples\n3 each, 1 over\n"
          "ERangeError: only 5 left\ndone\n");
  });
}

TEST_CASE_FIXTURE(JavaShell,
                  "Java instantiates a class with an inherited constructor, and frees it") {
  write("pets.pas", "{$mode objfpc}{$H+} unit Pets; interface type TBowl = class end;\n"
                    "TPet = class Name: string; constructor Create(const AName: string); end;\n"
                    "TCat = class(TPet) destructor Destroy; override; end; implementation\n"
                    "constructor TPet.Create(const AName: string); begin Name := AName end;\n"
                    "destructor TCat.Destroy; begin WriteLn(ClassName, ' ', Name) end; end.");
  write("Owner.java", "public class Owner { public static void main(String[] a) {\n"
                      "  pets.TCat cat = pets.TCat.create(\"Tom\");\n"
                      "  cat.Free(); pets.TBowl.create().Free(); } }");
  build({"pasj", "build", "pets.pas", "--jar", "pets.jar"});
  CHECK(getOutput({"java", "-cp", "pets.jar", "Owner.java"}) == "TCat Tom\n");
}

TEST_CASE_FIXTURE(JavaShell, "a class lists the nested classes of Java that it names") {
  write("pairs.pas", "{$mode objfpc} unit Pairs; interface uses java.util;\n"
                     "function Same(Pair: Map.Entry): Map.Entry; implementation\n"
                     "function Same(Pair: Map.Entry): Map.Entry; begin Result := Pair end; end.");
  build({"pasj", "build", "pairs.pas", "--jar", "pairs.jar"});
  CHECK_CONTAINS(getOutput({"javap", "-v", "-cp", "pairs.jar", "pairs.Pairs"}),
                 "Entry=class java/util/Map$Entry of class java/util/Map");
}

TEST_CASE_FIXTURE(JavaShell, "a malformed jar or class, or a missing one, is named") {
  write("src/a/Base.java", "package a; public class Base {}");
  write("src/a/Leaf.java", "package a; public class Leaf extends Base {}");
  build({"javac", "-d", "classes", "src/a/Base.java", "src/a/Leaf.java"});
  std::filesystem::remove(*this / "classes/a/Base.class");
  write("classes/a/Torn.class", read("classes/a/Leaf.class").substr(0, 30));
  write("bad.jar", "PK no archive");
  write("p.pas", "uses a; var x: Leaf; y: Torn; begin end.");
  const ProcessResult result = runTool({"pasj", "check", "p.pas", "--classpath", "classes"});
  CHECK(result.code == 1);
  CHECK_CONTAINS(result.err, "'a/Leaf' needs 'a/Base'");
  CHECK_CONTAINS(result.err, "Torn");
  CHECK_CONTAINS(runTool({"pasj", "check", "p.pas", "--classpath", "bad.jar"}).err, "bad.jar");
}

TEST_CASE_FIXTURE(Client, "hover, completion and signature help know Java's members") {
  const std::string head = "uses java.math, java.util; var n: BigInteger; b: BitSet;\n";
  const auto requestAt = [&](const std::string &feature, const std::string &program) {
    open("p.pas", program);
    const Json response = requestFeature(feature);
    close("p.pas");
    return response;
  };
  const auto getCompletionLabels = [&](const std::string &program) {
    return " " + joinField(requestAt("completion", program)["items"], "/label");
  };
  CHECK_CONTAINS(requestAt("hover", head + "begin n.‸multiply(n) end.").dump(),
                 "java/math/BigInteger.multiply:(Ljava/math/BigInteger;)Ljava/math/BigInteger;");
  CHECK_CONTAINS(requestAt("hover", head + "begin n := BigInteger.‸ONE end.").dump(),
                 "static field java/math/BigInteger.ONE:Ljava/math/BigInteger;");
  CHECK_CONTAINS(requestAt("hover", head + "var l: List<string>; begin l.‸get(0) end.").dump(),
                 "): AnsiString");
  CHECK_CONTAINS(getCompletionLabels(head + "begin n.‸ end."), " &mod ");
  CHECK_FALSE(getCompletionLabels(head + "begin n.‸ end.").contains(" valueOf "));
  CHECK_CONTAINS(getCompletionLabels(head + "begin BigInteger.‸ end."), " valueOf ");
  CHECK_CONTAINS(getCompletionLabels(head + "var x: BigD‸; begin end."), " BigDecimal ");
  CHECK_CONTAINS(getCompletionLabels("uses java.util.‸; begin end."), " regex ");
  CHECK(requestAt("signatureHelp", head + "begin b.flip(1, ‸) end.")["signatures"].size() == 2);
}

TEST_CASE_FIXTURE(Client, "a Java package has no file to go to, or to rename") {
  open("p.pas", "uses java.‸util; begin end.");
  CHECK(requestFeature("definition").empty());
  CHECK(requestFeature("prepareCallHierarchy").empty());
  CHECK_CONTAINS(call("textDocument/prepareRename", createCursorParams()).dump(), "library");
}

TEST_CASE_FIXTURE(Client, "a Java class with a Pascal argument is recreated when that changes") {
  open("p.pas", "{$mode objfpc} uses java.util; type T = class one: Byte; end;\n"
                "var l: List<T>; begin l.get(0).one := 1 end.");
  CHECK(getErrors("p.pas").empty());
  replace("p.pas", "one:", "two:");
  CHECK(getErrors("p.pas") == "one ");
}

} // namespace
} // namespace pasj::test
