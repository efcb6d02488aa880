// The run time of compiled programs, with the JVM's start.
#include "tests/bench/bench.h"

#include "server/support/failure.h"
#include "server/support/files.h"
#include "support/join.h"
#include "tests/bench/fpc_jvm.h"

#include <algorithm>
#include <cmath>
#include <format>
#include <print>

namespace pasj::test {
namespace {

namespace fs = std::filesystem;

/// The programs on strings, sets and records that fpc's JVM back end gets right unchanged.
const std::set<std::string> portable{"distance", "rays", "sets"};

struct Timing {
  double seconds = 0;
  std::string output;
};

/// The better of two runs, since noise only ever adds time. Both streams are files, so that this
/// process takes no part.
Timing timeRun(const Bench &bench, CommandLine command) {
  command.insert(command.begin(), {"sh", "-c", "exec timeout 30 \"$@\" <input >output", "sh"});
  const double seconds =
      std::min(bench.runChecked(command).seconds, bench.runChecked(command).seconds);
  return {seconds, readFile(bench.scratch / "output").value()};
}

/// None, with the reason on standard error, unless the program builds, runs and prints `expected`.
std::optional<double> tryProgram(const Bench &bench, const CommandLine &build,
                                 const CommandLine &start, const std::string &expected) try {
  std::ignore = bench.timeBuild(build, 1);
  const Timing timing = timeRun(bench, start);
  if (timing.output != expected)
    throw Failure("the program built by {} has unexpected output", join(build, " "));
  return timing.seconds;
} catch (const Failure &failure) {
  std::print(stderr, "{}\n", failure.what());
  return std::nullopt;
}

std::string formatSeconds(std::optional<double> seconds) {
  return seconds ? std::format("{:.2f}", *seconds) : "failed";
}

std::string formatComparisonRow(const std::string &name, std::optional<double> ours,
                                std::optional<double> peer) {
  return std::format("| {} | {} | {} | {} |\n", name, formatSeconds(peer), formatSeconds(ours),
                     ours && peer ? formatSeconds(*ours / *peer) : "");
}

std::string formatTableHeader(std::string_view title, std::string_view peer) {
  return std::format("\n{}\n\n| Program | {}, s | pasj, s | Share of that time |\n"
                     "| --- | ---: | ---: | ---: |\n",
                     title, peer);
}

/// A program's standard input is the output of the program of the same name in `inputs`, if any.
void writeInput(const Bench &bench, const fs::path &source) {
  const fs::path inputGenerator = source.parent_path() / "inputs" / source.filename();
  std::string input;
  if (fs::exists(inputGenerator)) {
    std::ignore = bench.timeBuild(Bench::getFpcCommand(inputGenerator), 1);
    input = bench.runChecked({"out/native"}).out;
  }
  std::ignore = bench.write("input", input);
}

std::string getMainClass(const fs::path &source) {
  std::string name = source.stem();
  name.front() = static_cast<char>(std::toupper(name.front()));
  return name;
}

CommandLine getRunCommand(const fs::path &source) {
  return {"java", "-cp", "out", getMainClass(source)};
}

void runPrograms(const Bench &bench, const std::string &directory) {
  const auto jvm = FpcJvm::find(bench);
  std::print("{}", formatTableHeader("Running the programs in " + directory +
                                         "/, the better of two wall times",
                                     "fpc -O2"));
  std::string javaRows;
  std::string jvmRows;
  double logarithms = 0;
  int succeeded = 0;
  int failed = 0;
  for (const fs::path &source :
       std::set<fs::path>(fs::directory_iterator(bench.directory / directory), {})) {
    const std::string name = source.stem();
    if (source.extension() != ".pas" ||
        (!bench.selectedPrograms.empty() && !bench.selectedPrograms.contains(name)))
      continue;
    writeInput(bench, source);
    std::ignore = bench.timeBuild(Bench::getFpcCommand(source), 1);
    const Timing native = timeRun(bench, {"out/native"});
    const auto ours =
        tryProgram(bench, bench.getPasjCommand(source), getRunCommand(source), native.output);
    std::print("{}", formatComparisonRow(name, ours, native.seconds));
    ++(ours ? succeeded : failed);
    logarithms += ours ? std::log(*ours / native.seconds) : 0;

    if (const fs::path java = bench.directory / "peers" / (getMainClass(source) + ".java");
        fs::exists(java))
      javaRows += formatComparisonRow(
          name, ours,
          tryProgram(bench, {"javac", "-d", "out", java}, getRunCommand(source), native.output));
    if (jvm && portable.contains(name))
      jvmRows +=
          formatComparisonRow(name, ours,
                              tryProgram(bench, jvm->getBuildCommand(source),
                                         jvm->getRunCommand(getMainClass(source)), native.output));
  }
  if (succeeded > 0)
    std::print("\nThe geometric mean of the {} that ran is {:.2f}; {} failed.\n", succeeded,
               std::exp(logarithms / succeeded), failed);
  if (!javaRows.empty())
    std::print("{}{}", formatTableHeader("Beside the same program in plain Java", "Java"),
               javaRows);
  if (!jvmRows.empty())
    std::print("{}{}", formatTableHeader("Beside fpc's JVM back end", "fpc for the JVM"), jvmRows);
}

} // namespace

void benchRun(const Bench &bench) { runPrograms(bench, "programs"); }

void benchUntuned(const Bench &bench) { runPrograms(bench, "untuned"); }

void benchStart(const Bench &bench) {
  const fs::path source =
      bench.write("hello.pas", "program Hello;\nbegin\n  WriteLn('Hello');\nend.\n");
  std::ignore = bench.timeBuild(bench.getPasjCommand(source), 1);
  std::ignore = bench.runChecked({"javac", "-d", "plain", bench.directory / "peers/Hello.java"});
  std::vector<double> java;
  std::vector<double> pascal;
  for (int iteration = 0; iteration < 31; ++iteration) {
    java.push_back(1000 * bench.runChecked({"java", "-cp", "plain", "Hello"}).seconds);
    pascal.push_back(1000 * bench.runChecked(getRunCommand(source)).seconds);
  }
  const double peer = computePercentile(java, 0.5);
  const double ours = computePercentile(pascal, 0.5);
  std::print("\nRunning hello world, median wall time\n\n"
             "| Java, ms | pasj, ms | Share of that time |\n| ---: | ---: | ---: |\n"
             "| {:.1f} | {:.1f} | {:.2f} |\n",
             peer, ours, ours / peer);
}

void benchRecovery(const Bench &bench) {
  std::print("\nRecovery points, the better of two wall times\n\n"
             "| Program | Plain, s | With {{$RECOVERY ON}}, s | Share of the plain time |\n"
             "| --- | ---: | ---: | ---: |\n");
  for (const std::string name : {"updates", "queries"}) {
    const fs::path source = bench.directory / "recovery" / (name + ".pas");
    writeInput(bench, source);
    CommandLine build = bench.getPasjCommand(source);
    std::ignore = bench.timeBuild(build, 1);
    const Timing plain = timeRun(bench, getRunCommand(source));
    build.emplace_back("-dRECOVER");
    std::print("{}", formatComparisonRow(
                         name, tryProgram(bench, build, getRunCommand(source), plain.output),
                         plain.seconds));
  }
}

void benchThreads(const Bench &bench) {
  std::print("\nTwo independent jobs, the better of two wall times\n\n"
             "| Job | One thread, s | Two threads, s | Share of one thread's time |\n"
             "| --- | ---: | ---: | ---: |\n");
  const fs::path source = bench.directory / "threads/jobs.pas";
  writeInput(bench, source);
  std::ignore = bench.timeBuild(bench.getPasjCommand(source), 1);
  for (const std::string job : {"sieve", "search", "objects"}) {
    const auto timeJob = [&](const std::string &threadCount) {
      CommandLine command = getRunCommand(source);
      command.insert(command.end(), {job, threadCount});
      return timeRun(bench, command);
    };
    const Timing serial = timeJob("1");
    const Timing parallel = timeJob("2");
    if (serial.output != parallel.output)
      throw Failure("the job {} has another result on two threads", job);
    std::print("{}", formatComparisonRow(job, parallel.seconds, serial.seconds));
  }
}

} // namespace pasj::test
