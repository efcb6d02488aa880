// A temporary directory in which to run the executable, as a user does.
#pragma once

#include "tests/server/test_directory.h"
#include "tests/support/paths.h"
#include "tests/support/process.h"

namespace pasj::test {

struct Shell : TestDirectory {
  [[nodiscard]] ProcessResult pasj(CommandLine arguments, std::string_view input = {}) const {
    arguments.insert(arguments.begin(), getPasjExecutable());
    return run(arguments, path(), input);
  }
};

} // namespace pasj::test
