#include "server/support/platform.h"

#include "server/support/failure.h"
#include "server/support/text.h"

#include <array>
#include <atomic>
#include <csignal>
#include <cstring>
#include <thread>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace pasj::platform {
namespace {

namespace fs = std::filesystem;

const char *crashMessage = "";
int crashCode = 0;
std::atomic<pid_t> foregroundChild = 0;
std::atomic<bool> hasQuit = false;

[[noreturn]] void throwSystemFailure(const char *action, const fs::path &path, int error = errno) {
  throw Failure("cannot {} {}: {}", action, path.string(), std::strerror(error));
}

void installSignalHandler(std::initializer_list<int> signals, void (*handler)(int), int flags = 0) {
  struct sigaction action = {};
  action.sa_handler = handler;
  action.sa_flags = flags;
  for (const int signal : signals)
    sigaction(signal, &action, nullptr);
}

void reportCrash(int /*signal*/) {
  [[maybe_unused]] const auto written = ::write(STDERR_FILENO, crashMessage, strlen(crashMessage));
  _exit(crashCode);
}

void forwardSignal(int signal) {
  // For a JVM, SIGQUIT is only a request to list its threads.
  if (signal == SIGQUIT)
    hasQuit = true;
  if (const pid_t child = foregroundChild; child != 0)
    kill(child, signal == SIGQUIT ? SIGTERM : signal);
}

/// Starts `arguments` as a child that has `signalMask` and is killed when this thread ends.
pid_t spawnDependentChild(const std::vector<char *> &arguments, const sigset_t &signalMask) {
  std::array<int, 2> errorPipe{};
  if (pipe2(errorPipe.data(), O_CLOEXEC) < 0)
    throwSystemFailure("run", arguments[0]);
  const pid_t parent = getpid();
  const pid_t child = fork();
  if (child == 0) {
    pthread_sigmask(SIG_SETMASK, &signalMask, nullptr);
    if (prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 && getppid() == parent)
      execv(arguments[0], arguments.data());
    const int error = errno;
    [[maybe_unused]] const auto written = ::write(errorPipe[1], &error, sizeof error);
    _exit(EXIT_FAILURE);
  }
  int error = child < 0 ? errno : 0;
  close(errorPipe[1]);
  [[maybe_unused]] const auto received = ::read(errorPipe[0], &error, sizeof error);
  close(errorPipe[0]);
  if (error != 0)
    throwSystemFailure("run", arguments[0], error);
  return child;
}

} // namespace

bool isTerminal(std::FILE *stream) { return isatty(fileno(stream)) != 0; }

bool isProcessAlive(int processId) { return kill(processId, 0) == 0 || errno != ESRCH; }

fs::path getCacheDirectory() {
  if (const char *cache = std::getenv("XDG_CACHE_HOME"); cache && *cache == '/')
    return cache;
  if (const char *home = std::getenv("HOME"); home && *home == '/')
    return fs::path(home) / ".cache";
  throw Failure("there is no cache directory, since HOME is not set");
}

void exitOnCrash(const char *message, int code) {
  crashMessage = message;
  crashCode = code;
  // The handler needs a stack of its own when the crash is that the thread's has run out.
  static std::array<char, 64 << 10> signalStack;
  const stack_t stack = {.ss_sp = signalStack.data(), .ss_size = signalStack.size()};
  sigaltstack(&stack, nullptr);
  installSignalHandler({SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT}, reportCrash, SA_ONSTACK);
}

void ignoreClosedPipeSignal() { installSignalHandler({SIGPIPE}, SIG_IGN); }

// Not by ignoring the signal, which the programs that we run would inherit.
void ignoreFileSizeSignal() {
  installSignalHandler({SIGXFSZ}, [](int) {});
}

void releaseFreeMemory() {
#ifdef __GLIBC__
  malloc_trim(0);
#endif
}

int runInForeground(const std::vector<std::string> &command) {
  std::vector<char *> arguments;
  for (const std::string &argument : command)
    arguments.push_back(const_cast<char *>(argument.c_str()));
  arguments.push_back(nullptr);

  sigset_t forwarded;
  sigemptyset(&forwarded);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
    // A signal that is ignored, as under nohup, stays ignored in the child.
    struct sigaction current = {};
    sigaction(signal, nullptr, &current);
    if (current.sa_handler != SIG_IGN)
      installSignalHandler({signal}, forwardSignal, SA_RESTART);
    sigaddset(&forwarded, signal);
  }
  // Blocked until there is a child to forward them to.
  sigset_t signalMask;
  pthread_sigmask(SIG_BLOCK, &forwarded, &signalMask);
  const pid_t child = spawnDependentChild(arguments, signalMask);
  foregroundChild = child;
  pthread_sigmask(SIG_SETMASK, &signalMask, nullptr);
  int status = 0;
  if (waitpid(child, &status, 0) < 0)
    throwSystemFailure("wait for", command[0]);
  foregroundChild = 0;
  if (hasQuit)
    return 128 + SIGQUIT;
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

std::error_code writeNewFile(const fs::path &path, std::string_view bytes) {
  std::FILE *file = std::fopen(path.c_str(), "wbx");
  const bool isWritten = file && std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size();
  const bool isClosed = file && std::fclose(file) == 0;
  return {isWritten && isClosed ? 0 : errno, std::generic_category()};
}

TemporaryDirectory::TemporaryDirectory() {
  std::string pattern = fs::temp_directory_path() / "pasj-XXXXXX";
  if (!mkdtemp(pattern.data()))
    throwSystemFailure("create", pattern);
  directory = fs::canonical(pattern);
}

TemporaryDirectory::~TemporaryDirectory() {
  std::error_code ignored;
  fs::remove_all(directory, ignored);
}

DirectoryLock::DirectoryLock(const fs::path &directory) {
  using namespace std::chrono_literals;
  // Not a blocking lock, since a suspended writer could hold it indefinitely.
  for (const auto deadline = std::chrono::steady_clock::now() + 10s; !tryToLock(directory);) {
    if (std::chrono::steady_clock::now() > deadline)
      throw Failure("cannot write to {}: another process keeps it locked", directory.string());
    std::this_thread::sleep_for(1ms);
  }
}

bool DirectoryLock::tryToLock(const fs::path &directory) {
  if (std::error_code error; !fs::create_directories(directory, error) && error)
    throwSystemFailure("create", directory, error.value());
  descriptor = open(directory.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (descriptor < 0)
    throwSystemFailure("open", directory);
  // Some network file systems have no locks; each file is still replaced whole.
  if (flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
    return true;
  close(descriptor);
  return false;
}

DirectoryLock::~DirectoryLock() { close(descriptor); }

} // namespace pasj::platform
