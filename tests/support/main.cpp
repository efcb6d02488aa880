#define DOCTEST_CONFIG_IMPLEMENT
#include <doctest/doctest.h>

#include "support/large_stack.h"

#include <cstdlib>
#include <string_view>

int main(int argc, char **argv) {
  doctest::Context context(argc, argv);
  // A case is skipped when its tool is missing. In CI it runs regardless, and so fails.
  if (const char *ci = std::getenv("CI"); ci && std::string_view(ci) == "true")
    context.setOption("no-skip", true);
  int code = 1;
  pasj::runOnLargeStack([&] { code = context.run(); });
  return code;
}
