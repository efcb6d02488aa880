// fpc's own JVM back end, which Debian does not package. PASJ_FPC_JVM names a directory that has
// the command `bin/fpc-jvm` and the classes of its library in `rtl`.
#pragma once

#include "tests/bench/bench.h"

namespace pasj::test {

class FpcJvm {
public:
  /// None without PASJ_FPC_JVM. Compiles peers/shim.pas, which gives programs their output.
  static std::optional<FpcJvm> find(const Bench &bench);

  /// Compiles into `out`.
  [[nodiscard]] CommandLine getBuildCommand(const std::filesystem::path &source) const;
  [[nodiscard]] CommandLine getRunCommand(const std::string &mainClass) const;

private:
  explicit FpcJvm(std::filesystem::path home) : home(std::move(home)) {}

  std::filesystem::path home;
};

} // namespace pasj::test
