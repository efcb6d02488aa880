#include "server/project/config.h"

#include "server/project/package_name.h"
#include "server/support/failure.h"
#include "server/support/files.h"

#include <nlohmann/json.hpp>

#include <format>
#include <sstream>

namespace pasj {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::json;

/// Text that other dialects of JSON allow.
struct JsonExtension {
  std::size_t begin;
  std::size_t end;
  const char *message;
};

/// Returns the comment or trailing comma that causes a syntax error at `errorOffset`, if any.
std::optional<JsonExtension> findJsonExtension(std::string_view text, std::size_t errorOffset) {
  using Delimiters = std::pair<std::string_view, std::string_view>;
  const std::string_view rest = text.substr(errorOffset);
  for (const auto &[opening, closing] :
       {Delimiters("//", "\n"), {"#", "\n"}, {"/*", "*/"}, {"(*", "*)"}})
    if (rest.starts_with(opening)) {
      const std::size_t closingOffset = rest.find(closing, opening.size());
      const std::size_t length = closingOffset == std::string_view::npos ? rest.size()
                                 : closing == "\n" ? closingOffset
                                                   : closingOffset + closing.size();
      return JsonExtension{errorOffset, errorOffset + length,
                           "JSON does not allow comments; remove this one"};
    }
  const std::size_t previous = text.substr(0, errorOffset).find_last_not_of(" \t\r\n");
  if ((rest.starts_with('}') || rest.starts_with(']')) && previous != std::string_view::npos &&
      text[previous] == ',')
    return JsonExtension{previous, previous + 1,
                         "JSON does not allow a trailing comma; remove this one"};
  return std::nullopt;
}

class ConfigReader {
public:
  explicit ConfigReader(Config &config)
      : config(config), directory(config.file->path().parent_path()) {}

  void read() {
    const Json root = parse();
    if (!root.is_object() && config.errors.empty())
      config.errors.push_back({{config.file.get(), 0, 0}, "the settings must be a JSON object"});
    if (!root.is_object())
      return;
    for (const auto &[key, span] : keys) {
      try {
        apply(key, root.at(key));
      } catch (const Failure &failure) {
        config.errors.push_back({span, failure.what()});
      }
    }
  }

private:
  /// Reports the first syntax error. Reads past comments and trailing commas, so that the other
  /// settings apply and their absence causes no cascading errors in the sources.
  Json parse() {
    constexpr int maxAttemptCount = 1000;
    std::string text(config.file->text());
    for (int attempt = 0; attempt < maxAttemptCount; ++attempt) {
      try {
        return parseAndRecordKeys(text);
      } catch (const Json::exception &error) {
        const auto *syntax = dynamic_cast<const Json::parse_error *>(&error);
        const std::size_t offset = syntax ? std::min(syntax->byte - 1, text.size()) : 0;
        const auto extension = syntax ? findJsonExtension(text, offset) : std::nullopt;
        if (!extension) {
          const std::string_view reason = error.what();
          const std::size_t detail = reason.find(" - ");
          reportSyntaxError(
              offset, offset,
              std::format("this is not valid JSON: {}",
                          detail == std::string_view::npos ? reason : reason.substr(detail + 3)));
          break;
        }
        const auto [begin, end, message] = *extension;
        reportSyntaxError(begin, end, message);
        text.replace(begin, end - begin, end - begin, ' ');
      }
    }
    return nullptr;
  }

  /// Records the span of each top-level key, which the parsed values do not have.
  Json parseAndRecordKeys(const std::string &text) {
    keys.clear();
    std::istringstream stream(text);
    return Json::parse(stream, [&](int depth, Json::parse_event_t event, const Json &key) {
      if (depth == 1 && event == Json::parse_event_t::key) {
        const auto end = static_cast<Offset>(stream.tellg());
        const auto begin = static_cast<Offset>(text.rfind('"', end - 2));
        keys.emplace_back(key.get<std::string>(), Span{config.file.get(), begin, end});
      }
      return true;
    });
  }

  void reportSyntaxError(std::size_t begin, std::size_t end, std::string message) {
    if (config.errors.empty())
      config.errors.push_back(
          {{config.file.get(), static_cast<Offset>(begin), static_cast<Offset>(end)},
           std::move(message)});
  }

  void apply(const std::string &key, const Json &value) {
    Options &options = config.options;
    if (key == "mode")
      options.mode = readMode(value);
    else if (key == "unitPaths")
      options.unitPaths = readPaths(key, value);
    else if (key == "includePaths")
      options.includePaths = readPaths(key, value);
    else if (key == "defines")
      options.defines = readStrings(key, value);
    else if (key == "rangeChecks")
      options.rangeChecks = readBoolean(key, value);
    else if (key == "overflowChecks")
      options.overflowChecks = readBoolean(key, value);
    else if (key == "classpath")
      options.classPath = readPaths(key, value);
    else if (key == "package")
      options.package = readPackage(value);
    else if (key == "output")
      config.output = readOutputPath(value);
    else if (key != "$schema")
      throw Failure("there is no setting '{}'; the settings are mode, unitPaths, includePaths, "
                    "defines, rangeChecks, overflowChecks, classpath, package and output",
                    key);
  }

  static Mode readMode(const Json &value) {
    const auto mode = value.is_string() ? parseMode(value.get<std::string>()) : std::nullopt;
    if (!mode)
      throw Failure(R"('mode' must be "fpc", "objfpc", "delphi", "tp" or "iso")");
    return *mode;
  }

  static bool readBoolean(const std::string &key, const Json &value) {
    if (!value.is_boolean())
      throw Failure("'{}' must be true or false", key);
    return value;
  }

  static std::vector<std::string> readStrings(const std::string &key, const Json &value) {
    if (!value.is_array() ||
        !std::all_of(value.begin(), value.end(), std::mem_fn(&Json::is_string)))
      throw Failure("'{}' must be a list of strings", key);
    return value;
  }

  static std::string readPackage(const Json &value) {
    if (!value.is_string())
      throw Failure("'package' must be a string");
    requirePackageName(value.get<std::string>());
    return value;
  }

  [[nodiscard]] fs::path resolve(const std::string &name) const {
    // The system would end the path there, and so use another than the one that was checked.
    if (name.contains('\0'))
      throw Failure("a path cannot have a zero byte");
    return (directory / name).lexically_normal();
  }

  [[nodiscard]] std::vector<fs::path> readPaths(const std::string &key, const Json &value) const {
    std::vector<fs::path> resolved;
    for (const std::string &name : readStrings(key, value))
      resolved.push_back(resolve(name));
    return resolved;
  }

  [[nodiscard]] fs::path readOutputPath(const Json &value) const {
    if (value.is_string())
      if (fs::path path = resolve(value); isInside(path, directory))
        return path;
    throw Failure("'output' must name a directory inside the one that holds {}", configFileName);
  }

  Config &config;
  fs::path directory;
  std::vector<std::pair<std::string, Span>> keys;
};

} // namespace

Config loadConfig(FileSystem &files, const fs::path &directory) {
  Config config;
  for (fs::path ancestor = directory;; ancestor = ancestor.parent_path()) {
    config.file = files.read(ancestor / configFileName);
    if (config.file || !ancestor.has_relative_path())
      break;
  }
  if (config.file)
    ConfigReader(config).read();
  return config;
}

fs::path computeOutputDirectory(const Config &config, const fs::path &source) {
  const fs::path project = (config.file ? config.file->path() : source).parent_path();
  fs::path directory = config.output.value_or(source.parent_path() / "out") / source.stem();
  if (!isInside(fs::weakly_canonical(directory), fs::weakly_canonical(project)))
    throw Failure("the output directory {} leads out of the project through a link",
                  directory.string());
  return directory;
}

} // namespace pasj
