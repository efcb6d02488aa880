// The dump of each stage, and the property that no pass changes a program's output. Each stage has
// a program dumps/STAGE.pas; dumps/refresh.sh rewrites the expected dumps/STAGE.txt.
#include "driver/build.h"
#include "driver/listing.h"
#include "tests/support/paths.h"
#include "tests/support/process.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <sstream>

namespace pasj::test {
namespace {

std::filesystem::path getDumpPath(std::string_view stage, std::string_view extension) {
  return getSourceDirectory() / "tests/compiler/dumps" / std::string(stage).append(extension);
}

struct DiskProgram {
  explicit DiskProgram(const std::filesystem::path &path) : root(workspace.open(path)) {
    REQUIRE_MESSAGE(root != nullptr, "cannot read ", path.string());
  }

  std::string dumpStage(std::string_view stage, const PassOptions &options = {}) {
    return listStage(workspace, *root, nullptr, stage, options).text;
  }

  BuildResult buildWithout(std::vector<std::string> disabledPasses) {
    BuildResult result = build(workspace, *root, {std::move(disabledPasses), /*verifiesIr=*/true});
    REQUIRE(!result.files.empty());
    return result;
  }

  FileSystem disk;
  Workspace workspace{disk, {}, Purpose::Edit};
  Unit *root;
};

bool hasSameClasses(const BuildResult &first, const BuildResult &second) {
  return std::ranges::equal(first.files, second.files, {}, &OutputFile::bytes, &OutputFile::bytes);
}

/// Runs `program` and returns its standard output. The JVM verifies each class on the class path
/// that it loads.
std::string runOnVerifyingJvm(const BuildResult &program) {
  std::string directory = std::filesystem::temp_directory_path() / "pasj-passes-XXXXXX";
  REQUIRE(mkdtemp(directory.data()) != nullptr);
  for (const OutputFile &file : program.files) {
    const auto path = std::filesystem::path(directory) / file.path;
    std::filesystem::create_directories(path.parent_path());
    std::ofstream(path, std::ios::binary) << file.bytes;
  }
  const auto result = run(
      {"java", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-cp", directory, program.mainClass});
  std::filesystem::remove_all(directory);
  CHECK_MESSAGE(result.code == 0, result.err);
  return result.out;
}

TEST_CASE("each stage matches its golden dump") {
  for (const std::string &stage : getStageNames()) {
    INFO(stage);
    DiskProgram program(getDumpPath(stage, ".pas"));
    std::string actual = program.dumpStage(stage);
    CHECK_FALSE(actual.empty());
    if (const auto pass = std::ranges::find(getPasses(), stage, &Pass::name);
        pass != getPasses().end() && pass->transform != nullptr)
      actual = "=== before\n" + program.dumpStage("ir") + "\n=== after\n" + actual;
    if (std::getenv("PASJ_REFRESH_DUMPS") != nullptr)
      std::ofstream(getDumpPath(stage, ".txt"), std::ios::binary) << actual;
    std::ostringstream expected;
    expected << std::ifstream(getDumpPath(stage, ".txt"), std::ios::binary).rdbuf();
    CHECK(actual == expected.str());
  }
}

TEST_CASE("disabling a pass changes the dump and the classes of its example but not the output") {
  for (const Pass &pass : getPasses()) {
    const std::string name(pass.name);
    INFO(name);
    DiskProgram program(getDumpPath(name, ".pas"));
    const BuildResult optimized = program.buildWithout({});
    const BuildResult unoptimized = program.buildWithout({name});
    CHECK(hasSameClasses(optimized, unoptimized) == pass.isRequired);
    CHECK((program.dumpStage(name) == program.dumpStage(name, {{name}})) == pass.isRequired);
    const std::string expected = runOnVerifyingJvm(optimized);
    CHECK_FALSE(expected.empty());
    CHECK(runOnVerifyingJvm(unoptimized) == expected);
  }
}

TEST_CASE("test programs have the same output with any pass disabled") {
  for (const char *path :
       {"language/const_parameter_copies.pas", "language/pointers.pas", "language/real_traps.pas",
        "language/short_string_values.pas", "recovery/edges.pas"}) {
    DiskProgram program(getSourceDirectory() / "tests/programs" / path);
    const BuildResult optimized = program.buildWithout({});
    const std::string expected = runOnVerifyingJvm(optimized);
    for (const Pass &pass : getPasses()) {
      INFO(std::string(path), " without ", std::string(pass.name));
      const BuildResult unoptimized = program.buildWithout({std::string(pass.name)});
      if (!hasSameClasses(optimized, unoptimized))
        CHECK(runOnVerifyingJvm(unoptimized) == expected);
    }
  }
}

} // namespace
} // namespace pasj::test
