// Run at build time: `parse_library OUTPUT IMAGE` writes the trees of the library's units to IMAGE,
// and a C++ file that defines `libraryImage` as those bytes.
#include "support/embedded.h"
#include "syntax/library_host.h"
#include "syntax/library_image.h"

#include <format>
#include <fstream>

// This program has no image to load trees from, so it parses them.
std::string_view pasj::libraryImage() { return {}; }

namespace {

using namespace pasj;
namespace fs = std::filesystem;

// The assembler includes megabytes quickly, where the compiler would need seconds for a literal.
constexpr std::string_view sourceTemplate = R"cpp(#include "syntax/library_image.h"
asm(".pushsection .rodata\n.balign 16\npasj_library_image:\n.incbin \"{}\"\n.popsection");
extern "C" const char pasj_library_image[];
std::string_view pasj::libraryImage() {{ return {{pasj_library_image, {}}}; }}
[[maybe_unused]] constexpr auto contentsHash = {:#x};
)cpp";

} // namespace

int main(int /*argumentCount*/, char **arguments) {
  std::string image;
  for (const EmbeddedFile &file : getLibraryFiles()) {
    if (!file.path.ends_with(".pas"))
      continue;
    LibraryHost host;
    const SyntaxTree tree(readLibraryFile(fs::path(libraryDirectory) / file.path), host);
    if (!host.needsChecker)
      appendToImage(image, tree);
  }
  std::ofstream bytes(arguments[2], std::ios::binary);
  bytes << image;
  // The hash keeps a compiler cache from reusing the object file of a different image.
  std::ofstream source(arguments[1]);
  source << std::format(sourceTemplate, arguments[2], image.size(),
                        std::hash<std::string>()(image));
  return bytes.flush() && source.flush() ? 0 : 1;
}
