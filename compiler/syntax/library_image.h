// The library's syntax trees as one block of bytes, which the build embeds in the executable.
// Tokens and nodes are used without copying, so an unreachable body is never paged in.
#pragma once

#include "syntax/syntax_tree.h"

namespace pasj {

/// Returns the concatenated trees, aligned as a Token is. The build generates the definition.
std::string_view libraryImage();

/// Appends `tree` to `image`, unless it has diagnostics or inactive branches. An image stores
/// neither, so such a unit is parsed on use.
void appendToImage(std::string &image, const SyntaxTree &tree);

/// Loads `tree`, which must have only its main file. Returns false if the image lacks that file.
bool loadLibraryTree(SyntaxTree &tree);

} // namespace pasj
