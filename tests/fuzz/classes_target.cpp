// A class file, or a jar if it starts as one: it is read, or rejected as malformed.
#include "classpath/class_parser.h"
#include "classpath/class_store.h"
#include "server/support/files.h"
#include "support/name.h"
#include "tests/classpath/fixtures.h"
#include "tests/fuzz/byte_mutator.h"

#include <fstream>

namespace pasj::fuzz {
namespace {

namespace fs = std::filesystem;

template <class Read> void readOrReject(Read read) try {
  read();
} catch (const java::MalformedInput &) {
}

void readClass(std::string_view bytes) {
  readOrReject([&] { java::parseExports(bytes); });
  readOrReject([&] {
    for (const java::Member &method : java::parseClass(bytes).methods)
      expect(method.parameterNames.empty() ||
                 method.parameterNames.size() == method.parameters.size(),
             "only some parameters have names");
  });
}

void readJar(std::string_view bytes) {
  static const platform::TemporaryDirectory directory;
  const fs::path path = directory.path() / "input.jar";
  fs::remove(path); // some file systems wait for the disk when a file is overwritten
  std::ofstream(path, std::ios::binary) << bytes;
  readOrReject([&] {
    const std::unique_ptr<java::ClassStore> jar = java::openJar(path);
    for (const std::string &package : jar->packages())
      for (const std::string &name : jar->list(toLowerCase(package)))
        readOrReject([&] { readClass(jar->read(name).value()); });
  });
}

} // namespace

void tryInput(std::string_view input) {
  input.starts_with("PK") ? readJar(input) : readClass(input);
}

std::vector<std::string> getSeeds() {
  const platform::TemporaryDirectory directory;
  replaceFile(directory.path() / "module-info.java",
              "module m { exports p; exports q to java.base; uses Runnable; }");
  replaceFile(directory.path() / "P.java",
              "package p; public class P { public void m(long n) {} }");
  replaceFile(directory.path() / "Q.java", "package q; public enum Q { A }");
  test::runTool({"javac", "-g", "-d", "classes", "module-info.java", "P.java", "Q.java"},
                directory.path());
  test::runTool({"jar", "-c0f", "classes/releases.jar", "-C", "classes", "p", "--release", "11",
                 "-C", "classes", "p"},
                directory.path());

  std::vector<std::string> inputs;
  for (const fs::path &root : {directory.path(), test::shapes()})
    for (const auto &entry : fs::recursive_directory_iterator(root))
      if (entry.path().extension() == ".class" || entry.path().extension() == ".jar")
        inputs.push_back(readFile(entry.path()).value());
  return inputs;
}

std::string mutateInput(std::string input, Random &random) {
  return mutateBytes(std::move(input), random);
}

} // namespace pasj::fuzz
