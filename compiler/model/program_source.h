// What the back end needs from the owner of the checked units. Library bodies are checked on demand
// through it, so the back end does not link the checker.
#pragma once

#include "source/options.h"

namespace pasj {

class JavaImports;
struct Body;

enum class Purpose : std::uint8_t {
  Compile,
  Edit, // also keeps what editor features ask: the symbol of each name, the type of each expression
};

class ProgramSource {
public:
  virtual ~ProgramSource() = default;

  /// Fills `body.checkResult`, unless `body` is checked already.
  virtual void check(Body &body) = 0;
  virtual JavaImports &getJavaImports() = 0;
  [[nodiscard]] virtual const Options &getOptions() const = 0;
  [[nodiscard]] virtual Purpose getPurpose() const = 0;
};

} // namespace pasj
