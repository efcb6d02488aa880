// A file's bytes with its line index, and the interface through which the frontend reads files.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pasj {

using Offset = std::uint32_t;

inline constexpr Offset maxSourceBytes = 64U << 20;

/// Both are zero-based; the column is in bytes.
struct LineColumn {
  std::uint32_t line = 0;
  std::uint32_t column = 0;
};

/// Lines end with LF, CRLF or CR. Not thread-safe: the line index is built on first use.
class SourceFile {
public:
  SourceFile(std::filesystem::path path, std::string text);
  /// Creates a file that borrows `text`, which must have static lifetime.
  static std::shared_ptr<SourceFile> createEmbedded(std::filesystem::path path,
                                                    std::string_view text);

  [[nodiscard]] const std::filesystem::path &path() const { return filePath; }
  [[nodiscard]] std::string_view text() const { return isEmbedded() ? embeddedText : bytes; }
  [[nodiscard]] bool isEmbedded() const { return !embeddedText.empty(); }
  [[nodiscard]] LineColumn locate(Offset offset) const;
  /// Returns the offset of `line`, or the size of the file if `line` is out of range.
  [[nodiscard]] Offset getLineStart(std::uint32_t line) const;
  /// Returns the text of `line` without its terminator.
  [[nodiscard]] std::string_view getLineText(std::uint32_t line) const;
  [[nodiscard]] std::uint32_t lineCount() const;
  void replace(Offset begin, Offset end, std::string_view replacement);

  /// The text is an editor's UTF-8 view of a file saved in a code page, so each character of a
  /// literal stands for one byte.
  bool transcoded = false;

private:
  const std::vector<Offset> &getLineStarts() const;

  std::filesystem::path filePath;
  std::string bytes;
  std::string_view embeddedText;
  mutable std::vector<Offset> starts;
};

/// A byte range of a file. Valid until that file next changes.
struct Span {
  const SourceFile *file = nullptr;
  Offset begin = 0;
  Offset end = 0;
  bool operator==(const Span &) const = default;
};

/// Reads from disk. The language server overrides it, so that open documents have priority.
class FileSystem {
public:
  virtual ~FileSystem() = default;
  /// Returns null if `path` cannot be read.
  virtual std::shared_ptr<SourceFile> read(const std::filesystem::path &path);
  virtual bool exists(const std::filesystem::path &path);
  /// Resolves `name`, which may be a relative path, in `directory`, ignoring case.
  virtual std::optional<std::filesystem::path> find(const std::filesystem::path &directory,
                                                    std::string_view name);
};

} // namespace pasj
