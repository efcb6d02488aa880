// Saves the inputs on which a target fails.
#pragma once

#include "server/support/files.h"
#include "tests/fuzz/target.h"

#include <format>
#include <print>
#include <set>

namespace pasj::fuzz {

inline std::filesystem::path saveInput(const std::filesystem::path &directory,
                                       std::string_view input) {
  auto file = directory / std::format("input-{:x}", std::hash<std::string_view>()(input));
  replaceFile(file, input);
  return file;
}

/// The first input to throw each message is named, and kept in the current directory.
inline bool runInput(std::string_view input) try {
  tryInput(input);
  return true;
} catch (const std::exception &finding) {
  static std::set<std::string> messages;
  if (messages.insert(finding.what()).second)
    std::print(stderr, "{}: {}\n", saveInput(std::filesystem::current_path(), input).string(),
               finding.what());
  return false;
}

} // namespace pasj::fuzz
