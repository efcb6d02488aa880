// The library's Pascal sources, which are inside the executable.
#pragma once

#include "source/source_file.h"

namespace pasj {

/// The virtual directory of the library's files. It does not exist on disk.
inline constexpr std::string_view libraryDirectory = "/pasj-library";

bool isLibraryPath(const std::filesystem::path &path);
/// Returns null if the library has no file at `path`.
std::shared_ptr<SourceFile> readLibraryFile(const std::filesystem::path &path);

} // namespace pasj
