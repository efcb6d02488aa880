#include "tests/bench/bench.h"

#include "server/support/failure.h"
#include "server/support/files.h"
#include "support/join.h"

#include <algorithm>
#include <cmath>

namespace pasj::test {

namespace fs = std::filesystem;

ProcessResult Bench::runChecked(const CommandLine &command) const {
  ProcessResult processResult = run(command, scratch);
  if (processResult.code != 0)
    throw Failure("{} failed:\n{}{}", join(command, " "), processResult.out, processResult.err);
  return processResult;
}

fs::path Bench::write(const std::string &name, std::string_view text) const {
  replaceFile(scratch / name, text);
  return scratch / name;
}

double Bench::timeBuild(const CommandLine &command, int runs) const {
  std::vector<double> seconds(runs);
  for (double &sample : seconds) {
    fs::remove_all(scratch / "out");
    fs::create_directory(scratch / "out");
    sample = runChecked(command).seconds;
  }
  return computePercentile(seconds, 0.5);
}

CommandLine Bench::getFpcCommand(const fs::path &source) {
  return {"fpc", "-O2", "-FEout", "-onative", source};
}

CommandLine Bench::getPasjCommand(const fs::path &source) const {
  return {pasj, "build", source, "-o", "out"};
}

double computePercentile(std::vector<double> samples, double fraction) {
  std::ranges::sort(samples);
  return samples[std::lround(fraction * static_cast<double>(samples.size() - 1))];
}

} // namespace pasj::test
