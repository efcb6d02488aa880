// Jars and directories that javac and jar have created.
#include "server/support/files.h"
#include "tests/classpath/fixtures.h"

#include <doctest/doctest.h>

#include <algorithm>

namespace pasj::test {
namespace {

namespace fs = std::filesystem;
using java::ClassPath;
using Names = std::vector<std::string>;

TEST_CASE("a directory, a jar and a jar after a script have the same declarations") {
  const platform::TemporaryDirectory directory;
  replaceFile(directory.path() / "run.jar", "#!/bin/sh\n" + *readFile(shapes() / "shapes.jar"));
  for (const fs::path &entry :
       {shapes() / "classes", shapes() / "shapes.jar", directory.path() / "run.jar"}) {
    INFO(entry.string());
    ClassPath path({entry});
    CHECK(path.listClasses("DEMO/mixed") == Names{"demo/Mixed/Shapes"});
    CHECK(std::ranges::count(path.packages(), "demo/Mixed") == 1);
    CHECK(!path.hasPackage("demo"));
    CHECK(!path.find("demo/../demo/Mixed/Shapes"));
    const java::JavaClass *type = path.find("demo/Mixed/Shapes");
    REQUIRE(type);
    CHECK(type->fields.size() == 7);
    CHECK(path.consumeErrors().empty());
  }
}

TEST_CASE("generic types, constants, names and nested classes are read") {
  ClassPath path({shapes() / "classes"});
  const java::JavaClass &type = *path.find("demo/Mixed/Shapes");
  CHECK(type.typeParameters.at(0).name == "T");
  CHECK(formatType(type.typeParameters.at(0).bound) == "java.lang.Comparable<T>");
  CHECK(formatType(*type.parent) == "java.lang.Object");
  CHECK(formatType(type.interfaces) == "java.lang.Comparable<demo.Mixed.Shapes<T>>");

  const auto field = [&type](const char *name) { return getMember(type.fields, name); };
  CHECK(formatType(field("table").type) == "java.util.Map<? super T, java.util.List<?>[]>");
  CHECK(formatType(field("inner").type) == "demo.Mixed.Shapes$Inner<java.lang.String>");
  CHECK(get<std::string>(field("TEXT").constant) == std::string("a") + '\0' + "é😀");
  CHECK(get<std::int64_t>(field("BIG").constant) == -(std::int64_t{1} << 40));
  CHECK(get<std::int64_t>(field("SMALL").constant) == -7);
  CHECK(get<double>(field("HALF").constant) == 0.5);
  CHECK(get<double>(field("TENTH").constant) == 0.1);

  CHECK(getMember(type.methods, "scale").parameterNames == Names{"wide", "factor", "rest"});
  CHECK((type.methods.back().flags & java::flag::isBridge) != 0);

  Names nested = type.nested;
  std::ranges::sort(nested);
  CHECK(nested == Names{"demo/Mixed/Shapes$Guarded", "demo/Mixed/Shapes$Inner"});
  CHECK(path.find(nested[0])->flags == (java::flag::isProtected | java::flag::isStatic));
  CHECK(formatType(getMember(path.find(nested[1])->methods, "<init>").parameters) ==
        "demo.Mixed.Shapes, java.util.List<U>");
}

TEST_CASE("a multi-release jar yields its classes for release 17") {
  const platform::TemporaryDirectory directory;
  for (const std::string release : {"8", "11", "17", "21"}) {
    replaceFile(directory.path() / "Pick.java",
                "public interface Pick { void at(int r" + release + "); }");
    runTool({"javac", "--release", "11", "-parameters", "Pick.java", "-d",
             release == "8" ? "tree" : "tree/META-INF/versions/" + release},
            directory.path());
  }
  for (const std::string isSwitchEnabled : {"true", "false"}) {
    create_directories(directory.path() / "tree/META-INF");
    replaceFile(directory.path() / "tree/META-INF/MANIFEST.MF",
                "Multi-Release: " + isSwitchEnabled + "\r\n");
    runTool({"jar", "cfM", "../pick.jar", "."}, directory.path() / "tree");
    ClassPath path({directory.path() / "pick.jar"});
    CHECK(path.listClasses("") == Names{"Pick"});
    CHECK(path.find("Pick")->methods.at(0).parameterNames ==
          Names{isSwitchEnabled == "true" ? "r17" : "r8"});
  }
}

} // namespace
} // namespace pasj::test
