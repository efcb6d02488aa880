// The settings that apply to a source file: the nearest pasj.json in its directory or above.
#pragma once

#include "source/options.h"
#include "source/source_file.h"

namespace pasj {

inline constexpr std::string_view configFileName = "pasj.json";
inline constexpr std::string_view configErrorCode = "config";

struct ConfigError {
  Span span;
  std::string message;
};

/// If there are errors, the valid settings still apply.
struct Config {
  Options options;
  std::shared_ptr<SourceFile> file; // null when there is no pasj.json
  std::optional<std::filesystem::path> output;
  std::vector<ConfigError> errors;
};

/// `directory` must be absolute.
Config loadConfig(FileSystem &files, const std::filesystem::path &directory);

/// Returns the default output directory of `source`. Throws `Failure` if it resolves to a path
/// outside the project, as a link in a downloaded project could cause.
std::filesystem::path computeOutputDirectory(const Config &config,
                                             const std::filesystem::path &source);

} // namespace pasj
