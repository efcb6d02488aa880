// Finds a project's Pascal files, so that no list of them needs to be configured.
#pragma once

#include <filesystem>
#include <set>

namespace pasj {

using PathSet = std::set<std::filesystem::path>;

enum class SearchDepth : bool { Shallow, Recursive };

/// Of one search, counting files and directories.
inline constexpr int maxSearchedEntries = 50'000;

/// Adds the Pascal files in `directory` to `files`. Skips hidden directories and node_modules.
/// Follows symbolic links, but lists no directory twice and none that contains `directory`. Returns
/// false if it stopped at `maxSearchedEntries`.
bool addSourceFiles(PathSet &files, const std::filesystem::path &directory, SearchDepth depth);

} // namespace pasj
