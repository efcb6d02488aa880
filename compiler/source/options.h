// The settings that decide how a source file is read and translated.
#pragma once

#include "source/dialect.h"

#include <filesystem>
#include <string>
#include <vector>

namespace pasj {

struct Options {
  Mode mode = Mode::Fpc;
  std::vector<std::filesystem::path> unitPaths;
  std::vector<std::filesystem::path> includePaths;
  std::vector<std::string> defines; // NAME or NAME:=VALUE
  bool rangeChecks = false;
  bool overflowChecks = false;
  std::vector<std::filesystem::path> classPath; // jars and directories of Java classes
  std::string package; // a dotted Java package name that prefixes every class name

  bool operator==(const Options &) const = default;
};

} // namespace pasj
