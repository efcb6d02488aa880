// The time from source to runnable output.
#include "tests/bench/bench.h"

#include "server/support/failure.h"
#include "server/support/files.h"
#include "tests/bench/fpc_jvm.h"
#include "tests/bench/generator.h"

#include <format>
#include <print>

namespace pasj::test {
namespace {

namespace fs = std::filesystem;

struct Build {
  double milliseconds = 0;
  double megabytes = 0; // the peak of the largest process
  std::string output;   // of the program
};

Build measure(const Bench &bench, CommandLine build, const CommandLine &start, int runs) {
  Build result;
  result.milliseconds = 1000 * bench.timeBuild(build, runs);
  result.output = bench.runChecked(start).out;
  build.insert(build.begin(), {"time", "--format=%M", "--output=peak"});
  std::ignore = bench.timeBuild(build, 1);
  result.megabytes = std::stod(readFile(bench.scratch / "peak").value()) / 1024;
  return result;
}

/// Returns the main file, whose program is called Main or Generated.
fs::path writeSources(const Bench &bench, bool classes, std::size_t lines, bool usesShim) {
  if (!classes)
    return bench.write("generated.pas", generateProgram(lines, /*usesNew=*/false));
  std::string unit = generateClassUnit(lines);
  // -Fa loads a unit only into a program.
  if (constexpr std::string_view heading = "\ninterface"; usesShim)
    unit.insert(unit.find(heading) + heading.size(), " uses Shim;");
  std::ignore = bench.write("generated.pas", unit);
  return bench.write("main.pas", "program Main;\nuses Generated;\nbegin\nend.\n");
}

void compareBuilds(const Bench &bench, const std::optional<FpcJvm> &jvm, bool classes,
                   std::size_t lines) {
  const int runs = lines < 100'000 ? 9 : 3;
  const std::string mainClass = classes ? "Main" : "Generated";
  const fs::path source = writeSources(bench, classes, lines, false);
  const Build native = measure(bench, Bench::getFpcCommand(source), {"out/native"}, runs);
  const Build ours =
      measure(bench, bench.getPasjCommand(source), {"java", "-cp", "out", mainClass}, runs);
  if (native.output != ours.output)
    throw Failure("{} lines print\n{}under fpc, but\n{}under pasj", lines, native.output,
                  ours.output);
  std::print("| {} | {} | {:.1f} | {:.0f} | {:.1f} | {:.0f} | {:.1f} |",
             classes ? "classes" : "procedural", lines, ours.milliseconds, ours.megabytes,
             native.milliseconds, native.megabytes, native.milliseconds / ours.milliseconds);
  if (jvm) {
    try {
      const Build peer =
          measure(bench, jvm->getBuildCommand(writeSources(bench, classes, lines, true)),
                  jvm->getRunCommand(mainClass), runs / 3);
      std::print(" {:.0f} | {:.0f} | {:.1f} |", peer.milliseconds, peer.megabytes,
                 peer.milliseconds / ours.milliseconds);
    } catch (const Failure &failure) {
      std::print(stderr, "{}\n", failure.what());
      std::print(" failed | | |");
    }
  }
  std::print("\n");
}

} // namespace

void benchCompile(const Bench &bench) {
  const auto jvm = FpcJvm::find(bench);
  std::print(
      "\nCompiling generated code into an empty directory: median wall time, and peak memory\n\n"
      "| Code | Lines | pasj, ms | MB | fpc -O2, ms | MB | Times as fast |{}\n"
      "| --- | ---: | ---: | ---: | ---: | ---: | ---: |{}\n",
      jvm ? " fpc for the JVM, ms | MB | Times as fast |" : "", jvm ? " ---: | ---: | ---: |" : "");
  for (const bool classes : {false, true})
    for (const std::size_t lines : {1'000, 10'000, 100'000})
      compareBuilds(bench, jvm, classes, lines);
}

void benchHello(const Bench &bench) {
  constexpr int runs = 21;
  const auto hello = [&](std::string_view uses) {
    return bench.write("hello.pas",
                       std::format("program Hello;\n{}\nbegin\n  WriteLn('Hello');\nend.\n", uses));
  };
  std::print("\nCompiling hello world into an empty directory, median wall time\n\n"
             "| With | pasj, ms | fpc -O2, ms | Times as fast |\n| --- | ---: | ---: | ---: |\n");
  for (const std::string_view uses : {"", "uses SysUtils, Classes;"}) {
    const fs::path source = hello(uses);
    const double ours = 1000 * bench.timeBuild(bench.getPasjCommand(source), runs);
    const double native = 1000 * bench.timeBuild(Bench::getFpcCommand(source), runs);
    std::print("| {} | {:.1f} | {:.1f} | {:.1f} |\n", uses.empty() ? "no unit" : uses, ours, native,
               native / ours);
  }
  constexpr std::string_view usesJava = "uses java.util, java.math;";
  try {
    std::print("| {} | {:.1f} | | |\n", usesJava,
               1000 * bench.timeBuild(bench.getPasjCommand(hello(usesJava)), runs));
  } catch (const Failure &) {
    std::print("| {} | failed | | |\n", usesJava);
  }
}

} // namespace pasj::test
