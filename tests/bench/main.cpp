// usage: pasj_bench PASJ BENCH_DIRECTORY [PART...] [PROGRAM...]
#include "tests/bench/bench.h"

#include "server/support/failure.h"
#include "server/support/platform.h"

#include <algorithm>
#include <array>
#include <print>

namespace {

using namespace pasj::test;
namespace fs = std::filesystem;

struct Part {
  std::string_view name;
  void (*measure)(const Bench &);
  std::string_view programDirectory;
};

constexpr std::array parts{
    Part{"compile", benchCompile},     Part{"hello", benchHello},
    Part{"save", benchSave},           Part{"edit", benchEdit},
    Part{"run", benchRun, "programs"}, Part{"untuned", benchUntuned, "untuned"},
    Part{"start", benchStart},         Part{"recovery", benchRecovery},
    Part{"threads", benchThreads}};

/// A word names a part, or a program and so the part that runs it.
const Part &selectPart(const std::string &word, Bench &bench) {
  std::string names;
  for (const Part &part : parts) {
    if (part.name == word)
      return part;
    if (!part.programDirectory.empty() &&
        fs::exists(bench.directory / part.programDirectory / (word + ".pas"))) {
      bench.selectedPrograms.insert(word);
      return part;
    }
    names.append(" ").append(part.name);
  }
  throw pasj::Failure("'{}' is neither a program nor one of the parts:{}", word, names);
}

} // namespace

int main(int argc, char **argv) try {
  if (argc < 3)
    throw pasj::Failure("usage: pasj_bench PASJ BENCH_DIRECTORY [PART...] [PROGRAM...]");
  std::setvbuf(stdout, nullptr, _IOLBF, 0);
  const pasj::platform::TemporaryDirectory scratch;
  Bench bench{fs::absolute(argv[1]), fs::absolute(argv[2]), scratch.path()};
  std::set<const Part *> selected;
  for (int index = 3; index < argc; ++index)
    selected.insert(&selectPart(argv[index], bench));
  for (const Part &part : parts)
    if (selected.empty() || selected.contains(&part))
      part.measure(bench);
  return 0;
} catch (const std::exception &error) {
  std::print(stderr, "{}\n", error.what());
  return 1;
}
