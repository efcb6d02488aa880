// Packs class files into a jar. The same classes give the same bytes.
#pragma once

#include "driver/build.h"

namespace pasj {

/// Replaces `path` whole. The manifest names the absolute paths of `classPath` relative to the jar.
/// Throws `Failure`, also when `path` is a link, or holds anything that pasj did not write.
void writeJar(const std::filesystem::path &path, const BuildResult &buildResult,
              std::span<const std::filesystem::path> classPath);

} // namespace pasj
