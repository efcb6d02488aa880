// The only file that holds absolute paths, so that ccache serves the others in any checkout.
#include "tests/support/paths.h"

namespace pasj::test {

std::filesystem::path getSourceDirectory() { return SOURCE_DIRECTORY; }
std::filesystem::path getPasjExecutable() { return BUILD_DIRECTORY "/pasj"; }

} // namespace pasj::test
