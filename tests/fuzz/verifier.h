// One JVM that verifies the classes of many programs; Verifier.java is its other half.
#pragma once

#include "driver/build.h"
#include "tests/support/process.h"

namespace pasj::fuzz {

class Verifier {
public:
  Verifier();
  /// Says how many programs it has seen.
  ~Verifier();

  /// Empty if all the classes pass.
  std::string findError(const std::vector<OutputFile> &files);

private:
  template <class Files> std::string sendRequest(const Files &files);

  test::Process jvm;
  std::size_t programCount = 0;
};

} // namespace pasj::fuzz
