#include "tests/support/process.h"

#include "server/support/files.h"
#include "server/support/platform.h"

#include <array>
#include <chrono>
#include <csignal>
#include <fstream>
#include <utility>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace pasj::test {

namespace fs = std::filesystem;

Process::Process(const CommandLine &command, const fs::path &directory, const fs::path &errorFile) {
  platform::ignoreClosedPipeSignal();
  std::array<int, 2> toChild{};
  std::array<int, 2> fromChild{};
  if (pipe2(toChild.data(), O_CLOEXEC) != 0 || pipe2(fromChild.data(), O_CLOEXEC) != 0)
    throw std::system_error(errno, std::generic_category(), "pipe");

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, toChild[0], STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, fromChild[1], STDOUT_FILENO);
  if (!errorFile.empty())
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, errorFile.c_str(), O_WRONLY | O_CREAT,
                                     0600);
  if (!directory.empty())
    posix_spawn_file_actions_addchdir_np(&actions, directory.c_str());

  std::vector<char *> arguments;
  for (const std::string &argument : command)
    arguments.push_back(const_cast<char *>(argument.c_str()));
  arguments.push_back(nullptr);
  const int error = posix_spawnp(&child, arguments[0], &actions, {}, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  close(toChild[0]);
  close(fromChild[1]);
  input = toChild[1];
  output = fromChild[0];
  if (error != 0)
    throw std::system_error(error, std::generic_category(), command[0]);
}

Process::~Process() {
  if (child != 0) {
    kill(child, SIGKILL);
    waitpid(child, nullptr, 0);
  }
  closeInput();
  close(output);
}

void Process::write(std::string_view bytes) const {
  for (ssize_t count = 0; !bytes.empty() && count >= 0; bytes.remove_prefix(std::max(count, 0L)))
    count = ::write(input, bytes.data(), bytes.size());
}

void Process::closeInput() {
  if (input >= 0)
    close(std::exchange(input, -1));
}

std::string Process::read() const {
  pollfd readable = {.fd = output, .events = POLLIN};
  if (poll(&readable, 1, 120'000) == 0)
    throw std::runtime_error("a child process has produced no output for 120 s");
  std::array<char, 64 << 10> chunk;
  const ssize_t count = ::read(output, chunk.data(), chunk.size());
  return {chunk.data(), static_cast<std::size_t>(std::max(count, 0L))};
}

int Process::wait() {
  while (!read().empty()) {
  }
  int status = 0;
  waitpid(std::exchange(child, 0), &status, 0);
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

long Process::getPeakKilobytes() const {
  std::ifstream status("/proc/" + std::to_string(child) + "/status");
  for (std::string word; status >> word && word != "VmHWM:";) {
  }
  long kilobytes = 0;
  status >> kilobytes;
  return kilobytes;
}

ProcessResult run(const CommandLine &command, const fs::path &directory, std::string_view input) {
  const platform::TemporaryDirectory scratch;
  const auto start = std::chrono::steady_clock::now();
  Process process(command, directory, scratch.path() / "stderr");
  process.write(input);
  process.closeInput();
  ProcessResult result;
  for (std::string chunk; !(chunk = process.read()).empty();)
    result.out += chunk;
  result.code = process.wait();
  result.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  result.err = readFile(scratch.path() / "stderr").value_or("");
  return result;
}

} // namespace pasj::test
