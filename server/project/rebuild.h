// Brings one program's classes up to date with the disk. Safe on any thread with a large stack.
#pragma once

#include "server/project/build_inputs.h"

namespace pasj {

struct RebuildResult {
  struct Error {
    Span span; // valid until the next `rebuild`
    std::string_view code;
    std::string message;
  };

  bool succeeded = false;
  std::string message; // one line: where the classes are, or the first error
  std::vector<Error> errors;
  bool isBackEndFailure = false; // checking found no error; translating or writing failed
  bool isSystemFailure = false;  // the cause is outside the source, so `errors` is empty
  BuildInputs inputs;
};

/// Keeps the last program checked, so that after an edit within routines only those are read again.
/// The classes are always those of a fresh build.
class Rebuilder {
public:
  Rebuilder();
  ~Rebuilder();

  /// A unit is only checked: its classes belong to the programs that use it.
  RebuildResult rebuild(const std::filesystem::path &source);

private:
  class Program;

  std::unique_ptr<Program> lastProgram;
};

} // namespace pasj
