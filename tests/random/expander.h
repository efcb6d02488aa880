// Turns patterns into Pascal, from the variables and routines in scope.
#pragma once

#include "tests/random/types.h"

#include <random>
#include <string>

namespace pasj::random {

struct Variable {
  std::string name;
  const Type *type = nullptr;
  bool isWritable = true;
  bool isStatic = false;
};

struct Routine {
  std::string call;             // a pattern
  const Type *result = nullptr; // null for a procedure
  int cost = 0;                 // about how many statements one call runs
};

struct Scope {
  std::vector<Variable> variables;
  std::vector<Routine> routines;
  std::string counterPrefix; // with a digit below `maxLoopDepth`, names a loop's counter
  bool isFunction = false;
  int cost = 1; // of the statements generated so far
};

inline constexpr int maxLoopDepth = 2;

/// The same seed gives the same text with every C++ library.
class Expander {
public:
  explicit Expander(unsigned seed) : engine(seed) {}

  std::string expand(std::string_view pattern);
  /// A pattern for a value that can be stored in `type`.
  static std::string getValuePattern(const Type &type);
  std::string generateStatement();

  int pickBetween(int low, int high) { return low + static_cast<int>(engine() % (high - low + 1)); }
  bool oneIn(int count) { return pickBetween(1, count) == 1; }
  const auto &pick(const auto &items) { return items[engine() % std::size(items)]; }

  Scope scope;

private:
  std::string expandPlaceholder(std::string_view placeholder);
  std::string generateExpression(std::string_view kind);
  /// These return an empty string if the scope has no such lvalue or routine.
  std::string generateLvalue(char access, std::string_view kind);
  std::string generateCall(std::string_view resultKind);
  std::string generateBlock();
  std::string generateLoop();
  [[nodiscard]] int getIterationCount() const { return 1 << (2 * loopDepth); }

  std::mt19937 engine;
  std::string lastTarget; // the last lvalue that may be written
  int expressionDepth = 0;
  int blockDepth = 0;
  int loopDepth = 0;
  bool hasFailed = false; // the statement being generated needs a name that the scope lacks
};

} // namespace pasj::random
