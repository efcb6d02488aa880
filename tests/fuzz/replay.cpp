// Runs a fuzz target without libFuzzer: its seeds, the inputs of past findings, and some mutants.
//   replay_TARGET MUTANTS [RANDOM_SEED]   an input that fails is kept in the current directory
//   replay_TARGET --input FILE            runs that input alone
//   replay_TARGET --seeds DIRECTORY       only writes the inputs out, as a corpus for libFuzzer
#include "support/large_stack.h"
#include "tests/fuzz/findings.h"

#include <algorithm>
#include <array>
#include <csignal>
#include <print>

namespace pasj::fuzz {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> getKnownInputs() {
  std::vector<std::string> inputs = getSeeds();
  if (fs::exists(FINDINGS_DIRECTORY))
    for (const auto &entry : fs::directory_iterator(FINDINGS_DIRECTORY))
      inputs.push_back(readFile(entry.path()).value());
  std::ranges::sort(inputs); // directories list their files in any order
  return inputs;
}

const std::string *currentInput = nullptr;

/// Not safe in a signal handler, but the process is lost anyway.
void saveInputAndCrash(int signal) {
  std::signal(signal, SIG_DFL);
  if (currentInput != nullptr)
    std::print(stderr, "{}: a crash\n", saveInput(fs::current_path(), *currentInput).string());
  std::raise(signal);
}

/// The handler has a stack of its own, since endless recursion leaves it none.
void watchForCrashes() {
  static std::array<char, 1 << 18> signalStack;
  const stack_t stack{.ss_sp = signalStack.data(), .ss_size = signalStack.size()};
  sigaltstack(&stack, nullptr);
  struct sigaction action{};
  action.sa_handler = saveInputAndCrash;
  action.sa_flags = SA_ONSTACK;
  for (const int signal : {SIGABRT, SIGFPE, SIGSEGV})
    sigaction(signal, &action, nullptr);
}

bool runWatchedInput(const std::string &input) {
  currentInput = &input;
  return runInput(input);
}

bool replay(std::size_t mutants, Random random) {
  const std::vector<std::string> known = getKnownInputs();
  watchForCrashes();
  auto failures = std::ranges::count_if(known, std::not_fn(runWatchedInput));
  for (std::size_t iteration = 0; iteration < mutants; ++iteration)
    failures += runWatchedInput(mutateInput(pickRandom(known, random), random)) ? 0 : 1;
  currentInput = nullptr;
  std::print("{} known inputs and {} mutants: {} failed\n", known.size(), mutants, failures);
  return failures == 0;
}

} // namespace
} // namespace pasj::fuzz

int main(int argc, char **argv) {
  using namespace pasj::fuzz;
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  bool passed = true;
  if (arguments.at(0) == "--seeds")
    for (const std::string &input : getKnownInputs())
      saveInput(arguments.at(1), input);
  else if (arguments[0] == "--input")
    pasj::runOnLargeStack([&] { passed = runInput(pasj::readFile(arguments.at(1)).value()); });
  else
    pasj::runOnLargeStack([&] {
      passed = replay(std::stoul(arguments[0]), Random(argc > 2 ? std::stoul(arguments[1]) : 1));
    });
  return passed ? 0 : 1;
}
