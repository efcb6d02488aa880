// An error in the usage, configuration or environment, not in the Pascal source: exit code 2.
#pragma once

#include <filesystem>
#include <format>
#include <stdexcept>

namespace pasj {

struct Failure : std::runtime_error {
  template <class... Arguments>
  explicit Failure(std::format_string<Arguments...> format, Arguments &&...arguments)
      : std::runtime_error(std::format(format, std::forward<Arguments>(arguments)...)) {}

  explicit Failure(const std::filesystem::filesystem_error &error)
      : Failure("{}: {}", error.path1().string(), error.code().message()) {}
};

} // namespace pasj
