// Malformed classes, jars and JDKs are reported as problems.
#include "classfile/bytes.h"
#include "classpath/class_parser.h"
#include "classpath/jdk.h"
#include "classpath/signature.h"
#include "server/support/files.h"
#include "tests/classpath/fixtures.h"

#include <doctest/doctest.h>

#include <fstream>
#include <random>

namespace pasj::test {
namespace {

namespace fs = std::filesystem;
using java::ClassPath;
using java::MalformedInput;

constexpr const char *shapesClass = "demo/Mixed/Shapes";

std::string readShapesClass() { return *readFile(shapes() / "classes/demo/Mixed/Shapes.class"); }

std::string mutateBytes(std::string bytes, std::mt19937 &random) {
  for (auto count = 1 + random() % 4; count > 0; --count)
    bytes[random() % bytes.size()] = static_cast<char>(random() % 3 == 0 ? 0xFF : random());
  return bytes;
}

TEST_CASE("problems name the file and the cause, once") {
  const platform::TemporaryDirectory directory;
  const fs::path jar = directory.path() / "a.jar";
  const std::string start = "cannot read Java classes from " + jar.string() + ": ";
  std::string cause = "there is no such file or directory";
  SUBCASE("missing") {}
  SUBCASE("truncated") {
    replaceFile(jar, readFile(shapes() / "shapes.jar")->substr(0, 900));
    cause = "it is not a zip archive, or its end is missing";
  }
  ClassPath path({jar, shapes() / "shapes.jar"});
  CHECK(path.consumeErrors().empty());
  CHECK(path.find(shapesClass));
  CHECK(popOnlyProblem(path) == start + cause);
  CHECK(!path.hasPackage("other"));
  CHECK(path.consumeErrors().empty());
}

TEST_CASE(
    "a class that has the wrong path, or exceeds the size limit when decompressed, is rejected") {
  const platform::TemporaryDirectory directory;
  replaceFile(directory.path() / "Moved.class", readShapesClass());
  replaceFile(directory.path() / "Bomb.class", std::string(java::maxFileBytes + 1, '\0'));
  runTool({"jar", "cf", "a.jar", "Moved.class", "Bomb.class"}, directory.path());
  for (const fs::path &entry : {directory.path(), directory.path() / "a.jar"}) {
    ClassPath path({entry});
    CHECK(!path.find("Moved"));
    CHECK(popOnlyProblem(path) == "cannot read Moved.class in " + entry.string() +
                                      ": it contains the class \"demo/Mixed/Shapes\"");
    CHECK(!path.find("Bomb"));
    CHECK(popOnlyProblem(path).ends_with("it is larger than 16 MB"));
  }
}

TEST_CASE("a jar that is emptied while it is open is reported") {
  const platform::TemporaryDirectory directory;
  const fs::path jar = directory.path() / "a.jar";
  replaceFile(directory.path() / "filler",
              std::string(100'000, ' ')); // more than a stream's buffer
  runTool({"jar", "cf0", jar, "-C", shapes() / "classes", ".", "filler"}, directory.path());
  ClassPath path({jar});
  CHECK(path.hasPackage("demo/mixed"));
  resize_file(jar, 0);
  CHECK(!path.find(shapesClass));
  CHECK(popOnlyProblem(path).starts_with("cannot read demo/Mixed/Shapes.class"));
}

TEST_CASE("deeply nested types are rejected") {
  java::MemoryBudget budget;
  CHECK(formatType(parseFieldType(std::string(255, '[') + 'I', budget)).size() == 3 + 255 * 2);
  for (const std::string level : {"[", "La<", "La<+"}) {
    std::string text;
    while (text.size() < 60'000)
      text += level;
    CHECK_THROWS_WITH_AS(parseFieldType(text, budget), "a type is nested more than 256 deep",
                         MalformedInput);
  }
}

TEST_CASE("many members cannot multiply one long type") {
  const std::string type = "La<" + std::string(60'000, '*') + ">;";
  jvm::Bytes file;
  file.u4(0xCAFEBABE);
  file.u4(61);
  file.u2(3);
  file.u1(1); // constant 1 is the text, and constant 2 a class of that name
  file.u2(type.size());
  file += type;
  file.u1(7);
  for (const int word : {1, 0, 2, 0, 0, 60'000})
    file.u2(word);
  for (int field = 0; field < 60'000; ++field)
    for (const int word : {1, 1, 1, 0})
      file.u2(word);
  CHECK_THROWS_WITH_AS(java::parseClass(file), "its declarations take more than 32 MB",
                       MalformedInput);
}

TEST_CASE("every truncated class is rejected, and a mutated one is read or rejected") {
  const std::string bytes = readShapesClass();
  for (std::size_t size = 0; size < bytes.size(); ++size)
    CHECK_THROWS_AS(java::parseClass(bytes.substr(0, size)), MalformedInput);
  std::mt19937 random(1);
  int rejectedCount = 0;
  for (int iteration = 0; iteration < 20'000; ++iteration) {
    try {
      java::parseClass(mutateBytes(bytes, random));
    } catch (const MalformedInput &) {
      ++rejectedCount;
    }
  }
  CHECK(rejectedCount > 5'000);
  CHECK(rejectedCount < 20'000);
}

TEST_CASE("a mutated jar yields its class unchanged, or none") {
  const platform::TemporaryDirectory directory;
  const fs::path jar = directory.path() / "a.jar";
  const std::string bytes = *readFile(shapes() / "shapes.jar");
  std::mt19937 random(2);
  int readCount = 0;
  for (int iteration = 0; iteration < 2'000; ++iteration) {
    std::ofstream(jar, std::ios::binary) << mutateBytes(bytes, random);
    ClassPath path({jar}, directory.path()); // which has no JDK, for speed
    path.packages();
    if (const java::JavaClass *type = path.find(shapesClass)) {
      ++readCount;
      CHECK(type->fields.size() == 7);
    }
  }
  CHECK(readCount > 100);
  CHECK(readCount < 1'900);
}

TEST_CASE("a module image that is truncated and mutated is reported") {
  const platform::TemporaryDirectory home;
  create_directory(home.path() / "lib");
  std::string index(2 * java::megabyte, '\0');
  std::ifstream(java::findJdk().home / "lib/modules").read(index.data(), std::ssize(index));
  std::mt19937 random(3);
  for (int iteration = 0; iteration < 40; ++iteration) {
    std::string bytes =
        index.substr(0, iteration < 10 ? iteration * iteration * iteration * iteration * 100 : -1);
    for (int count = iteration < 10 ? 0 : iteration * 1'000; count > 0; --count)
      bytes[28 + random() % (bytes.size() - 28)] = static_cast<char>(random());
    std::ofstream(home.path() / "lib/modules", std::ios::binary) << bytes;
    ClassPath path({}, home.path());
    path.packages();
    path.listClasses("java/util");
    CHECK(!path.find("javax/swing/JFrame"));
    for (const std::string &problem : path.consumeErrors())
      CHECK(problem.find("lib/modules: ") != problem.npos);
  }
}

} // namespace
} // namespace pasj::test
