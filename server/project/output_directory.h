// Keeps a directory of class files up to date. A manifest in the directory lists what pasj wrote
// there, with checksums, and nothing else is ever replaced or removed.
#pragma once

#include "driver/build.h"

namespace pasj {

/// Writes the `files` that changed, and removes those that `source` no longer produces. Several
/// programs may share `directory`. Throws `Failure`, before any change, if it would overwrite a
/// file that pasj did not write.
void updateOutputDirectory(const std::filesystem::path &directory,
                           const std::filesystem::path &source, std::span<const OutputFile> files);

} // namespace pasj
