#include "tests/bench/fpc_jvm.h"

namespace pasj::test {

namespace fs = std::filesystem;

std::optional<FpcJvm> FpcJvm::find(const Bench &bench) {
  const char *home = std::getenv("PASJ_FPC_JVM");
  if (home == nullptr || *home == '\0')
    return std::nullopt;
  FpcJvm diagnostics(fs::absolute(home));
  if (fs::create_directory(bench.scratch / "shim"))
    std::ignore = bench.runChecked(
        {diagnostics.home / "bin/fpc-jvm", "-O2", "-FEshim", bench.directory / "peers/shim.pas"});
  return diagnostics;
}

CommandLine FpcJvm::getBuildCommand(const fs::path &source) const {
  return {home / "bin/fpc-jvm", "-O2", "-Fushim", "-FaShim", "-FEout", source};
}

CommandLine FpcJvm::getRunCommand(const std::string &mainClass) const {
  return {"java", "-cp", (home / "rtl").string() + ":shim:out", mainClass};
}

} // namespace pasj::test
